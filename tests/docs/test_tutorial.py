"""Follows docs/tutorial.md from top to bottom. In its output, `…` stands for any text."""

import re
import shlex
from pathlib import Path

from support.gateway import SECRETS, Gateway, eventually, run
from support.manual import BLOCKS

TYPED = re.compile(r"^you: (.*\n)", re.MULTILINE)


class Reader:
    gateway = None

    def __init__(self, monkeypatch):
        self.monkeypatch = monkeypatch
        self.commands = []

    def follow(self, language, text):
        if language == "console":
            for command, printed in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
                self.type(shlex.split(command), printed)
            return
        heading, _, body = text.partition("\n")
        file = Path(heading.removeprefix("# "))
        if language == "diff":
            old, new = (line[1:] for line in body.splitlines())
            assert old in file.read_text("utf-8")
            text = file.read_text("utf-8").replace(old, new)
        reloads = self.reloads()
        file.write_text(text, "utf-8")
        if self.gateway:
            eventually(lambda: self.reloads() > reloads)

    def reloads(self):
        return self.gateway and self.gateway.log.read_text().count("reloaded")

    def type(self, words, printed):
        if words[0] == "cd":
            self.monkeypatch.chdir(words[1])
            return
        self.commands.append(words[1])
        if words[1] == "serve":
            self.gateway = Gateway(Path(words[2]).resolve())
            self.gateway.start()
            return
        typed = "".join(TYPED.findall(printed))
        done = run(*words[1:], *([self.gateway.url] if words[1] == "chat" else []), input=typed, **SECRETS)
        assert done.returncode == (": error: " in printed), done.stdout + done.stderr
        expected, got = (TYPED.sub("", text) for text in (printed, done.stdout))
        assert re.fullmatch(".*".join(map(re.escape, expected.split("…"))), got, re.DOTALL), done.stdout


def test_the_tutorial_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader = Reader(monkeypatch)
    try:
        for page, language, text in BLOCKS:
            if page == "tutorial.md":
                reader.follow(language, text)
    finally:
        if reader.gateway:
            reader.gateway.kill()
    assert reader.commands == ["init", "check", "check", "test", "serve", "chat", "chat"]
