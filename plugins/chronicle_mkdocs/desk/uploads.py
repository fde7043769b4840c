"""Saves a dropped or pasted picture in the campaign."""

import posixpath
from collections import Counter
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.parse import quote

from flask import Blueprint, jsonify, request
from werkzeug import Response

from chronicle.log.folder import list_files
from chronicle.log.pictures import BadPictureError, check_picture
from chronicle.log.spelling import slug
from chronicle.messages import _
from chronicle.myth.names.targets import is_picture
from chronicle_mkdocs.desk.campaign_files import inside
from chronicle_mkdocs.desk.denial import DenialError
from chronicle_mkdocs.desk.desk import current_desk, latest
from chronicle_mkdocs.preview.state import Version
from chronicle_mkdocs.saving import write_whole

USUAL_FOLDER = "pictures"
LONGEST_NAME = 50  # characters, which fit a file's name in any script

routes = Blueprint("pictures", __name__)


@routes.post("/pictures")
def upload() -> Response:
    """Saves a picture, and gives the Markdown that shows it in `file`."""
    version, picture = latest(), request.files["picture"]
    with current_desk().writing:
        path = save_picture(version, picture.filename or "", picture.read())
    start = posixpath.dirname(f"/{request.form['file']}")
    return jsonify(link=f"![]({quote(posixpath.relpath(f'/{path}', start))})")


def save_picture(version: Version, name: str, content: bytes) -> str:
    """Writes it where most of the campaign's pictures are, under a name that no other file has. Returns its path."""
    typed = PurePosixPath(name)
    stem, ending = slug(typed.stem)[:LONGEST_NAME] or "picture", typed.suffix.lower()
    _check(ending, content)
    folders = Counter(posixpath.dirname(path) for path in version.campaign.files if is_picture(path))
    folder = next((found for found, _n in folders.most_common() if not found.startswith("..")), USUAL_FOLDER)
    taken = {posixpath.basename(file.path).lower() for file in list_files(version.folder)}
    names = (f"{stem}-{number}{ending}" if number > 1 else stem + ending for number in count(1))
    relative = posixpath.join(folder, next(free for free in names if free not in taken))
    path = inside(version.folder, relative)
    if path.suffix != ending or path.exists():  # a link of that name leads to something else
        raise DenialError(_("The desk opens only the campaign’s own notes and pictures."))
    path.parent.mkdir(exist_ok=True)
    write_whole(path, content)
    return relative


def _check(ending: str, content: bytes) -> None:
    refusal = DenialError(_("That is not a picture that can be published. Try a JPEG or a PNG, or a screenshot."))
    if not (ending[1:].isalnum() and is_picture(ending)):
        raise refusal
    with TemporaryDirectory(prefix="chronicle-") as scratch:
        path = Path(scratch, f"picture{ending}")
        path.write_bytes(content)
        try:
            check_picture(path)
        except BadPictureError as error:
            raise refusal from error
