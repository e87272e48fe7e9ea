"""Hypothesis strategies for small schemas, and for walks through their masks."""

from hypothesis import strategies as st

from semql import actions as a
from semql import tree as t
from semql.schema import Column, ForeignKey, Schema, Table

NAMES = ["name", "order", "Unit Price", "outer", 'a"b', "città", "select", "x1"]
COLUMNS = [{"kind": kind} for kind in ("integer", "real", "text", "date", "boolean")]
COLUMNS.append({"kind": "other", "declared_type": "JSON", "json_fields": (("seats", "integer"), ("plan", "text"))})
LITERALS = {
    "STRING": ["", "it's", "%a_", "2024-02-29", "x\ny", '"; DROP TABLE t; --'],
    "NUMBER": ["0", "2", "0.5"],
    "COUNT": [0, 2, 3],
}
SHORTEST = [a.End(), *map(a.ApplyRule, ("column", "count_rows", "select", "eq", "number", "most"))]
FREE_CHOICES = 40  # after which a walk takes the shortest way out


@st.composite
def schemas(draw):
    """Keys may form cycles, run in parallel, point to their own table, or leave tables unconnected."""
    names = st.lists(st.sampled_from(NAMES), min_size=1, max_size=4, unique=True)
    tables = []
    for name in draw(names):
        columns = [Column(column, **draw(st.sampled_from(COLUMNS))) for column in draw(names)]
        tables.append(Table(name, (Column("id", "integer"), *columns), draw(st.sampled_from([("id",), ()]))))
    places = [(table, column.name) for table in tables for column in table.columns if not column.json_fields]
    parents = draw(st.dictionaries(st.sampled_from(places), st.sampled_from(tables), max_size=6))
    keys = [ForeignKey(child, (name,), parent, ("id",)) for (child, name), parent in parents.items()]

    def column():
        return t.ColumnRef(draw(st.sampled_from(tables)).name, "id")

    total = t.Aggregate("sum", column())
    definitions = {
        "twice": t.Arithmetic("*", t.Number("2"), column()),
        "big": t.Compare(">", column(), t.Number("1")),
        "total": total,
        "large total": t.Compare(">", t.Output("total"), t.Number("1")),
        "grand total": t.Per(total, ()),
    }
    return Schema(tables, keys, definitions=definitions)


@st.composite
def walks(draw):
    """A schema, and a query that its masks allow."""
    schema = draw(schemas())
    masks = a.Masks(schema, depth=draw(st.integers(4, 8)))
    state, actions = a.State.start(), []
    while not state.done:
        mask = masks.after(state)
        literals = map(a.WriteValue, LITERALS.get(state.slot.terminal, []))
        allowed = [*mask, *(literal for literal in literals if literal in mask)]
        assert allowed, f"dead end after {actions}"
        short = [action for action in SHORTEST if action in allowed]
        if short and (len(actions) > FREE_CHOICES or not draw(st.booleans())):
            allowed = short[:1]
        elif draw(st.booleans()):  # or the many functions would crowd out the rest
            allowed = [action for action in allowed if not _is_call(action)] or allowed
        actions.append(draw(st.sampled_from(allowed)))
        state = state.apply(actions[-1])
    return schema, state.query


def _is_call(action):
    return isinstance(action, a.ApplyRule) and action.name.startswith("call_")
