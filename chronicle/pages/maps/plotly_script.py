"""plotly's script, as the site publishes it. This depends on the bundle's insides, so plotly's version is bounded."""

import re
from importlib.resources import files

# The bundle ends by setting up some fifty kinds of chart. Maps use only scatter, which is part of its core.
_OTHER_CHARTS = re.compile(rb"\.register\(\[(?:[\w$]+\(\),){30,}[\w$]+\(\)\]\)")
# It all stands in a function for module loaders, which makes a browser parse it twice.
_WRAPPER = re.compile(rb"(?s)\(\s*function\(root, factory\).*?\(\) => \{\n")
_WRAPPERS_END = re.compile(rb"return Plotly;\n\}\)\);\s*$")
_EDGE = 4000  # bytes at each end, in which those stand


def plotly_script() -> bytes:
    """Returns the bundle of the Python package without the two parts that make it slow to start."""
    script = files("plotly").joinpath("package_data", "plotly.min.js").read_bytes()
    head = _replaced(_WRAPPER, b"", script[:_EDGE])
    tail = _replaced(_WRAPPERS_END, b"", _replaced(_OTHER_CHARTS, b".register([])", script[-_EDGE:]))
    return head + script[_EDGE:-_EDGE] + tail


def _replaced(part: re.Pattern[bytes], new: bytes, script: bytes) -> bytes:
    changed, count = part.subn(new, script, count=1)
    if not count:
        raise OSError("This version of plotly does not fit Chronicle. Install Chronicle again, to get one that does")
    return changed
