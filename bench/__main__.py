"""Runs the benchmark: `python -m bench --help`."""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

from bench.beside_peer import SAVED, time_builds, time_saves
from bench.campaign import write_campaign
from bench.costly import time_books, time_locked, time_photos
from bench.maps import time_maps
from bench.peer import write_peer
from bench.timing import CHRONICLE


def main() -> None:
    parser = argparse.ArgumentParser(description="Time Chronicle beside plain MkDocs + Material, on the same text.")
    parser.add_argument("--scale", type=int, default=1, help="1 is 30 sessions and 150 notes")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--prose", action="store_true", help="a campaign with no game's logs")
    parser.add_argument("--campaign", type=Path, help=f"a folder to use instead, with an index.md and a {SAVED}.md")
    parser.add_argument("--no-serve", action="store_true", help="leave out the preview")
    parser.add_argument("--one-core", action="store_true", help="let every command use only one core")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--photos", action="store_true", help="time a rebuild with 100 photos instead")
    instead.add_argument("--locked", action="store_true", help="time a site that is locked for six players instead")
    instead.add_argument("--books", action="store_true", help="time a rebuild with an EPUB, and a long PDF, instead")
    instead.add_argument("--maps", action="store_true", help="time the largest maps in Chromium instead")
    parser.add_argument("--against", type=Path, help="with --maps: another install's command, to time in the same run")
    options = parser.parse_args()
    if options.one_core:
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["CHRONICLE_CACHE"] = str(scratch / "cache")
        if options.photos:
            time_photos(scratch, options.runs)
        elif options.locked:
            time_locked(scratch, options.runs)
        elif options.books:
            time_books(scratch, options.runs)
        elif options.maps:
            time_maps(scratch, CHRONICLE, options.runs, options.against)
        else:
            _beside_peer(scratch, options)


def _beside_peer(scratch: Path, options: argparse.Namespace) -> None:
    campaign, peer = scratch / "campaign", scratch / "peer"
    if options.campaign:
        shutil.copytree(options.campaign, campaign)
    else:
        write_campaign(campaign, options.scale, games=not options.prose)
    write_peer(campaign, peer)
    peers_time = time_builds(campaign, peer, options.runs)
    if not options.no_serve:
        time_saves(campaign, peers_time, options.runs)


main()
