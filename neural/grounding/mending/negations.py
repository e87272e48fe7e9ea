"""The negations that the network left out.

"not paid"                status = 'paid'       becomes    status != 'paid'
"not seen since 2024"     seen >= 2024                     seen < 2024 or seen is null
"no visit since 2024"     visit.day >= 2024                member.id not in (select visit.member_id filter ...)
"had no pool visit"       visit.room != 'pool'             member.id not in (select visit.member_id filter ...)
"failed"                  passed = true                    passed = false
"""

from __future__ import annotations

from dataclasses import replace

from neural.grounding.columns import Columns
from neural.grounding.findings import Findings
from neural.grounding.phrasing import in_full, is_rolling, looks_ahead
from neural.grounding.storage import storage_of
from neural.grounding.trees import both, either, has_negation, is_negative, literal_text, substitute
from neural.grounding.wording import Wording
from neural.linking import Match
from neural.text.phrases import Phrase
from neural.text.words import Span
from semql import tree as t
from semql.schema import ForeignKey

_REACH = 7  # words from a "not" to its "since"
_BETWEEN = frozenset({"in", "on", "at", "of", "from", "for", "the", "a", "an", "yet", "been", "-", '"', "'"})

# A word of a flag's name, and the words that say that the flag is not set.
_OPPOSITES = {
    "pass|passed": r"fail(?:s|ed|ing|ures?)?",
    "fail|failed": r"pass(?:es|ed|ing)?|succeeded|successful",
    "success|successful|succeeded": r"fail(?:s|ed|ing|ures?)?|unsuccessful",
    "accepted|approved": r"reject(?:s|ed|ions?)?|declined|refused|denied|turned (?:away|down)",
    "paid|settled": r"unpaid|unsettled|outstanding|owe[sd]?|owing",
    "active|enabled": r"inactive|disabled|deactivated|dormant",
    "occupied": r"unoccupied|vacant|empty",
    "resolved|closed|completed?|done|finished": r"unresolved|unfinished|incomplete|open|outstanding",
    "open": r"closed|shut",
    "present|attended": r"absent|absences?|missed",
    "public": r"private",
    "private": r"public",
    "visible|published": r"hidden|unpublished",
    "available": r"unavailable",
    "valid": r"invalid",
}


def with_opposite_flags(query: t.Query, wording: Wording, columns: Columns, findings: Findings) -> t.Query:
    if wording.negations:
        return query
    changes = {}
    for node in query.walk():
        match node:
            case t.Compare("=", value, t.Constant("true")) if stored := columns.of(value):
                for names, opposites in _OPPOSITES.items():
                    is_its_name = not {*names.split("|")}.isdisjoint(stored.words)
                    said = wording.find(opposites) if is_its_name and not wording.find(names) else []
                    cells = (mention.span for mention in wording.mentions if mention.match >= Match.VALUE)
                    if said and not any(map(said[0].overlaps, cells)):
                        changes[node] = replace(node, right=t.Constant("false"))
                        findings.used.update(said[0].places)
    return substitute(query, changes)


def with_negation(query: t.Query, wording: Wording, columns: Columns) -> t.Query:
    """Only for a question with one negation, and a query with none."""
    if not isinstance(query, t.Select) or len(wording.negations) != 1 or has_negation(query):
        return query
    negation, parts = wording.negations[0], list(t.conjuncts(query.filter))
    tests = [part for part in parts if isinstance(part, t.Compare) and isinstance(part.left, t.ColumnRef)]
    for test in tests:
        others = [part for part in parts if part not in (test, t.IsNull(test.left))]
        if any(is_negative(node) for part in (*query.items, *others) for node in part.walk()):
            continue
        key = _key_to_subject(test, query, columns)
        if key and test.operator == "!=" and (absence := _with_none(query, test, key, wording, columns)):
            return absence
        if _says_not_since(test, negation, wording, columns):
            return replace(query, filter=t.conjoin(*others, _not_since(test, key, columns)))
        if key is None and _says_not_equal(test, negation, wording):
            unequal = replace(test, operator="!=")
            return replace(query, filter=t.conjoin(*(unequal if part == test else part for part in parts)))
    return query


