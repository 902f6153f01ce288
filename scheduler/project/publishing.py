"""How a new version of a project's file gets into the database, from disk, the editor or the admin API.

Whatever the way, the whole project is checked with the change in it first, so that a file with errors, or a schema
that would break a live flow, never replaces what works.
"""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from ...core.errors import ProjectError, Refusal
from ...core.project import is_source, read_sources, read_text
from ...memory.marks import read_marks
from ...memory.revisions import Origin, Overtaken, Revision
from ...memory.store import Store
from .catalog import Catalog
from .definitions import Definitions, define

Changes = Mapping[str, str | None]

log = logging.getLogger(__name__)


class Publisher:
    def __init__(self, root: Path, store: Store, catalog: Catalog) -> None:
        self._root = root
        self._store = store
        self._catalog = catalog
        self._publishing = asyncio.Lock()

    async def check(self, changes: Changes) -> Definitions:
        """The project as it would be with these files changed. Raises `ProjectError`."""
        return await self._check(await self._store.revisions.latest(), changes)

    async def _check(self, latest: Mapping[str, Revision], changes: Changes) -> Definitions:
        texts = {path: revision.text for path, revision in latest.items()} | dict(changes)
        sources = {path: text for path, text in texts.items() if text is not None}
        return await asyncio.to_thread(define, sources, self._root)

    async def import_files(self) -> None:
        """Publishes the files that have changed on disk. Raises `ProjectError`, after publishing the sound ones."""
        async with self._publishing:
            while True:
                with suppress(Overtaken):
                    return await self._import_files()

    async def _import_files(self) -> None:
        revisions = self._store.revisions
        files = await asyncio.to_thread(read_sources, self._root)
        latest = await revisions.latest()
        seen = await self._store.database.read(lambda connection: read_marks(connection, "file:"))
        digests = {path: revisions.digest(files.get(path)) for path in files.keys() | seen.keys()}
        changes = {path: files.get(path) for path, digest in sorted(digests.items()) if digest != seen.get(path, "")}
        marks = {}
        if self._store.clustered:
            # A node started from an old image brings nothing new, and so must change nothing.
            image = revisions.digest(repr(sorted(files.items())))
            if await self._store.database.read(lambda connection: read_marks(connection, f"image:{image}")):
                return
            known = await revisions.known()
            superseded = {path for path, text in changes.items() if text and text != _text(latest.get(path))}
            superseded = {path for path in superseded if (path, digests[path]) in known}
            changes = {path: text for path, text in changes.items() if path not in superseded}
            marks[f"image:{image}"] = ""
        failure = None
        try:
            await self._check(latest, changes)
        except ProjectError as error:
            broken = {problem.file for problem in error.problems}
            failure, marks = error, {}
            changes = {path: text for path, text in changes.items() if path not in broken}
            if not latest or not await self._is_sound(latest, changes):
                raise
        marks |= {f"file:{path}": digests[path] for path in changes}
        news = {path: text for path, text in changes.items() if text != _text(latest.get(path))}
        # Where the editor can't write the file, as in a cluster, the file's author may not have seen its work.
        edits = [latest[path] for path in news if path in latest and latest[path].origin == "editor"]
        lost = [edit for edit in edits if revisions.digest(edit.text) != seen.get(edit.path, "")]
        marks |= {f"replaced:{edit.path}": str(edit.id) for edit in lost}
        if marks:
            await revisions.add(news, "file", "files", after=_head(latest), marks=marks)
        for edit in lost:
            log.warning("%s replaces what %s published in the editor, which its history keeps", edit.path, edit.author)
        if failure:
            raise failure

    async def replaced_edit(self, path: str) -> Revision | None:
        """The editor's version, if the live one came from a file that never held it."""
        marks = await self._store.database.read(lambda connection: read_marks(connection, "replaced:"))
        before = (await self._store.revisions.history(path, 2))[1:]
        return next((revision for revision in before if str(revision.id) == marks.get(path)), None)

    async def _is_sound(self, latest: Mapping[str, Revision], changes: Changes) -> bool:
        try:
            await self._check(latest, changes)
        except ProjectError:
            return False
        return True

    async def publish(self, path: str, text: str | None, *, origin: Origin, author: str, base: int | None) -> Revision:
        """`base` is the revision that the author started from: 0 for a new file, None to replace whatever is there.

        On one machine the editor's work is also written to the project's file, so that it shows in version control.
        """
        if not is_source(path) or str(PurePosixPath(path)) != path:
            raise Refusal("invalid", "only turnkeeper.yaml, agents/ID.yaml and flows/ID.yaml can be published")
        with suppress(ProjectError):
            await self.import_files()
        async with self._publishing:
            latest = await self._store.revisions.latest()
            current = latest.get(path)
            check_base(current, base)
            if origin == "api" and current and current.text is not None and current.origin != "api":
                raise Refusal("conflict", f"{path} is one of the project's own files; a registration can't change it")
            await self._check(latest, {path: text})
            on_disk = origin == "editor" and not self._store.clustered
            if on_disk:
                await self._check_file_unchanged(path)
            if text != _text(current):
                await self._store.revisions.add({path: text}, origin, author, after=_head(latest), marks={})
                if on_disk:
                    self._write_file(path, text)
        if on_disk:
            # Notes the file as seen, now that it is what was published.
            with suppress(ProjectError):
                await self.import_files()
        await self._catalog.refresh()
        if not (history := await self._store.revisions.history(path, 1)):
            raise Refusal("not_found", f"there is no {path}")
        return history[0]

    async def _check_file_unchanged(self, path: str) -> None:
        seen = await self._store.database.read(lambda connection: read_marks(connection, "file:"))
        text = read_text(self._root, path) if (self._root / path).exists() else None
        if self._store.revisions.digest(text) != seen.get(path, ""):
            raise Refusal(
                "conflict", f"{path} has changes on disk that are not live yet; fix or revert that file first"
            )

    def _write_file(self, path: str, text: str | None) -> None:
        try:
            if text is None:
                (self._root / path).unlink(missing_ok=True)
                return
            file = (self._root / path).resolve()
            file.parent.mkdir(exist_ok=True)
            # An agent's file may hold a secret, so it stays as private as it was.
            mode = file.stat().st_mode & 0o777 if file.exists() else 0o666
            draft = file.with_name(f".{file.name}")
            draft.unlink(missing_ok=True)
            draft.touch(mode)
            draft.write_text(text, "utf-8")
            draft.replace(file)
        except OSError as error:
            log.warning("%s is published, but its file could not be written: %s", path, error.strerror)


def check_base(current: Revision | None, base: int | None) -> None:
    if base is None or current is None or current.id == base or (not base and current.text is None):
        return
    if not base:
        raise Refusal("conflict", f"{current.path} already exists")
    who = "on disk" if current.origin == "file" else f"by {current.author}"
    raise Refusal("conflict", f"{current.path} was changed {who} since this edit began")


def _head(latest: Mapping[str, Revision]) -> int:
    return max((revision.id for revision in latest.values()), default=0)


def _text(revision: Revision | None) -> str | None:
    return revision.text if revision else None
