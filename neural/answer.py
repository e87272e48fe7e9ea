"""A translation with its rows, as a colleague would give them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from neural.translation import Translation
from semql.database.result import Result
from semql.display.answers import Presentation, present
from semql.display.charts import Chart, chart_of
from semql.display.escaping import as_html, notebook_output
from semql.display.readback import to_english
from semql.display.tables import html_table
from semql.display.wording import listed

if TYPE_CHECKING:
    import pandas

    from semql.database import Database

MOST_OFFERED = 3  # other readings of an unsure answer


@dataclass(frozen=True, kw_only=True, repr=False)
class Answer(Translation):
    """`query` and `sql` are what gave the rows, with the ranked measure, the order and the ties that were added."""

    result: Result
    presentation: Presentation
    other_readings: tuple[str, ...] = ()  # in English, for the alternatives that are worth a look

    def __repr__(self) -> str:
        return f"<{'Answer, unsure' if self.unsure else 'Answer'}: {self.query}, {self.result!r}>"

    @property
    def columns(self) -> list[str]:
        return self.result.columns

    @property
    def rows(self) -> list[tuple[Any, ...]]:
        return self.result.rows

    def to_pandas(self) -> pandas.DataFrame:
        return self.result.to_pandas()

    def chart(self) -> Chart | None:
        """The chart that fits the rows, or None. It shows in a notebook, and has `save`."""
        return chart_of(self.presentation, self.rows, self.reading)

    def _repr_html_(self) -> str:
        queries = "".join(f"<pre>{as_html(text)}</pre>" for text in (str(self.query), self.sql))
        remarks = [*self.key_notes, *(f"Or: {reading}" for reading in self.other_readings)]
        return notebook_output(
            [
                f"<p><strong>{as_html(self.reading)}</strong></p>",
                f"<details><summary>SemQL and SQL</summary>{queries}</details>",
                html_table(self.presentation.fields, self.rows),
                *(f"<p>{as_html(remark)}</p>" for remark in remarks),
                *(f"<p><strong>{as_html(doubt)}</strong></p>" for doubt in doubts(self)),
            ]
        )


def answer(translation: Translation, database: Database) -> Answer:
    shown = present(translation.query, database)
    rows = database.run_sql(shown.sql).rows if shown.fetched is None else shown.fetched
    as_shown = replace(translation, query=shown.query, sql=shown.sql, notes=(*translation.notes, *shown.remarks))
    others = [translation.alternatives[place].query for place in worth_a_look(translation)]
    return Answer(
        **vars(as_shown),
        result=Result(shown.columns, rows, shown.sql, str(shown.query)),
        presentation=shown,
        other_readings=tuple(to_english(query, database.schema) for query in others),
    )


def doubts(translation: Translation) -> list[str]:
    """What must be the last thing that a reader sees."""
    sentences = []
    if translation.unused:
        words = listed((f'"{word}"' for word in translation.unused), "or")
        sentences.append(f"The answer takes no account of {words}.")
    if translation.unsure:
        sentences.append(f"I am not sure of this answer (confidence {translation.confidence:.0%}).")
    return sentences


def worth_a_look(translation: Translation) -> list[int]:
    """The places of the alternatives to offer unasked: the likeliest of an unsure answer, and those with a note."""
    return [
        place
        for place, other in enumerate(translation.alternatives)
        if other.note or (translation.unsure and place < MOST_OFFERED)
    ]
