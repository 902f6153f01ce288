"""Hides phone numbers, emails, card and id numbers, names and addresses, and leaves order numbers, prices and dates.

Every repetition in the patterns is bounded, so the time is linear in the text.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from .names_and_addresses import SIGNS, find_names_and_addresses

# One character for one, so that a position in the plain form is the same position in the original.
_PLAIN = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys((0xA0, 0x2009, 0x202F, 0x3000), ord(" "))
    | dict.fromkeys((0x2010, 0x2011, 0x2012, 0x2013, 0x2212), ord("-"))
)
_WORTH_A_LOOK = re.compile(rf"[@＠]|\d(?:\W{{0,3}}\d){{5}}|{SIGNS}", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\[(?:email|phone|card|id|name|address)_\d+\]")
_UNFINISHED_PLACEHOLDER = re.compile(r"\[[a-z]{0,7}_?\d{0,4}\Z")

_LETTER = r"0-9a-z\u00c0-\u052f"
_MAILBOX = rf"[{_LETTER}][{_LETTER}._%+'-]{{0,63}}+"
_START = r"(?<![0-9a-z])(?<![0-9a-z]-)(?<![0-9]\.)"
_END = r"(?![0-9a-z]|[-.][0-9])"
_PHONE_WORD = r"(?:\b(?:(?:tele)?phone|tel|mobile|cell|call|whatsapp)|电话|手机)"
_LABEL = r"[ :#.=]|number|no|is|id|号|码|是|为"
_IS = rf"(?:{_LABEL}|on|at|me){{0,8}}"

# At each position the first shape that fits wins. Only the part in the group is hidden; `keep` protects its text.
_SHAPES = (
    ("email", rf"(?<![{_LETTER}])({_MAILBOX}@(?:[{_LETTER}-]{{1,63}}\.){{1,8}}[a-z]{{2,24}})"),
    ("keep", rf"(?:\b(?:order|invoice|tracking|reference)|订单|单号)(?:{_LABEL}){{0,8}}([0-9]{{6,30}})(?![0-9@])"),
    ("keep", r"[$£€¥￥]([0-9]{1,10})(?![0-9])"),
    ("keep", rf"{_START}([0-9]{{4}}[-./][01]?[0-9][-./][0-3]?[0-9]|(?:[0-3]?[0-9][-./]){{2}}[0-9]{{4}}){_END}"),
    ("id", rf"{_START}([1-9][0-9]{{5}} ?(?:19|20)[0-9]{{2}} ?[01][0-9][0-3][0-9] ?[0-9]{{3}}[0-9x]){_END}"),
    ("card", rf"{_START}((?:[0-9]{{4}}[ .-]){{3}}[0-9]{{4}}(?: [0-9]{{3}})?){_END}"),
    ("card", rf"{_START}(3[0-9]{{3}}[ -][0-9]{{6}}[ -][0-9]{{4,5}}){_END}"),
    ("card", rf"(?:\bcard|卡号|银行卡|信用卡){_IS}([0-9]{{12,19}})(?![0-9])"),
    ("phone", r"(?<![0-9])(\+[0-9](?:[ .()-]{0,2}[0-9]){6,14})(?![0-9])"),
    ("phone", rf"{_START}((?:(?:00)?86[ -]?)?1[3-9][0-9][ -]?[0-9]{{4}}[ -]?[0-9]{{4}})(?![0-9a-z])"),
    ("unchecked_card", rf"{_START}([2-6][0-9]{{12,18}}){_END}"),
    ("id", rf"{_START}([0-9]{{3}}[ -][0-9]{{2}}[ -][0-9]{{4}}|[a-z]{{2}} ?(?:[0-9]{{2}} ?){{3}}(?-i:[A-D])){_END}"),
    ("card", rf"{_START}((?-i:[A-Z]{{2}}[0-9]{{2}}(?: ?[A-Z0-9]{{4}}){{3,7}}(?: ?[0-9]{{1,3}})?)){_END}"),
    ("id", rf"(?:\b(?:passport|ssn|social security|licen[cs]e)|身份证|护照){_IS}([a-z]{{0,2}}[0-9]{{6,18}}x?){_END}"),
    ("phone", rf"{_START}((?:1[ .-]?)?(?:\([2-9][0-9]{{2}}\)|[2-9][0-9]{{2}})[ .-]?[0-9]{{3}}[ .-]?[0-9]{{4}}){_END}"),
    ("phone", rf"{_START}(\(?0[0-9](?:\)?[ .-]?[0-9]){{8,12}}){_END}"),
    ("phone", rf"{_PHONE_WORD}{_IS}([0-9](?:[ -]?[0-9]){{6,14}}){_END}"),
)


def mask(text: str, secrets: Iterable[str] = ()) -> str:
    """The text with its kind, such as `[phone]`, for each personal value, and `[secret]` for each secret."""
    return _replace(text, tuple(secrets), lambda kind, _: f"[{kind}]")


def mask_value(value: Any, secrets: Iterable[str] = ()) -> Any:
    """`mask` for everything in a JSON value. A number that has to be hidden becomes text."""
    hidden = tuple(secrets)
    return _map_text(value, lambda text: mask(text, hidden))


class Placeholders:
    """Masking that can be undone: a model sees `[phone_1]`, and what it writes gets the real value back."""

    def __init__(self, values: dict[str, str] | None = None) -> None:
        self.values = dict(values or {})
        """Each placeholder's real value. Pass it to a new instance to carry on later."""
        self._names = {real: name for name, real in self.values.items()}

    def hide(self, value: Any) -> Any:
        """Text, or any JSON value, with placeholders. The same value always gets the same one."""
        return _map_text(value, self._hide)

    def reveal(self, value: Any) -> Any:
        return _map_text(value, lambda text: _PLACEHOLDER.sub(lambda name: self.values.get(name[0], name[0]), text))

    def reveal_so_far(self, text: str) -> str:
        """`reveal` for text that is still being written: half a placeholder at its end is held back."""
        return str(self.reveal(_UNFINISHED_PLACEHOLDER.sub("", text)))

    def _hide(self, text: str) -> str:
        """A name is found only where it is introduced, and stays hidden wherever it comes up again."""
        text = _replace(text, (), self._name)
        for placeholder, real in self.values.items():
            if placeholder.startswith("[name") and len(real) > 1 and real in text:
                text = re.sub(rf"(?<![A-Za-z\[]){re.escape(real)}(?![A-Za-z])", placeholder, text)
        return text

    def _name(self, kind: str, real: str) -> str:
        name = self._names.setdefault(real, f"[{kind}_{len(self.values) + 1}]")
        self.values[name] = real
        return name


