"""Puts two people's changes to one text together, line by line. Where they clash, both versions are kept, marked."""

import re
from difflib import SequenceMatcher

from ...core.errors import Problem

_OPEN, _MIDDLE, _CLOSE = "<<<<<<< your draft\n", "=======\n", ">>>>>>> the live version\n"


def lines_of(text: str) -> list[str]:
    """Each with its newline. `splitlines` would also cut at U+2028 and the like, which are text to the editor."""
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []


def merge(base: str, mine: str, theirs: str) -> str:
    old, ours, others = (lines_of(text.replace("\r\n", "\n")) for text in (base, mine, theirs))
    in_ours, in_others = _kept(old, ours), _kept(old, others)
    anchors = [(n, in_ours[n], in_others[n]) for n in sorted(in_ours.keys() & in_others.keys())]
    merged, (a, b, c) = list[str](), (0, 0, 0)
    for a_end, b_end, c_end in [*anchors, (len(old), len(ours), len(others))]:
        was, left, right = old[a:a_end], ours[b:b_end], others[c:c_end]
        if left in (was, right):
            merged += right
        else:
            merged += left if right == was else [_OPEN, *left, _MIDDLE, *right, _CLOSE]
        merged += old[a_end : a_end + 1]
        a, b, c = a_end + 1, b_end + 1, c_end + 1
    return "".join(merged)


def _kept(old: list[str], new: list[str]) -> dict[int, int]:
    """Where each unchanged line now is."""
    return {a + n: b + n for a, b, size in SequenceMatcher(None, old, new).get_matching_blocks() for n in range(size)}


def clashes(path: str, text: str) -> list[Problem]:
    message = "both versions changed these lines; keep what is right, and delete the three marker lines"
    found = re.finditer(f"^{re.escape(_OPEN)}", text, re.MULTILINE)
    return [Problem(path, text.count("\n", 0, marker.start()) + 1, 1, message) for marker in found]
