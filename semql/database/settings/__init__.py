"""The TOML file in which users say what a schema does not: keys, names, definitions, and what to hide."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from semql.database.settings.section import Section
from semql.database.text_file import read_text

_OPTIONS = {"examples": str, "define": dict, "files": dict, "keys": dict, "tables": dict}


@dataclass(frozen=True)
class Settings:
    """`path` is where the file is, or where a new one belongs. A server has no such place unless one is given."""

    path: Path | None
    top: Section

    @staticmethod
    def find(source: Path | None, given: str | os.PathLike[str] | None) -> Settings:
        """The given file, or else the one that belongs to a database in a file or folder, or else empty settings."""
        if given is not None:
            path = Path(os.path.expanduser(given))
            return Settings.parse(path, read_text(path))
        # Through a link too, or a second name for the database would show what its settings hide.
        usual = [_usual_path(path) for path in (source, source.resolve())] if source and os.path.exists(source) else []
        for path in usual:
            if os.path.lexists(path):
                return Settings.parse(path, read_text(path))
        return Settings(usual[0] if usual else None, Section(Path(), "", (), {}))

    @staticmethod
    def parse(path: Path, text: str) -> Settings:
        settings = Settings(path.absolute(), Section.parse(path, text).check(_OPTIONS))
        examples = settings.examples
        # The file itself need not exist yet, since the first pair that is saved makes it.
        if examples and (os.path.isdir(examples) or not os.path.isdir(examples.parent)):
            raise settings.top.error("examples", f"examples must name a file in a folder that exists, not {examples}.")
        return settings

    @property
    def examples(self) -> Path | None:
        name = self.top.get("examples")
        return self.path.parent / os.path.expanduser(name) if self.path and name is not None else None


def _usual_path(source: Path) -> Path:
    return source / "semql.toml" if source.is_dir() else source.with_suffix(".semql.toml")
