"""Prints a planned query: its definitions, its set operations and its subqueries."""

from __future__ import annotations

from collections.abc import Sequence, Sized
from copy import copy

from semql.compiler.dialects.base import BREAK, Dialect
from semql.compiler.ir.blocks import Block, Compound, Relation, column_names, unused
from semql.compiler.ir.bound import Source
from semql.compiler.planner.derived import has_one_row_for_outer
from semql.compiler.rewrites.pipeline import Rewriter
from semql.compiler.rewrites.set_operations import as_groups
from semql.compiler.writer.clauses import select_sql
from semql.compiler.writer.expressions import Printer
from semql.errors import LimitError
from semql.limits import MAX_EXPANSION, MAX_LENGTH, TOO_LONG
from semql.schema import Schema, Table


def write(relation: Relation, schema: Schema, dialect: Dialect, pretty: bool) -> str:
    return dialect.finish(Writer(schema, dialect, pretty).query(relation, None), pretty)


class Writer:
    """The state of one statement."""

    def __init__(self, schema: Schema, dialect: Dialect, pretty: bool) -> None:
        self.schema, self.dialect, self.pretty = schema, dialect, pretty
        self._rewriter = Rewriter(schema, dialect)
        self._budget = MAX_LENGTH + MAX_EXPANSION
        self._defined: dict[Table, str] = {}
        self._taken: set[str] = set()
        self._operands: set[Relation] = set()  # of set operations

    def spend(self, leaf: Sized) -> None:
        """Counts one node as written. A long name or string counts as many."""
        self._budget -= 1 + (len(leaf) >> 4)
        if self._budget < 0:
            raise LimitError(TOO_LONG)

    def table_name(self, table: Table) -> str:
        return self._defined.get(table, table.name)

    def lines(self, texts: list[str]) -> str:
        return (BREAK if self.pretty else " ").join(texts)

    def nested(self, sql: str) -> str:
        return f"({BREAK}  {sql.replace(BREAK, BREAK + '  ')}{BREAK})" if self.pretty else f"({sql})"

    def query(self, relation: Relation, parent: Printer | None, columns: Sequence[str] = ()) -> str:
        """`columns` are the names that the result must have, where a query around it reads them."""
        definitions = [self._definition(*definition, parent) for definition in relation.definitions.items()]
        if isinstance(relation, Compound):
            body = self._compound(relation, parent, columns)
        else:
            printer = Printer(self, parent, compares_rows=relation in self._operands)
            body = select_sql(self._rewriter.select_of(relation.first, columns), printer)
        return self.lines([f"WITH {', '.join(definitions)}", body]) if definitions else body

    def derived_table(self, source: Source, parent: Printer | None) -> str:
        if isinstance(source.reads, Relation):
            self._check_derived(source.reads.outer)
            return self.nested(self.query(source.reads, parent, [column.name for column in source.table.columns]))
        arms, selects = [], source.reads or ()
        for select in selects:
            self._check_derived(select.outer)
            arms.append(select_sql(select, Printer(self, parent, compares_rows=len(selects) > 1)))
        return self.nested(self.lines(["", "UNION ALL", ""]).join(arms))

    def value_query(self, relation: Relation, parent: Printer) -> str:
        """A subquery that stands for a value gives its first row."""
        if not self.dialect.strict or has_one_row_for_outer(relation):
            return self.nested(self.query(relation, parent))
        if isinstance(relation, Block):
            first = copy(relation)
            first.limit = 0 if relation.limit == 0 else 1
            return self.nested(self.query(first, parent))
        return self.nested(self.lines([self.query(relation, parent), "LIMIT 1"]))

    def list_query(self, relation: Relation, parent: Printer) -> str:
        if not self.dialect.limits_in_lists and _is_cut(relation):
            return self.nested(self._selected_from(relation, parent))
        return self.nested(self.query(relation, parent))

    def _check_derived(self, outer_fields: Sized) -> None:
        if len(outer_fields) and not self.dialect.has_lateral:
            self.dialect.refuse("this subquery: it needs a derived table that names an outer row")

    def _definition(self, table: Table, relation: Relation, parent: Printer | None) -> str:
        self._check_derived(relation.outer)
        if table not in self._defined:
            name = unused(table.name, self._taken)
            while self.schema.find(name, self.schema.default_namespace):
                name = unused(table.name, self._taken)
            self._defined[table] = name
        sql = self.query(relation, parent, [column.name for column in table.columns])
        return f"{self.dialect.name(self._defined[table])} AS {self.nested(sql)}"

    def _compound(self, compound: Compound, parent: Printer | None, columns: Sequence[str]) -> str:
        """Set operations apply from left to right, whereas in standard SQL INTERSECT goes first."""
        left, right = compound.left, compound.right
        self._operands |= {left, right}
        # The groups need a derived table, which cannot name an outer row. There, only newer servers will do.
        if compound.operator in ("intersect", "except") and not self.dialect.has_intersect and not compound.outer:
            return select_sql(as_groups(compound, columns), Printer(self, parent))
        is_mixed = isinstance(left, Compound) and left.operator != compound.operator
        is_overtaken = compound.operator == "intersect" and self.dialect.strict
        first = self._operand(
            left, parent, columns, is_mixed and (is_overtaken or not self.dialect.mixes_set_operations)
        )
        second = self._operand(right, parent, (), isinstance(right, Compound))
        return self.lines([first, compound.operator.upper(), second])

    def _operand(self, relation: Relation, parent: Printer | None, columns: Sequence[str], apart: bool) -> str:
        is_ranked = isinstance(relation, Block) and (relation.order or relation.cut or _is_cut(relation))
        if not (apart or is_ranked or relation.definitions):
            return self.query(relation, parent, columns)
        if self.dialect.strict and not relation.definitions:
            return self.nested(self.query(relation, parent, columns))
        return self._selected_from(relation, parent, columns)

    def _selected_from(self, relation: Relation, parent: Printer | None, columns: Sequence[str] = ()) -> str:
        self._check_derived(relation.outer)
        if not self.dialect.strict:
            return self.lines(["SELECT *", f"FROM {self.nested(self.query(relation, parent, columns))}"])
        sql = self.query(relation, parent, columns or column_names(relation.first))
        return self.lines(["SELECT *", f"FROM {self.nested(sql)} AS part"])


def _is_cut(relation: Relation) -> bool:
    if isinstance(relation, Compound):
        return _is_cut(relation.left) or _is_cut(relation.right)
    return relation.first.limit is not None or relation.first.offset is not None
