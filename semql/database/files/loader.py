"""Reading each file into one DuckDB database in memory. Parquet files stay where they are, behind views."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import duckdb

from semql.database.engines.duckdb_access import file_literal, identifier
from semql.database.files import DELIMITED, JSON, PARQUET, WORKBOOKS, parts_of
from semql.database.files.delimited import DelimitedFile
from semql.database.files.header import distinct_names
from semql.database.files.json_lines import load_json
from semql.database.files.options import FileSettings, Options
from semql.database.files.tables import LoadedTable
from semql.errors import LimitError, SourceError

MAX_FILES = 500
_TOO_LARGE = "Convert it to Parquet, which is read in place, or raise memory_limit under [files] in the settings."


class _Source(NamedTuple):
    """A file or a sheet. `full_name` is its table's where another has the same `name`. `load` gives None if empty."""

    name: str
    full_name: str
    label: str
    load: Callable[[Any, Options], LoadedTable | None]
    is_hidden: bool = False


def load_files(
    connection: Any, files: dict[Path, str], settings: FileSettings
) -> tuple[dict[str, LoadedTable], list[str]]:
    """`files` have their labels for messages. Returns the tables by name, and notes on what was left out."""
    _check_size(connection, files, settings)
    tables, notes = {}, []
    with ExitStack() as workbooks:
        sources = [source for path, label in files.items() for source in _sources(path, label, workbooks)]
        uses = Counter(source.name.casefold() for source in sources)
        names = distinct_names(s.name if uses[s.name.casefold()] == 1 else s.full_name for s in sources)
        settings.check_names(names)
        for name, source in zip(names, sources, strict=True):
            options = settings.of(name)
            if options.skip is None and source.is_hidden:
                notes.append(f"{source.label}: left out, as it is hidden (skip = false reads it).")
            elif not options.skip:
                with _reading(source.label):
                    if loaded := source.load(connection, options):
                        tables[name] = loaded
                for scratch in ("staged", "suspects", "records"):
                    connection.execute(f"DROP TABLE IF EXISTS temp.{scratch}")
    return tables, notes


def _check_size(connection: Any, files: dict[Path, str], settings: FileSettings) -> None:
    if len(files) > MAX_FILES:
        raise LimitError(f"The folder has {len(files):,} data files, and the limit is {MAX_FILES}.")
    shown_limit = connection.execute("SELECT current_setting('memory_limit')").fetchall()[0][0]
    number, unit = shown_limit.split()
    room = float(number) * 1024 ** ("bytes", "KiB", "MiB", "GiB", "TiB", "PiB").index(unit) / 2
    for path, label in files.items():
        if path.suffix.lower() not in PARQUET and not settings.of(path.stem).skip:
            room -= path.stat().st_size
        if room < 0:
            raise LimitError(f"{label} takes the files past half of the {shown_limit} of memory allowed. {_TOO_LARGE}")


@contextmanager
def _reading(label: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SourceError(f"Cannot read {label}: {error.strerror or error}.") from None
    except duckdb.OutOfMemoryException:
        raise LimitError(f"{label} does not fit in the memory allowed. {_TOO_LARGE}") from None
    except (duckdb.Error, UnicodeError) as error:
        raise SourceError(f"Cannot read {label}: {str(error).splitlines()[0].rstrip('. ')}.") from None


def _sources(path: Path, label: str, workbooks: ExitStack) -> list[_Source]:
    suffix = path.suffix.lower()
    if suffix in WORKBOOKS:
        from semql.database.files.workbook import Workbook

        with _reading(label):
            book = workbooks.enter_context(closing(Workbook(path, label)))
        return [
            _Source(
                name.strip(), f"{path.stem}_{name}", f"{label}, sheet {name}", partial(book.load, name), not visible
            )
            for name, visible in book.sheets.items()
        ]
    loaders = dict.fromkeys(DELIMITED, _load_delimited) | dict.fromkeys(JSON, load_json)
    load = loaders.get(suffix, _view_parquet)
    return [_Source(path.stem, f"{path.stem}_{suffix[1:]}", label, partial(load, path, label))]


def _load_delimited(path: Path, label: str, connection: Any, options: Options) -> LoadedTable | None:
    file = DelimitedFile(path, label, options)
    return None if file.is_empty else file.load(connection)


def _view_parquet(path: Path, label: str, connection: Any, options: Options) -> LoadedTable | None:
    parts = ", ".join(map(file_literal, parts_of(path)))
    if not parts:
        return None
    in_parts = path.is_dir()
    connection.execute(f"""CREATE VIEW {identifier(options.table)} AS
        FROM read_parquet([{parts}], hive_partitioning = {in_parts}, union_by_name = {in_parts})""")
    return LoadedTable({}, [])
