"""A section of a settings file, whose mistakes are reported with their line."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from semql.errors import SemQLError, SourceError, did_you_mean

_EXPECTED = {int: "a number", str: "text in quotes", list: "a list of texts", bool: "true or false", dict: "a section"}


class SettingsError(SourceError):
    """A mistake that already names its file and line."""


@dataclass(frozen=True)
class Section:
    """`keys` lead from the top of the file to the section, spelled as the file spells them."""

    path: Path
    text: str
    keys: tuple[str, ...]
    entries: dict[str, Any]

    @staticmethod
    def parse(path: Path, text: str) -> Section:
        try:
            return Section(path, text, (), tomllib.loads(text))
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise SettingsError(f"{path}: {error}") from None

    def __str__(self) -> str:
        return f"[{'.'.join(self.keys)}]" if self.keys else "the file"

    def check(self, options: Mapping[str, type]) -> Section:
        """Refuses what is not one of these options. A misspelt `hidden` must not pass unnoticed."""
        for key in self.entries:
            if key.lower() not in options:
                raise self.error(key, f"{self} has an unknown option {key}.{did_you_mean(key, options)}")
            self.check_entry(key, options[key.lower()])
        return self

    def check_entry(self, key: str, expected: type, ignore_case: bool = True) -> None:
        value = self.entries[key]
        if ignore_case and self.spelling(key) != key:
            raise self.error(key, f"{self} gives {key} twice, in different letter case.")
        if not isinstance(value, expected) or (isinstance(value, list) and not all(type(v) is str for v in value)):
            raise self.error(key, f"{key} in {self} must be {_EXPECTED[expected]}.")

    def spelling(self, option: str) -> str:
        return next((key for key in self.entries if key.casefold() == option.casefold()), option)

    def get(self, option: str, default: Any = None) -> Any:
        return self.entries.get(self.spelling(option), default)

    def section(self, option: str) -> Section:
        """Empty where the file has none."""
        return self._inner(self.spelling(option))

    def sections(self) -> Iterator[tuple[str, Section]]:
        """Each entry, where all are sections that the user names."""
        for key in self.entries:
            self.check_entry(key, dict, ignore_case=False)
            yield key, self._inner(key)

    def _inner(self, key: str) -> Section:
        return Section(self.path, self.text, (*self.keys, key), self.entries.get(key, {}))

    @contextmanager
    def blaming(self, key: str, about: str = "") -> Iterator[None]:
        """Gives any error inside it the line of this entry."""
        try:
            yield
        except SettingsError:
            raise
        except SemQLError as error:
            raise self.error(key, f"{about}{error}") from None

    def error(self, key: str, problem: str, item: str = "") -> SettingsError:
        """`item` is the text at fault, where the entry is a list."""
        spelled = key if key in self.entries else self.spelling(key)
        line = _line_of(self.text, (*self.keys, spelled), item or spelled)
        return SettingsError(f"{self.path}, line {line}: {problem}" if line else f"{self.path}: {problem}")


def _line_of(text: str, keys: tuple[str, ...], written: str) -> int | None:
    """No TOML library gives positions. This is the first line with `written` whose statement sets the keys."""
    lines = [line + "\n" for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if written in line and not line.lstrip().startswith("#") and _has(_parsed_through(lines, number), keys):
            return number
    return None


def _parsed_through(lines: list[str], number: int) -> dict[str, Any]:
    """The file up to the end of the statement that this line is part of."""
    for end in range(number, len(lines) + 1):
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads("".join(lines[:end]))
    return {}


def _has(entries: Any, keys: tuple[str, ...]) -> bool:
    return not keys or (isinstance(entries, dict) and keys[0] in entries and _has(entries[keys[0]], keys[1:]))
