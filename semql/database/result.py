"""The rows of a query, with the SemQL and SQL that gave them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from semql.display.escaping import as_html, notebook_output, printable
from semql.errors import SemQLError

if TYPE_CHECKING:
    import pandas

SHOWN_ROWS = 50


@dataclass(frozen=True)
class Result:
    """`semql` is None for a query that was given as SQL."""

    columns: list[str]
    rows: list[tuple[Any, ...]]
    sql: str
    semql: str | None = None

    def __repr__(self) -> str:
        return f"<Result: {len(self.rows):,} rows of {printable(', '.join(self.columns))}>"

    def to_pandas(self) -> pandas.DataFrame:
        try:
            import pandas
        except ImportError:
            raise SemQLError("to_pandas needs pandas: pip install pandas") from None
        frame = pandas.DataFrame(self.rows, columns=self.columns)
        for position, dtype in enumerate(frame.dtypes):
            if dtype.kind == "f":  # pandas turns whole numbers beside a NULL into floats, which rounds large ones
                cells = [row[position] for row in self.rows]
                if not any(isinstance(cell, float) for cell in cells):
                    frame.isetitem(position, pandas.array(cells))
        return frame

    def _repr_html_(self) -> str:
        queries = "".join(f"<pre>{as_html(text)}</pre>" for text in (self.semql, self.sql) if text)
        body = "".join(_html_row("td", row) for row in self.rows[:SHOWN_ROWS])
        count = "1 row" if len(self.rows) == 1 else f"{len(self.rows):,} rows"
        caption = f"The first {SHOWN_ROWS} of {count}" if len(self.rows) > SHOWN_ROWS else count
        table = f"<table><thead>{_html_row('th', self.columns)}</thead><tbody>{body}</tbody></table>"
        return notebook_output([queries, table, f"<p>{caption}</p>"])


def _html_row(tag: str, cells: Iterable[Any]) -> str:
    return "<tr>" + "".join(f"<{tag}>{as_html(cell)}</{tag}>" for cell in cells) + "</tr>"
