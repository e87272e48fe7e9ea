"""Orders to change a database, and questions about its schema. The network takes some of them for queries."""

from __future__ import annotations

import re
from collections.abc import Container

from semql.english import stem

_AS_NOUN = r"(?! (in|of|on|me|us|per|by|over|between|since|from)\b)"  # "change in sales"
_ORDER = re.compile(
    r"\W*((please|can you|could you|i want to|i need to|i'd like to)\W+)*"
    r"(delete|remove|erase|truncate|insert|rename|alter|drop (the |all )?(\w+ )?(table|column|database|view|index)"
    rf"|(update|set|change){_AS_NOUN} .* (set|to)|create (a |an )?(new )?(table|index|view))\b",
    re.IGNORECASE,
)
_THEN_READS = re.compile(  # "remove duplicates and list the cities"
    r"([,;:.]|\b(and|then)) (list|show|give|find|tell|count|return|display|what|which|who|how)\b", re.IGNORECASE
)
_ABOUT_SCHEMA = re.compile(
    r"""\b(?:what|which|how\ many)\ (?:are\ (?:all\ )?the\ )?(columns|fields|tables)\b
      | \b(?:which|what)\ (table|column|field)\ (?:has|holds|contains|stores)\b
      | \b(?:list|show|name)\ (?:me\ )?(?:all\ )?(?:the\ )?(tables)\b
      | \b(?:list|show|name)\ (?:me\ )?(?:the\ )?(columns|fields)\ (?:of|in)\ (?:the\ )?\w+(?:\ table)?\W*$
      | \b(column|field|table)\ names\b | \bdata\ ?(types?)\ of\b | \b(?:primary|foreign)\ (keys?)\b
      | \b(schema)\b | \bstructure\ of\ (?:the\ |this\ )?(?:\w+\ )?(table|database)\b
      | ^(describe)\ (?:the\ |this\ )?(?:\w+\ table|table\ \w+|database)\W*$""",
    re.IGNORECASE | re.VERBOSE,
)


def orders_a_change(question: str) -> bool:
    question = " ".join(question.split())
    return bool(_ORDER.match(question)) and not _THEN_READS.search(question)


def asks_about_schema(question: str, names: Container[str]) -> bool:
    """Whether it asks for tables or columns themselves. `names` are the singular words of the schema's own names."""
    match = _ABOUT_SCHEMA.search(" ".join(question.split()))
    return match is not None and stem(next(filter(None, match.groups()))) not in names
