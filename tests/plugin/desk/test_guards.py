"""What the desk's server refuses."""

import io

import pytest
from PIL import Image

from chronicle_mkdocs.desk.application import MOST_UPLOAD
from tests.support import contents, write

LOG = "We met. %% He is the heir. %%"


def png():
    picture = io.BytesIO()
    Image.new("RGB", (4, 3)).save(picture, "PNG")
    return picture.getvalue()


def upload(client, name, content):
    return client.post("/pictures", data={"file": "a.md", "picture": (io.BytesIO(content), name)})


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"HTTP_DESK_KEY": ""}, 401),
        ({"HTTP_DESK_KEY": "wröng"}, 401),
        ({"HTTP_ORIGIN": "http://localhost:8000"}, 403),
        ({"HTTP_ORIGIN": "null"}, 403),
        ({"HTTP_HOST": "elsewhere.invalid"}, 403),
    ],
)
def test_every_route_but_the_empty_page_needs_the_key_the_host_and_the_origin(headers, status, client_of, folder):
    client = client_of(LOG)
    rules = [rule for rule in client.application.url_map.iter_rules() if "<path:" not in rule.rule and rule.rule != "/"]
    assert len(rules) > 15
    for rule in rules:
        path = rule.build(dict.fromkeys(rule.arguments, "zip"))[1]
        for method in rule.methods:
            answer = client.open(path, method=method, environ_overrides=headers)
            assert (answer.status_code, "Access-Control-Allow-Origin" in answer.headers) == (status, False), path
    assert contents(folder) == {"session 1.md": LOG.encode()}


def test_no_path_leaves_the_campaign_and_only_markdown_is_read_or_written(client_of, folder, tmp_path):
    write(tmp_path, {"outside.md": "Outside", "other/a.md": "Outside"})
    others = {"hook.py": "", "notes.txt": "", "passwords.yml": "gm: a b c d e f", ".git/a.md": "", "dir.md/a": ""}
    client = client_of({"session 1.md": LOG, "site/.chronicle-site": "", "site/a.md": ""} | others)
    links = {"out.md": "../outside.md", "away": "../other", "script.md": "hook.py", "git.md": ".git/a.md"}
    for name, target in (links | {"lost.md": "../new.md", "ring.md": "ring.md"}).items():
        (folder / name).symlink_to(target)
    before = contents(tmp_path)
    paths = ["../outside.md", str(tmp_path / "outside.md"), "..\\outside.md", "away/a.md", "away/new.md", "out.md"]
    paths += ["script.md", "git.md", "lost.md", "ring.md", "site/a.md", "dir.md", "", "a\0.md", *others]
    for path in paths:
        assert client.get("/file", query_string={"file": path}).status_code == 403, path
        assert client.post("/file", json={"file": path, "text": "Mine", "hash": ""}).status_code == 403, path
    assert contents(tmp_path) == before
    assert client.get("/chronicle/pages/assets/../site.py").status_code == 404


def test_an_upload_is_a_picture_within_the_limit_and_stays_in_the_campaign(client_of, folder, tmp_path):
    client = client_of(LOG)
    assert upload(client, "hook.py", png()).status_code == upload(client, "a.png", b"<html>").status_code == 400
    refused = upload(client, "a.png", png() + bytes(MOST_UPLOAD))
    assert (refused.status_code, "25 MB" in refused.json["refusal"]) == (413, True)
    (tmp_path / "other").mkdir()
    (folder / "pictures").symlink_to(tmp_path / "other")
    assert upload(client, "a.png", png()).status_code == 403
    (folder / "pictures").unlink()
    assert upload(client, "../../.a.png", png()).json == {"link": "![](pictures/a.png)"}
    assert sorted(contents(tmp_path)) == ["myth/pictures/a.png", "myth/session 1.md"]


def test_no_button_writes_through_a_link(client_of, folder, tmp_path):
    write(tmp_path, {"other/settings.yml": "site_name: Theirs", "other/answers.md": "", "other/passwords.yml": ""})
    client, before = client_of({"Oru.md": "A smith."}), contents(tmp_path / "other")
    links = {"sessions": "", "chronicle.yml": "settings.yml", "chronicle-answers.md": "answers.md"}
    for name, target in (links | {"passwords.yml": "passwords.yml"}).items():
        (folder / name).symlink_to(tmp_path / "other" / target)
    for path in ("/sessions", "/lock", "/answers"):
        assert client.post(path, data={"add": "Not: Name: Oru"}).status_code == 403, path
    client.post("/settings", data={"site_name": "Ours", "language": "en", "game": ""})
    assert contents(tmp_path / "other") == before


def test_a_site_is_not_sent_before_it_has_been_shown(client_of):
    assert client_of(LOG).post("/publish/send").status_code == 409
