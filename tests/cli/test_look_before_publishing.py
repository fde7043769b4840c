"""What `publish` shows, asks, keeps and refuses, against a bare repository."""

import errno
import os
import pickle
import pty
import socket
import threading
import unicodedata
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from chronicle.cli import publishing
from chronicle.cli.git import PagesBranch
from chronicle.cli.project import Project
from chronicle.cli.refusal import RefusalError, refusing
from tests.cli.stand_in import as_github, git
from tests.support import run, write

LOCKED = {
    "chronicle.yml": "locked: true",
    "passwords.yml": "gm: the master of all words\neveryone: words for all of us",
}


def publish(myth, *flags, **options):
    return run("publish", myth, "--remote", as_github(myth)[1], *flags, **options)


def tip(myth):
    return git(myth.parent / "remote.git", "for-each-ref")


def assert_stopped(done, myth, before, *words):
    assert (done.returncode, "Nothing was sent" in done.stderr, tip(myth)) == (1, True, before)
    for word in words:
        assert word in done.stderr


def test_new_and_changed_pages_are_shown_with_their_first_new_words(myth):
    long = "The ferry crossed slowly, " * 12
    write(myth, {"Harl.md": long, "Oru.md": "A saltmaker.", "Tam.md": "A cook.", "Gone.md": "Soon."})
    assert "new      Oru (Oru.md): “A saltmaker.”" in publish(myth).stdout
    assert "No page has changed" in publish(myth).stdout
    (myth / "Gone.md").unlink()
    news = "We \x1b[2Jsailed. [The song](song.mp3) %% Zzhidden %%\n\n> [!secert]\n> Zzdoubt"
    write(myth, {"Harl.md": f"{long}and then he drowned.", "session 2.md": news, "song.mp3": b"la", "unused.mp3": b""})
    said = publish(myth).stdout
    assert "changed  Harl (Harl.md): “…ferry crossed slowly, and then he drowned.”" in said
    assert "sailed. The song”" in said
    assert said.index("(session 2.md)") < said.index("(Harl.md)") < said.index("new      song.mp3")
    assert "Held back in doubt:\n  session 2.md:3" in said
    assert "1 page will be taken down" in said
    assert not any(words in said for words in ("Oru.md", "Zzhidden", "Zzdoubt", "unused.mp3", "\x1b"))


@pytest.mark.parametrize(("typed", "flags", "is_sent"), [(b"\n", (), False), (b"y\n", (), True), (b"", ["-y"], True)])
def test_a_terminal_is_asked(typed, flags, is_sent, myth):
    ours, theirs = pty.openpty()
    os.write(ours, typed)
    done = publish(myth, *flags, stdin=theirs, timeout=120)
    assert ("Send it to" in done.stdout, "Open. Zzlater" in done.stdout) == (not flags, True)
    assert (bool(tip(myth)), done.returncode, "Nothing was sent" in done.stderr) == (is_sent, not is_sent, not is_sent)


@pytest.mark.parametrize("sign", [".obsidian/app.json", "logseq/config.edn", ".git/HEAD"])
def test_a_hidden_folder_of_a_vault_publishes_nothing_and_an_open_one_only_itself(sign, myth):
    files = {sign: "{}", "GM/Plots/session 1.md": "Zzplot", "Logs/session 1.md": "We met.", "Elsewhere.md": "Zzelse"}
    vault, remote = write(myth.parent / "vault", files), myth.parent / "remote.git"
    assert_stopped(run("publish", "--remote", remote, cwd=vault / "GM/Plots"), myth, "", "nothing to publish")
    assert run("publish", "--remote", remote, cwd=vault / "Logs").returncode == 0
    assert "Elsewhere" not in git(remote, "ls-tree", "-r", "gh-pages")


def test_every_export_from_a_hidden_folder_is_empty(myth):
    write(myth, {"GM/session 9.md": "Zzplot"})
    assert "session 9" not in run("export", "json", cwd=myth / "GM").stdout
    for kind in ("zip", "epub"):
        assert run("export", kind, "--out", myth.parent / f"a.{kind}", cwd=myth / "GM").returncode == 1
    assert not list(myth.parent.glob("a.*"))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"chronicle.yml": "exclude_docs: Villans/", "Villains/Duke.md": "Zzduke"}, "Villains/"),
        ({"chronicle.yml": "lokced: true"}, "Did you mean `locked`"),
        ({"chronicle.yml": "locked: true"}, "no passwords"),
        ({"bad.md": b"\xff"}, "bad.md"),
    ],
)
def test_a_publish_that_stops_says_why_and_that_nothing_was_sent(files, cause, myth):
    assert_stopped(publish(write(myth, files)), myth, "", cause)