def _key_to_subject(test: t.Compare, block: t.Select, columns: Columns) -> ForeignKey | None:
    """Where the test is on child rows of those that are asked for, such as a member's visits."""
    table, subjects = columns.tables(test)[0], columns.tables(block.items[0])[:1]
    keys = [key for key in columns.schema.keys_from(table) if key.parent in subjects and key.parent is not table]
    return keys[0] if len(keys) == 1 and len(keys[0].columns) == 1 else None


def _with_none(
    block: t.Select, test: t.Compare, key: ForeignKey, wording: Wording, columns: Columns
) -> t.Select | None:
    """Where the negation comes before the child rows are named, it denies that there are any."""
    catalog, negation = columns.catalog, wording.negations[0]
    nouns = wording.naming([catalog.tables[key.child]])
    values = wording.sources(test.right) if isinstance(test.right, t.String) else []
    is_before = bool(nouns and values) and negation.last < min(*nouns, *(span.first for span in values))
    if not is_before or wording.lowered[negation.last] not in ("no", "never", "without", "t", "not") or block.via:
        return None
    if wording.find("other|else|outside|apart|except|besides") or columns.is_aggregated(block.filter or test):
        return None
    if columns.tables(replace(block, filter=None)) != [key.parent]:
        return None
    parts = [replace(test, operator="=") if part == test else part for part in t.conjuncts(block.filter)]
    inner = [part for part in parts if key.child in columns.tables(part)]
    outer = [part for part in parts if part not in inner]
    if any(columns.tables(part) != [key.parent] for part in outer):
        return None
    return replace(block, filter=t.conjoin(*outer, _has_no_child(key, both(*inner), columns)))


def _has_no_child(key: ForeignKey, condition: t.Condition, columns: Columns) -> t.Condition:
    catalog = columns.catalog
    child = catalog.index[key.child, key.columns[0]]
    children = t.Select((catalog.items[child].column_ref,), condition)
    return t.InQuery(catalog.items[catalog.target_of[child]].column_ref, children, negated=True)


def _says_not_equal(test: t.Compare, negation: Span, wording: Wording) -> bool:
    if test.operator != "=" or not isinstance(test.right, t.String) or negation.first in wording.names:
        return False
    if (
        wording.lowered[negation.first] in ("no", "never", "without", "none")
        or wording.word_at(negation.first - 1) == "or"
    ):
        return False
    starts = (span.first for span in wording.sources(test.right) if span.first > negation.last)
    return any(_BETWEEN.issuperset(wording.lowered[negation.last + 1 : start]) for start in starts)


def _says_not_since(test: t.Compare, negation: Span, wording: Wording, columns: Columns) -> bool:
    stored, text = columns.of(test.left), literal_text(test.right) or ""
    if stored is None or not storage_of(stored) or looks_ahead(wording):
        return False
    for phrase in wording.asked_phrases:
        is_tested = phrase.text in text or in_full(phrase, wording) == text
        if is_tested and 0 < phrase.span.first - negation.last <= _REACH and _is_since(phrase, wording):
            cells = (mention.span.first for mention in wording.mentions if mention.match is Match.VALUE)
            return not any(negation.last < place < phrase.span.first for place in cells)  # "not cancelled since"
    return False


def _is_since(phrase: Phrase, wording: Wording) -> bool:
    """ "Since 2024", "in the last 30 days" or "for a month"."""
    before = [word for word in wording.lowered[max(0, phrase.span.first - 4) : phrase.span.first] if word != "the"]
    is_stretch = is_rolling(in_full(phrase, wording)) or phrase.kind == "quantity"
    return before[-1:] == ["since"] or (is_stretch and bool({"in", "for", "within"} & {*before}))


def _not_since(test: t.Compare, key: ForeignKey | None, columns: Columns) -> t.Condition:
    stored = columns.of(test.left)
    if key:
        return _has_no_child(key, replace(test, operator=">="), columns)
    early = replace(test, operator="<")
    return either(early, t.IsNull(test.left)) if stored and (stored.has_nulls or stored.fillers) else early
