"""A SQL script as statements of nested tokens.

Dumps hold much that no SQL parser reads (psql commands, COPY data, stored programs, vendor options), and a table must
not be lost to one unknown option. So only names, words and parentheses are read.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from semql.errors import SourceError

_DOUBLED = r"{0}[^{0}]*(?:{0}{0}[^{0}]*)*{0}"
_ESCAPED = r"{0}(?:[^{0}\\]++|\\.|{0}{0})*+{0}"
_LEXICON = {  # what a dialect skips, its strings and its quoted names
    "sqlite": (
        r"/\*.*?\*/|^\.[a-z][^\n]*",
        _DOUBLED.format("'"),
        "|".join([*map(_DOUBLED.format, '"`'), r"\[[^\]]*\]"]),
    ),
    "postgres": (
        r"/\*.*?\*/|^\\[^\n]*|^COPY\b[^;]*\bFROM\s+stdin[^;]*;.*?^\\\.",
        "|".join([_DOUBLED.format("'"), "E" + _ESCAPED.format("'"), r"(?P<tag>\$\w*\$).*?(?P=tag)"]),
        _DOUBLED.format('"'),
    ),
    "mysql": (
        r"/\*!\d*|/\*.*?\*/|\*/|#[^\n]*|^DELIMITER\s+(?!;\s)\S+.*?^DELIMITER\s+;(?=\s|\Z)",
        _ESCAPED.format("'"),
        "|".join([_ESCAPED.format('"'), _DOUBLED.format("`")]),
    ),
    "tsql": (
        r"/\*.*?\*/|^:[a-z][^\n]*",
        "N?" + _DOUBLED.format("'"),
        "|".join([_DOUBLED.format('"'), r"\[[^\]]*\]"]),
    ),
}
_NOT_UTF_8 = re.compile("[\udc80-\udcff]")  # what `surrogateescape` makes of such bytes
_PROGRAMS = frozenset({"PROC", "PROCEDURE", "FUNCTION", "TRIGGER"})


class Token(NamedTuple):
    """`word` is the upper-case text of a bare word or a mark, `(` for a group, and empty for anything quoted."""

    word: str
    text: str
    start: int
    end: int
    inside: Sequence[Token] = ()


@cache
def _pattern(dialect: str) -> re.Pattern[str]:
    skipped, string, name = _LEXICON[dialect]
    end = r"^[ \t]*GO(?:[ \t]+\d+)?[ \t]*(?:--[^\n]*)?$" if dialect == "tsql" else ";"
    pattern = (
        rf"(?P<end>{end})|(?P<skip>--[^\n]*|\ufeff|{skipped})|(?P<quoted>{string}|{name})|(?:[\w$]|[^\0-\x7f\s])+|\S"
    )
    return re.compile(pattern, re.IGNORECASE | re.DOTALL | re.MULTILINE)


def _unquote(text: str, dialect: str) -> str:
    text = text.lstrip("EeNn")
    inner = text[1:-1].replace(text[0] * 2, text[0]) if text[0] != "[" else text[1:-1]
    if dialect == "mysql" and text[0] != "`":
        return re.sub(r"\\(.)", lambda found: {"n": "\n", "r": "\r", "t": "\t"}.get(found[1], found[1]), inner)
    return inner


def line_of(script: str, position: int) -> int:
    return script.count("\n", 0, position) + 1


def statements(script: str, dialect: str) -> Iterator[Tokens]:
    """Every statement, but for the rows that it inserts."""
    for tokens in _batches(script, dialect):
        yield from _split_batch(tokens) if dialect == "tsql" else [Tokens(tokens)]


def _split_batch(batch: list[Token]) -> Iterator[Tokens]:
    """SQL Server needs no `;` between the statements of a batch. A stored program fills its batch."""
    if any(token.word in _PROGRAMS for token in batch[1:4]) and batch[0].word in ("CREATE", "ALTER"):
        return
    start = 0
    for at, (token, following) in enumerate(pairwise([*batch, Token(";", "", 0, 0)])):
        is_change = token.word in ("ALTER", "DROP") and following.word == "TABLE"
        if is_change or token.word in (";", "CREATE", "INSERT", "EXEC", "EXECUTE"):
            yield Tokens(batch[start:at])
            start = at
    yield Tokens(batch[start:])


def _batches(script: str, dialect: str) -> Iterator[list[Token]]:
    """The tokens up to each `;`, or in a script for SQL Server, up to each line of `GO`."""
    levels: list[list[Token]] = [[]]
    opened: list[int] = []
    is_data = False
    for found in _pattern(dialect).finditer(script):
        text = found[0]
        if found["end"] and not opened:
            yield levels[0]
            levels, is_data = [[]], False
        elif is_data or found["skip"]:
            continue
        elif not text.isascii() and _NOT_UTF_8.search(text):
            raise SourceError(f"line {line_of(script, found.start())}: this is not UTF-8 text. Save the file as UTF-8.")
        elif found["quoted"]:
            levels[-1].append(Token("", _unquote(text, dialect), *found.span()))
        elif text == "(":
            levels.append([])
            opened.append(found.start())
        elif text == ")" and opened:
            inside = levels.pop()
            levels[-1].append(Token("(", "", opened.pop(), found.end(), inside))
        elif text in "'\"`)":
            raise SourceError(f"line {line_of(script, found.start())}: this {text} has no partner.")
        else:
            is_data = not opened and not levels[0] and text.upper() in ("INSERT", "REPLACE") and dialect != "tsql"
            levels[-1].append(Token(text.upper(), text.lower() if dialect == "postgres" else text, *found.span()))
    if opened:
        raise SourceError(f"line {line_of(script, opened[0])}: this ( is never closed. Is the file cut short?")
    yield levels[0]


class Tokens:
    """A cursor over tokens."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.all = tokens
        self.at = 0

    def __bool__(self) -> bool:
        return self.at < len(self.all)

    def peek(self, ahead: int = 0) -> str:
        return self.all[self.at + ahead].word if self.at + ahead < len(self.all) else ";"

    def next(self) -> Token:
        self.at += 1
        return self.all[self.at - 1] if self.at <= len(self.all) else Token(";", "", 0, 0)

    def take(self, phrase: str) -> bool:
        """Moves past these words if they come next."""
        words = phrase.split()
        found = all(self.peek(ahead) == word for ahead, word in enumerate(words))
        if found:
            self.at += len(words)
        return found

    def seek(self, phrase: str) -> bool:
        """Moves past the next place where these words stand, if there is one."""
        start = self.at
        while self:
            if self.take(phrase):
                return True
            self.at += 1
        self.at = start
        return False

    def dotted(self) -> list[str]:
        parts = [self.next().text]
        while self.take("."):
            parts.append(self.next().text)
        return parts

    def parts(self) -> list[Tokens]:
        """The rest, split at commas."""
        parts: list[list[Token]] = [[]]
        for token in self.all[self.at :]:
            if token.word == ",":
                parts.append([])
            else:
                parts[-1].append(token)
        return [Tokens(part) for part in parts if part]

    def group(self) -> list[Tokens]:
        """The parts of the parentheses that come next, if any do."""
        return Tokens(self.next().inside).parts() if self.peek() == "(" else []

    def names(self) -> list[str]:
        """The column list that comes next. An expression has no name, while MySQL's `name(10)` is a column."""
        return [part.next().text if not _is_expression(part.all) else "" for part in self.group()]


def _is_expression(tokens: Sequence[Token]) -> bool:
    if len(tokens) > 1 and tokens[1].word == "(":
        return not (len(tokens[1].inside) == 1 and tokens[1].inside[0].word.isdigit())
    return len(tokens) > 1 and not tokens[1].word[:1].isalpha()