def test_locking_says_that_the_old_site_stays_readable_and_unlocking_must_be_meant(myth):
    assert "new repository" not in publish(myth).stdout
    assert "new repository" in publish(write(myth, LOCKED)).stdout
    said = publish(write(myth, {"Harl.md": "A ferryman. %% Zzgm %%\n\nSecret: Zzmaster"})).stdout
    assert "new      Harl (Harl.md): “A ferryman.”" in said
    assert not any(words in said for words in ("new repository", "session 1.md", "Zzmaster"))
    (myth / "chronicle.yml").unlink()
    before = tip(myth)
    assert_stopped(publish(myth, "--yes"), myth, before, "--unlock")
    assert "Open. Zzlater" in publish(myth, "--unlock").stdout
    assert "Open." in git(myth.parent / "remote.git", "show", "gh-pages:session 1/index.html")


def test_a_domain_that_githubs_settings_wrote_is_kept(myth):
    remote = myth.parent / "remote.git"
    publish(myth)
    git(myth.parent, "clone", "--branch=gh-pages", remote, "settings")
    settings = write(myth.parent / "settings", {"CNAME": "myth.example.org"})
    for step in (["add", "."], ["commit", "-m", "Create CNAME"], ["push"]):
        git(settings, *step)
    said = publish(myth).stdout
    assert ("address is https://myth.example.org/" in said, "saved" in said) == (True, False)
    assert "https://myth.example.org/session%201/" in git(remote, "show", "gh-pages:feed.xml")
    publish(write(myth, LOCKED))
    assert git(remote, "show", "gh-pages:CNAME") == "myth.example.org"
    publish(write(myth, {"CNAME": "other.example.org"}))
    assert git(remote, "show", "gh-pages:CNAME") == "other.example.org"


def test_attachments_get_composed_names_and_a_partial_opt_in_is_named(myth):
    apart = unicodedata.normalize("NFD", "Fähre.mp3")
    write(myth, {"session 2.md": f"[Song]({apart})", apart: b"la", "Oru.md": "---\npublish: true\n---\nSalt."})
    assert "`publish: true` is in only 1 note" in publish(myth).stdout
    remote = myth.parent / "remote.git"
    assert git(remote, "show", "gh-pages:F\u00e4hre.mp3") == "la"
    assert "F%C3%A4hre.mp3" in git(remote, "show", "gh-pages:session 2/index.html")


def test_a_file_that_was_replaced_under_its_old_name_is_shown(myth):
    write(myth, {"session 2.md": "[Song](song.mp3) [Map](map.pdf)", "song.mp3": b"la", "map.pdf": b"the coast"})
    publish(myth)
    write(myth, {"map.pdf": b"the coast, with the lair"})
    shown = publish(myth).stdout
    assert ("map.pdf" in shown, "song.mp3" in shown) == (True, False)


def test_the_desk_gets_the_news_and_sends_that_very_site(myth, tmp_path_factory, monkeypatch):
    write(myth, {"session 2.md": "First.\n\nSecond. [Film](film.mp4)", "film.mp4": bytes(3_000_000)})
    monkeypatch.setattr(publishing, "MOST_SITE_BYTES", 3_000_000)
    remote, url = as_github(myth)
    steps = []
    prepared = publishing.prepare(Project.at(myth), tmp_path_factory.mktemp("scratch"), remote=url)
    publication = pickle.loads(pickle.dumps(prepared))
    assert publication.news.changes[0].passages[:2] == ["First.", "Second. Film"]
    assert "largest files are film.mp4" in publication.cautions["large-site"]
    assert (publication.address, tip(myth)) == ("https://ada.github.io/remote/", "")
    write(myth, {"session 2.md": "Zzunseen"})
    assert "first" in publishing.send(publication, lambda *step: steps.append(step))
    assert (steps[0], steps[-1]) == (("sending", None), ("sending", 1))
    assert "First." in git(remote, "show", "gh-pages:session 2/index.html")
    git(myth, "push", "--force", remote, "main:gh-pages")
    with pytest.raises(RefusalError, match=r"Nothing was sent\. Someone else") as stop:
        publishing.send(publication)
    assert pickle.loads(pickle.dumps(stop.value)).reason == "changed"


@pytest.mark.parametrize(("status", "reason"), [(401, "sign-in"), (403, "refused"), (404, "not-found"), (0, "offline")])
def test_gits_errors_are_put_in_plain_words(status, reason, myth, monkeypatch):
    class Host(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("WWW-Authenticate", 'Basic realm="myth"')
            self.end_headers()

    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "http")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Host) as host, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = host.server_port if status else deaf.getsockname()[1]
        threading.Thread(target=host.serve_forever, daemon=True).start()
        with pytest.raises(RefusalError) as stop:
            PagesBranch(f"http://ada:hush@127.0.0.1:{port}/myth.git", myth, myth.parent, may_ask=False)
        host.shutdown()
    assert (stop.value.reason, "hush" in stop.value.message) == (reason, False)


def test_a_full_disk_is_put_in_plain_words():
    with pytest.raises(RefusalError, match=r"^Nothing was sent\. The disk is full"), refusing("Nothing was sent."):
        raise OSError(errno.ENOSPC, "No space left on device")
