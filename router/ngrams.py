"""Character n-grams, which carry the typos and product names that an encoder misses.

All n-grams weigh the same: the ridge fit learns by itself to discount common ones.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.text import fold, has_chinese

# What a perfect match adds to the kernel. A Chinese character says more than a letter does.
WEIGHT = 0.3
CHINESE_WEIGHT = 0.45

_MAX_CHARACTERS = 1000
_FIRST_IDEOGRAPH = 0x2E80
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
# One order number is as good as another.
_SAME_DIGITS = str.maketrans("123456789", "0" * 9)


class Grams(NamedTuple):
    """A text's distinct n-grams, as hashes."""

    keys: NDArray[np.uint64]
    scale: float
    """Makes the product of two texts' scales, times the n-grams that they share, a weighted cosine."""


def grams_of(text: str) -> Grams:
    """Runs of three to five characters, or in Chinese of one or two."""
    plain = f" {fold(text[:_MAX_CHARACTERS])} ".translate(_SAME_DIGITS)
    codes = np.frombuffer(plain.encode("utf-32-le", "replace"), np.uint32).astype(np.uint64)
    runs = [codes]
    for length in range(1, 5):
        runs.append(runs[-1][:-1] * _MULTIPLIER + codes[length:])
    chinese = has_chinese(plain)
    keys = np.sort(np.concatenate([codes[codes >= _FIRST_IDEOGRAPH], runs[1]] if chinese else runs[2:]))
    keys = np.concatenate([keys[:1], keys[1:][keys[1:] != keys[:-1]]])
    return Grams(keys, math.sqrt((CHINESE_WEIGHT if chinese else WEIGHT) / max(len(keys), 1)))


class GramIndex:
    """An inverted index: for each n-gram, the texts that hold it."""

    def __init__(self, texts: Sequence[Grams]) -> None:
        keys = np.concatenate([text.keys for text in texts])
        order = np.argsort(keys)
        self._keys, self._starts, self._counts = np.unique(keys[order], return_index=True, return_counts=True)
        self._holders = np.repeat(np.arange(len(texts)), [len(text.keys) for text in texts])[order]
        self._scales = np.array([text.scale for text in texts])

    def similarities(self, text: Grams) -> NDArray[np.float64]:
        """With every indexed text."""
        places = np.minimum(self._keys.searchsorted(text.keys), len(self._keys) - 1)
        places = places[self._keys[places] == text.keys]
        counts = self._counts[places]
        postings = np.arange(counts.sum()) + (self._starts[places] + counts - counts.cumsum()).repeat(counts)
        shared = np.bincount(self._holders.take(postings), minlength=len(self._scales))
        return np.asarray(shared * self._scales * text.scale)
