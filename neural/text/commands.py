"""Orders to change a database. The network refuses most of them, but takes some for questions."""

from __future__ import annotations

import re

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


def orders_a_change(question: str) -> bool:
    question = " ".join(question.split())
    return bool(_ORDER.match(question)) and not _THEN_READS.search(question)
