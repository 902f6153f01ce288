"""How alike two messages are, in meaning and in spelling."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .encoder import Floats, unit
from .ngrams import GramIndex, Grams

SHARPNESS = 1.3


class Kernel:
    """Compares messages with a fixed set of them, the landmarks. Vectors are centred unit rows."""

    def __init__(self, vectors: Floats, grams: Sequence[Grams], spelling: float = 1.0) -> None:
        """`spelling` scales what the n-grams add."""
        self._spelling = spelling
        self._vectors = vectors
        self._grams = GramIndex(grams)

    def row(self, vector: Floats, grams: Grams) -> Floats:
        # Unlike `@`, `vecdot` never wakes the BLAS threads, which would spin beside the event loop.
        return self._combine(np.vecdot(self._vectors, vector)[None], [grams])[0]  # type: ignore[no-any-return]

    def rows(self, vectors: Floats, grams: Sequence[Grams]) -> Floats:
        return self._combine(vectors @ self._vectors.T, grams)

    def _combine(self, cosines: Floats, grams: Sequence[Grams]) -> Floats:
        for row, text in zip(cosines, grams, strict=True):
            row[:] = np.exp(SHARPNESS * (row - 1)) + self._spelling * self._grams.similarities(text)
        return cosines


def centred(vectors: NDArray[Any], centre: Floats) -> Floats:
    """Without what all the project's messages have in common."""
    return unit(vectors - centre)
