"""Moved to `semql.language`."""

from semql.language import grammar_text

__all__ = ["grammar_text"]
