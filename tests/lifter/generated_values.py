"""Strategies for expressions on `types.sql`, in each engine's own SQL: its casts, remainders, collations and names."""

import re

from hypothesis import strategies as st

# A form gives a number, a text, a date or a condition. `{n}`, `{s}`, `{d}` and `{c}` stand for others of those kinds.
_LEAVES = {
    "n": ["n", "price", "w", "id", "2", "0.5", "-3"],
    "s": ["status", "code", "'paid'", "'-'"],
    "d": ["placed", "seen"],
    "c": ["paid", "id > 2"],
}
_EVERYWHERE = {
    "n": """{n} + {n}; {n} * {n}; {n} / 2; {n} / nullif(n, 0); {n} % 2; {n} % 0.5; id % 2 - {n}; abs({n}); floor({n})
        ceil({n}); sign({n}); round({n}); round({n}, 1); coalesce({n}, 1); nullif({n}, {n}); CAST({n} AS DECIMAL(12, 1))
        CASE WHEN {c} THEN {n} ELSE {n} END; (SELECT avg({n}) FROM item); (SELECT sum({n}) / count(*) FROM item)
        (SELECT max(v) / 2 FROM (SELECT {n} AS v FROM item UNION SELECT NULL) AS t)""",
    "s": """substr({s}, 2); substr({s}, -2); substr({s}, 0, 2); substr({s}, -6, 3); substr({s}, n, 2)
        substr({s}, 2, id - 3)
        substr({s}, 1, id - 3); upper({s}); trim({s}); replace({s}, 'a', 'A'); coalesce({s}, {s})""",
    "d": "coalesce({d}, {d})",
    "c": """{n} > {n}; {n} = {n}; {s} = {s}; {s} < {s}; {s} LIKE 'p%'; {s} NOT LIKE '%-%'; code > 5; code = 7; {n} = '3'
        code IN (7, 12); code IN ('07', 12); code BETWEEN 4 AND 20; NOT {c}; {c} AND {c}; {c} OR {c}; {n} IS NULL
        {c} IS TRUE; {c} IS NOT FALSE; {d} > '2024-01-31'; {d} = '2024-01-31'; {d} <= {d}; {d} >= '2024-01-31 10:00:00'
        '2024-01-31' < {d}; {d} BETWEEN '2023-12-01' AND '2024-01-31'; {d} IN ('2024-01-31', '2024-05-15')
        (id, n) IN ((1, 10), (5, 2)); (id, n) <> (5, 3)""",
}
_SERVERS = {
    "n": """EXTRACT(MONTH FROM {d}); EXTRACT(QUARTER FROM {d}); EXTRACT(HOUR FROM seen); greatest({n}, {n})
        char_length({s})""",
    "s": "concat({s}, id, {s}); concat_ws('-', {s}, n, {s}); left({s}, 2); left({s}, id - 3); right({s}, 3)",
    "d": """{d} + INTERVAL '1' MONTH; {d} - INTERVAL '36' HOUR; {d} + INTERVAL '2' DAY; CAST({d} AS DATE)
        DATE '2024-01-31'""",
}
_POSTGRES_AND_DUCKDB = {
    "n": """CAST({n} AS INTEGER); {n}::bigint; code::int; paid::int; {n}::numeric; CAST({n} AS DOUBLE PRECISION)
        placed - DATE '2024-01-01'; EXTRACT(DOW FROM {d}); EXTRACT(ISODOW FROM {d}); date_part('day', {d}); trunc({n})
        EXTRACT(DOY FROM {d}); EXTRACT(EPOCH FROM seen - {d}); EXTRACT(DAY FROM seen - {d}); strpos({s}, 'a')""",
    "s": "{s} || {s}; split_part({s}, '-', 1); split_part({s}, 'a', 2); id::text",
    "d": """date_trunc('month', seen); date_trunc('week', seen); placed + id; {d}::timestamp
        {d} + id * INTERVAL '1 day'""",
    "c": "{s} ILIKE 'P%'; {n} IS DISTINCT FROM {n}; starts_with({s}, 'p'); n = ANY(ARRAY[3, 10])",
}
_OWN = {
    "sqlite": {
        "n": """CAST({n} AS INTEGER); CAST({s} AS REAL); CAST({n} AS NUMERIC); {c}; max({n}, {n})
            instr({s}, 'a'); code + 1
            length({s}); julianday({d}) - julianday({d}); CAST(strftime('%m', {d}) AS INTEGER); unixepoch({d})""",
        "s": "{s} || {n}; strftime('%Y-W%W', {d}); strftime('%w', {d})",
        "d": """date({d}, '+1 month'); date({d}); datetime({d}, 'start of month', '-2 hours'); datetime({d}, '+3 days')
            date({d}, 'start of year', '+1 year', '-1 day'); date({d}, 'weekday 0', '-6 days')""",
        "c": "{n} IS NOT {n}; {n}; {s}",
    },
    "duckdb": {
        "n": """{n} // 2; date_diff('day', {d}, {d}); date_diff('month', {d}, {d}); date_diff('quarter', {d}, {d})
            dayofweek({d}); second(seen); (SELECT count_if({c}) FROM item); (SELECT median({n}) FROM item)""",
        "s": "strftime({d}, '%d/%m/%Y')",
        "d": "date_trunc('quarter', {d})",
        "c": "contains({s}, 'a')",
    },
    "postgres": {
        "n": """div({n}::numeric, 2); (SELECT percentile_cont(0.25) WITHIN GROUP (ORDER BY {n}) FROM item)
            sqrt(abs({n}))""",
        "s": "to_char({d}, 'YYYY-MM-DD HH24:MI')",
    },
    "mysql": {
        "n": """CAST({n} AS SIGNED); CAST(code AS SIGNED); CAST({n} AS DOUBLE); {n} DIV 2; {c}
            instr({s}, 'paid'); code + 1
            instr({s}, '-'); datediff({d}, {d}); timestampdiff(HOUR, {d}, {d}); dayofweek({d}); weekday({d})
            if({c}, {n}, {n})""",
        "s": "date_format({d}, '%Y-%m-%d %H:%i')",
        "d": "date_sub({d}, INTERVAL 1 QUARTER); date({d})",
        "c": "{n} <=> {n}; {s} > 5; {n}; {s}",
    },
}
# `n` and `price` are both columns and selected names here.
_SCOPES = """
    SELECT status, sum(n) AS n FROM item GROUP BY status HAVING n > 5
    SELECT paid, sum(n) AS n FROM item GROUP BY paid HAVING sum(n) > 10
    SELECT -n AS n, count(*) FROM item GROUP BY n HAVING n > 2
    SELECT -n AS n FROM item GROUP BY item.n HAVING n > 2
    SELECT id % 2 AS n, count(*) FROM item GROUP BY n
    SELECT id % 2 AS m, count(*) FROM item GROUP BY m HAVING m > 0
    SELECT -id AS n FROM item WHERE n > 2
    SELECT -id AS m FROM item WHERE m < -2
    SELECT -id AS n, n + 1 FROM item
    SELECT -id AS m, m + 1 FROM item
    SELECT -id AS n FROM item WHERE n <> 99 ORDER BY n LIMIT 2
    SELECT -id AS n FROM item WHERE n <> 99 ORDER BY (n) LIMIT 2
    SELECT -id AS n FROM item WHERE n <> 99 ORDER BY n + 0 LIMIT 2
    SELECT paid, -sum(id) AS id FROM item GROUP BY paid ORDER BY id + 0 LIMIT 1
    SELECT paid, -sum(id) AS id FROM item GROUP BY paid ORDER BY sum(id) LIMIT 1
    SELECT -id AS n, rank() OVER (ORDER BY n) FROM item
    SELECT -id AS n FROM item QUALIFY rank() OVER (ORDER BY n) < 3
    SELECT id, rank() OVER (ORDER BY price) AS n FROM item QUALIFY n <= 3 AND rank() OVER (ORDER BY id) > 1
    SELECT id FROM item QUALIFY rank() OVER (ORDER BY id) <= 3 AND n > 0
    SELECT id FROM item WHERE id IN (SELECT t.m AS n FROM (SELECT id AS m FROM item) AS t WHERE n > 3)
    SELECT id, -id AS m FROM item WHERE EXISTS (SELECT 1 FROM item AS other WHERE other.n = -m)
    SELECT id, n AS m FROM item WHERE EXISTS (SELECT 1 FROM item AS other WHERE other.id = m)
"""
SCOPES = [line.strip() for line in _SCOPES.strip().splitlines()]


def _forms(dialect, kind):
    tables = [_EVERYWHERE, _OWN[dialect]]
    if dialect != "sqlite":
        tables.append(_SERVERS)
    if dialect in ("postgres", "duckdb"):
        tables.append(_POSTGRES_AND_DUCKDB)
    return [form.strip() for table in tables for form in re.split("[;\n]", table.get(kind, "")) if form.strip()]


@st.composite
def expressions(draw, dialect, kind, depth):
    if not depth or draw(st.integers(0, 4)) == 0:
        return draw(st.sampled_from(_LEAVES[kind]))
    form = draw(st.sampled_from(_forms(dialect, kind)))
    return "(" + re.sub(r"\{(.)\}", lambda part: draw(expressions(dialect, part[1], depth - 1)), form) + ")"


def value_queries(dialect):
    values = st.one_of([expressions(dialect, kind, depth) for depth in (1, 2, 3) for kind in "nsd"])
    tests = st.one_of([expressions(dialect, "c", depth) for depth in (1, 2, 3)])
    return values.map("SELECT id, {} FROM item".format) | tests.map("SELECT id FROM item WHERE {}".format)
