"""True and false as a column stores them: 1, 'Y', 'yes', or a date that is there."""

from __future__ import annotations

from neural.grounding.columns import StoredColumn
from neural.grounding.findings import UnfitValueError
from neural.grounding.storage import storage_of
from neural.grounding.trees import as_literal, both, either, one_of
from neural.text.aliases import FLAGS
from semql import tree as t
from semql.schema import NUMERIC, TEMPORAL

_OPPOSITES = {"1": "0", "t": "f", "y": "n", "yes": "no", "true": "false"}
_OPPOSITES |= {no: yes for yes, no in _OPPOSITES.items()}


def ground_flag(value: t.Value, stored: StoredColumn, truth: bool, dialect: str) -> t.Condition:
    kind, samples = stored.column.kind, stored.samples or stored.column.choices
    has_texts = any(isinstance(cell, str) for cell in samples)
    if kind == "boolean" and not has_texts and set(samples) <= {0, 1} and dialect not in ("sqlite", "mysql"):
        return t.Compare("=", value, t.Constant("true" if truth else "false"))
    if (storage := storage_of(stored)) and storage.unit != "year":
        return is_missing(value, stored, negated=truth)
    if not has_texts and (kind in (*NUMERIC, "boolean") or (samples and kind not in TEMPORAL)):
        if truth and not set(samples) <= {0, 1}:
            return t.Compare("!=", value, t.Number("0"))
        return t.Compare("=", value, t.Number("1" if truth else "0"))
    if not samples:
        spellings = tuple(t.String(text) for text, meaning in FLAGS.items() if meaning == truth)
        return t.InList(t.Call("lower", (value,)), spellings)
    if [str(cell).lower() for cell in samples] == ["x"]:  # a tick, or nothing
        return is_missing(value, stored, negated=truth)
    flags = [str(cell) for cell in samples if str(cell).strip().lower() in FLAGS]
    if not flags:
        raise UnfitValueError(f"{stored} holds neither yes nor no.")
    cells = [cell for cell in flags if FLAGS[cell.strip().lower()] == truth] or [_opposite(flags[0].strip())]
    return one_of([t.Compare("=", value, t.String(cell)) for cell in cells])


def _opposite(flag: str) -> str:
    other = _OPPOSITES[flag.lower()]
    if flag.isupper():
        return other.upper()
    return other.title() if flag.istitle() else other


def is_missing(value: t.Value, stored: StoredColumn, negated: bool) -> t.Condition:
    """NULL, or a cell that stands for no value."""
    fillers = [t.Compare("=", value, as_literal(cell)) for cell in stored.fillers]
    if not fillers:
        return t.IsNull(value, negated)
    if negated:
        return both(t.IsNull(value, negated), one_of(fillers, negated))
    return either(t.IsNull(value), one_of(fillers))
