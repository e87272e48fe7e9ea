"""What speaks for or against a query, besides its probability. Calibration decides how much each piece weighs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from neural.grounding.columns import Columns
from neural.grounding.wording import Wording
from neural.linking import Match
from neural.linking.catalog import Catalog
from neural.text.words import Span
from semql import tree as t
from semql.compiler.planner.labels import names_row
from semql.english import STOP_WORDS, stem
from semql.schema import NUMERIC, TEMPORAL

Evidence = dict[str, float]
_MONEY = ("amount", "amt", "price", "cost", "revenue", "fee", "cents")


def weigh(evidence: Evidence, weights: Mapping[str, float]) -> float:
    return sum(weight * evidence.get(name, 0.0) for name, weight in weights.items())


class Examiner:
    """`odds` holds the network's log odds that the query uses each item that it read."""

    def __init__(self, wording: Wording, columns: Columns, odds: dict[int, float]) -> None:
        self.wording, self.columns, self.odds = wording, columns, odds
        self.named = wording.naming(odds)
        self.stems = {stem(word) for word in wording.lowered}

    def examine(self, query: t.Query, copied: Sequence[Span], mended: set[int]) -> Evidence:
        """`copied` are the words that the network copied, and `mended` the places of others that the query uses."""
        catalog, nodes = self.columns.catalog, list(query.walk())
        used = catalog.named_by(nodes)
        used |= set(catalog.table_of[list(used)].tolist())
        blocks = [node for node in nodes if isinstance(node, t.Select)]
        tested = (self.columns.of(node.value) for node in nodes if isinstance(node, t.IsNull))
        return self._coverage(used, copied, mended) | {
            "size": len(nodes) / 10,
            "blocks": len(blocks),
            "tables": sum(catalog.is_table[item] for item in used),
            "overrides": sum(len(block.via) + (block.per is not None) for block in blocks),
            "unlikely_items": sum(min(0.0, self.odds.get(item, 0.0)) for item in used) / 5,
            "likely_items_unused": sum(max(0.0, odds) for item, odds in self.odds.items() if item not in used) / 5,
            "nonsense": sum(map(_is_nonsense, nodes)),
            "counts_of_one": sum(_counts_itself(block, catalog) for block in blocks),
            "unlike_columns": sum(map(self._compares_unlike, nodes)),
            "nulls_absent": sum(not (stored.has_nulls or stored.fillers) for stored in tested if stored),
        }

    def _coverage(self, used: set[int], spans: Sequence[Span], mended: set[int]) -> Evidence:
        """How much of the question the query accounts for, and how much of the query the question does."""
        words, mentions = self.wording.words[: self.wording.asked], self.wording.mentions
        catalog, named = self.columns.catalog, self.wording.naming(used)
        copied = Counter(word for span in spans for word in span.places)
        left = {i for i, word in enumerate(words) if word.text.lower() not in STOP_WORDS}
        left -= named.keys() | copied.keys() | mended
        plain = (item for item in used if not catalog.is_key[item] and catalog.target_of[item] < 0)

        def unused(match: Match) -> int:
            return len({m.span.first for m in mentions if m.match is match and left.issuperset(m.span)})

        return {
            "unlinked_items": len(used - {m.item for m in mentions}),
            "name_words_unsaid": sum(stem(word) not in self.stems for item in plain for word in catalog.words[item])
            / 2,
            "weaker_links": sum(self.named.get(word, strength) > strength for word, strength in named.items()),
            "cells_unused": unused(Match.VALUE),
            "names_unused": unused(Match.EXACT),
            "numbers_unused": sum(words[i].text.isdigit() for i in left),
            "capitals_unused": sum(i > 0 and words[i].text.istitle() and words[i - 1].text not in ".?" for i in left),
            "words_unused": sum(words[i].text.isalpha() for i in left) / 5,
            "words_copied_twice": any(count > 1 for count in copied.values()),
        }

    def _compares_unlike(self, node: t.Node) -> bool:
        """A date with an amount, money times money, or in `in` and set operations, columns that are not kin."""
        catalog = self.columns.catalog
        match node:
            case t.Arithmetic("*", left, right):
                return all(stored and stored.words[-1] in _MONEY for stored in map(self.columns.of, (left, right)))
            case t.Compare(_, left, right):
                kinds = {catalog.kinds[stored.item] for stored in map(self.columns.of, (left, right)) if stored}
                return bool(kinds & NUMERIC and kinds & TEMPORAL)
            case t.InQuery(one, t.Select((other, *_))) | t.SetOperation(_, t.Select((one, *_)), t.Select((other, *_))):
                items = [stored.item for stored in map(self.columns.of, (one, other)) if stored]
                ends = {item if catalog.target_of[item] < 0 else catalog.target_of[item] for item in items}
                return len(ends) == 2 and catalog.words[items[0]] != catalog.words[items[1]]
        return False


def _counts_itself(block: t.Select, catalog: Catalog) -> bool:
    """A count of a table's rows beside the name of one of them."""
    selected = [catalog.items[catalog.resolve(item)] for item in block.items if isinstance(item, t.ColumnRef)]
    counts = (node for node in block.walk(subqueries=False) if isinstance(node, t.CountRows))
    counted = (catalog.items[catalog.resolve(count.table)].table for count in counts if count.table)
    return any(names_row(table, [c.name for owner, c in selected if c and owner is table]) for table in counted)


def _is_nonsense(node: t.Node) -> bool:
    """What no question asks for: a thing twice, a total of its own key, or one column with two values at once."""
    match node:
        case t.Select(items, condition):
            tested = (part.left for part in t.conjuncts(condition) if isinstance(part, t.Compare))
            tests_its_count = len(items) == 1 and isinstance(items[0], t.CountRows) and items[0] in tested
            return len(set(items)) < len(items) or (tests_its_count and node.per is None)
        case t.Per(t.Aggregate(function, value), keys):
            return function != "count" and value in keys
        case t.SetOperation(_, left, right) | t.Compare(_, left, right) | t.Arithmetic("-" | "/", left, right):
            return left == right
        case t.Junction(operator, parts):
            equal = [part.left for part in parts if isinstance(part, t.Compare) and part.operator == "="]
            is_null_too = any(isinstance(part, t.Compare) and t.IsNull(part.left) in parts for part in parts)
            is_ranged_too = any(isinstance(part, t.Between) and part.value in equal for part in parts)
            has_two_values = is_null_too or is_ranged_too or len(set(equal)) < len(equal)
            return len(set(parts)) < len(parts) or (operator == "and" and has_two_values)
    return False
