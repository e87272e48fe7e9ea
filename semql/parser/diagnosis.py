"""Why a text did not parse, and what to write instead."""

from __future__ import annotations

import re
from itertools import pairwise

from lark import Lark, Token, UnexpectedCharacters, UnexpectedToken

from semql.errors import ParseError, did_you_mean
from semql.language import is_literal, keywords, productions
from semql.parser.callbacks import MisuseError
from semql.parser.habits import function_advice, habit_advice

_NAME = r"""(?:[^\W\d]\w*|"[^"]*(?:""[^"]*)*")"""
_WORD = re.compile(
    rf"{_NAME}(?:\.{_NAME})*(?:\.\*)?|'[^']*(?:''[^']*)*'|[0-9]+(?:\.[0-9]*)?|[<>!]=|<>|\|\||.?", re.DOTALL
)
_GAP = re.compile(r"(?:\s|--[^\n]*)*+")
_KEYWORD_PATTERN = re.compile(r"(?:\(\?i:)?(\w+)\\b")
_DESCRIPTIONS = {
    "COLUMN": "table.column",
    "STAR": "table.*",
    "STEP": "->column",
    "NAME": "a name",
    "BARE_NAME": "a name",
    "TABLE": "a table",
    "NUMBER": "a number",
    "COUNT": "a whole number",
    "STRING": "a 'string'",
    "$END": "the end",
}
_PLACEHOLDERS = {
    "values": "value, ...",
    "another": "[, value]",
    "separator": "[, 'separator']",
    "scope": "[filter condition] [per key, ...]",
    "unit": "unit",
    "STAR": "table.*",
    "STRING": "'text'",
    "NUMBER": "0.9",
    "COUNT": "N",
}
_OPERATORS = {"+", "-", "*", "/", "%", "||", "->column"}
_LONGEST_QUOTATION = 40


def diagnose(parser: Lark, text: str, start: str) -> ParseError:
    """Parses the text again, a token at a time, to learn what came before the failure and what could have followed."""
    run = parser.parse_interactive(text, start)
    tokens: list[Token] = []
    position = len(text)
    try:
        for token in run.iter_parse():
            tokens.append(token)
        tokens.append(Token("$END", "", start_pos=len(text)))
        run.feed_token(tokens[-1])
    except MisuseError as error:
        return ParseError(str(error), text, tokens[-1].start_pos or 0)
    except UnexpectedToken as error:
        position = error.token.start_pos or 0
    except UnexpectedCharacters as error:
        position = error.pos_in_stream or 0
    before = [token for token in tokens if (token.start_pos or 0) < position]
    return _explain(text, position, before, _expected(parser, before, start))


def _expected(parser: Lark, tokens: list[Token], start: str) -> set[str]:
    """The keywords and marks that could have followed, and a description of any other terminal."""
    run = parser.parse_interactive("", start)  # afresh, as the token that failed may have closed some rules
    for token in tokens:
        run.feed_token(token)
    expected = set()
    for name in run.accepts():  # type: ignore[no-untyped-call]
        if name in _DESCRIPTIONS:
            expected.add(_DESCRIPTIONS[name])
        else:
            pattern = parser.get_terminal(name).pattern.value
            keyword = _KEYWORD_PATTERN.match(pattern)
            expected.add(keyword[1] if keyword else pattern)
    return expected - {";"}


def _explain(text: str, position: int, before: list[Token], expected: set[str]) -> ParseError:
    word = _matched(_WORD, text, position)
    following = position + len(word) + len(_matched(_GAP, text, position + len(word)))
    if word in ("'", '"'):
        return ParseError("This quote is never closed.", text, position)
    if word.lower() in ("most", "least") and "most" in expected:
        problem = "The number could be the count of rows or part of the value: use parentheses."
        return ParseError(problem, text, following)

    habit = habit_advice(before[-1].value if before else "", text[position:], expected)
    is_call = word.isidentifier() and text.startswith("(", following) and "cast" in expected
    if is_call and not (habit and word.lower() in keywords()):
        advice = function_advice(word) or habit or did_you_mean(word, _usages()).strip()
        return ParseError(f"There is no function {word[:_LONGEST_QUOTATION]}. {advice}".strip(), text, position)

    advice = habit
    if not advice and word.lower() in (",", ")", "filter", "per"):
        advice = _usage_of_open_call(before)
    if not advice and word.isidentifier():
        advice = did_you_mean(word, keywords() & expected).strip()
    return ParseError(f"{_found(word)} {advice or _listing(expected)}", text, position)


def _matched(pattern: re.Pattern[str], text: str, position: int) -> str:
    match = pattern.match(text, position)
    return match[0] if match else ""


def _usage_of_open_call(tokens: list[Token]) -> str:
    """How to write the function whose parenthesis was opened last and is not closed yet."""
    openers = []
    for previous, word in pairwise(["", *(token.value for token in tokens)]):
        if word == "(":
            openers.append(previous.lower())
        elif word == ")":
            openers.pop()
    usages = _usages().get(openers[-1]) if openers else None
    return f"Write {' or '.join(usages)}." if usages else ""


def _usages() -> dict[str, list[str]]:
    """The ways to call each function, such as `round(value[, value])`."""
    usages: dict[str, list[str]] = {}
    for origin, _, symbols in productions():
        if origin in ("aggregate", "step", "function", "window_function"):
            words = [symbol[1:] if is_literal(symbol) else _PLACEHOLDERS.get(symbol, "value") for symbol in symbols]
            arguments = " ".join(words[2:-1]).replace(" ,", ",").replace(" [,", "[,")
            usages.setdefault(words[0], []).append(f"`{words[0]}({arguments})`")
    return usages


def _found(word: str) -> str:
    if not word:
        return "The query ends too early."
    shown = word[:_LONGEST_QUOTATION]
    return f"Unexpected `{shown if shown.isprintable() else ascii(shown)}`."


def _listing(expected: set[str]) -> str:
    if "exists" in expected:
        return "Expected a value such as table.column or a condition."
    if "cast" in expected:
        return "Expected a value such as table.column."
    if "||" in expected:
        expected = expected - _OPERATORS | {"an operator"}
    words = sorted(text for text in expected if text[0].isalpha())
    *others, last = words + sorted(f"`{text}`" for text in expected.difference(words))
    return f"Expected {', '.join(others)} or {last}." if others else f"Expected {last}."
