"""Dataview's queries: small vaults, and what their pages show."""

import random
import re

import pytest

from chronicle.queries import select
from chronicle.queries.evaluate import Evaluator
from chronicle.queries.functions import FUNCTIONS
from tests.support import ROOT, campaign_of, export, pages_of, text_of

VAULT = {
    "People/Harl.md": '---\ntags: [npc/old]\nhome: "[[Eelgate]]"\njob: ferryman\nage: 70\nPet Name: H\n---\n[[Wren]]',
    "People/Wren.md": '---\ntags: npc\nhome: "[[eelgate|home]]"\njob: rower\nage: 9\nlikes: ["[[Harl]]", eels]\n---\n',
    "People/Oru.md": "#npc #witch\n\nhome:: [[Tallstar]]\n\nShe is [job:: *salt*maker] there.",
    "People/Spy.md": '---\ndraft: true\ntags: npc\nhome: "[[Eelgate]]"\n---\nHush.',
    "Quests.md": "## Open\n- [ ] Find the bell of [[Eelgate]]\n  - [x] Ask\n"
    "- [x] Pay\n- [ ] Lie (secret)\n## Old\n- [ ] Swim",
    "Sessions/Session 1.md": "Date: 2026-01-10\n\n[[Wren]] rowed to [[Eelgate]].",
    "Sessions/Session 2.md": "Date: 2026-02-07\n\n[[Harl]] came.",
    "Sessions/Session 10.md": "[[Oru]] left [[Eelgate]].",
}


def html_of(query, more=None, **settings):
    files = VAULT | {"Eelgate.md": f"---\nfolk: ['[[Oru]]', '[[Harl]]']\n---\n```dataview\n{query}\n```"} | (more or {})
    return re.search('(?s)<div class="query">.*?</div>', pages_of(files, **settings)["Eelgate/index.html"])[0]


def rows_of(query, more=None, **settings):
    html = re.sub("</t[dh]><t[dh][^>]*>", "|", html_of(query, more, **settings))
    return [text for row in re.split("<tr>|<li[^>]*>|<p[^>]*>", html) if (text := text_of(row))]


