"""SQL's queries and clauses as bound blocks."""

from __future__ import annotations

from sqlglot import exp

from semql.compiler.binder.queries import combine, define
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Relation
from semql.compiler.ir.bound import Expr, Field, JoinKind, JoinStep, Source
from semql.compiler.ir.walking import measures_in
from semql.compiler.planner.derived import derived_table
from semql.errors import CompileError, UnknownNameError
from semql.lifter.expressions import Expressions
from semql.lifter.overrides import settle
from semql.lifter.scope import Defined, Scope
from semql.lifter.syntax import Sql, bare, only, refusal
from semql.schema import Table

_RANKING = ("order", "limit", "offset")
_SELECT = {"expressions", "from_", "joins", "where", "group", "having", "distinct", "with_", *_RANKING}
_OPERATORS = {exp.Union: "union", exp.Intersect: "intersect", exp.Except: "except"}
_SIDES: dict[str, JoinKind] = {"": "inner", "LEFT": "left", "RIGHT": "right", "FULL": "full"}


class Reader(Expressions):
    def query(self, node: Sql, parent: Scope | None, defined: Defined, names: Sql = None) -> Relation:
        """`names` is an alias that may list new names for the columns."""
        definitions: dict[Table, Relation] = {}
        for cte in (
            only(node.args["with_"], ("expressions", "recursive"))["expressions"] if node.args.get("with_") else ()
        ):
            name = cte.alias.casefold()
            if any(table.name.casefold() == name and not table.db for table in cte.this.find_all(exp.Table)) and (
                self.dialect == "sqlite" or node.args["with_"].recursive
            ):
                raise refusal(cte, "A recursive CTE")
            only(cte, ("this", "alias", "materialized"))
            relation = self.query(cte.this, parent, defined, cte.args["alias"])
            defined = {**defined, name: self._define(cte.alias, relation, definitions)}
        if type(node) is exp.Select:
            body: Relation = self._select(node, Scope(parent, defined))
        else:
            body = self._compound(node, parent, defined)
        if names and names.columns:
            if len(names.columns) != len(body.first.items):
                raise CompileError(f"{names.name} names {len(names.columns)} of {len(body.first.items)} columns.")
            body.first.names = {index: column.name for index, column in enumerate(names.columns)}
        return define(definitions, body) if definitions else body

    def _define(self, name: str, relation: Relation, definitions: dict[Table, Relation]) -> Table:
        """Its name differs from every table's and every other definition's, so that it can move outwards."""
        candidate, number = name, 1
        while candidate.casefold() in self.definition_names or self.schema.find(candidate):
            number += 1
            candidate = f"{name}_{number}"
        self.definition_names.add(candidate.casefold())
        table = derived_table(candidate, relation)
        definitions[table] = relation
        return table

    def _compound(self, node: Sql, parent: Scope | None, defined: Defined) -> Relation:
        if type(node) in (exp.Subquery, exp.Paren):
            only(node, ("this", "alias", "with_", *_RANKING))
            relation = self.query(node.this, parent, defined)
        elif type(node) in _OPERATORS:
            relation = self._set_operations(node, parent, defined)
        else:
            raise refusal(node)
        if not any(map(node.args.get, _RANKING)):
            return relation
        scope = Scope(parent, defined)
        source = Source(self._define("result", relation, scope.block.definitions))
        scope.sources[source] = ""
        scope.block.outer.update(relation.outer)
        self._star(scope, source)
        for key in node.args["order"].expressions if node.args.get("order") else ():
            key.set("this", _position(key.this, node))
        self._ranking(node, scope)
        return settle(scope.block, [JoinStep(source, "inner", [])], self.schema)

    def _set_operations(self, node: Sql, parent: Scope | None, defined: Defined) -> Relation:
        """sqlglot groups them from the left, as SQLite does. Elsewhere INTERSECT binds more tightly."""
        steps: list[tuple[str, Sql]] = []
        while not steps or (type(node) in _OPERATORS and not node.args.get("with_")):
            distinct = only(node, ("this", "expression", "distinct", *("with_", *_RANKING) * (not steps))).get(
                "distinct"
            )
            if not distinct and type(node) is not exp.Union:
                raise refusal(node, f"{_OPERATORS[type(node)].upper()} ALL")
            steps.append((_OPERATORS[type(node)] + " all" * (not distinct), node.expression))
            node = node.this
        terms = [("", self.query(node, parent, defined))]
        for operator, operand in reversed(steps):
            right = self.query(operand, parent, defined)
            if operator == "intersect" and self.dialect != "sqlite":
                terms[-1] = terms[-1][0], combine(operator, terms[-1][1], right)
            else:
                terms.append((operator, right))
        relation = terms[0][1]
        for operator, right in terms[1:]:
            relation = combine(operator, relation, right)
        return relation

    def _select(self, node: Sql, scope: Scope) -> Block:
        parts, block = only(node, _SELECT), scope.block
        links = self._from(parts, scope) if parts.get("from_") else []
        if parts.get("distinct"):
            block.distinct = not any(only(parts["distinct"], ()).values())
        self._items(node, scope)
        if parts.get("where"):
            block.where += self.conjuncts(parts["where"].this, scope)
        if parts.get("group"):
            keys = only(parts["group"], ("expressions",)).get("expressions")
            if not keys:
                raise CompileError("GROUP BY lists nothing.")
            block.per = [self._numbered(key, block) or self.value(key, scope) for key in keys]
        if block.measures and measures_in([*block.where, *(block.per or ()), *(c for k in links for c in k.on or ())]):
            raise CompileError("WHERE, ON and GROUP BY cannot hold an aggregate.")
        if parts.get("having"):
            block.having = self.conjuncts(parts["having"].this, scope)
        self._ranking(node, scope)
        return settle(block, links, self.schema)

    def _from(self, parts: dict[str, Sql], scope: Scope) -> list[JoinStep]:
        first, joins = parts["from_"].this, parts.get("joins") or []
        while type(first) is exp.Subquery and type(first.this) in (exp.Table, exp.Subquery) and not first.alias:
            first = only(first, ("this",))["this"]  # FROM (a JOIN b) JOIN c
            joins = [*(first.args.pop("joins", None) or ()), *joins]
        links = [JoinStep(self._source(first, scope), "inner", [])]
        for join in joins:
            given = only(join, ("this", "on", "using", "side", "kind", "method"))
            if join.kind not in ("", "INNER", "OUTER", "CROSS") or join.method not in ("", "NATURAL"):
                raise refusal(join, "This kind of join")
            before, kind = list(scope.sources), _SIDES[join.side]
            if kind in ("right", "full") and self.dialect != "sqlite" and any(map(_is_comma, joins)):
                raise refusal(join, "A right or full join beside a comma join")
            source = self._source(join.this, scope)
            shared = [column.name for column in given.get("using") or ()]
            if join.method:
                shared = [c.name for c in source.table.columns if any(s.table.find(c.name) for s in before)]
            if shared and kind in ("right", "full"):
                raise refusal(join, "USING or NATURAL in a right or full join")
            links.append(JoinStep(source, kind, [self._shared(name, before, source, scope) for name in shared]))
        for link, join in zip(links[1:], joins, strict=True):  # SQLite lets an inner join's ON name later tables
            if join.args.get("on") and link.on is not None:
                link.on.extend(self.conjuncts(join.args["on"], scope))
        return links

    def _shared(self, name: str, before: list[Source], source: Source, scope: Scope) -> Expr:
        left: Expr = scope.own(name, before)
        if left is None:
            raise UnknownNameError(f"USING names {name}, which the tables before {source.table.name} lack.")
        right: Expr = source.named(name)
        scope.merged.add(right)
        return b.Compare("=", left, right)

    def _source(self, node: Sql, scope: Scope) -> Source:
        alias = node.args.get("alias")
        if type(node) is exp.Table and type(node.this) is exp.Identifier and not (alias and alias.columns):
            only(node, ("this", "db", "alias"))
            name, namespace = node.name, node.db or None
            if namespace and self.dialect == "sqlite" and namespace.lower() == "main":
                namespace = None
            table = (None if node.db else scope.defined.get(name.casefold())) or self.schema.table(name, namespace)
        elif type(node) is exp.Subquery:
            name, relation = "", self.query(node, scope.parent, scope.defined, alias)
            table = self._define(node.alias or "result", relation, scope.block.definitions)
            scope.block.outer.update(relation.outer)
        else:
            raise refusal(node, "This kind of table")
        source = Source(table, alias.name if alias else None)
        scope.sources[source] = (source.alias or name).casefold()
        return source

    def _items(self, node: Sql, scope: Scope) -> None:
        block = scope.block
        if not node.expressions:
            raise CompileError("SELECT lists nothing.")
        for item in node.expressions:
            if type(item) is exp.Star:
                only(item, ())
                if not scope.sources or (scope.merged and self.dialect != "sqlite"):
                    raise refusal(node, "* without FROM, or beside USING,")
                for source in scope.sources:
                    self._star(scope, source, scope.merged)
            elif type(item) is exp.Column and type(item.this) is exp.Star:
                only(item.this, ())
                if not (sources := scope.named(item.table, item.db)):
                    raise scope.unknown("*", item.table)
                for source in sources:
                    self._star(scope, source)
            else:
                if type(item) is exp.Alias:
                    block.names[len(block.items)] = item.alias
                block.items.append(self.value(item.this if type(item) is exp.Alias else item, scope))
        scope.outputs = {name.casefold(): block.items[index] for index, name in reversed(block.names.items())}

    def _star(self, scope: Scope, source: Source, left_out: set[Field] | None = None) -> None:
        scope.block.stars[len(scope.block.items)] = source
        scope.block.items += [f for f in map(source.field, source.table.columns) if not left_out or f not in left_out]

    def _numbered(self, node: Sql, block: Block) -> Expr | None:
        node = bare(node)
        if not (type(node) is exp.Literal and node.is_int):
            return None
        if not 0 < int(node.this[:9]) <= len(block.items):
            raise CompileError(f"There is no selected column number {node.this[:20]}.")
        return block.items[int(node.this) - 1]

    def _ranking(self, node: Sql, scope: Scope) -> None:
        block = scope.block
        for key in only(node.args["order"], ("expressions",))["expressions"] if node.args.get("order") else ():
            parts = only(key, ("this", "desc", "nulls_first"))
            value = (
                self._numbered(key.this, block) or self._output(bare(key.this), scope) or self.value(key.this, scope)
            )
            descending = bool(parts.get("desc"))
            may_be_null = getattr(value, "function", "") != "count"
            block.order.append(b.SortKey(value, descending, may_be_null and descending == bool(parts["nulls_first"])))
        block.limit, block.offset = (self._count(node.args.get(clause)) for clause in ("limit", "offset"))

    def _output(self, node: Sql, scope: Scope) -> Expr | None:
        """In ORDER BY, a bare name is first of all the name of a selected item."""
        if type(node) is not exp.Column or node.table:
            return None
        name = node.name.casefold()
        if name in scope.outputs or self.dialect == "sqlite":
            return scope.outputs.get(name)
        plain = (item for index, item in enumerate(scope.block.items) if index not in scope.block.names)
        return next((item for item in plain if type(item) is Field and item.column.name.casefold() == name), None)

    def _count(self, clause: Sql) -> int | None:
        if clause is None:
            return None
        options = clause.args.get("limit_options")
        if options:
            only(options, ("rows",))
        parts = only(clause, ("expression", "count", "direction", "limit_options"))
        number = bare(parts.get("expression") or parts.get("count") or exp.Literal.number(1))
        if type(number) is exp.Neg and number.is_int and self.dialect == "sqlite" and number.to_py():
            return None
        if not (type(number) is exp.Literal and number.is_int and len(number.this) < 19):
            raise refusal(clause, "A count of rows that is no plain number")
        return int(number.this)


def _is_comma(join: Sql) -> bool:
    return not any(map(join.args.get, ("on", "using", "side", "kind", "method")))


def _position(key: Sql, compound: Sql) -> Sql:
    """A sort key of a set operation, as the number of the item that spells it, if one does."""
    for select in compound.find_all(exp.Select, bfs=False):
        if select.parent_select is compound.parent_select and not select.is_star:
            for number, item in enumerate(select.expressions, 1):
                is_named = type(key) is exp.Column and not key.table and item.alias_or_name.lower() == key.name.lower()
                if not key.is_int and (is_named or item.unalias() == key):
                    return exp.Literal.number(number)
    return key
