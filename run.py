"""Sets up `.venv` from the lock file, and runs a task in it. It needs only Python 3.11 or later.

python3 run.py serve [DIR]   preview the sample campaign, or your own folder
python3 run.py build [DIR]   write its site to site/ (any other `chronicle` command works too)
python3 run.py test          run the tests, installing Chromium, EPUBCheck and poppler if they are missing
python3 run.py test --quick  leave out the tests that need a browser, a book or a whole build
python3 run.py score         measure how well prose is read, against the project's own keys
python3 run.py lint          ruff, mypy and the layers; Biome and tsc for the scripts
python3 run.py bench         time Chronicle beside plain MkDocs + Material
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def call(*command: str | Path, cwd: Path | None = ROOT) -> None:
    if status := subprocess.call(command, cwd=cwd):
        sys.exit(status)


def install(lock: str) -> None:
    """Again only when the lock file or the project's own description has changed."""
    digest = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in (lock, "pyproject.toml")) + bytes(ROOT))
    stamp = VENV / f"{lock}.installed"
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    print(f"Installing what Chronicle needs into {VENV.name}. This takes a minute, once.", flush=True)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = (BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    call(*pip, "--requirement", lock)
    call(*pip, "--editable", ".")
    call(BIN / "python", "-m", "compileall", "-q", "chronicle", "plugins")  # as pip does for a wheel
    stamp.write_text(digest.hexdigest())


def install_programs(packages: dict[str, str]) -> None:
    """Installs the Debian package of each program that is not there. Without apt, it says what is missing."""
    missing = sorted({package for program, package in packages.items() if not shutil.which(program)})
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install these first: {', '.join(missing)}.")
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    call(*apt, "update", "-qq")
    call(*apt, "install", "-y", "-qq", *missing)


def install_chromium() -> None:
    if any(map(shutil.which, (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"))):
        return
    if Path("/etc/debian_version").exists() and "ubuntu" not in Path("/etc/os-release").read_text():
        install_programs({"chromium": "chromium"})
    else:
        call(BIN / "playwright", "install", "chromium")


def main(task: str = "", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Chronicle needs Python 3.11 or later.")
    if task in ("", "-h", "--help"):
        print(__doc__)
        return
    install("requirements-dev.lock" if task in ("test", "lint", "score", "bench") else "requirements.lock")
    if task == "test":
        if "--quick" not in arguments:
            install_chromium()
            install_programs({"epubcheck": "epubcheck", "pdftotext": "poppler-utils"})
        call(BIN / "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", *arguments)
    elif task == "lint":
        install_programs({"npx": "npm"})
        for tool, *flags in (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",)):
            call(BIN / tool, *flags)
        call(BIN / "python", "-m", "tools.scripts")
    elif task == "score":
        call(BIN / "python", "-m", "tools.score", *arguments)
    elif task == "bench":
        call(BIN / "python", "-m", "bench", *arguments)
    else:
        call(BIN / "chronicle", task, *arguments, cwd=None)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
