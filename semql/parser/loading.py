"""Lark's parser for the grammar. It takes seconds to build, so it is kept in the user's own cache folder."""

from __future__ import annotations

import hashlib
import os
import stat
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import lark
import platformdirs

from semql import tree as t
from semql.language import grammar_text
from semql.parser.callbacks import MisuseError, tree_builder
from semql.parser.diagnosis import diagnose

STARTS = ["start", "expression", "condition"]


def run_lark(text: str, start: str) -> t.Node:
    try:
        node = lark_parser().parse(text, start)
    except (lark.UnexpectedInput, MisuseError):
        raise diagnose(lark_parser(), text, start) from None
    assert isinstance(node, t.Node)
    return node


@cache
def lark_parser() -> lark.Lark:
    """A cache that is missing, damaged, unwritable or open to others only costs the time of building."""
    folder = platformdirs.user_cache_path("semql") / "parser"
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if _is_private(folder):
            return _build_cached(folder)
    return _build(cache=False)


def _is_private(folder: Path) -> bool:
    """Lark's cache is a pickle, so whoever can write it can run code as this user."""
    if sys.platform == "win32":  # where the cache is inside the user's profile, and modes mean nothing
        return True
    status = folder.lstat()
    return status.st_uid == os.geteuid() and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)


def _build_cached(folder: Path) -> lark.Lark:
    versions = f"{grammar_text()} {lark.__version__} {sys.version_info[:2]}"
    path = folder / hashlib.sha256(versions.encode()).hexdigest()
    if path.exists():
        return _build(cache=str(path))
    # Lark writes in place, and another process must not read half a file.
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        written = Path(scratch, path.name)
        parser = _build(cache=str(written))
        written.replace(path)
    return parser


def _build(cache: str | bool) -> lark.Lark:
    return lark.Lark(grammar_text(), parser="lalr", start=STARTS, transformer=tree_builder(), cache=cache)
