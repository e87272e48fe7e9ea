"""The answers to be scored: from a model, or from a file of predictions."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import semql
from neural.datasets import Dataset, Pair, read_text
from semql.errors import ParseError, SemQLError, SourceError
from semql.schema import Schema

if TYPE_CHECKING:
    from neural import Translation, Translator


@dataclass(frozen=True)
class Answer:
    """`sql` is None for a refusal and for SemQL that does not compile; `problem` says why."""

    sql: str | None = None
    semql: str | None = None
    confidence: float | None = None
    unsure: bool = False
    problem: str = ""


def model_answers(
    translator: Translator, pairs: Sequence[Pair], dataset: Dataset, today: date | None = None
) -> Iterator[Answer]:
    """A turn of a dialogue follows the model's own last answer in that dialogue."""
    last: Translation | None = None
    for pair in pairs:
        last = last if pair.earlier else None
        try:
            last = translator.translate(pair.question, dataset.source(pair.db_id), today=today, after=last)
        except SemQLError as error:
            yield Answer(confidence=0.0, problem=str(error))
        else:
            yield Answer(last.sql, str(last.query), float(last.confidence), bool(last.unsure))


def file_answers(path: Path, pairs: Sequence[Pair], dataset: Dataset) -> Iterator[Answer]:
    """One SQL or SemQL query a line. An empty line is a refusal. As in Spider's files, a tab and db_id may follow."""
    lines = read_text(path).removesuffix("\n").split("\n")
    if len(lines) < len(pairs) or any(line.strip() for line in lines[len(pairs) :]):
        raise SourceError(f"{path} needs one line for each of {len(pairs)} questions, but has {len(lines)}.")
    return (
        _read_answer(line.strip().removesuffix(f"\t{pair.db_id}"), dataset.schema(pair.db_id))
        for line, pair in zip(lines, pairs, strict=False)
    )


def _read_answer(text: str, schema: Schema) -> Answer:
    if not text:
        return Answer(problem="The line is empty.")
    try:
        return Answer(semql.to_sql(semql.parse(text), schema), text)
    except SemQLError as error:
        if isinstance(error, ParseError) and re.search(r"\bfrom\b", text, re.IGNORECASE):
            return Answer(text, _lifted(text, schema))
        return Answer(semql=text, problem=str(error))


def _lifted(sql: str, schema: Schema) -> str | None:
    with suppress(SemQLError):
        return str(semql.from_sql(sql, schema))
    return None
