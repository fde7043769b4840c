"""Encrypts editions into one folder, and opens one again. `browser/worker.js` does that for a reader.

Each distinct file is compressed, and encrypted with AES-256-GCM under a random key, into a file of a random name. An
edition's index gives the name and key for each of its addresses, and is such a file itself. A reader's slot gives the
name and key of their index, and is encrypted under the key that PBKDF2 makes of their passphrase.
"""

import gzip
import hashlib
import json
import secrets
from base64 import b64decode, b64encode
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from mimetypes import MimeTypes
from pathlib import Path
from typing import NamedTuple

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.pbkdf2 import PBKDF2HMAC
from mkdocs.exceptions import PluginError

from chronicle.log.folder import SITE_MARKER

LOCK_FILE = "chronicle-lock.json"
FILES = "locked"
FORMAT = 1
ITERATIONS = 600_000  # of PBKDF2-HMAC-SHA256, as OWASP's Password Storage Cheat Sheet asks
MOST_BYTES = 500 * 2**20  # of one file, which a browser must hold whole
PART_BYTES = 2 * 2**20  # of a sound or film, which is all that a browser must fetch and decrypt to seek in it

_NONCE_BYTES = 12
_LEFT_OUT = (SITE_MARKER, "CNAME", "feed.xml", "sitemap.xml", "sitemap.xml.gz")
_TYPES = MimeTypes().types_map[True] | {  # Python's own table, which is the same on every computer
    ".epub": "application/epub+zip",
    ".flac": "audio/flac",
    ".js": "text/javascript",
    ".m4a": "audio/mp4",
    ".ogg": "audio/ogg",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class Sealed(NamedTuple):
    """An encrypted file."""

    name: str
    key: str  # in base 64

    @property
    def path(self) -> str:
        return f"{FILES}/{self.name}.bin"

    def opened(self, content: bytes) -> bytes:
        return _decrypt(b64decode(self.key), content)


class Sealer:
    def __init__(self, site: Path) -> None:
        self._site = site
        self._salt = secrets.token_bytes(16)
        self._by_digest: dict[bytes, Sealed] = {}
        self._slots: list[str] = []
        (site / FILES).mkdir()

    def add_edition(self, folder: Path) -> Sealed:
        """Encrypts those files of a built site that no earlier edition has, and returns its index."""
        index = {}
        for path in sorted(folder.rglob("*")):
            address = path.relative_to(folder).as_posix()
            if path.is_file() and address not in _LEFT_OUT:
                if path.stat().st_size > MOST_BYTES:
                    raise PluginError(f"{address} is over 500 MiB, which is too large for a locked site.")
                index[address] = self._entry(path)
        return self._add(json.dumps(index).encode())

    def add_reader(self, passphrase: str, index: Sealed, footer: str) -> None:
        """Lets a passphrase open an edition. The footer is HTML, which the reader gets at the end of each page."""
        key = _key(passphrase, self._salt)
        slot = json.dumps({"index": index, "footer": footer})
        self._slots.append(b64encode(_encrypt(key, slot.encode())).decode())

    def finish(self) -> None:
        """Writes the slots, in an order that does not say whose each is."""
        salt = b64encode(self._salt).decode()
        lock = {"format": FORMAT, "iterations": ITERATIONS, "salt": salt, "slots": sorted(self._slots)}
        (self._site / LOCK_FILE).write_text(json.dumps(lock), "ascii")

    def _entry(self, path: Path) -> list[object]:
        """Encrypts a file, and gives its row of the index. A large sound or film is cut into parts."""
        content, content_type = path.read_bytes(), _content_type(path)
        if len(content) <= PART_BYTES or not content_type.startswith(("audio/", "video/")):
            return [*self._add(content), content_type]
        parts = [self._add(content[start : start + PART_BYTES]) for start in range(0, len(content), PART_BYTES)]
        return [*parts[0], content_type, {"size": len(content), "step": PART_BYTES, "parts": parts}]

    def _add(self, content: bytes) -> Sealed:
        digest = hashlib.sha256(content).digest()
        if digest not in self._by_digest:
            name, key = secrets.token_hex(12), AESGCM.generate_key(256)
            (self._site / FILES / f"{name}.bin").write_bytes(_encrypt(key, content))
            self._by_digest[digest] = Sealed(name, b64encode(key).decode())
        return self._by_digest[digest]


def open_index(fetch: Callable[[Collection[str]], Mapping[str, bytes]], passphrase: str) -> dict[str, Sealed]:
    """Gives the files of the edition that a passphrase opens, by address, or none if it fits no slot.

    `fetch` gives the locked site's files of some paths.
    """
    lock = json.loads(fetch([LOCK_FILE])[LOCK_FILE])
    key = _key(passphrase, b64decode(lock["salt"]))
    for slot in lock["slots"]:
        with suppress(InvalidTag):
            index = Sealed(*json.loads(_decrypt(key, b64decode(slot)))["index"])
            files = json.loads(index.opened(fetch([index.path])[index.path]))
            return {address: Sealed(*file[:2]) for address, file in files.items()}
    return {}


def _key(passphrase: str, salt: bytes) -> bytes:
    return PBKDF2HMAC(SHA256(), 32, salt, ITERATIONS).derive(passphrase.encode())


def _decrypt(key: bytes, sealed: bytes) -> bytes:
    return gzip.decompress(AESGCM(key).decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None))


def _encrypt(key: bytes, content: bytes) -> bytes:
    """The nonce, and then the encrypted content. It is compressed first, since a host cannot do so afterwards."""
    nonce = secrets.token_bytes(_NONCE_BYTES)
    return nonce + AESGCM(key).encrypt(nonce, gzip.compress(content, 6, mtime=0), None)


def _content_type(path: Path) -> str:
    found = _TYPES.get(path.suffix.lower(), "application/octet-stream")
    return f"{found}; charset=utf-8" if found.startswith("text/") else found
