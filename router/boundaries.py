"""A target's `excludes`. They are compared with the message on their own, so they never attract it to that target."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..core.targets import Exclusion, Target
from ..core.text import normalize
from .classifier import Classifier, Reading
from .context import without_codes
from .decision import Case
from .encoder import Features, Floats
from .rules import Rules

# Less alike than this is unrelated, however unlike the target's own examples the message may be.
FLOOR = 0.3
# A rule-only target has no examples to say what it does take, so a stronger likeness is needed.
_FLOOR_WITHOUT_EXAMPLES = 0.4
_BENEFIT_OF_DOUBT = 0.05
_SAME = 0.97
_PLAINLY = 0.6
_OUTWEIGHS = 2
# The likeness at which a message is as likely as not to be of the excluded kind.
_EVEN_ODDS, _EVEN_ODDS_OUT_OF_SCOPE, _STEEPNESS = 0.33, 0.2, 12


class Boundary(NamedTuple):
    own: list[str]
    exclusions: list[Exclusion]


class Rejection(NamedTuple):
    goes_to: str | None
    confidence: float
    """That the message is one of the excluded kind."""


def boundaries_of(targets: Mapping[str, Target], rules: Rules, cases: Sequence[Case]) -> dict[str, Boundary]:
    """A case that an operator took away from a rule is one more exclusion of that rule's target."""
    exclusions = {name: list(target.excludes) for name, target in targets.items()}
    for case in cases:
        for name in rules.hits(case.text).keys() - {case.target}:
            exclusions[name].append(Exclusion(examples=[case.text], goes_to=case.target))
    return {
        name: Boundary([*target.examples, *(case.text for case in cases if case.target == name)], exclusions[name])
        for name, target in targets.items()
        if exclusions[name]
    }


def texts_of(boundaries: Mapping[str, Boundary]) -> Iterator[str]:
    """Everything that has to be encoded."""
    for own, exclusions in boundaries.values():
        yield from map(without_codes, [*own, *(text for exclusion in exclusions for text in exclusion.examples)])


class Boundaries:
    def __init__(
        self, boundaries: Mapping[str, Boundary], features: Mapping[str, Features], classifier: Classifier
    ) -> None:
        def vectors(texts: Sequence[str]) -> Floats:
            return classifier.place(np.array([features[without_codes(text)].vector for text in texts]))

        self._classifier = classifier
        self._own = {name: vectors(boundary.own) for name, boundary in boundaries.items() if boundary.own}
        self._excluded = {
            name: [(exclusion.goes_to, vectors(exclusion.examples)) for exclusion in boundary.exclusions]
            for name, boundary in boundaries.items()
        }

    def __contains__(self, target: str) -> bool:
        return target in self._excluded

    def leads(self, target: str, to: str) -> bool:
        return any(goes_to == to for goes_to, _ in self._excluded.get(target, ()))

    def check(self, target: str, text: str, reading: Reading, *, ruled: bool) -> Rejection | None:
        """A message is rejected if it is more like an exclusion than like the target, or plainly for its `goes_to`."""
        if target not in self._excluded:
            return None
        words = without_codes(text)
        if not any(map(str.isalpha, words)):
            return None
        if words != " ".join(normalize(text).split()):
            reading = self._classifier.read(words, also=[target])
        own = _nearest(self._own[target], reading.vector) if target in self._own else _FLOOR_WITHOUT_EXAMPLES
        total = 1 + sum(reading.odds.values())
        own_share = reading.odds.get(target, 0) / total
        # Where the classifier is sure of the target, a near tie with an exclusion is not enough.
        needed = max(own + _BENEFIT_OF_DOUBT * own_share, FLOOR)
        # A message that may be for no target at all must be more like an exclusion to follow it.
        even_odds = _EVEN_ODDS + (0 if ruled else _EVEN_ODDS_OUT_OF_SCOPE / total)
        rejections = []
        for goes_to, examples in self._excluded[target]:
            likeness, share = _nearest(examples, reading.vector), reading.odds.get(goes_to or "", 0) / total
            # The classifier has learned these examples as those of `goes_to`, and knows more than the nearest one does.
            outweighed = share > 0 and own_share > max(_OUTWEIGHS * share, _PLAINLY)
            if likeness > _SAME or (likeness > needed and not outweighed) or share > _PLAINLY:
                rejections.append(
                    Rejection(goes_to, max(share, 1 / (1 + math.exp(_STEEPNESS * (even_odds - likeness)))))
                )
        return max(rejections, key=lambda rejection: rejection.confidence, default=None)


def _nearest(vectors: Floats, vector: Floats) -> float:
    return float(np.vecdot(vectors, vector).max())
