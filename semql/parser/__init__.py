"""SemQL text to a tree, by the LALR tables that Lark builds from `semql.lark`."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from itertools import islice
from typing import Any, NoReturn

from semql import tree as t
from semql.errors import LimitError, ParseError, did_you_mean
from semql.limits import MAX_DEPTH, MAX_LENGTH
from semql.parser.language import tables
from semql.parser.rules import builder

_END = "$END"
_PART = re.compile(r'"[^"]*(?:""[^"]*)*"|[^."]+')
_DESCRIPTIONS = {
    "COLUMN": "table.column",
    "STAR": "table.*",
    "STEP": "->column",
    "NAME": "a name",
    "TABLE": "a table",
    "NUMBER": "a number",
    "COUNT": "a whole number",
    "STRING": "a 'string'",
    _END: "the end",
}
_SQL_HABITS = {
    "from": "SemQL has no FROM: write table.column, and the joins are inferred.",
    "where": "Write `filter`.",
    "having": "Write the condition in `filter`.",
    "group": "Grouping is inferred; `per` overrides it.",
    "by": "Write `order` without `by`.",
}


def parse(text: str) -> t.Query:
    """The tree of a SemQL query. Raises `ParseError`, or `LimitError` for text that is too long or too deep."""
    if len(text) > MAX_LENGTH:
        raise LimitError(f"The query has {len(text):,} characters; the limit is {MAX_LENGTH:,}.")
    return _parser().parse(text)


def keywords() -> frozenset[str]:
    return _parser().keywords


def check_depth(node: t.Node) -> None:
    level = [node]
    for _ in range(MAX_DEPTH):
        level = [child for parent in level for child in parent.children()]
        if not level:
            return
    raise LimitError(f"The query nests more than {MAX_DEPTH} levels deep.")


def _unquote(name: str) -> str:
    return name[1:-1].replace('""', '"') if name[0] == '"' else name


def _column(text: str) -> t.ColumnRef:
    if '"' not in text and text.count(".") == 1:
        return t.ColumnRef(*text.split("."))  # type: ignore[arg-type]
    parts = _PART.findall(text)
    outer = 0
    while len(parts) - outer > 2 and parts[outer].lower() == "outer":
        outer += 1
    table = _table(".".join(parts[outer:-1]))
    return t.ColumnRef(table.name, _unquote(parts[-1]), table.namespace, outer)


def _table(text: str) -> t.TableRef:
    *namespace, name = map(_unquote, _PART.findall(text))
    if len(namespace) > 1:
        raise ValueError("This name has too many parts: a table is `table` or `schema.table`.")
    return t.TableRef(name, *namespace)


def _count(text: str) -> int:
    if len(text) > 18:
        raise ValueError("This number of rows is too large.")
    return int(text)


_VALUES: dict[str, Callable[[str], Any]] = {
    "COLUMN": _column,
    "STAR": lambda text: _table(text[:-2]),
    "TABLE": _table,
    "NAME": _unquote,
    "STEP": lambda text: _unquote(text[2:].lstrip()),
    "NUMBER": str,
    "COUNT": _count,
    "STRING": lambda text: t.String(text[1:-1].replace("''", "'")),
}


def _append(items: list[Any], item: Any) -> list[Any]:
    items.append(item)
    return items


class _Parser:
    def __init__(self) -> None:
        data = tables()
        self.accept: int = data["accept"]
        self.states: list[dict[str, int]] = [{} for _ in data["states"]]
        for row, moves in zip(self.states, data["states"], strict=True):
            for move, symbols in moves.items():
                row.update(dict.fromkeys(symbols.split(), int(move)))
        lists = {origin for origin, rule, _, kept in data["productions"] if not rule and len(kept) == 2}
        self.productions: list[tuple[str, int, list[int], Callable[..., Any] | None]] = []
        for origin, rule, symbols, kept in data["productions"]:
            build: Callable[..., Any] | None = None  # hands its only child up
            if rule:
                build = builder(rule)
            elif origin in lists:
                build = _append if len(kept) == 2 else lambda item: [item]
            elif not kept:
                build = lambda: None  # noqa: E731
            self.productions.append((origin, len(symbols), [i - len(symbols) for i in kept], build))
        texts = {s[1:] for production in data["productions"] for s in production[2] if s[0] == "'"}
        self.keywords = frozenset(text for text in texts if text.isidentifier())
        self.symbols = {text: f"'{text}" for text in texts}
        marks = "|".join(map(re.escape, sorted(texts - self.keywords, key=len, reverse=True)))
        named = data["patterns"]
        groups = "|".join(f"(?P<{n}>{named[n]})" for n in ("STAR", "COLUMN", "NAME", "STEP", "NUMBER", "STRING"))
        skip = f"(?:{named['SPACE']}|{named['COMMENT']})*+"
        self.token = re.compile(rf"{skip}(?:{groups}|(?P<MARK>{marks})|(?P<END>\Z)|(?P<BAD>.))", re.DOTALL)
        self.count = re.compile(named["COUNT"])
        self.minus = re.compile(rf"{skip}-")
        self.call = re.compile(rf"{skip}\(")

    def parse(self, text: str) -> t.Query:
        states, productions, symbols = self.states, self.productions, self.symbols
        stack = [states[0]]
        values: list[Any] = []
        row = stack[0]
        for tokens, match in enumerate(self.token.finditer(text), 1):
            kind = match.lastgroup or ""
            word = match[kind]
            if kind == "MARK":
                kind = symbols[word]
            elif kind == "NAME":
                kind = self._word(word, row, match)
            elif kind == "END":
                kind = _END
            elif kind == "NUMBER":
                if "COUNT" in row and self.count.match(text, match.start(kind)):
                    kind = "COUNT"
                    if "NUMBER" in row and self.minus.match(text, match.end()):
                        problem = "The number could be the count of rows or part of the value: use parentheses."
                        raise ParseError(problem, text, match.start("NUMBER"))
            elif kind == "COLUMN" and kind not in row:
                kind = "TABLE"
            move = row.get(kind)
            while move is not None and move < 0:
                origin, length, kept, build = productions[~move]
                if build is None and length == 1:
                    move = stack[-2][origin]
                    stack[-1] = row = states[move]
                else:
                    value = build(*[values[i] for i in kept]) if build else values[kept[0]]
                    if length:
                        del values[-length:], stack[-length:]
                    values.append(value)
                    move = stack[-1][origin]
                    row = states[move]
                    stack.append(row)
                if move == self.accept:
                    query: t.Query = values[0]
                    if tokens > MAX_DEPTH // 3:
                        check_depth(query)
                    return query
                move = row.get(kind)
            if move is None:
                self._fail(text, tokens, stack)
            try:
                values.append(_VALUES[kind](word) if kind in _VALUES else None)
            except ValueError as error:
                raise ParseError(str(error), text, match.end() - len(word)) from None
            row = states[move]
            stack.append(row)
        raise AssertionError("the last token ends the parse or fails it")

    def _word(self, word: str, row: dict[str, int], match: re.Match[str]) -> str:
        """A word is a keyword only where that keyword can stand, and a function's name only before a parenthesis."""
        keyword = self.symbols.get(word.lower())
        if keyword in row:
            move = row[keyword]
            is_function = "NAME" in row and move >= 0 and len(self.states[move]) == 1 and "'(" in self.states[move]
            if not is_function or self.call.match(match.string, match.end()):
                return keyword
        return "TABLE" if "TABLE" in row else "NAME"

    def _fail(self, text: str, tokens: int, stack: list[dict[str, int]]) -> NoReturn:
        *before, match = islice(self.token.finditer(text), tokens)
        word = match[match.lastgroup or ""]
        position = match.end() - len(word)
        last = before[-1]["NAME"] if before else None
        if word in ("'", '"'):
            raise ParseError("This quote is never closed.", text, position)
        if word == "(" and last and last.lower() not in self.keywords:
            hint = did_you_mean(last, self.keywords)
            raise ParseError(f"There is no function {last}.{hint}", text, before[-1].start("NAME"))
        found = f"Unexpected `{word[:40] if word.isprintable() else ascii(word[:40])}`." if word else ""
        expected = self._expected(stack)
        habit = _SQL_HABITS.get(word.lower()) or _SQL_HABITS.get((last or "").lower())
        close = did_you_mean(word, self.keywords & set(expected)).strip() if match["NAME"] else ""
        listing = f"Expected {', '.join(expected[:-1])}{' or ' * (len(expected) > 1)}{expected[-1]}."
        raise ParseError(f"{found or 'The query ends too early.'} {habit or close or listing}", text, position)

    def _expected(self, stack: list[dict[str, int]]) -> list[str]:
        """What may follow. An LALR state lists too much, so each of its symbols is tried on the stack."""
        symbols = [s for s in stack[-1] if (s[0] == "'" or s in _DESCRIPTIONS) and self._fits(s, list(stack))]
        if "NUMBER" in symbols:
            return ["a value such as table.column"] + ["a condition"] * ("'exists" in symbols)
        return sorted((_DESCRIPTIONS.get(s, s[1:]) for s in symbols), key=lambda text: not text[0].isalpha())

    def _fits(self, symbol: str, stack: list[dict[str, int]]) -> bool:
        while (move := stack[-1].get(symbol)) is not None and move < 0:
            origin, length, _, _ = self.productions[~move]
            del stack[len(stack) - length :]
            if stack[-1][origin] == self.accept:
                return True
            stack.append(self.states[stack[-1][origin]])
        return move is not None


@cache
def _parser() -> _Parser:
    return _Parser()
