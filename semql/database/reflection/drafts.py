"""Tables that are still being described, by a server's catalog or by DDL, and the schema that they become."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from semql.database.reflection.choices import check_choices
from semql.database.reflection.declared import DeclaredKey, assemble
from semql.errors import SourceError, did_you_mean
from semql.schema import Column, Schema, Table

Name = tuple[str, str]  # namespace and table


@dataclass
class Draft:
    """`keys` holds (columns, parent, references). A partition names the table that it is `part_of`."""

    columns: dict[str, Column] = field(default_factory=dict)
    primary_key: Sequence[str] = ()
    unique: list[Sequence[str]] = field(default_factory=list)
    keys: list[tuple[Sequence[str], Name, Sequence[str]]] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)
    is_view: bool = False
    comment: str = ""
    has_hidden: bool = False
    part_of: Name | None = None
    view_sql: str = ""

    def spelling(self, name: str) -> str | None:
        """The column that a name in any letter case means."""
        return name if name in self.columns else next((c for c in self.columns if c.lower() == name.lower()), None)

    def change(self, name: str, **changes: object) -> None:
        if found := self.spelling(name):
            self.columns[found] = replace(self.columns[found], **changes)  # type: ignore[arg-type]


def finish(drafts: dict[Name, Draft], dialect: str, default: str, wanted: Sequence[str]) -> Schema:
    """The tables of the wanted namespaces, or of all. A partition's keys go to its parent, which stands for it."""
    chosen = pick_namespaces({namespace for namespace, _ in drafts}, wanted)
    tables = {
        name: _table(name, draft, default, dialect)
        for name, draft in drafts.items()
        if name[0] in chosen and draft.columns and draft.part_of not in drafts
    }
    keys = []
    for name, draft in drafts.items():
        for columns, target, references in draft.keys:
            child, (namespace, parent) = tables.get(_whole(name, drafts)), _whole(target, drafts)
            if child:
                keys.append(
                    DeclaredKey(child, columns, parent, references, namespace if namespace != default else None)
                )
    return assemble(tables.values(), keys, dialect, default)


def pick_namespaces(known: Iterable[str], wanted: Sequence[str]) -> set[str]:
    spellings = {name.lower(): name for name in known} | {name: name for name in known}
    for name in wanted:
        if name not in spellings and name.lower() not in spellings:
            raise SourceError(f"There is no schema {name} with tables that can be read.{did_you_mean(name, known)}")
    return {spellings.get(name) or spellings[name.lower()] for name in wanted} or set(known)


def _whole(name: Name, drafts: dict[Name, Draft]) -> Name:
    for _ in drafts:  # bounded, since DDL can describe a cycle
        parent = drafts[name].part_of if name in drafts else None
        if parent is None or parent not in drafts:
            break
        name = parent
    return name


def _table(name: Name, draft: Draft, default: str, dialect: str) -> Table:
    def spelled(names: Sequence[str]) -> tuple[str, ...]:
        found = tuple(filter(None, map(draft.spelling, names)))
        return found if len(found) == len(names) else ()

    for condition in draft.checks:
        for column, choices in check_choices(condition, dialect).items():
            draft.change(column, choices=choices)
    primary_key = spelled(draft.primary_key)
    unique = tuple(key for key in dict.fromkeys(map(spelled, draft.unique)) if key and key != primary_key)
    return Table(
        name[1],
        tuple(draft.columns.values()),
        primary_key,
        unique,
        namespace=name[0] if name[0] != default else None,
        is_view=draft.is_view,
        comment=draft.comment,
        has_hidden=draft.has_hidden,
        view_sql=draft.view_sql,
    )
