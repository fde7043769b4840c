"""The running Chronicle, packed as a wheel. It is not on PyPI, so a project's workflow installs this copy."""

import base64
import hashlib
import io
import zipfile
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution, version
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

import chronicle
import chronicle_mkdocs

WHEELS = ".github/chronicle"  # where a project keeps it

_WHEEL = "Wheel-Version: 1.0\nGenerator: chronicle\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> tuple[str, bytes]:
    """Packs the installed Chronicle as a wheel, and returns the file's name and its bytes."""
    installed = distribution("mkdocs-chronicle")
    stem = f"mkdocs_chronicle-{installed.version}"
    members = {
        path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for folder in (Path(package.__path__[0]) for package in (chronicle, chronicle_mkdocs))
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        members[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    members[f"{stem}.dist-info/WHEEL"] = _WHEEL.encode()
    record = [f"{name},sha256={_digest(content)},{len(content)}" for name, content in members.items()]
    members[f"{stem}.dist-info/RECORD"] = "\n".join([*record, f"{stem}.dist-info/RECORD,,\n"]).encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", packed.getvalue()


def pinned_versions() -> str:
    """Lists the installed version of each library that Chronicle runs on, as constraints for pip."""
    versions: dict[str, str] = {}
    waiting = [("mkdocs-chronicle", "book")]
    seen = set(waiting)
    while waiting:
        name, extra = waiting.pop()
        for requirement in map(Requirement, distribution(name).requires or ()):
            if requirement.marker is None or requirement.marker.evaluate({"extra": extra}):
                with suppress(PackageNotFoundError):  # an extra that is not installed
                    versions[canonicalize_name(requirement.name)] = Version(version(requirement.name)).public
                    fresh = {(requirement.name, each) for each in requirement.extras or {""}} - seen
                    seen |= fresh
                    waiting += fresh
    return "".join(f"{name}=={versions[name]}\n" for name in sorted(versions))


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
