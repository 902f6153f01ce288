"""Sends signed webhooks and emails. Each method says whether it got through; retrying is the scheduler's business."""

import asyncio
import html
import logging
import smtplib
import ssl
import time
from datetime import UTC, datetime
from email.message import EmailMessage
from email.utils import formataddr, formatdate, make_msgid
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs, unquote, urlsplit

from ..core.codec import encode
from ..core.environment import Environment
from ..core.errors import Refusal
from ..core.masking import mask_value
from ..core.signing import sign, signing_key
from .effects import AlertDesk, Publish, SendEmail
from .events import AnyEvent
from .hub import Hub
from .observability.disclosure import disclosed
from .project.catalog import Catalog

if TYPE_CHECKING:
    import aiohttp

TIMEOUT_SECONDS = 10
EVENTS_PER_JOB = 100
# For each receiver, so that one that hangs holds up no other.
CONNECTIONS = 100

log = logging.getLogger(__name__)

# What subscribers get beyond logs and spans, masked: a flow's declared outputs, operators' tags, an event's name.
_MASKED_FIELDS = ("outputs", "tags", "name")


class Outbound:
    def __init__(self, catalog: Catalog, hub: Hub, environment: Environment) -> None:
        self._catalog = catalog
        self._hub = hub
        self._smtp_url = environment.smtp_url
        self._secret = environment.secret("webhook_secret")
        try:
            signing_key(self._secret)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"TURNKEEPER_WEBHOOK_SECRET: {refusal.message}") from None
        self._client: aiohttp.ClientSession | None = None

    async def alert_desk(self, session_id: str, alert: AlertDesk) -> bool:
        if not (url := self._catalog.definitions.settings.desk.webhook):
            return True
        link = self._catalog.url(f"desk#/conversations/{session_id}")
        # Slack reads `<…>` as a link or a mention, so the reason is escaped.
        body = {"text": f"{html.escape(alert.text, quote=False)} {link}", "session_id": session_id}
        return await self._post(url, alert.id, body)

    async def publish(self, session_id: str, publish: Publish) -> tuple[int, bool]:
        subscribers = [one for one in self._catalog.definitions.settings.subscribers if one.url == publish.url]
        reached = publish.after
        for event in await self._hub.events(session_id, reached, EVENTS_PER_JOB):
            wanted = any(subscriber.wants(event.kind) for subscriber in subscribers)
            if wanted and not await self._post(publish.url, f"{session_id}_{event.seq}", _public(session_id, event)):
                return reached, True
            reached = event.seq
        return reached, False

    async def _post(self, url: str, message_id: str, payload: dict[str, Any]) -> bool:
        import aiohttp

        if self._client is None:
            self._client = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0, limit_per_host=CONNECTIONS),
                timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS),
                cookie_jar=aiohttp.DummyCookieJar(),
            )
        body = encode(payload)
        headers = {"Content-Type": "application/json", **sign(self._secret, message_id, body, time.time())}
        try:
            async with self._client.post(url, data=body, headers=headers, allow_redirects=False) as response:
                if 200 <= response.status < 300:
                    return True
                cause = f"HTTP {response.status}"
        except (aiohttp.ClientError, TimeoutError) as error:
            cause = type(error).__name__
        # The host alone: the path of a Slack webhook is its secret.
        log.warning("a webhook to %s failed: %s", urlsplit(url).hostname, cause)
        return False

    async def send_email(self, email: SendEmail) -> bool:
        if not self._smtp_url:
            return True
        try:
            await asyncio.to_thread(_send_email, self._smtp_url, self._catalog.definitions.settings.name, email)
        except (OSError, ValueError) as error:
            log.warning("an email could not be sent: %s", type(error).__name__)
            return False
        return True

    async def close(self) -> None:
        if self._client:
            await self._client.close()


def _public(session_id: str, event: AnyEvent) -> dict[str, Any]:
    masked = {name: mask_value(getattr(event, name)) for name in _MASKED_FIELDS if hasattr(event, name)}
    return {
        "type": event.kind,
        "timestamp": datetime.fromtimestamp(event.at, UTC),
        "session_id": session_id,
        "trace_id": event.trace_id,
        "data": disclosed(event) | masked,
    }


def _send_email(smtp_url: str, name: str, email: SendEmail) -> None:
    url = urlsplit(smtp_url)
    user, host = unquote(url.username or ""), url.hostname or ""
    sender = parse_qs(url.query).get("from", [user])[0]
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = formataddr((name, sender)), email.to, name
    message["Date"], message["Message-ID"] = formatdate(), make_msgid(domain=sender.rpartition("@")[2] or host)
    message.set_content(email.text)
    context = ssl.create_default_context()
    with (
        smtplib.SMTP_SSL(host, url.port or 465, timeout=TIMEOUT_SECONDS, context=context)
        if url.scheme == "smtps"
        else smtplib.SMTP(host, url.port or 587, timeout=TIMEOUT_SECONDS)
    ) as server:
        # Only a relay on this machine may be spoken to in clear.
        if url.scheme == "smtp" and host not in ("localhost", "127.0.0.1", "::1"):
            server.starttls(context=context)
        if url.password:
            server.login(user, unquote(url.password))
        server.send_message(message)
