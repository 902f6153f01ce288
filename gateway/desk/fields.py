"""The kinds of value that the desk's requests carry."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import Field, StringConstraints

from ...scheduler.reports.digester import Digester

Name = Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]+$", max_length=200)]
Password = Annotated[str, StringConstraints(max_length=1000)]
Prose = Annotated[str, StringConstraints(pattern=r"\S", max_length=20_000)]
Count = Annotated[int, Field(ge=0, lt=2**31)]


async def _digester(request: Request) -> Digester:
    digester: Digester = request.app.state.digester
    return digester


TheDigester = Annotated[Digester, Depends(_digester)]
