"""Strategies for SQL on a generated world: joins, groups, derived tables, windows, and the idioms of the short forms.

The rows never depend on an engine's choices: no LIMIT, no column outside its group, and no numbering of ties.
"""

from hypothesis import strategies as st

_DERIVED_COLUMNS = ("name", "a", "b")


class Writer:
    """Each choice is drawn, and the first option is the simplest, so a failure shrinks to a short query."""

    def __init__(self, draw, schema):
        self.draw, self.schema, self.count = draw, schema, 0

    def one_of(self, *options):
        return self.draw(st.sampled_from(options))

    def one_in(self, odds):
        return self.draw(st.integers(1, odds)) == odds

    def column(self, uses):
        alias, table = self.one_of(*uses)
        names = [column.name for column in table.columns if column.name != "day"] if table else _DERIVED_COLUMNS
        return f"{alias}.{self.one_of(*names)}"

    def use(self, table, depth):
        self.count += 1
        alias = f"x{self.count}"
        if table is None and depth and self.one_in(3):
            return (alias, None), f"({self.select(3, [], depth - 1)}) AS {alias}"
        table = table or self.one_of(*self.schema.tables)
        return (alias, table), f"{table.name} AS {alias}"

    def tables(self, depth, kinds=("JOIN",) * 7 + ("LEFT JOIN",) * 2 + ("RIGHT JOIN", "FULL JOIN")):
        use, text = self.use(None, depth)
        uses = [use]
        for _ in range(self.one_of(0, 1, 1, 0, 2, 3)):
            alias, table = self.one_of(*uses)
            keys = [*self.schema.keys_from(table), *self.schema.keys_to(table)] if table else []
            if keys and not self.one_in(7):
                key = self.one_of(*keys)
                use, joined = self.use(key.parent if key.child is table else key.child, depth)
                child, parent = (alias, use[0]) if key.child is table else (use[0], alias)
                on = [f"{child}.{a} = {parent}.{b}" for a, b in zip(key.columns, key.references, strict=True)]
            else:
                use, joined = self.use(None, depth)
                is_keyed = use[1] and use[1].primary_key and self.one_in(2)
                on = [f"{self.column(uses)} = {f'{use[0]}.id' if is_keyed else self.column([use])}"]
            uses.append(use)
            if self.one_in(7):
                on.append(self.test(uses))
            text += f" {self.one_of(*kinds)} {joined} ON {' AND '.join(on)}"
        return uses, text

    def test(self, uses, outer=(), depth=0):
        column = self.column(uses)
        if depth and self.one_in(5):
            inner = self.select(1, [*uses, *outer], depth - 1)
            return self.one_of(f"{column} IN ({inner})", f"{column} NOT IN ({inner})", f"EXISTS ({inner})")
        if self.one_in(8):
            return f"({self.test(uses, outer)} OR {column} IS NULL)"
        other = self.column(outer or uses) if self.one_in(3) else self.one_of(1, 2, 3)
        return f"{column} {self.one_of('>=', '<>', '=', '<')} {other}"

    def where(self, uses, outer=(), depth=0):
        tests = [self.test(uses, outer, depth) for _ in range(self.one_of(0, 0, 1, 1, 2))]
        return f" WHERE {' AND '.join(tests)}" if tests else ""

    def aggregate(self, uses):
        if not self.one_of(False, True, True):
            return "count(*)"
        value = self.one_of("{}", "{}", "{}", "{} * {}", "coalesce({}, 1)").format(self.column(uses), self.column(uses))
        if self.one_in(4):
            value = f"CASE WHEN {self.test(uses)} THEN {self.one_of(value, '1', '1 ELSE 0', f'{value} ELSE 0')} END"
        return f"{self.one_of('sum', 'count', 'max', 'avg')}({'DISTINCT ' if self.one_in(6) else ''}{value})"

    def window(self, values):
        """`values` draws what the window is computed from."""
        partition = f"PARTITION BY {values()}" if self.one_in(2) else ""
        order = f"ORDER BY {values()} {self.one_of('ASC', 'DESC')}"
        if self.one_in(2):
            return f"{self.one_of('rank', 'dense_rank', 'cume_dist')}() OVER ({partition} {order})"
        frame = self.one_of("", order, f"{order} RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING")
        return f"{self.one_of('sum', 'count', 'max')}({values()}) OVER ({partition} {frame})"

    def select(self, width, outer, depth):
        uses, tables = self.tables(depth)
        rest = self.where(uses, outer, depth)
        is_grouped = self.one_in(2)
        keys = [self.column(uses) for _ in range(self.one_of(1, 0, 1, 2))] if is_grouped else []

        def value():
            if not is_grouped:
                return self.column(uses)
            return self.one_of(*keys) if keys and self.one_in(2) else self.aggregate(uses)

        items = [self.window(value) if self.one_in(8) else value() for _ in range(width)]
        if keys:
            rest += f" GROUP BY {', '.join(keys)}"
        if is_grouped and self.one_in(3):
            rest += f" HAVING {self.aggregate(uses)} {self.one_of('>', '<', '=')} {self.one_of(1, 0, 2, 3)}"
        named = ", ".join(f"{item} AS {name}" for item, name in zip(items, _DERIVED_COLUMNS, strict=False))
        return f"SELECT {'DISTINCT ' if self.one_in(7) else ''}{named} FROM {tables}{rest}"

    def any_query(self):
        width = self.one_of(1, 2, 3)
        text = self.select(width, [], 1)
        if self.one_in(6):
            text += f" {self.one_of('UNION', 'UNION ALL', 'EXCEPT', 'INTERSECT')} {self.select(width, [], 0)}"
        return text

    def idiom(self):
        """SQL that is a short form, or that only NULLs, repeats or missing partners keep from being one."""
        uses, tables = self.tables(0, ("JOIN", "JOIN", "JOIN", "LEFT JOIN"))
        rows = f"FROM {tables}{self.where(uses)}"
        key, other, value = (self.column(uses) for _ in range(3))
        total, test, filled = self.aggregate(uses), self.test(uses), self.one_of("", f"{key} IS NOT NULL")
        if filled:
            rows += f" {'AND' if ' WHERE ' in rows else 'WHERE'} {filled}"
        groups = f"{rows} GROUP BY {key}, {other}"
        if self.one_in(5):
            groups += f" HAVING {self.aggregate(uses)} > 1"
        direction, again = self.one_of("DESC", "ASC"), self.one_of("avg(v)", "count(*)", "max(v)", "sum(k * v)")
        table, series = self.one_of(*self.schema.tables).name, self.one_of(f"PARTITION BY {other}", "")
        ranked = f"rank() OVER (PARTITION BY {key} ORDER BY {{}} {direction}) AS r"
        return self.one_of(
            f"SELECT {key}, 100.0 * sum(CASE WHEN {test} THEN 1 ELSE 0 END) / count(*) {rows} GROUP BY {key}",
            f"SELECT sum(CASE WHEN {test} THEN {value} END), {total} {rows}",
            f"SELECT {key}, sum({test}), count(*) FILTER (WHERE {test}) {rows} GROUP BY {key}",
            f"SELECT {again} FROM (SELECT {key} AS k, {total} AS v {rows} GROUP BY {key}) AS t",
            f"SELECT {again} FROM (SELECT {key} AS k, {total} AS v {groups}) AS t WHERE v > 1",
            f"SELECT k, {again} FROM (SELECT {key} AS k, {total} AS v {groups}) AS t GROUP BY k",
            f"SELECT v, {again} FROM (SELECT {key} AS k, {total} AS v {rows} GROUP BY {key}) AS t GROUP BY v",
            f"SELECT k, v FROM (SELECT {key} AS k, {other} AS v, {ranked.format(value)} {rows}) AS t WHERE r = 1",
            f"SELECT k, v FROM (SELECT {key} AS k, {other} AS v, {ranked.format(total)} {groups}) AS t WHERE r <= 2",
            f"SELECT u.name, v FROM (SELECT {key} AS k, {other} AS v, {ranked.format(value)} {rows}) AS t"
            f" JOIN {table} AS u ON u.{self.one_of('id', 'a')} = t.{self.one_of('k', 'v')} WHERE r = 1",
            f"SELECT {key}, {other}, 100.0 * {total} / sum({total}) OVER (PARTITION BY {other}) {groups}",
            f"SELECT {key}, 100.0 * {total} / sum({total}) OVER () {rows} GROUP BY {key}",
            f"SELECT {key}, 100.0 * {total} / (SELECT {total} {self.one_of(rows, f'FROM {tables}')}) {rows} GROUP BY 1",
            f"SELECT {key}, {other}, sum({total}) OVER ({series} ORDER BY {key}) {groups}",
            f"SELECT {key}, {total} - lag({total}) OVER (ORDER BY {key}) {rows} GROUP BY {key}",
            f"SELECT v FROM (SELECT {value} AS v, avg({value}) OVER (PARTITION BY {key}) AS m {rows}) t WHERE v >= m",
            f"SELECT t.b FROM {table} t WHERE t.a >= (SELECT {self.one_of('avg', 'max', 'count')}(a) FROM {table} u"
            f" WHERE u.name = t.name{self.one_of('', ' AND u.b > 1', ' AND u.name = 1')})"
            f"{self.one_of('', ' AND t.b > 1', ' AND t.name = 1')}",
        )


@st.composite
def any_queries(draw, schema):
    return Writer(draw, schema).any_query()


@st.composite
def idioms(draw, schema):
    return Writer(draw, schema).idiom()
