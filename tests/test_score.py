import pytest

from tests.support import write
from tools.score import Marking, key_names, score


@pytest.mark.parametrize("name", key_names())
def test_each_measure_holds_its_floor(name):
    assert {each.measure: each.misses for each in score(name) if not each.holds} == {}


def test_the_scorer_counts_what_is_missed_and_what_is_wrong(tmp_path):
    write(tmp_path, "Relationship: Oru is the mother of Vael\n\nDies: Tam")
    answers = {
        "people": ["Old Oru|Oru", "Vael", "Pell"],
        "ties": [["Old Oru", "mother of", "Vael"], ["Pell", "son of", "Vael"]],
        "dead": ["Vael"],
    }
    missed = {(trial.measure, trial.about) for trial in Marking(answers, tmp_path).trials() if not trial.passed}
    assert {each for each in missed if "kind" not in each[0]} == {
        ("names with a page", "Pell"),
        ("pages that are in the key", "Tam"),
        ("ties made", "Pell son of Vael"),
        ("ties made or hinted", "Pell son of Vael"),
        ("deaths marked or hinted", "Vael"),
        ("deaths marked that are in the key", "Tam"),
    }
