"""The operator desk: its API and its pages."""

from fastapi import FastAPI

from ...scheduler.reports.digester import Digester
from . import conversations, inbox, login, pages, reports, team, transcripts


def install(app: FastAPI) -> None:
    node = app.state.gateway.node
    digester = app.state.digester = Digester(node.store, node.catalog)
    node.hub.observers.append(digester.on_commit)
    node.repeat(digester.work, 1)
    node.repeat(digester.sweep, 600)
    for part in (login, team, inbox, transcripts, conversations, reports):
        app.include_router(part.routes)
    pages.install(app)
