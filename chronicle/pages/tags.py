"""The `#tags` of a campaign."""

from chronicle.log.spelling import key
from chronicle.myth.campaign import Campaign


def tag_key(typed: str) -> str:
    """Gives the key of a tag's page."""
    return "tags/" + key(typed).lstrip("#").replace("/", "--").lstrip(".")[:100]


def tagged(campaign: Campaign) -> dict[str, tuple[str, list[str]]]:
    """Lists the tags by key: each as first typed, with the paths of the files that bear it."""
    found: dict[str, tuple[str, list[str]]] = {}
    for path, log in campaign.logs.items():
        for tag in log.tags:
            paths = found.setdefault(tag_key(tag), (tag.lstrip("#"), []))[1]
            paths += [path] if paths[-1:] != [path] else []
    return dict(sorted(found.items()))
