"""Checks every address and anchor of a site, as if it were served under a sub-path."""

import re
from html import unescape
from urllib.parse import quote, unquote, urljoin, urlsplit

BASE = "https://site.example/sub/path/"


def broken_addresses(pages, other_files):
    """`pages` is HTML by address."""
    ids = {address: re.findall(r'<[^<>]* id="([^"]*)"', html) for address, html in pages.items()}
    broken = [
        f"{address} has #{name} twice" for address, found in ids.items() for name in set(found) if found.count(name) > 1
    ]
    for address, html in pages.items():
        for link in set(re.findall(r'<[^<>]* (?:href|src)="([^"]*)"', html)) if address != "404.html" else ():
            url = urlsplit(urljoin(BASE + quote(address), unescape(link)))
            target = unquote(url.path).removeprefix("/sub/path/")
            target += "index.html" * (target.endswith("/") or not target)
            anchor = unquote(url.fragment)
            if url.netloc != "site.example":
                continue
            if target not in pages and target not in other_files:
                broken.append(f"{address} links to {link}")
            elif anchor and "=" not in anchor and target in pages and anchor not in ids[target]:
                broken.append(f"{address} links to the anchor {link}")
    return broken


def broken_in(folder):
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return broken_addresses(
        {name: path.read_text("utf-8") for name, path in files.items() if name.endswith(".html")}, files
    )
