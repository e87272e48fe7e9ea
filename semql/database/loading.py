"""From what an engine declares to the schema that queries see: settings, secrets, inferred keys and definitions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from semql.database.engines.base import Engine
from semql.database.first_look import with_first_look
from semql.database.keys import infer_foreign_keys
from semql.database.keys.uniqueness import CountedUniqueness
from semql.database.lineage import Lineage
from semql.database.secrets import Secrets
from semql.database.settings import Settings
from semql.database.settings.keys import listed_keys
from semql.database.settings.tables import TableSettings
from semql.errors import SourceError
from semql.schema import Schema


class Loaded(NamedTuple):
    schema: Schema
    secrets: Secrets
    uniqueness: CountedUniqueness
    lineage: Lineage


def load(engine: Engine, settings: Settings, namespaces: Sequence[str], reads_cells: bool, infers_keys: bool) -> Loaded:
    declared = engine.read_schema(namespaces)
    if not declared.tables:
        raise SourceError(f"{engine.label} has no tables that can be read.")
    added, removed = (listed_keys(settings.top.section("keys"), option, declared) for option in ("add", "remove"))
    unwanted = set(map(str, removed))
    tables, lineage = TableSettings(settings.top.section("tables"), declared), Lineage(declared)

    keys = [key for key in (*declared.foreign_keys, *added) if str(key) not in unwanted]
    schema = declared.with_keys(keys).with_tables(tables.visible_tables(lineage))
    if not schema.tables:
        raise settings.top.error(
            "tables", "Every table is hidden. To show a view of one, give the view hidden = false."
        )

    readable = engine if reads_cells else None
    secrets = Secrets(declared, lineage, tables.secret, readable)
    schema = with_first_look(schema, readable, secrets)
    if infers_keys:
        inferred = [key for key in infer_foreign_keys(schema, readable) if str(key) not in unwanted]
        schema = schema.with_keys([*schema.foreign_keys, *inferred])
    uniqueness = CountedUniqueness(schema, readable)
    schema = uniqueness.added_to(schema)

    define = settings.top.section("define")
    shown = {table.full_name for table in schema.tables}
    filters = [(name, section) for name, section in tables.filters if name in shown]
    if define.entries or filters:
        from semql.database.settings.definitions import with_definitions  # loads the parser and the compiler

        schema = with_definitions(schema, declared, define, filters)
    return Loaded(schema, secrets, uniqueness, lineage)
