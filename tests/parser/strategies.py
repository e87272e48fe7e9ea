"""Hypothesis strategies for syntax trees. They are well formed, and need have no meaning on any schema."""

from hypothesis import strategies as st

from semql import tree as t
from semql.language import keywords

ODD_NAMES = ["a", "Unit Price", 'a"b', "città", "outer", "x1", "1x", "a.b", "ORDER", "orders", "--", "(", ""]
names = st.sampled_from(ODD_NAMES) | st.sampled_from(sorted(keywords()))
namespaces = st.none() | names
counts = st.integers(0, 20)
tables = st.builds(t.TableRef, names, namespaces)
numbers = st.sampled_from(["1", "0", "12", "0.5", ".5", "2.", "1e3"]).map(t.Number)
strings = st.text("a'\"-\n %", max_size=3).map(t.String)
columns = st.builds(t.ColumnRef, names, names, namespaces, st.integers(0, 2))
bare_names = st.builds(t.Output, names)
leaves = st.one_of(
    columns,
    numbers,
    strings,
    bare_names,
    st.sampled_from(["null", "true", "false"]).map(t.Constant),
    st.builds(t.CountRows, st.none() | tables),
    st.builds(t.Path, columns | st.builds(t.Path, columns, names), names),
)
bounds = st.just(t.Bound("current")) | st.builds(
    t.Bound, st.sampled_from(["preceding", "following"]), st.none() | counts
)
frames = st.builds(t.Frame, st.sampled_from(["rows", "range", "groups"]), bounds, bounds)


def several(elements, least=1):
    return st.lists(elements, min_size=least, max_size=least + 2).map(tuple)


def among(*options):
    return st.sampled_from(options)


def opaque(strategy):
    """The same strategy with a short `repr`. Hypothesis spells out nested ones, which takes megabytes here."""

    @st.composite
    def part(draw):
        return draw(strategy)

    return part()


def sort_keys(value):
    return st.builds(t.SortKey, value, st.booleans(), st.booleans())


def aggregates(value):
    quantifiers = among(None, "distinct", "all")
    return st.one_of(
        st.builds(t.Aggregate, among("sum", "count", "avg", "min", "max", "median", "stddev"), value, quantifiers),
        st.builds(t.Aggregate, st.just("any"), value),
        st.builds(t.Aggregate, st.just("group_concat"), value, quantifiers, st.none() | strings),
        st.builds(t.Aggregate, st.just("percentile"), value, quantifiers, fraction=numbers),
    )


def conditions(value, query):
    tests = st.one_of(
        st.builds(t.Compare, among("=", "!=", "<", ">", "<=", ">=", "like", "not like"), value, value),
        bare_names,
        st.builds(t.IsNull, value, st.booleans()),
        st.builds(t.Between, value, value, value, st.booleans()),
        st.builds(t.InList, value, several(value), st.booleans()),
        st.builds(t.InQuery, value, query, st.booleans()),
        st.builds(t.Exists, query),
    )
    return st.recursive(
        opaque(tests),
        lambda inner: st.builds(t.Not, inner) | st.builds(t.Junction, among("and", "or"), several(inner, 2)),
        max_leaves=3,
    )


def values(value, query):
    """Those one level above `value` and `query`."""
    condition = opaque(conditions(value, query))
    windowed = st.one_of(
        aggregates(value),
        st.just(t.Call("rank", ())),
        st.builds(t.Call, st.just("lag"), several(value)),
        st.builds(t.Filtered, aggregates(value), condition),
    )
    return st.one_of(
        value,
        aggregates(value),
        st.builds(t.Negate, value),
        st.builds(t.Arithmetic, among("+", "-", "*", "/", "%", "||"), value, value),
        st.builds(t.Call, among("year", "year_quarter", "round"), st.tuples(value)),
        st.builds(t.Call, among("coalesce", "least"), several(value, 2)),
        st.builds(t.Call, st.just("date_trunc"), st.tuples(value, among("year", "quarter").map(t.Word))),
        st.builds(t.Cast, value, among("integer", "real", "text").map(t.Word)),
        st.builds(t.Case, several(st.builds(t.When, condition, value)), st.none() | value),
        st.builds(t.Subquery, query),
        st.builds(t.Filtered, value | aggregates(value), condition),
        st.builds(t.Per, value | aggregates(value), several(value, 0)),
        st.builds(t.Percent, value),
        st.builds(t.Share, value, several(value, 0)),
        st.builds(t.Series, st.just("running"), value, several(value)),
        st.builds(t.Series, among("previous", "change", "growth"), value, several(value), st.none() | counts),
        st.builds(t.Window, windowed, several(value, 0), several(sort_keys(value), 0), st.none() | frames),
    )


def queries(value, query):
    """Those made of `value`, with `query` for their subqueries."""
    condition = st.none() | opaque(conditions(value, query))
    items = value | st.builds(t.Star, tables) | st.builds(t.Named, value, names)
    rankings = st.one_of(
        st.none(),
        st.builds(t.Superlative, among("most", "least"), value, counts, several(value, 0), st.booleans()),
        st.builds(t.Order, several(sort_keys(value)), st.none() | counts, st.none() | counts),
        st.builds(t.Order, limit=counts, offset=st.none() | counts),
        st.builds(t.Order, offset=counts),
    )
    via = st.one_of(
        st.builds(t.ViaKey, columns),
        st.builds(t.ViaTable, st.builds(t.TableRef, names)),  # with a namespace, it would read as a key
        st.builds(t.Join, among("inner", "left", "right", "full"), tables, st.none() | names, condition),
        st.builds(t.Join, st.just("cross"), tables, st.none() | names),
    )
    per = st.none() | several(value, 0)
    block = st.builds(t.Select, several(items), condition, rankings, per, several(via, 0), st.booleans())
    body = block | st.builds(t.SetOperation, among("union", "union all", "intersect", "except"), block, query)
    return body | st.builds(t.With, several(st.builds(t.Definition, names, query)), body)


_LEAVES = opaque(leaves)
_SMALLEST_QUERIES = st.builds(t.Select, st.tuples(_LEAVES))
_SMALL_VALUES = opaque(values(_LEAVES, _SMALLEST_QUERIES))
_SMALL_QUERIES = opaque(queries(_LEAVES, _SMALLEST_QUERIES))
VALUES = values(_SMALL_VALUES, _SMALLEST_QUERIES)
CONDITIONS = conditions(_SMALL_VALUES, _SMALL_QUERIES)
QUERIES = queries(_SMALL_VALUES, _SMALL_QUERIES)
