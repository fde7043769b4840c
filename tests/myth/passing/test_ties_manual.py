import re

import pytest

from tests.support import export
from tests.test_docs_examples import rows, ties, typed


@pytest.mark.parametrize(("sentence", "result"), rows("ties", "Said in passing"))
def test_the_manuals_table(sentence, result):
    exported = export({"Oru.md": "", "Tam.md": "", "session 1.md": sentence.strip("`")})
    assert ties(exported) == re.findall(r"(\w+) \*(.*?)\* (\w+)", result)
    assert [hint["code"] for hint in exported["hints"]] == typed(result)
