"""An evaluation as text: the table of figures, and the list of wrong answers."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from textwrap import indent
from typing import Any

from neural.scoring.evaluation import MEASURES, Outcome
from neural.scoring.mistakes import MISTAKES


def summary_table(summary: Mapping[str, Any]) -> str:
    measures = [measure for measure in MEASURES if summary[measure] is not None]
    parts = [_accuracy_lines(summary, measures), _error_lines(summary, measures), _notes(summary)]
    return "\n\n".join(filter(None, map("\n".join, parts)))


def wrong_answers(outcomes: Iterable[Outcome], as_json_lines: bool = False) -> Iterator[str]:
    """An entry for each answer that fails a measure."""
    for record in (_record(outcome) for outcome in outcomes if outcome.verdict.mistake):
        yield (json.dumps(record, ensure_ascii=False) if as_json_lines else _paragraph(record)) + "\n"


def _line(label: str, cells: Iterable[object]) -> str:
    return f"{label:<18}" + "".join(f"{cell:>13}".replace("_", " ") for cell in cells)


def _accuracy_lines(summary: Mapping[str, Any], measures: list[str]) -> Iterator[str]:
    levels = summary["by_hardness"] if summary["exact_match"] is not None else {}
    rows = {**levels, **summary["by_kind"], "all": summary}
    if sure := summary.get("sure"):
        rows[f"sure {sure['share']:.0%}"] = sure
    if confident := summary.get("most_confident"):
        rows[f"most confident {confident['share']:.0%}"] = confident
    yield _line("", ["questions", *measures])
    for label, row in rows.items():
        yield _line(label, [row["questions"], *("-" if row[m] is None else f"{row[m]:.1%}" for m in measures)])


def _error_lines(summary: Mapping[str, Any], measures: list[str]) -> Iterator[str]:
    counts = {mistake: [summary["errors"][measure][mistake] for measure in measures] for mistake in MISTAKES}
    lines = [_line(mistake, ["", *row]) for mistake, row in counts.items() if any(row)]
    if lines:
        yield from [_line("wrong answers", ["", *measures]), *lines]


def _notes(summary: Mapping[str, Any]) -> Iterator[str]:
    if "refused" in summary:
        yield f"Refused: {summary['refused']:.1%}. Unsure: {summary['unsure']:.1%}."
    if (without := summary["unanswerable"])["questions"]:
        yield f"Of {without['questions']} questions that have no answer, refused or unsure: {without['execution']:.1%}."
    if summary["execution"] is None:
        yield "No execution accuracy: the databases come without rows."
    if summary["skipped"]:
        yield f"Left out because the gold query fails: {summary['skipped']}."


def _record(outcome: Outcome) -> dict[str, Any]:
    pair, answer, verdict = outcome.pair, outcome.answer, outcome.verdict
    return {
        "number": outcome.number,
        "db_id": pair.db_id or None,
        "question": pair.question,
        "after": pair.earlier.question if pair.earlier else None,
        "gold": pair.query,
        "semql": answer.semql,
        "sql": answer.sql,
        "confidence": None if answer.confidence is None else round(answer.confidence, 4),
        "hardness": verdict.hardness,
        "fails": [measure for measure in MEASURES if getattr(verdict, measure) is False],
        "class": verdict.mistake,
        "problem": verdict.problem or None,
    }


def _paragraph(record: Mapping[str, Any]) -> str:
    fields = {**record, "fails": ", ".join(record["fails"])}
    shown = {name: indent(str(value), " " * 12).lstrip() for name, value in fields.items() if value is not None}
    return "".join(f"{name:<12}{text}\n" for name, text in shown.items())
