"""The manual's pages, and the fenced blocks in them."""

import re
from typing import NamedTuple

from support.programs import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]


class Block(NamedTuple):
    page: str
    language: str
    text: str


BLOCKS = [
    Block(page.name, *found)
    for page in PAGES
    for found in re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
]


def block(page, words):
    """The text of the page's one block that holds these words."""
    found = [one.text for one in BLOCKS if one.page == page and words in one.text]
    assert len(found) == 1, f"{len(found)} blocks of {page} hold {words!r}"
    return found[0]


def replaced(text, changes):
    """With the page's placeholders and addresses changed for the test's. Each must be there."""
    for theirs, ours in changes.items():
        assert theirs in text, theirs
        text = text.replace(theirs, str(ours))
    return text
