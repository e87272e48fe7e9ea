"""What the names in one SQL SELECT refer to."""

from __future__ import annotations

from enum import IntEnum

from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Expr, Field, Source
from semql.errors import UnknownNameError, UnsupportedError, did_you_mean
from semql.schema import Table

Defined = dict[str, Table]  # the WITH names in reach, case-folded


class Outputs(IntEnum):
    """When a bare name means a selected item. Each engine has its own rule for each clause."""

    LAST = 0  # the engine does not look at them, so even a column of an enclosing query wins
    AFTER_COLUMNS = 1
    AFTER_KEYS = 2  # only a column of GROUP BY wins


class Scope:
    """`merged` holds the right-hand fields of USING, which neither `*` nor an unqualified name finds."""

    __slots__ = ("block", "defined", "merged", "outputs", "parent", "sees_outputs", "sources")

    def __init__(self, parent: Scope | None, defined: Defined) -> None:
        self.parent, self.defined = parent, defined
        self.block = Block()
        self.sources: dict[Source, str] = {}  # with the case-folded name that SQL knows each by
        self.merged: set[Field] = set()
        self.outputs: dict[str, Expr] = {}
        self.sees_outputs = Outputs.AFTER_COLUMNS

    def named(self, qualifier: str, namespace: str = "") -> list[Source]:
        wanted, namespace = qualifier.casefold(), namespace.casefold()
        found = [source for source, name in self.sources.items() if name == wanted]
        return [s for s in found if (s.table.namespace or namespace).casefold() == namespace] if namespace else found

    def own(self, name: str, sources: list[Source] | None = None) -> Field | None:
        """The column of that name, in the given sources or else in any."""
        found = [
            s.field(column) for s in (self.sources if sources is None else sources) if (column := s.table.find(name))
        ]
        if len(found) > 1:
            found = [field for field in found if field not in self.merged]
        if len(found) > 1:
            choices = " or ".join(f"{self.sources[field.source]}.{name}" for field in found)
            raise UnknownNameError(f"The column {name} is ambiguous: write {choices}.")
        return found[0] if found else None

    def find(self, name: str, qualifier: str, namespace: str) -> Expr | None:
        """A column of this block or of an enclosing one, or a selected item."""
        found = self._here(name, qualifier, namespace) or self._around(name, qualifier, namespace)
        return found or (None if qualifier else self.outputs.get(name.casefold()))

    def _here(self, name: str, qualifier: str, namespace: str) -> Expr | None:
        if qualifier:
            return self.own(name, self.named(qualifier, namespace))
        output = self.outputs.get(name.casefold()) if self.sees_outputs else None
        if output and self.sees_outputs == Outputs.AFTER_KEYS:
            keys = (key for key in self.block.per or () if type(key) is Field)
            return next((key for key in keys if key.column.name.casefold() == name.casefold()), output)
        return self.own(name) or output

    def _around(self, name: str, qualifier: str, namespace: str) -> Field | None:
        if self.parent is None:
            return None
        found = self.parent._here(name, qualifier, namespace) or self.parent._around(name, qualifier, namespace)
        if found is None:
            return None
        if type(found) is not Field:
            raise UnsupportedError(
                f"A subquery's use of {name}, which the query around it computes, has no form in SemQL."
            )
        self.block.outer[found] = None
        return found

    def has_hidden_columns(self) -> bool:
        return any(source.table.has_hidden for source in self.sources) or bool(
            self.parent and self.parent.has_hidden_columns()
        )

    def unknown(self, name: str, qualifier: str) -> UnknownNameError:
        sources = self.named(qualifier) if qualifier else list(self.sources)
        if qualifier and not sources:
            return UnknownNameError(f"FROM has no table {qualifier}.{did_you_mean(qualifier, self.sources.values())}")
        hint = did_you_mean(name, (column.name for source in sources for column in source.table.columns))
        return UnknownNameError(f"There is no column {f'{qualifier}.{name}' if qualifier else name}.{hint}")
