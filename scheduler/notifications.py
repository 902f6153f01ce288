"""What goes out to others, and is retried until it arrives: the desk's webhook, emails, and events for subscribers."""

from .effects import AlertDesk, Publish, SendEmail
from .inputs import Done
from .turn import Turn

# Seconds before each further attempt: about a day in all.
BACKOFF = (1, 5, 30, 120, 600, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600)
# A subscriber that is further behind on one session than this misses the oldest events.
MAX_BACKLOG = 1000


def send(turn: Turn, effect: AlertDesk | SendEmail, failures: int = 0) -> None:
    turn.session.sending.append(turn.schedule(effect, BACKOFF[failures - 1] if failures else 0, failures))


def on_sent(turn: Turn, done: Done, effect: AlertDesk | SendEmail) -> None:
    """A result can come twice, and only the first may lead to another attempt."""
    if done.job.id not in turn.session.sending:
        return
    turn.session.sending.remove(done.job.id)
    if not done.result and done.job.failures < len(BACKOFF):
        send(turn, effect, done.job.failures + 1)


def publish_events(turn: Turn) -> None:
    """One job per session and subscriber reads the log from a cursor, which keeps the order and bounds the backlog."""
    publishing = turn.session.publishing
    for subscriber in turn.settings.subscribers:
        if subscriber.url not in publishing and any(subscriber.wants(event.kind) for event in turn.events):
            publishing[subscriber.url] = turn.schedule(Publish(subscriber.url, turn.events[0].seq - 1))


def on_published(turn: Turn, done: Done, effect: Publish) -> None:
    """The result is the seq up to which the subscriber has everything, and whether it then refused an event."""
    session = turn.session
    if session.publishing.get(effect.url) != done.job.id:
        return
    del session.publishing[effect.url]
    reached, refused = done.result
    failures = done.job.failures if reached == effect.after else 0
    rest = Publish(effect.url, max(reached, session.seq - MAX_BACKLOG))
    if refused and failures < len(BACKOFF):
        session.publishing[effect.url] = turn.schedule(rest, BACKOFF[failures], failures + 1)
    elif not refused and reached < session.seq:
        session.publishing[effect.url] = turn.schedule(rest)
