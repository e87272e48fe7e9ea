"""Whether two queries gave the same result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from decimal import Decimal

Values = tuple[Hashable, ...]

_SIGNIFICANT_DIGITS = 12  # a sum of floats depends on the order of its rows past this


def same_rows(gold_rows: Iterable[Sequence[object]], predicted_rows: Iterable[Sequence[object]], ordered: bool) -> bool:
    """Whether some order of the predicted columns gives the gold rows: each as often, and in order if `ordered`."""
    gold, predicted = _columns(gold_rows), _columns(predicted_rows)
    if ordered:
        return Counter(gold) == Counter(predicted)
    return len(gold) == len(predicted) and _can_arrange(gold, [], Counter(predicted))


def holds_rows(gold_rows: Sequence[Sequence[object]], rows: Sequence[Sequence[object]], ordered: bool) -> bool:
    """As `same_rows`, but the prediction may have more columns, and numbers count to three decimals."""
    if len(gold_rows) != len(rows):
        return False
    gold, predicted = ([tuple(map(_rounded, column)) for column in _columns(part)] for part in (gold_rows, rows))
    if ordered:
        return Counter(gold) <= Counter(predicted)
    return _can_arrange(gold, [], Counter(predicted))


def _rounded(value: Hashable) -> Hashable:
    return round(value, 3) if isinstance(value, float) else value


def _columns(rows: Iterable[Sequence[object]]) -> list[Values]:
    return [tuple(map(_comparable, column)) for column in zip(*rows, strict=True)]


def _comparable(value: object) -> Hashable:
    if isinstance(value, float | Decimal):
        return value if float(value).is_integer() else float(f"{value:.{_SIGNIFICANT_DIGITS}g}")
    return value if isinstance(value, Hashable) else repr(value)


def _can_arrange(gold: list[Values], placed: list[Values], left: Counter[Values]) -> bool:
    """Place the columns one by one, and go back as soon as the rows so far differ."""
    if len(placed) == len(gold):
        return True
    wanted = _rows(gold[: len(placed) + 1])
    return any(
        _rows([*placed, column]) == wanted and _can_arrange(gold, [*placed, column], left - Counter([column]))
        for column in left
    )


def _rows(columns: list[Values]) -> Counter[Values]:
    return Counter(zip(*columns, strict=True))
