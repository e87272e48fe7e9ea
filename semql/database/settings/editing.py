"""Adding an entry to a settings file, with the rest of the file left as the user wrote it."""

from __future__ import annotations

import os
import tomllib
from pathlib import Path

import tomlkit

from semql.database.settings import Settings
from semql.database.text_file import read_text
from semql.errors import SourceError
from semql.output_file import replacing


def with_entry(path: Path, section: str | None, name: str, value: str) -> Settings:
    """The file as it is now on disk, with an entry added or replaced in a section or at the top. Nothing is written."""
    before = Settings.parse(path, read_text(path) if os.path.lexists(path) else "").top
    document = tomlkit.parse(before.text)
    if section is None:
        change: dict[str, object] = {before.spelling(name): value}
        document.update(change)
    else:
        inner, section = before.section(section), before.spelling(section)
        change = {section: inner.entries | {inner.spelling(name): value}}
        document.setdefault(section, tomlkit.table())[inner.spelling(name)] = value
    text = tomlkit.dumps(document)
    # In an unusual layout the new line could land in another section, which would change what the file says.
    if _entries(text) != before.entries | change:
        raise SourceError(f"{name} cannot be added to {path} as it is laid out. Add it by hand.")
    return Settings.parse(path, text)


def _entries(text: str) -> dict[str, object] | None:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return None


def save(path: Path, text: str) -> None:
    """Whole or not at all, and with the line ends that the file has."""
    try:
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            raise SourceError(f"Cannot write {path}: it is read-only, or no ordinary file.")
        line_end = "\r\n" if path.exists() and b"\r\n" in path.read_bytes() else "\n"
        with replacing(path) as file:
            file.write(text.replace("\n", line_end).encode())
    except OSError as error:
        raise SourceError(f"Cannot write {path}: {error.strerror}.") from None
