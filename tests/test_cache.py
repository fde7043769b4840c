import os
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from chronicle import cache
from chronicle.cache import cache_folder, cached


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CHRONICLE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def calls():
    return []


@pytest.fixture
def echo(calls):
    @cached
    def echo(*values, **named):
        calls.append(values)
        return values, named

    return echo


def files():
    return [path for path in cache_folder().rglob("*") if path.is_file()]


@dataclass
class Star:
    name: str


def test_a_result_is_made_once_for_each_set_of_arguments(echo, calls):
    different = [(), (None,), (1,), (1.5,), ("1",), (b"1",), ("a", "b"), ("ab",), (["a", "b"],), ({"a", "b"},)]
    different += [(Star("Vega"),), (Star("Sadr"),), ("\ud800",)]
    for _ in range(2):
        assert [echo(*values)[0] for values in different] == different
    assert calls == different
    assert echo(side=1) != echo(side=2)


def test_an_argument_that_cannot_be_hashed_is_refused(echo):
    with pytest.raises(TypeError, match="cannot take a object"):
        echo(object())


def test_a_file_counts_by_its_contents_and_not_by_its_time_or_folder(tmp_path, calls):
    @cached
    def read(path):
        calls.append(path)
        return path.read_text()

    one, other = tmp_path / "a.txt", tmp_path / "moved" / "a.txt"
    other.parent.mkdir()
    one.write_text("old")
    other.write_text("old")
    assert (read(one), read(other), calls) == ("old", "old", [one])
    before = one.stat()
    one.write_text("new")
    os.utime(one, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert read(one) == "new"
    with pytest.raises(FileNotFoundError):
        read(tmp_path / "gone.txt")


def test_a_file_that_is_saved_meanwhile_leaves_no_wrong_result(tmp_path):
    saves = ["new", "old"]

    @cached
    def read(path):
        path.write_text(saves.pop(0))
        return path.read_text()

    path = tmp_path / "a.txt"
    path.write_text("old")
    assert read(path) == "new"
    path.write_text("old")
    assert read(path) == "old"


def test_an_upgrade_makes_results_again(echo, calls, monkeypatch):
    echo(1)
    monkeypatch.setattr(cache, "_program", lambda: b"another")
    echo(1)
    assert len(calls) == 2


@pytest.mark.parametrize("damage", [lambda _: b"", lambda old: old[:-3], lambda old: old.replace(b"Vega", b"Sadr")])
def test_a_damaged_file_is_made_again(echo, calls, damage):
    echo("Vega")
    (file,) = files()
    file.write_bytes(damage(file.read_bytes()))
    assert echo("Vega") == echo("Vega") == (("Vega",), {})
    assert len(calls) == 2


def test_a_folder_that_cannot_be_written_costs_only_time(echo, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    assert echo(1) == echo(1) == ((1,), {})


@pytest.mark.skipif(os.name != "posix", reason="modes are POSIX's")
def test_other_users_cannot_read_it(echo):
    echo("a secret")
    assert cache_folder().stat().st_mode & 0o077 == 0


def test_it_stays_within_its_limit_and_keeps_what_is_in_use(echo, calls, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 16 * 500_000)
    for number in range(200):
        echo("every week")
        echo(number, bytes(100_000))
    assert 4_000_000 < sum(file.stat().st_size for file in files()) <= cache.MOST_BYTES
    assert calls.count(("every week",)) == 1


def test_it_can_be_shared_and_deleted_at_any_time(echo):
    def use(seed):
        rng = random.Random(seed)
        for _ in range(150):
            content = bytes([rng.randrange(5)]) * 50_000
            assert echo(content) == ((content,), {})
            if rng.random() < 0.1:
                shutil.rmtree(cache_folder(), ignore_errors=True)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(use, range(4)))
