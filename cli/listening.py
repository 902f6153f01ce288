"""Opens the port that a command serves on."""

import os
import socket

from ..core.errors import Refusal

BACKLOG = 4096


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        cause = os.strerror(error.errno).lower() if error.errno and error.errno > 0 else "no such host"
        raise Refusal("no_port", f"can't listen on {host}:{port}: {cause}; choose another --port or --host") from None


def address_of(host: str, listener: socket.socket) -> str:
    """Where a program on this machine reaches it."""
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    return f"http://{shown}:{listener.getsockname()[1]}"
