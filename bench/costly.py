"""Times what costs most: photos, a locked site and books. Each is a ratio to a build of the same campaign without."""

import random
import shutil
from pathlib import Path

from PIL import Image

from bench.campaign import SESSIONS, Teller, add_session, write_campaign
from bench.timing import CHRONICLE, Run, empty_cache, report, timed, timed_build, usual_time

PHOTOS = 100
PHOTO_SIZE = (4000, 3000)
PLAYERS = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")
LONG_BOOK_SCALE = 4  # gives a book of about 1,000 pages


def time_photos(scratch: Path, runs: int) -> None:
    """Reports a rebuild of a campaign with many of a phone's photos, beside its first build."""
    campaign = scratch / "campaign"
    write_campaign(campaign, 1, games=False)
    rng, grain = random.Random(7), Image.effect_noise(PHOTO_SIZE, 60).convert("RGB")
    for number in range(PHOTOS):
        scene = Image.frombytes("RGB", (40, 30), rng.randbytes(40 * 30 * 3)).resize(PHOTO_SIZE)
        Image.blend(scene, grain, 0.1).save(campaign / f"photo-{number}.jpg", quality=90)
        _append(campaign, number % SESSIONS + 1, f"![[photo-{number}.jpg]]")
    firsts, rebuilds = [], []
    for _ in range(runs):
        empty_cache()
        firsts.append(timed_build(campaign))
        add_session(campaign)
        rebuilds.append(timed_build(campaign))
    report(f"rebuild with {PHOTOS} photos", usual_time(rebuilds), "first build", usual_time(firsts))


def time_locked(scratch: Path, runs: int) -> None:
    """Reports a site with an edition for everyone, for each of six players and for the game master."""
    unlocked, locked = scratch / "open", scratch / "locked"
    write_campaign(unlocked, 1, games=False)
    for number, player in enumerate(PLAYERS, 1):
        _append(unlocked, number, f"Secret ({player}): The ferryman is your father.")
    for session in unlocked.glob("sessions/*.md"):
        session.write_text(session.read_text("utf-8").replace(", ".join(PLAYERS[:4]), ", ".join(PLAYERS)), "utf-8")
    shutil.copytree(unlocked, locked)
    timed(CHRONICLE, "lock", locked)
    _compare("locked for six players", locked, "open", unlocked, runs)


def time_books(scratch: Path, runs: int) -> None:
    """Reports a site that offers an EPUB with ten constellations, and the memory that a long PDF needs."""
    without, offering, long = scratch / "without", scratch / "offering", scratch / "long"
    write_campaign(without, 1, games=False)
    teller = Teller(1)
    for number in (3, 13):  # evenings of five constellations each
        (without / f"sessions/session-{number}.md").write_text(teller.session(number, games=True), "utf-8")
    shutil.copytree(without, offering)
    (offering / "chronicle.yml").write_text("downloads: [epub]\n", "utf-8")
    _compare("with an EPUB", offering, "without", without, runs)

    write_campaign(long, LONG_BOOK_SCALE, games=False)
    run = timed(CHRONICLE, "export", "pdf", long, "--out", scratch / "myth.pdf")
    print(f"a long PDF  {run.seconds:.1f} s, memory {run.megabytes:.0f} MB\n{run.output}", flush=True)


def _compare(task: str, campaign: Path, other_task: str, other: Path, runs: int) -> None:
    """Reports the cold builds of two campaigns, and their rebuilds after one new session."""
    colds: dict[Path, list[Run]] = {campaign: [], other: []}
    rebuilds: dict[Path, list[Run]] = {campaign: [], other: []}
    for _ in range(runs):
        for folder in (campaign, other):
            empty_cache()
            colds[folder].append(timed_build(folder))
            add_session(folder)
            rebuilds[folder].append(timed_build(folder))
    for sort, times in (("cold build", colds), ("rebuild", rebuilds)):
        report(f"{sort}, {task}", usual_time(times[campaign]), other_task, usual_time(times[other]))


def _append(campaign: Path, session: int, paragraph: str) -> None:
    with (campaign / f"sessions/session-{session}.md").open("a", encoding="utf-8") as file:
        file.write(f"\n{paragraph}\n")