def value_of(expression):
    page = pages_of(VAULT | {"Here.md": f"---\nlevel: 4\ntitles: [A, B]\n---\nIs `= {expression}` so."})
    return re.search("Is (.*?) ?so\\.", text_of(page["Here/index.html"]))[1]


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("list from #npc", ["Harl", "Oru", "Wren"]),
        ('LIST FROM "people" AND -#witch', ["Harl", "Wren"]),
        ('LIST FROM #witch OR (#npc/old and !"Sessions")', ["Harl", "Oru"]),
        ('LIST FROM "People/Oru"', ["Oru"]),
        ('LIST FROM [[#]] AND "Sessions"', ["Session 1", "Session 10"]),
        ("LIST FROM outgoing([[Harl]])", ["Eelgate", "Wren"]),
        ("LIST job WHERE home = this.file.link", ["Harl: ferryman", "Wren: rower"]),
        ("LIST WITHOUT ID job WHERE home = [[Tallstar]]", ["saltmaker"]),
        ("LIST WHERE icontains(this.folk, file.link) SORT file.name DESC", ["Oru", "Harl"]),
        ('LIST WHERE contains(likes, [[Harl]]) or icontains(job, "FERRY")', ["Harl", "Wren"]),
        ('LIST WHERE contains(job, "FERRY")', ["Nothing yet."]),
        ("LIST FROM #npc WHERE !age", ["Oru"]),
        ("LIST FROM #npc SORT home DESC, age LIMIT 2", ["Oru", "Wren"]),
        ('LIST WITHOUT ID pet-name + row["Pet Name"] WHERE pet-name', ["HH"]),
        ('TABLE job AS "Trade", age + 1 WHERE age > 10', ["Name|Trade|age + 1", "Harl|ferryman|71"]),
        ("TABLE file.name, likes[1] WHERE likes", ["Name|name|likes", "Wren|Wren|eels"]),
        ("TABLE length(rows) AS n FROM #npc GROUP BY home.file.name AS Town", ["Town|n", "|1", "Eelgate|2"]),
        ("LIST rows.file.link WHERE age GROUP BY age > 10", ["No: Wren", "Yes: Harl"]),
        ("LIST WITHOUT ID like WHERE likes FLATTEN likes AS like", ["Harl", "eels"]),
        ('LIST FROM "Sessions" SORT file.ctime DESC', ["Session 10", "Session 2", "Session 1"]),
        ("LIST file.cday WHERE age", ["Harl: 7 February 2026", "Wren: 10 January 2026"]),
        ("LIST FROM #npc WHERE file.mtime < date(today) - dur(1 week)", ["Wren"]),
        ("TASK WHERE !completed", ["Find the bell of Eelgate", "Ask", "Swim"]),
        ("TASK WHERE header = [[quests#Old]] GROUP BY file.link", ["Quests", "Swim"]),
        ("TASK WHERE contains(outlinks, this.file.link)", ["Find the bell of Eelgate", "Ask"]),
    ],
)
def test_a_query_gives_its_rows(query, rows):
    assert rows_of(query) == rows


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("this.level * 2 - 1", "7"),
        ("this.titles[1]", "B"),
        ("this.titles[5]", ""),
        ("this.file.name", "Here"),
        ("[[Harl]].home.file.name", ""),
        ('choice(this.level >= 4, "high", "low")', "high"),
        ('default(this.rank, "none")', "none"),
        ("length([[Wren]].file.inlinks)", "2"),
        ('link("Harl", "the old man")', "the old man"),
        ("date(today)", "7 February 2026"),
        ('dateformat(date("2026-03-01") - dur(1 day), "d MMM")', "28 Feb"),
        ('dateformat(date("2026-03-01"), "yyyy-MM-dd HH:mm")', "2026-03-01 00:00"),
        ('dateformat(date("2026-03-01"), "DDD")', "March 1, 2026"),
        ('elink("example.org", this.level)', "4"),
        ('elink("example.org", this.titles)', "A, B"),
        ('join(map(this.titles, (t) => lower(t)), "+")', "a+b"),
        ("round(7 / 2) + this.rank", ""),
        ("sum([])", ""),
        ("sum([dur(20 hours), dur(7 hours)])", "1 day, 3 hours"),
        ("date(2026-01-31) + dur(1 month)", "28 February 2026"),
        ('dateformat(date(2026-03-01T22:30) + dur(2 hours), "d HH:mm")', "2 00:30"),
        ("length(flat([1, [2, [3, 4]]]))", "3"),
        ("sort([2, 3, 1], (n) => 0 - n)", "3, 2, 1"),
        ('split("a  b c", "\\s+", 2)', "a, b"),
        ('truncate("Eelgate Ferry", 8)', "Eelga..."),
        ("meta([[Harl#Youth]]).subpath", "Youth"),
        ('this.__class__ + ""', "-"),
    ],
)
def test_an_inline_value_stands_in_its_line(expression, shown):
    assert value_of(expression) == shown


HARL = """---
stats: {hp: 12, gm notes: Zzhidden}
code: "007"
level: "3"
gear:
  - {item: oar}
  - {item: bell, secret: Zzhidden}
---
rolls:: 10, 20, 33
purse:: 1,200
words:: "yes", "no"
said:: well, no
trip:: 1 day, 3 hours

- He rows. (beat:: He lost an oar (the left [sic] one). %s)
  - [ ] Find it
""" % ("So it went. " * 60)


@pytest.mark.parametrize(
    ("column", "shown"),
    [
        ("stats.hp + 1", "13"),
        ("stats", "hp: 12"),
        ("code", "007"),
        ("typeof(level)", "string"),
        ("gear", "item: oar, item: bell"),
        ("sum(rolls)", "63"),
        ("purse", "1,200"),
        ("words[1]", "no"),
        ("typeof(said)", "string"),
        ("trip.hours", "27"),
        ("length(beat) > 700", "Yes"),
        ("file.lists.task", "No, Yes"),
        ("file.lists[0].children.text", "Find it"),
    ],
)
def test_a_field_has_the_type_that_dataview_gives_it(column, shown):
    assert rows_of(f'LIST WITHOUT ID {column} FROM "A"', {"A.md": HARL}) == [shown]


def test_one_note_with_an_odd_value_does_not_stop_a_query():
    assert rows_of("LIST WITHOUT ID round(age) WHERE age", {"A.md": "age:: old"}) == ["70", "9"]


def test_results_are_links_and_no_appearances():
    assert '<a href="../People/Harl/" data-card=' in html_of("LIST FROM #npc")
    found = export(VAULT | {"Sessions/Session 11.md": "```dataview\nLIST FROM #npc\n```"})
    assert found["entries"]["Harl"]["appears"] == ["Sessions/Session 2.md"]


