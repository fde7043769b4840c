"""Runs Typst on a folder: `python -m chronicle.pages.book.typesetter FOLDER SOURCE FONTS`.

It writes `out.pdf` there, and `missing.txt` with the characters that no font has. Typst keeps what it has set in
memory for as long as its process lives, so each book gets a process.
"""

import re
import sys
from pathlib import Path

import typst

_NOT_DISPLAYED = re.compile(r'the text `?"(.+?)"`? could not be displayed')
_LAST_LATIN = "\u017f"  # the letters up to this one are taken to have a font


def set_folder(folder: Path, source: str, font_folder: str) -> None:
    fonts = typst.Fonts(font_paths=[font_folder])
    typst.compile(folder / source, folder / "out.pdf", root=folder, font_paths=fonts)
    (folder / "missing.txt").write_text(_missing((folder / "data.json").read_text("utf-8"), fonts), "utf-8")


def _missing(text: str, fonts: typst.Fonts) -> str:
    """Finds the characters of a text that no font has.

    Typst says which characters it has no font for only when it writes an archival PDF, so it is asked for one.
    """

    letters = sorted({letter for letter in text if letter.isprintable() and letter > _LAST_LATIN})
    probe = b'#for letter in sys.inputs.letters.split(" ") { par(letter) }'
    try:
        typst.compile(
            probe, font_paths=fonts, sys_inputs={"letters": " ".join(letters)}, pdf_standards="a-2b", timestamp=0
        )
    except typst.TypstError as error:
        return "".join(dict.fromkeys(_NOT_DISPLAYED.findall(error.diagnostic)))
    return ""


if __name__ == "__main__":
    set_folder(Path(sys.argv[1]), *sys.argv[2:])
