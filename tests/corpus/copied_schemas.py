"""Finds schemas that copy an evaluation schema, in either of two ways.

The shape: under whatever names, the tables have the same keys between them and much the same kinds of column.
One table: it has another's unusual columns, as `arena(name, highest, lowest, average)` has those of a `stadium`.
"""

from collections import Counter
from itertools import product
from statistics import mean

import networkx as nx

from semql.english import stem
from semql.schema import NUMERIC, name_words

# Small schemas often have the same keys by chance, so they must match whole, and nearly column for column.
FEWEST_TABLES = 3
SMALL_LIKENESS = 0.95
LARGE_TABLES = 6
LARGE_LIKENESS = 0.85
LARGE_COVERAGE = 0.6  # of the larger schema's tables
TABLE_LIKENESS = 0.5  # below this, two tables cannot stand for each other

SHARED_COLUMNS = 4
SHARED_PART = 0.6  # of the corpus table's columns
UNUSUAL_COLUMNS = 3
USUAL_SCHEMAS = 5  # a column that this many schemas have is not unusual
# Every Django application and every warehouse has these.
STANDARD_TABLES = ("auth_", "django_", "DimDate")


def copied_shapes(corpus, evaluation):
    """The names of each corpus schema and evaluation schema that have one shape. Both map names to schemas."""
    ours = {name: _shape(schema) for name, schema in corpus.items()}
    theirs = {name: _shape(schema) for name, schema in evaluation.items()}
    return [(our, their) for our, their in product(ours, theirs) if _same_shape(ours[our], theirs[their])]


def copied_tables(corpus, evaluation, training):
    """Each corpus table that has an evaluation table's columns, with that table. Both are named `schema.table`."""
    schemas_with = Counter()
    for schema in [*training.values(), *corpus.values()]:
        schemas_with.update({column for table in schema.tables for column in _attributes(schema, table)})

    ours, theirs = _attributes_by_table(corpus), _attributes_by_table(evaluation)
    copies = []
    for our, their in product(ours, theirs):
        shared = ours[our] & theirs[their]
        if len(shared) < max(SHARED_COLUMNS, SHARED_PART * len(ours[our])):
            continue
        unusual = [column for column in shared if schemas_with[column] < USUAL_SCHEMAS]
        if len(unusual) >= UNUSUAL_COLUMNS:
            copies.append((our, their))
    return copies


def _key_columns(schema, table):
    return {*table.primary_key, *(column for key in schema.keys_from(table) for column in key.columns)}


def _attributes(schema, table):
    """The columns that are not keys, each as its words less the table's: `state.state_name` is `name`."""
    keys = _key_columns(schema, table)
    table_words = _stems(table.name)
    return {_stems(column.name) - table_words for column in table.columns if column.name not in keys} - {frozenset()}


def _stems(name):
    return frozenset(map(stem, name_words(name)))


def _attributes_by_table(schemas):
    return {
        f"{name}.{table.name}": _attributes(schema, table)
        for name, schema in schemas.items()
        for table in schema.tables
        if not table.name.startswith(STANDARD_TABLES)
    }


def _shape(schema):
    """The tables that keys join. Each counts its kinds of column, and each edge the keys from child to parent."""
    shape = nx.DiGraph()
    for (child, parent), keys in Counter((key.child, key.parent) for key in schema.foreign_keys).items():
        shape.add_edge(child, parent, keys=keys)
    for table in shape:
        keys = _key_columns(schema, table)
        shape.nodes[table]["kinds"] = Counter(_rough_kind(column, keys) for column in table.columns)
    return shape


def _rough_kind(column, keys):
    """Spider declares most dates as text and most flags as numbers, so finer kinds would hide a copy."""
    if column.name in keys:
        return "key"
    return "number" if column.kind in NUMERIC or column.kind == "boolean" else "text"


def _likeness(first, second):
    shared = first["kinds"] & second["kinds"]
    return 2 * shared.total() / (first["kinds"].total() + second["kinds"].total())


def _same_shape(first, second):
    smaller, larger = sorted([first, second], key=len)
    if len(smaller) >= max(LARGE_TABLES, LARGE_COVERAGE * len(larger)):
        least_likeness = LARGE_LIKENESS
    elif len(smaller) == len(larger) >= FEWEST_TABLES:
        least_likeness = SMALL_LIKENESS
    else:
        return False
    matcher = nx.isomorphism.DiGraphMatcher(
        larger,
        smaller,
        node_match=lambda one, other: _likeness(one, other) >= TABLE_LIKENESS,
        edge_match=lambda one, other: one["keys"] == other["keys"],
    )
    return any(
        mean(_likeness(larger.nodes[one], smaller.nodes[other]) for one, other in pairing.items()) >= least_likeness
        for pairing in matcher.subgraph_isomorphisms_iter()
    )
