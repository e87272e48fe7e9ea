"""Hypothesis strategies for schemas with rows, and for queries on them.

@given(st.data())
def test_something(data):
    world = data.draw(worlds())                     # world.schema(), world.stored_rows()
    text = str(data.draw(any_queries(world)))       # SemQL that compiles on that schema
"""

from dataclasses import replace
from functools import lru_cache
from itertools import product

from hypothesis import strategies as st

from tests.compiler.generated import queries as q
from tests.compiler.generated.world import World

_IDENTITIES = {0: [()] * 4, 1: [(1,), (2,), (3,), (4,)], 2: [(1, 1), (1, 2), (2, 1), (2, 2)]}
_DAYS = ["2024-12-31", "2025-01-01", "2025-01-20", "2025-02-11", "2025-04-07"]
_CELLS = st.sampled_from(list(product([1, 2, None], [1, 2, 3, 5, None], [1, 2, 3, 5, None], [*_DAYS, None])))
_ROW_TESTS = st.sampled_from(["!=", ">=", "!=", "<", "null"])


def _some(elements, least, most):
    """A tuple of different elements. Each size is about as likely, where a list would mostly be full."""
    sizes = range(least, most + 1)
    return st.one_of([st.tuples(*[elements] * size) for size in sizes]).map(lambda found: tuple(dict.fromkeys(found)))


def _rarely(draw, one_in):
    return draw(st.integers(1, one_in)) == one_in


@st.composite
def worlds(draw, standing_filters=False):
    """Up to five tables in a tree. Each has a simple key, a composite key or, if nothing points to it, maybe none."""
    names = [f"t{number}" for number in range(draw(st.sampled_from([2, 3, 3, 4, 5, 1])))]
    edges = [draw(st.permutations([name, draw(st.sampled_from(names[:n]))])) for n, name in enumerate(names) if n]
    parents = {parent for _, parent in edges}
    shapes = [("id",), ("id", "part"), ()]
    primary = {name: draw(st.sampled_from(shapes[:2] if name in parents else shapes)) for name in names}
    keys = [q.Key(c, tuple(f"{p}_{column}" for column in primary[p]), p, primary[p]) for c, p in edges]
    world = World({}, primary, keys, {})
    for name in names:
        own = [key for key in keys if key.child == name]
        world.columns[name] = [*primary[name], "name", "a", "b", "day", *(c for key in own for c in key.columns)]
        identities = _IDENTITIES[len(primary[name])][: draw(st.sampled_from([4, 4, 4, 4, 4, 4, 4, 3, 2, 0]))]
        rows = [[*identity, *draw(_CELLS), *(c for key in own for c in draw(_targets(key)))] for identity in identities]
        world.rows[name] = [dict(zip(world.columns[name], row, strict=True)) for row in rows]
        if standing_filters and _rarely(draw, 6):
            world.filters[name] = q.Comparison(q.Column(name, "b"), draw(_ROW_TESTS), draw(st.integers(1, 3)))
    return world


def _targets(key):
    """Mostly the first rows, so that some parents have several children and some none; also NULL and dangling keys."""
    size = len(key.columns)
    rows = _IDENTITIES[size]
    return st.sampled_from([*rows[:2], *rows[:3], *rows, *rows, (None, 1)[:size], (9, 9)[:size]])


@lru_cache(maxsize=4)
class _Parts:
    """Strategies for the parts of a query on one world."""

    def __init__(self, world):
        self.tables = st.sampled_from(list(world.rows))
        plain = [q.Column(table, name) for table in world.rows for name in ("a", "b")]
        paths = [q.Column(key.child, "a", key) for key in world.keys]
        self.numbers = st.sampled_from(plain + paths)
        self.columns = st.sampled_from([q.Column(table, "name") for table in world.rows]) | self.numbers
        self.counts = st.builds(q.Aggregate, st.just("count"), table=self.tables)
        self.row_tests = self.tables.flatmap(self._tests_of)
        self.aggregates = self.counts | self.of_numbers("sum", "avg", "count", "min", "max")
        self.whole_numbers = self.counts | self.of_numbers("sum", "count", "max")
        unfiltered = self.aggregates | self.of_numbers("sum", "median", "percentile", "stddev")
        self.filtered = st.builds(replace, unfiltered, where=_some(self.row_tests, 1, 2))
        self.any_aggregates = unfiltered | self.filtered

    def of_numbers(self, *functions):
        distinct = st.sampled_from([False, False, False, True])
        return st.builds(q.Aggregate, st.sampled_from(functions), _some(self.numbers, 1, 2), distinct=distinct)

    def _tests_of(self, table):
        columns = st.sampled_from([q.Column(table, "a"), q.Column(table, "b")])
        return _some(st.builds(q.Comparison, columns, _ROW_TESTS, st.sampled_from([2, 3])), 1, 2)

    def tests(self, values):
        return st.builds(q.Comparison, values, st.sampled_from([">=", "!=", "<", "="]), st.sampled_from([1, 2, 0]))

    def per(self, least_keys=0):
        aggregates = self.whole_numbers | st.builds(replace, self.whole_numbers, where=_some(self.row_tests, 1, 1))
        return st.builds(q.Per, aggregates, _some(self.columns | self.tables.map(q.Month), least_keys, 2))


