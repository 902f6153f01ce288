"""Short names for what went into a result, so that a kept one is never used once any of that has changed."""

import hashlib
from functools import cache
from pathlib import Path


def digest(*values: object) -> str:
    """Of values whose `repr` says all about them."""
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:16]


@cache
def code_digest(*modules: str) -> str:
    """Of modules, by their paths from this one. Another release may compute other results from the same inputs."""
    return digest([(Path(__file__).parent / f"{name}.py").read_bytes() for name in modules])
