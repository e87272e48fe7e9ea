"""A query as a sentence. Each block reads in one order: what is shown, for which groups, of which rows, how the tables
are linked, and the ranking.

    Total qty | for each category | , for orders placed in 2025 | , linked through lines | ; the 3 highest
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from semql import tree as t
from semql.compiler import Decisions
from semql.display.readback.conditions import ConditionReader, Tests
from semql.display.readback.names import has_role
from semql.display.scope import Rows, Scope, unnamed
from semql.display.wording import listed, possessive, words_of

_SET_OPERATIONS = {
    "union": "everything in ({}) or in ({}), each once",
    "union all": "everything in ({}) and everything in ({}), with repeats",
    "intersect": "everything that is both in ({}) and in ({})",
    "except": "everything in ({}) that is not in ({})",
}
_UNMATCHED = {
    "left": ", keeping rows that have no match",
    "right": ", keeping those of them that have no match",
    "full": ", keeping rows of either side that have no match",
}
_LONG_WINDED = (t.Filtered, t.Per, t.Share, t.Series, t.Window)  # after these, `for each` would be lost
_UNDECIDED = Decisions((), (), None, ())


@dataclass(frozen=True)
class QueryReader(ConditionReader):
    decided: Mapping[t.Select, Decisions] = field(default_factory=dict)

    def query(self, query: t.Query) -> str:
        if isinstance(query, t.SetOperation):
            return _SET_OPERATIONS[query.operator].format(self.query(query.left), self.query(query.right))
        if isinstance(query, t.With):
            return self._with_steps(query)
        scope = Scope(self.scope.schema, query, self.scope)
        reader = replace(self, scope=scope, subject=None, groups=tuple(scope.group_keys(query)))
        return _Block(reader, query).sentence()

    def _with_steps(self, query: t.With) -> str:
        reader, steps = self, []
        for definition in query.definitions:
            steps.append(f'"{definition.name}" is ({reader.query(definition.query)})')
            reader = replace(reader, scope=reader.scope.after(definition))
        return f"{reader.query(query.body)}; here {listed(steps)}"

    def item(self, item: t.Item) -> str:
        if isinstance(item, t.Star):
            rows = self.scope.rows(item.table)
            return "all details" if rows == self.subject else f"all {self.noun(rows)} details"
        if isinstance(item, t.Named):
            return f'{self.value(item.value)} (called "{words_of(item.name)}")'
        if isinstance(item, t.CountRows) and item.table and self.scope.rows(item.table) == self.subject:
            return "number"
        return "name" if self.is_name(item) else self.value(item)

    def is_name(self, item: t.Item) -> bool:
        """Whether the item is the subject's one name, be that `name` or `product_name`."""
        if not isinstance(item, t.ColumnRef) or item.outer or self.scope.rows(item) != self.subject:
            return False
        table, column = self.scope.place(item)
        names = ("name", f"{self.names.noun(table)} name")
        return [other for other in table.columns if self.names.own(table, other) in names] == [column]

    def items(self, items: Sequence[t.Item]) -> str:
        phrases = [self.item(item) for item in items]
        if len(phrases) > 1 and any(" and " in phrase or ", " in phrase for phrase in phrases):
            return f"{'; '.join(phrases[:-1])}; and {phrases[-1]}"
        return listed(phrases)


