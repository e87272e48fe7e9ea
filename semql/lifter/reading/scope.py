"""What the names in one SQL SELECT refer to."""

from __future__ import annotations

from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Expr, Field, Source
from semql.errors import UnknownNameError, did_you_mean
from semql.schema import Table

Defined = dict[str, Table]  # the WITH names in reach, case-folded


class Scope:
    """`merged` holds the right-hand fields of USING, which neither `*` nor an unqualified name finds."""

    __slots__ = ("block", "defined", "merged", "outputs", "parent", "sources")

    def __init__(self, parent: Scope | None, defined: Defined) -> None:
        self.parent, self.defined = parent, defined
        self.block = Block()
        self.sources: dict[Source, str] = {}  # with the case-folded name that SQL knows each by
        self.merged: set[Field] = set()
        self.outputs: dict[str, Expr] = {}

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

    def find(self, name: str, qualifier: str, namespace: str, is_own: bool = True) -> Expr | None:
        """A column of this block, else an output name, else a column of an enclosing block."""
        found: Expr = self.own(name, self.named(qualifier, namespace) if qualifier else None)
        if found is None and is_own and not qualifier:
            found = self.outputs.get(name.casefold())
        if found is None and self.parent and (outer := self.parent.find(name, qualifier, namespace, False)):
            found, self.block.outer[outer] = outer, None
        return found

    def unknown(self, name: str, qualifier: str) -> UnknownNameError:
        sources = self.named(qualifier) if qualifier else list(self.sources)
        if qualifier and not sources:
            return UnknownNameError(f"FROM has no table {qualifier}.{did_you_mean(qualifier, self.sources.values())}")
        hint = did_you_mean(name, (column.name for source in sources for column in source.table.columns))
        return UnknownNameError(f"There is no column {f'{qualifier}.' * bool(qualifier)}{name}.{hint}")