@st.composite
def rule_queries(draw, world):
    """Queries that use the six rules and nothing else."""
    parts = _Parts(world)
    columns = draw(_some(parts.columns, 0, 2))
    return q.Query(
        columns,
        draw(_some(parts.aggregates, 0 if columns else 1, 3)),
        draw(_some(parts.row_tests, 0, 2)),
        draw(_some(parts.tests(parts.counts | parts.aggregates), 0, 2)),
        (*columns, draw(parts.numbers)) if _rarely(draw, 6) else None,
        (draw(parts.tables),) if _rarely(draw, 6) else (),
    )


@st.composite
def filter_queries(draw, world):
    """Aggregates with their own filters, percentages and statistics, beside the six rules."""
    parts, query = _Parts(world), draw(rule_queries(world))
    results = draw(_some(parts.any_aggregates | parts.filtered.map(q.Percent), 1, 2))
    counts = st.builds(replace, parts.counts, where=_some(parts.row_tests, 1, 1))
    having = query.having[:1] + draw(_some(parts.tests(counts), 0, 1))
    return replace(query, results=query.results[:1] + results, having=having)


@st.composite
def per_queries(draw, world):
    """`per` values that are selected, tested, grouped by and aggregated again."""
    parts = _Parts(world)
    again = st.builds(q.Aggregate, st.sampled_from(["avg", "sum", "count", "max", "median"]), st.tuples(parts.per(1)))
    results = draw(_some(again | parts.aggregates, 0, 2))
    columns = draw(_some(parts.columns | parts.per(1), 0 if results else 1, 2))
    tests = draw(_some(st.tuples(parts.tests(parts.per())), 0, 1))
    return q.Query(columns, results, draw(_some(parts.row_tests, 0, 2)) + tests)


@st.composite
def series_queries(draw, world):
    """Shares and series, under filters of each kind and a ranking."""
    parts = _Parts(world)
    along = draw(parts.tables.map(q.Month) | parts.numbers)
    others = draw(_some(parts.columns.filter(lambda column: column.table != along.table or column.name == "b"), 0, 1))
    columns = tuple(dict.fromkeys([*others, along]))
    running = st.builds(q.Series, st.just("running"), parts.any_aggregates, st.just(along))
    functions = st.sampled_from(["previous", "change", "growth"])
    previous = st.builds(q.Series, functions, parts.any_aggregates, st.just(along), st.integers(1, 2))
    shares = st.builds(q.Share, parts.any_aggregates, _some(st.sampled_from(columns), 0, 1))
    where = draw(_some(parts.row_tests, 0, 2))
    is_bounded = isinstance(along, q.Month) and draw(st.booleans())
    if is_bounded:
        bound = q.Comparison(
            q.Column(along.table, "day"), draw(st.sampled_from([">=", "<"])), draw(st.sampled_from(_DAYS))
        )
        where += ((bound,),)
    results = draw(_some(previous, 1, 2) if is_bounded and draw(st.booleans()) else _some(running | shares, 1, 2))
    if not is_bounded:
        results += draw(_some(previous, 0, 1))
    most = st.builds(q.Most, st.integers(1, 2), parts.whole_numbers, st.sampled_from([(), others]))
    return q.Query(columns, results, where, draw(_some(parts.tests(parts.counts), 0, 1)), most=draw(st.none() | most))


@st.composite
def ranking_queries(draw, world):
    parts = _Parts(world)
    most = q.Most(draw(st.integers(1, 2)), draw(parts.numbers | parts.whole_numbers), draw(_some(parts.columns, 0, 2)))
    return q.Query(draw(_some(parts.columns, 1, 2)), (), draw(_some(parts.row_tests, 0, 1)), most=most)


KINDS = [rule_queries, filter_queries, per_queries, series_queries, ranking_queries]


def any_queries(world):
    return st.one_of([kind(world) for kind in KINDS])