class _Block:
    """The parts of one block's sentence. The opening takes the tests that it has said out of `tests` and `having`."""

    def __init__(self, reader: QueryReader, select: t.Select) -> None:
        self.reader, self.scope, self.select = reader, reader.scope, select
        self.decided = reader.decided.get(select, _UNDECIDED)
        parts = t.conjuncts(select.filter)
        self.having = [part for part in parts if self.scope.is_aggregate(part)]
        self.tests: Tests = reader.by_table([part for part in parts if not self.scope.is_aggregate(part)])
        self.is_grouped = self.scope.is_grouped(select)
        self.measures = [item for item in select.items if self.scope.is_aggregate(item)]
        self.shown = self.scope.rows_in(select.items)

    def sentence(self) -> str:
        text = self._groups() if self.is_grouped else self._listing()
        if self.tests:
            limits_counts = all(rows and rows.table in self.decided.kept for rows in self.tests)
            text += f", {'counting only' if limits_counts else 'for'} {self.reader.restrictions(self.tests)}"
        if self.having:
            text += f", only where {self.reader.all_of(self.having)}"
        if self.decided.kept and not any(map(_asks_for_none, t.conjuncts(self.select.filter))):
            kept = listed((self.reader.nouns(Rows(table)) for table in self.decided.kept), "or")
            text += f", including those with no {kept}"
        if self.select.distinct and self.is_grouped:
            text += ", without repeats"
        text += "".join(f", {link}" for link in self._links())
        if repeated := self._repeated_by():
            text += f"; one row for each {listed(map(self.reader.noun, repeated))}"
        return f"{text}; {self._ranking(self.select.ranking)}" if self.select.ranking else text

    def _subject(self) -> Rows | None:
        """The one table that all the items are about, where they are simple enough to be followed by `of ...`."""
        if len(self.shown) == 1 and all(_is_simple(item) for item in self.select.items):
            return self.shown[0]
        return None

    def _of(self, rows: Rows, noun: str) -> str:
        """`name and city of each customer whose ...`."""
        own = self.tests.pop(rows, [])
        if self.scope.rows_in([self.select]) == [rows]:  # then `exists (...)` is about these rows too
            own += self.tests.pop(None, [])
        qualifiers = self.reader.qualifiers(rows, own)
        text = f"{self.reader.about(rows).items(self.select.items)} of {noun}{qualifiers}"
        if self.having and rows.table in (self.decided.subject, *self.decided.rows):
            text += f"{' and' if qualifiers else ''} whose {self.reader.all_of(self.having)}"
            self.having = []
        return text

    def _listing(self) -> str:
        subject = self._subject()
        if subject is None:
            text = self.reader.items(self.select.items)
        elif self.select.distinct or self._repeated_by():
            text = self._of(subject, self.reader.nouns(subject))
        else:
            text = self._of(subject, f"each {self.reader.noun(subject)}")
        return f"{text}, without repeats" if self.select.distinct else text

    def _groups(self) -> str:
        reader, subject = self.reader, self._subject()
        keys = reader.groups
        stars = [item for item in self.select.items if isinstance(item, t.Star)]
        if subject and len(self.measures) == len(self.select.items) and not keys:
            return self._of(subject, reader.nouns(subject))
        as_rows = [rows for rows in self.shown if rows.table in self.decided.rows]
        if self.select.per is None:
            as_rows += [self.scope.rows(star.table) for star in stars]
        if subject and subject in as_rows and not self.measures and self.scope.rows_in(keys) in ([], [subject]):
            return self._of(subject, f"each {reader.noun(subject)}")
        groups, rest = self._group_phrases(keys, list(dict.fromkeys(as_rows)))
        if not groups:
            return reader.items(rest) if self.measures else f"{reader.items(rest)}, with all rows as one group"
        if any(isinstance(node, _LONG_WINDED) for item in rest for node in item.walk()):
            return f"for each {listed(groups)}: {reader.items(rest)}"
        return f"{reader.items(rest)} for each {listed(groups)}" if rest else f"each {listed(groups)}"

    def _group_phrases(self, keys: Sequence[t.Value], as_rows: list[Rows]) -> tuple[list[str], list[t.Item]]:
        """The words for each thing that makes the groups, and the items that are not among them."""
        of_rows: dict[Rows, list[t.Item]] = {rows: [] for rows in as_rows}
        selected: dict[t.Value, t.Item] = {}
        rest = []
        for item in self.select.items:
            value = item if isinstance(item, t.Star) else unnamed(item)
            owner = self.scope.rows_in([value])[0] if _is_own_column(value) else None
            if owner in of_rows:
                of_rows[owner].append(item)
            elif not isinstance(value, t.Star) and value in keys and value not in selected:
                selected[value] = item
            else:
                rest.append(item)
        phrases = [self._row_phrase(rows, items) for rows, items in of_rows.items() if items]
        for key in keys:
            if key in selected:
                phrases.append(self.reader.item(selected[key]))
            elif not (_is_own_column(key) and of_rows.get(self.scope.rows_in([key])[0])):
                phrases.append(f"{self.reader.key(key)} (not shown)")
        return phrases, rest

    def _row_phrase(self, rows: Rows, items: list[t.Item]) -> str:
        """`customer (name and city)`. That a row is shown by its name goes without saying."""
        reader = self.reader.about(rows)
        if len(items) == 1 and reader.is_name(items[0]):
            return reader.noun(rows)
        return f"{reader.noun(rows)} ({reader.items(items)})"

    def _links(self) -> Iterator[str]:
        """The joins that a reader could not guess: tables on the way, keys with a role, and those that `via` states."""
        reader, select = self.reader, self.select
        named = {rows.table for rows in self.scope.rows_in([select])}
        through = [self.scope.rows(via.table) for via in select.via if isinstance(via, t.ViaTable)]
        columns = [self.scope.place(via.column) for via in select.via if isinstance(via, t.ViaKey)]
        ends = (table for key in self.decided.keys for table in (key.child, key.parent))
        through += [Rows(table) for table in ends if table not in named]
        columns += [(key.child, key.child.column(key.columns[0])) for key in self.decided.keys if has_role(key)]
        if through:
            yield f"linked through {listed(map(reader.nouns, dict.fromkeys(through)))}"
        if columns:
            roles = (
                f"the {possessive(reader.names.noun(table))} {reader.names.own(table, column)}"
                for table, column in dict.fromkeys(columns)
            )
            yield f"linked by {listed(roles)}"
        yield from (self._join(via) for via in select.via if isinstance(via, t.Join))

    def _join(self, join: t.Join) -> str:
        text = self.reader.nouns(Rows(self.scope.table(join.table)))
        if join.alias:
            text += f' (each called "{words_of(join.alias)}")'
        text = f"paired with all {text}" if join.kind == "cross" else f"matched with {text}"
        if join.on:
            text += f" where {self.reader.condition(join.on)}"
        return text + _UNMATCHED.get(join.kind, "")

    def _repeated_by(self) -> list[Rows]:
        """The tables that a plain listing has a row for, though it shows nothing of them."""
        if self.is_grouped or self.select.distinct:
            return []
        parents = {key.parent for key in self.decided.keys}
        finest = dict.fromkeys(key.child for key in self.decided.keys if key.child not in parents)
        shown = {rows.table for rows in self.shown}
        return [] if shown.issuperset(finest) else [Rows(table) for table in finest]

    def _ranking(self, ranking: t.Order | t.Superlative) -> str:
        match ranking:
            case t.Superlative():
                return self._superlative(ranking)
            case t.Order((t.SortKey(value, descending, False),), int(limit), None):
                return self._superlative(t.Superlative("most" if descending else "least", value, limit))
        parts = [f"sorted by {self._ranker().sort_keys(ranking.keys)}"] if ranking.keys else []
        if ranking.offset is not None:
            parts.append(f"skipping the first {ranking.offset}")
        if ranking.limit is not None:
            parts.append(f"the {'first' if ranking.offset is None else 'next'} {ranking.limit}")
        return ", ".join(parts)

    def _ranker(self) -> QueryReader:
        """Where the whole block is about one table, its ranking need not name it again."""
        named = self.scope.rows_in([self.select])
        return self.reader.about(self._subject() if len(named) == 1 and not self.is_grouped else None)

    def _superlative(self, node: t.Superlative) -> str:
        reader, is_top = self._ranker(), node.direction == "most"
        count = "one" if node.count == 1 else str(node.count)
        extreme = reader.extreme(node.value, is_top)
        if len(self.measures) == 1 and self.measures[0] == node.value:
            text = f"the {extreme}" if node.count == 1 else f"the {count} {extreme}"
        elif isinstance(node.value, t.CountRows) and node.value.table:
            counted = reader.nouns(self.scope.rows(node.value.table))
            text = f"the {count} with the {'most' if is_top else 'fewest'} {counted}"
        else:
            text = f"the {count} with the {extreme} {reader.value(node.value)}"
        if node.within:
            text += f" in each {reader.keys(node.within)}"
        return f"{text}, and any that tie" if node.with_ties else text


def _asks_for_none(condition: t.Condition) -> bool:
    match condition:
        case t.Compare("=", t.CountRows(), t.Number("0")):
            return True
    return False


def _is_own_column(node: t.Node) -> bool:
    return isinstance(node, t.Star) or (isinstance(node, t.ColumnRef) and not node.outer)


def _is_simple(node: t.Node) -> bool:
    match node:
        case t.Named(value) | t.Aggregate(_, value, None | "distinct", None):
            return _is_simple(value)
        case t.CountRows(table):
            return table is not None
    return _is_own_column(node) or (isinstance(node, t.Path) and _is_simple(node.key))
