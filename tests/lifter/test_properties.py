"""`from_sql` on generated schemas, rows and SQL."""

import contextlib
import sqlite3

from hypothesis import Phase, given, note, settings

import semql
from tests.compiler.engines import SQLite, unordered
from tests.compiler.test_properties import GENERATORS, SCALE, make_world
from tests.lifter.test_examples import LIFTS


class Writer:
    """Random SQL whose rows do not depend on the engine's choices: no LIMIT, and no column outside its group."""

    def __init__(self, rng, schema):
        self.rng, self.schema, self.count = rng, schema, 0

    def chance(self, probability):
        return self.rng.random() < probability

    def column(self, uses):
        alias, table = self.rng.choice(uses)
        names = [column.name for column in table.columns] if table else ["name", "a", "b"]
        return f"{alias}.{self.rng.choice(names)}"

    def use(self, table, depth):
        self.count += 1
        if table is None and depth and self.chance(0.15):
            return (f"x{self.count}", None), f"({self.select(3, [], depth - 1)}) AS x{self.count}"
        table = table or self.rng.choice(self.schema.tables)
        return (f"x{self.count}", table), f"{table.name} AS x{self.count}"

    def tables(self, depth):
        use, text = self.use(None, depth)
        uses = [use]
        for _ in range(self.rng.choice([0, 1, 1, 2, 2, 3])):
            alias, table = self.rng.choice(uses)
            keys = [*self.schema.keys_from(table), *self.schema.keys_to(table)] if table else []
            if keys and self.chance(0.85):
                key = self.rng.choice(keys)
                use, joined = self.use(key.parent if key.child is table else key.child, depth)
                child, parent = (alias, use[0]) if key.child is table else (use[0], alias)
                on = [f"{child}.{a} = {parent}.{b}" for a, b in zip(key.columns, key.references, strict=True)]
            else:
                use, joined = self.use(None, depth)
                on = [f"{self.column(uses)} = {self.column([use])}"] * self.chance(0.8)
            uses.append(use)
            on += [self.test(uses, [], 0)] * self.chance(0.15)
            kind = self.rng.choice(["JOIN"] * 14 + ["LEFT JOIN"] * 4 + ["RIGHT JOIN", "FULL JOIN"])
            text += f" {kind} {joined}" + f" ON {' AND '.join(on)}" * bool(on)
        return uses, text

    def test(self, uses, outer, depth):
        column, roll = self.column(uses), self.rng.random()
        if depth and roll < 0.2:
            inner = self.select(1, uses + outer, depth - 1)
            return self.rng.choice([f"{column} IN ({inner})", f"{column} NOT IN ({inner})", f"EXISTS ({inner})"])
        if roll < 0.3:
            return f"({self.test(uses, outer, 0)} OR {column} IS NULL)"
        other = self.column(outer or uses) if self.chance(0.35) else self.rng.randint(1, 3)
        return f"{column} {self.rng.choice(['=', '=', '<>', '<', '>=', 'IS NOT'])} {other}"

    def aggregate(self, uses):
        if self.chance(0.35):
            return "count(*)"
        value = self.rng.choice(["{}", "{}", "{}", "{} * {}", "coalesce({}, 1)"]).format(*map(self.column, [uses] * 2))
        return f"{self.rng.choice(['sum', 'count', 'avg', 'max'])}({'DISTINCT ' * self.chance(0.2)}{value})"

    def select(self, width, outer, depth):
        uses, tables = self.tables(depth)
        tests = [self.test(uses, outer, depth) for _ in range(self.rng.choice([0, 0, 1, 1, 2]))]
        rest = f" WHERE {' AND '.join(tests)}" * bool(tests)
        if self.chance(0.35):
            items = [self.column(uses) for _ in range(width)]
        else:
            keys = [self.column(uses) for _ in range(self.rng.choice([0, 1, 1, 2]))]
            items = [self.rng.choice(keys) if keys and self.chance(0.5) else self.aggregate(uses) for _ in range(width)]
            rest += f" GROUP BY {', '.join(keys)}" * bool(keys)
            if self.chance(0.4):
                rest += f" HAVING {self.aggregate(uses)} {self.rng.choice('<>=')} {self.rng.randint(0, 3)}"
        named = ", ".join(f"{item} AS {name}" for item, name in zip(items, ["name", "a", "b"], strict=False))
        return f"SELECT {'DISTINCT ' * self.chance(0.15)}{named} FROM {tables}{rest}"

    def query(self):
        width = self.rng.randint(1, 3)
        blocks = [self.select(width, [], 1) for _ in range(self.rng.choice([1] * 8 + [2, 3]))]
        return blocks[0] + "".join(
            f" {self.rng.choice(['UNION', 'UNION ALL', 'EXCEPT', 'INTERSECT'])} {b}" for b in blocks[1:]
        )


@settings(phases=[Phase.generate], max_examples=SCALE * 100)
@given(GENERATORS)
def test_generated_sql_keeps_its_rows(rng):
    world, schema = make_world(rng)
    with contextlib.closing(SQLite()) as engine:
        engine.load(schema, {name: [tuple(row.values()) for row in rows] for name, rows in world.rows.items()})
        for _ in range(15):
            sql = Writer(rng, schema).query()
            try:
                expected = unordered(engine.execute(sql))
                text = str(semql.from_sql(sql, schema))
            except sqlite3.OperationalError:  # a SQLite before 3.39 has no right or full join
                continue
            except semql.UnsupportedError as error:
                assert "outer join" in str(error) and "DISTINCT coalesce" in sql, sql
                continue
            except semql.SemQLError:
                note(sql)
                raise
            rows = unordered(engine.run(text))
            if rows != expected:
                note(f"{sql}\n{text}\n{semql.to_sql(text, schema)}")
            assert rows == expected


@settings(phases=[Phase.generate], max_examples=SCALE * 100)
@given(GENERATORS)
def test_mangled_sql_gives_a_query_or_a_semql_error(shop, rng):
    spare = [word for sql, _ in LIFTS for word in sql.replace("(", " ( ").replace(")", " ) ").split()] + list(
        "'\"`.;-["
    )
    for _ in range(20):
        words = rng.choice(LIFTS)[0].replace("(", "( ").replace(")", " )").split()
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(words))
            words[at : at + rng.randint(0, 1)] = rng.sample(spare, rng.randint(0, 1))
        sql = " ".join(words)
        note(sql)
        with contextlib.suppress(semql.SemQLError):
            query = semql.from_sql(sql, shop.schema, rng.choice(["sqlite", "sqlite", "postgres", "mysql"]))
            assert semql.parse(str(query)) == query
