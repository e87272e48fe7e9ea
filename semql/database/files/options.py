"""The `[files]` settings, which decide what a file leaves open, and the errors that point to them."""

from __future__ import annotations

import io
from dataclasses import dataclass, field, replace
from typing import Any

from semql.database.settings.section import Section
from semql.errors import SourceError, did_you_mean

_FOR_ANY_TABLE = {
    "separator": str,
    "encoding": str,
    "decimal": str,
    "dates": str,
    "nulls": list,
    "totals": bool,
    "header_row": int,
    "last_row": int,
    "skip": bool,
    "types": dict,
}
_CHOICES = {"decimal": (".", ","), "dates": ("day-first", "month-first", "year-first")}
_TYPES = ("text", "number", "date")


@dataclass(frozen=True)
class Options:
    """How to read one table. An empty or missing option is left to the file to show."""

    table: str
    settings_file: str
    separator: str = ""
    encoding: str = "utf-8"
    decimal: str = ""
    dates: str = ""
    nulls: list[str] = field(default_factory=list)
    totals: bool | None = None
    header_row: int | None = None
    last_row: int | None = None
    skip: bool | None = None
    types: dict[str, str] = field(default_factory=dict)

    def type_of(self, column: str) -> str:
        return next((kind for name, kind in self.types.items() if name.casefold() == column.casefold()), "")

    def refusal(self, place: str, problem: str, remedy: str) -> SourceError:
        """`remedy` ends in a setting, and the message goes on to say where that belongs."""
        section = f"[files.tables.{toml_key(self.table)}]"
        return SourceError(f"{place}: {problem} {remedy} under {section} in {self.settings_file}.")


class FileSettings:
    """`[files]` holds for every table, and `[files.tables.NAME]` for one."""

    def __init__(self, section: Section, settings_file: str) -> None:
        section.check({**_FOR_ANY_TABLE, "tables": dict, "memory_limit": str})
        self.section, self._settings_file = section, settings_file
        self.memory_limit: str | None = section.get("memory_limit")
        self._shared = _entries(section)
        tables = section.section("tables").sections()
        self._own = {name.casefold(): _entries(own.check(_FOR_ANY_TABLE)) for name, own in tables}

    def of(self, table: str) -> Options:
        own = self._own.get(table.casefold(), {})
        types = self._shared.get("types", {}) | own.get("types", {})
        return replace(Options(table, self._settings_file), **(self._shared | own | {"types": types}))

    def check_names(self, tables: list[str]) -> None:
        listed, known = self.section.section("tables"), {table.casefold() for table in tables}
        for name in listed.entries:
            if name.casefold() not in known:
                raise listed.error(name, f"No file or sheet is named {name}.{did_you_mean(name, tables)}")


def toml_key(name: str) -> str:
    import tomlkit

    return tomlkit.key(name).as_string()


def _entries(section: Section) -> dict[str, Any]:
    entries = {option: section.get(option) for option in _FOR_ANY_TABLE if section.get(option) is not None}
    for option, choices in _CHOICES.items():
        _check_choice(section, option, choices)
    for column in entries.get("types", ()):
        _check_choice(section.section("types"), column, _TYPES)
    separator = entries.get("separator", ",")
    if len(separator) != 1 or separator in '"\r\n':
        raise section.error("separator", 'separator must be one character, such as ";" or "\\t".')
    for option, least in (("header_row", 0), ("last_row", 1)):
        if isinstance(entries.get(option), bool) or entries.get(option, least) < least:
            raise section.error(option, f"{option} must be a whole number from {least} up.")
    try:
        io.TextIOWrapper(io.BytesIO(), entries.get("encoding", "utf-8"))
    except (LookupError, ValueError):
        raise section.error("encoding", f"There is no text encoding {entries['encoding']}.") from None
    return entries


def _check_choice(section: Section, option: str, choices: tuple[str, ...]) -> None:
    if section.get(option, choices[0]) not in choices:
        listed = " or ".join(f'"{choice}"' for choice in choices)
        raise section.error(option, f"{option} in {section} must be {listed}.")
