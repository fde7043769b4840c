"""The file that opens the desk on a double click."""

import shlex
from pathlib import Path

LAUNCHER = "Open Chronicle"


def launcher(platform: str, programs: Path) -> tuple[str, bytes]:
    """Gives the file's name and bytes for a system, as `sys.platform` names it.

    A double click does not get the terminal's PATH, so the file names the folder of `programs` that has Chronicle.
    """
    if platform == "win32":
        folder = str(programs).replace("%", "%%")
        lines = ["@echo off", "chcp 65001 >nul", 'cd /d "%~dp0"', f'set "PATH={folder};%PATH%"']
        return f"{LAUNCHER}.bat", "\r\n".join([*lines, "chronicle serve --open || pause", ""]).encode()
    lines = ["#!/bin/sh", 'cd "$(dirname "$0")" || exit', f'PATH={shlex.quote(str(programs))}:"$PATH"']
    ending = "command" if platform == "darwin" else "sh"
    return f"{LAUNCHER}.{ending}", "\n".join([*lines, "exec chronicle serve --open", ""]).encode(
        errors="surrogateescape"
    )