def _map_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {_map_text(key, change): _map_text(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_map_text(item, change) for item in value]
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        changed = change(str(value))
        return value if changed == str(value) else changed
    return value


def _replace(text: str, secrets: tuple[str, ...], name: Callable[[str, str], str]) -> str:
    if not secrets and not _WORTH_A_LOOK.search(text):
        return text
    pieces, done = [], 0
    for start, end, kind in sorted(_find(text.translate(_PLAIN), secrets), key=lambda span: (span[0], -span[1])):
        if end > done:
            pieces += [text[done:start], name(kind, text[max(start, done) : end])]
            done = end
    return "".join(pieces) + text[done:]


def _find(plain: str, secrets: tuple[str, ...]) -> Iterator[tuple[int, int, str]]:
    if secrets:
        yield from ((*found.span(), "secret") for found in _any_secret(secrets).finditer(plain))
    yield from find_names_and_addresses(plain)
    for found in _any_shape().finditer(plain):
        group = found.lastindex or 0
        kind = _SHAPES[group - 1][0]
        if kind == "unchecked_card":
            kind = "card" if _passes_luhn(found[group]) else "keep"
        if kind != "keep":
            yield *found.span(group), kind


@cache
def _any_shape() -> re.Pattern[str]:
    """No shape starts inside a word, and saying so first spares most positions the whole list."""
    either = "|".join(pattern for _, pattern in _SHAPES)
    return re.compile(rf"(?![ .,]|(?<=[0-9a-z])[0-9a-z])(?:{either})", re.IGNORECASE)


@lru_cache(maxsize=64)
def _any_secret(secrets: tuple[str, ...]) -> re.Pattern[str]:
    plain = sorted({secret.translate(_PLAIN).strip() for secret in secrets} - {""}, key=len, reverse=True)
    # A short secret, such as a PIN, is hidden only where it stands alone: elsewhere it is chance.
    either = (re.escape(s) if len(s) > 5 else rf"(?<![0-9a-z]){re.escape(s)}(?![0-9a-z])" for s in plain)
    return re.compile("|".join(either) or "(?!)", re.IGNORECASE)


def _passes_luhn(digits: str) -> bool:
    return sum(sum(divmod(int(digit) * (1 + place % 2), 10)) for place, digit in enumerate(digits[::-1])) % 10 == 0
