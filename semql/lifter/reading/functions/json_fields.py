"""`settings->>'plan'` and JSON_EXTRACT, as a path into a JSON column.

SemQL gives a field the type that its values have, as SQLite does. The other engines give text, which SQL then casts.
"""

from __future__ import annotations

from sqlglot import exp

from semql import tree as t
from semql.compiler.binder.names import is_json
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import FALSE, TRUE, Expr, Field
from semql.errors import did_you_mean
from semql.lifter.reading.number_types import DECIMAL, INTEGER
from semql.lifter.reading.reads import TESTED, Readers, Reads
from semql.lifter.reading.syntax import Sql, bare, only, refusal
from semql.schema import NUMERIC

_EXTRACTIONS = (exp.JSONExtractScalar, exp.JSONValue)
_NOTES = ("only_json_types", "json_subtype")  # sqlglot's notes on the dialect


def typed_field(node: Sql, reads: Reads) -> Expr | None:
    """For a cast: the field itself, if it holds numbers or truth values."""
    if type(bare(node)) not in _EXTRACTIONS:
        return None
    field = _field(bare(node), reads)
    if field.kind not in (*NUMERIC, "boolean"):
        return None
    return reads.types.note(field, DECIMAL if field.kind in ("real", "number") else INTEGER)


def _scalar(node: Sql, reads: Reads) -> Expr:
    field = _field(node, reads)
    if field.kind == "datetime":
        raise refusal(node, "The text of a JSON field that SemQL reads as a moment")
    if reads.dialect == "sqlite":
        return field
    if reads.dialect == "mysql" and (type(node) is not exp.JSONValue or field.kind == "boolean"):
        raise refusal(node, "MySQL's text for a JSON null or truth value (JSON_VALUE gives NULL)")
    if field.kind == "boolean":
        return b.Case(tuple(b.When(b.Compare("=", field, truth), t.String(truth.name)) for truth in (TRUE, FALSE)))
    if field.kind in ("real", "number"):
        raise refusal(node, "The text of a JSON fraction (cast it to a number)")
    return field if field.kind == "text" else b.Cast(field, t.Word("text"))


def _field(node: Sql, reads: Reads) -> b.JsonField:
    names: list[str] = []
    inner = node
    while type(inner) is exp.JSONExtract or inner is node:
        parts = only(inner, ("this", "expression", "path", *_NOTES))
        path = parts.get("expression") or parts.get("path")
        steps = path.expressions[1:] if type(path) is exp.JSONPath else []
        if not steps or any(type(step) is not exp.JSONPathKey or not isinstance(step.this, str) for step in steps):
            raise refusal(node, "A JSON path that is not a chain of names")
        names[:0] = (step.this for step in steps)
        inner = bare(inner.this)
    column = reads.value(inner)
    if reads.dialect not in TESTED or type(column) is not Field or not is_json(column.column):
        raise refusal(node, "A field of anything but a JSON column")
    known = dict(column.column.json_fields)
    if names[0] not in known and (did_you_mean(names[0], known) or names[0].casefold() in map(str.casefold, known)):
        raise refusal(node, "A JSON field that no row was seen to have, beside one with nearly that name,")
    return b.JsonField(
        column, tuple(map(t.String, names)), known.get(names[0], "other") if len(names) == 1 else "other"
    )


READERS: Readers = dict.fromkeys(_EXTRACTIONS, _scalar)