def test_a_query_sees_what_its_audience_may():
    assert "Spy" in rows_of("LIST FROM #npc", reveal=True)
    assert rows_of("LIST WITHOUT ID [[Spy]].home + [[Spy]].file.name LIMIT 1") == ["Nothing yet."]
    spoilt = {"A.md": '---\nend: "He ||dies||"\n---\nfate:: She ||lives||\n- [ ] Kill ||him||'}
    assert not re.search("dies|lives|him", html_of('TABLE end, fate, file.tasks.text FROM "A"', spoilt))


def test_a_field_stays_text():
    html = html_of('TABLE x AS "<i>" FROM "A"', {"A.md": "---\nx: <script>alert(1)</script>\n---\n"})
    assert "<script" not in html
    assert "<i>" not in html


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("TABLE FROM WHERE x", "from “WHERE x” on"),
        ("LIST WHERE", "stops too soon"),
        ("CALENDAR file.day", "from “CALENDAR file.day” on"),
        ('LIST regexmatch("a", "b")', "function “regexmatch”"),
        ('LIST lower("a", "b")', "“lower” with 2 arguments"),
        ('LIST round("a")', "“round” does not work on this string"),
        ('LIST split("a", "(a+)+")', "cannot split at the pattern"),
        ('LIST dateformat(date(2026-03-01), "x")', "cannot write a date as"),
        ('LIST LIMIT "x"', "not a number"),
        ("LIST " + "(!" * 70 + "x" + ")" * 70, "nests over 60"),
        ("LIST " + "x + " * 1000 + "x", "over 4,000 characters"),
        ('LIST "ab" * 99999999', "over 100,000 long"),
        ("LIST" + " FLATTEN [1,2,3,4,5,6,7,8]" * 6, "over 20,000 rows"),
    ],
)
def test_a_query_that_cannot_be_run_is_named_at_its_line(query, cause):
    [problem] = export({"A.md": f"Text.\n\n```dataview\n{query}\n```"})["problems"]
    assert (problem["code"], problem["line"]) == ("block-unsupported", 3)
    assert cause in problem["message"]


def test_the_indexes_change_no_result(monkeypatch):
    chance = random.Random(1)
    values = ['"[[N1]]"', '"[[n2]]"', "ab", "AB", "b", "1", "true", '["[[N1]]", ab]', "[b, 1]", "[]"]
    sides = ["x", "y", "this.x", "this.y", "file.link", "this.file.link", '"a"', "1", "file", "[[N1]]", "null", "[x]"]
    shapes = ["{} = {}", "contains({}, {})", "icontains({}, {})", "econtains({}, {})"]

    def note():
        tests = [chance.choice(shapes).format(*chance.sample(sides, 2)) for _ in range(20)]
        joined = [f"{a} {chance.choice(['and', 'or'])} {b}" for a, b in zip(tests[:5], tests[5:10], strict=True)]
        queries = "".join(f"```dataview\nLIST WHERE {test}\n```\n" for test in tests + joined)
        return f"---\nx: {chance.choice(values)}\ny: {chance.choice(values)}\n---\n{queries}"

    def results():
        return [drawing.data.result.rows for drawing in campaign_of(files).drawings.values()]

    files = {f"N{number}.md": note() for number in range(25)}
    indexed = results()
    monkeypatch.setattr(select.Table, "candidates", lambda *_: -1)
    assert indexed == results()
    assert sum(map(bool, indexed)) > 100


def test_a_query_on_every_note_does_not_look_at_every_note(monkeypatch):
    steps = []
    value = Evaluator.value
    monkeypatch.setattr(Evaluator, "value", lambda *arguments: steps.append(1) or value(*arguments))
    query = "```dataview\nLIST WHERE contains(parent, this.file.link)\n```"
    campaign_of({f"N{n}.md": f'---\nparent: "[[N{n // 2}]]"\n---\n{query}' for n in range(200)})
    assert 200 < len(steps) < 200 * 40


def test_the_manual_lists_the_functions():
    [row] = re.findall(r"(?m)^\| Functions .*", (ROOT / "docs/vaults.md").read_text("utf-8"))
    assert re.findall(r"`(\w+)`", row) == sorted(FUNCTIONS)


def test_tasks_that_are_flattened_out_of_their_groups_are_shown():
    assert "Swim" in text_of(html_of("TASK GROUP BY file.link FLATTEN rows"))


def test_a_group_whose_tasks_are_flattened_to_words_has_none_to_show():
    assert "Swim" not in text_of(html_of("TASK GROUP BY file.link FLATTEN rows.text AS rows"))


def test_a_done_task_under_a_done_task():
    assert rows_of('TASK FROM "A" WHERE fullyCompleted', {"A.md": "- [x] Row\n  - [x] Bail"}) == ["Row", "Bail"]
