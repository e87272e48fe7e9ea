"""The grammar file, as `semql.language` and as Lark read it."""

import logging
import re

import lark

from semql.language import Production, grammar_text, productions
from semql.parser.loading import STARTS


def test_lark_reads_the_same_productions_and_finds_no_conflict(caplog):
    with caplog.at_level(logging.WARNING, logger=lark.logger.name):
        parser = lark.Lark(grammar_text(), parser="lalr", start=STARTS, debug=True)
    assert "conflict" not in caplog.text.lower()

    def symbol(found):
        if found.is_term:
            pattern = parser.get_terminal(found.name).pattern
            if keyword := re.match(r"(?:\(\?i:)?(\w+)\\b", pattern.value):
                return f"'{keyword[1]}"
            if pattern.type == "str":
                return f"'{pattern.value}"
        return found.name

    theirs = [Production(rule.origin.name, rule.alias, tuple(map(symbol, rule.expansion))) for rule in parser.rules]
    assert list(productions()) == theirs


def test_no_alternative_has_the_name_of_a_rule_with_unnamed_ones():
    """Lark would call one method for both."""
    assert not {name for _, name, _ in productions()} & {origin for origin, name, _ in productions() if not name}
