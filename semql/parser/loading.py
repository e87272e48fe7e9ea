"""Lark's parser for the grammar. It takes a second to build, so it is kept in the user's own cache folder."""

from __future__ import annotations

import hashlib
import os
import stat
import sys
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
    return status.st_uid == os.geteuid() and not status.st_mode & (stat.S_IRWXG | stat.S_IRWXO)


def _build_cached(folder: Path) -> lark.Lark:
    versions = f"{grammar_text()} {lark.__version__} {sys.version_info[:2]}"
    digest = hashlib.sha256(versions.encode()).hexdigest()[:32]
    # Lark writes in place, and a file cannot be renamed, as it records its own path. So that processes which start
    # together do not write over each other, each writes a file of its own, and marks it once it is whole.
    if mark := min(folder.glob(f"{digest}-*.whole"), default=None):
        return _build(cache=str(mark.with_suffix("")))
    path = folder / f"{digest}-{os.getpid()}"
    parser = _build(cache=str(path))
    path.with_suffix(".whole").touch()
    return parser


def _build(cache: str | bool) -> lark.Lark:
    return lark.Lark(grammar_text(), parser="lalr", start=STARTS, transformer=tree_builder(), cache=cache)
