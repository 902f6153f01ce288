"""Keeps what a customer types for a `sensitive` question from the router, agents, the LLM and the desk.

A message may wait its turn until the question, or the task that knew the secret, is gone. So it is judged on arrival.
One that gave a value unasked is known for what it is only once a flow has read it, and is marked then.
"""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from ..core.envelope import Line
from ..core.phrases import command
from ..flows.run import awaits_sensitive
from . import tasks
from .events import Message, Routed, Withheld
from .state import Session, Task
from .turn import Turn

HIDDEN = "[hidden]"

_WORD_WITH_DIGITS = re.compile(r"[A-Za-z]{0,40}\d[\dA-Za-z]*")


def wants_secret(task: Task | None) -> bool:
    return bool(task and task.run and awaits_sensitive(task.run))


def screen(session: Session, text: str) -> str | None:
    """What anyone else may read of a message that holds a secret, or may do. None for any other message."""
    shown = _hide(text, (secret for task in session.tasks for secret in tasks.secrets_of(task)))
    if wants_secret(tasks.asking(session)) and not command(text):
        # What has no digits may still be a question on the side.
        return _WORD_WITH_DIGITS.sub(HIDDEN, shown)
    return shown if shown != text else None


def cover(turn: Turn, task: Task) -> None:
    """After a flow has moved: it may have taken a secret from a message, or said one back."""
    if not (secrets := tasks.secrets_of(task)):
        return
    turn.session.recent = [Line(line.role, _hide(line.text, secrets)) for line in turn.session.recent]
    for message in turn.earlier:
        if (shown := _hide(message.text, secrets)) != message.text:
            turn.hidden.append(message.seq)
            if not message.taken:
                message.secret, message.text = message.secret or message.text, shown
    for event in turn.events:
        if isinstance(event, Routed) and event.decision.text:
            event.decision = replace(event.decision, text=_hide(event.decision.text, secrets))
        elif isinstance(event, Withheld):
            event.text = _hide(event.text, secrets)
        elif isinstance(event, Message) and _hide(event.text, secrets) != event.text:
            event.sensitive = True


def _hide(text: str, secrets: Iterable[str]) -> str:
    for secret in filter(None, secrets):
        if secret in text:
            # Within a longer number, such as an order's, a short secret is chance.
            text = re.sub(rf"(?<![0-9]){re.escape(secret)}(?![0-9])", HIDDEN, text)
    return text
