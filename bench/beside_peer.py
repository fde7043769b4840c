"""Times a cold build, a rebuild, `check` and the preview, each as a ratio to plain MkDocs + Material's build."""

from pathlib import Path

from bench.campaign import add_session
from bench.timing import CHRONICLE, MKDOCS, empty_cache, report, save_to_reload, timed, timed_build, usual_time

SAVED = "sessions/session-3"  # in a campaign of games, it is a log of one


def time_builds(campaign: Path, peer: Path, runs: int) -> float:
    """Reports Chronicle's builds, and returns the time of the peer's."""
    colds, rebuilds, checks, peers = [], [], [], []
    for run in range(runs):
        empty_cache()
        colds.append(timed_build(campaign))
        peers.append(timed(MKDOCS, "build", "-f", peer / "mkdocs.yml", "-d", peer / f"site{run}"))
        added = add_session(campaign)
        rebuilds.append(timed_build(campaign))
        checks.append(timed(CHRONICLE, "check", campaign))
        added.unlink()
    for task, ours in (("cold build", colds), ("rebuild after one new session", rebuilds), ("check", checks)):
        report(task, usual_time(ours), "peer", usual_time(peers))
    size = sum(file.stat().st_size for file in campaign.with_name("site").rglob("*") if file.is_file())
    print(f"memory {max(run.megabytes for run in colds):.0f} MB, site {size / 1e6:.0f} MB", flush=True)
    return usual_time(peers)


def time_saves(campaign: Path, peers_time: float, runs: int) -> None:
    """Reports the time from a save to its page."""
    command: list[str | Path] = [CHRONICLE, "serve", campaign, "--port="]
    sentences = {"save to page": "This is save number {}.", "save with a new name": "Then [[Newcomer {}]] came by."}
    times = save_to_reload(command, campaign / f"{SAVED}.md", f"{SAVED}/", [*sentences.values()], runs)
    for task, seconds in zip(sentences, times, strict=True):
        report(task, seconds, "peer", peers_time)
