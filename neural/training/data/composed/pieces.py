"""The measures, groups and counts from which questions about a scope are put together."""

from __future__ import annotations

from neural.training.data.composed.phrasebook import Dice, Part
from neural.training.data.composed.scope import (
    Scope,
    draw_time_unit,
    tested,
)
from neural.training.data.synthetic.subjects import NoFit

STATISTICS = {
    "avg({})": "average|avg|mean|average|typical",
    "max({})": "highest|maximum|max|largest",
    "min({})": "lowest|minimum|smallest",
    "median({})": "median",
    "stddev({})": "standard deviation of",
    "percentile({}, 0.9)": "90th percentile|p90",
    "percentile({}, 0.95)": "95th percentile|p95",
    "percentile({}, 0.75)": "75th percentile|upper quartile",
}
BY = "by|by|by|per|for each|broken down by|split by|grouped by|for every"
SHOW = "|||show |show me |list |give me |I need |can you get me "


class Pieces:
    def __init__(self, scope: Scope, dice: Dice) -> None:
        self.scope, self.thing, self.dice, self.say = scope, scope.thing, dice, dice.say

    def bare_measure(self, adds_up: bool = False) -> Part:
        """Without the scope's words. A measure that `adds_up` is a sum or a count."""
        roll = self.dice.random.random()
        if roll < 0.3 or not self.thing.totals:
            return Part(self.scope.noun.semql, self.scope.noun.many)
        if roll < 0.85 or adds_up or not self.thing.numbers:
            total = self.dice.pick(self.thing.totals)
            if adds_up and (total.semql.startswith(("avg", "percent", "max", "min", "median")) or "/" in total.semql):
                raise NoFit
            return total
        number, form = self.dice.pick(self.thing.numbers), self.dice.pick(["avg({})"] * 8 + list(STATISTICS))
        return Part(form.format(number.semql), f"{self.say(STATISTICS[form])} {number.one}")

    def measure(self, adds_up: bool = False) -> Part:
        """With the scope's conditions, but not its period."""
        bare = self.bare_measure(adds_up)
        if bare.words == self.scope.noun.many:
            return Part(bare.semql, self.say("number of |number of |count of |") + self.scope.rows)
        total = (
            "total " if bare.semql.startswith("sum") and "total" not in bare.words and self.dice.happens(0.3) else ""
        )
        return Part(bare.semql, self.scope.of(total + bare.words, self.dice))

    def group(self, *others: Part) -> Part:
        found = self.dice.pick(self.thing.groups)
        if found.semql in [*map(tested, self.scope.conditions), *(other.semql for other in others)]:
            raise NoFit
        return found

    def group_or_time(self) -> Part:
        return draw_time_unit(self.scope, self.dice) if self.dice.happens(0.3) else self.group()

    def with_period(self, measure: Part, rest: str) -> str:
        """The period follows the measure or, where it has no verb, may also open or close the question."""
        scope = self.scope
        if not scope.period or scope.has_verb or self.dice.happens(0.3):
            return measure.words + scope.when + rest
        if self.dice.happens(0.1):
            return f"{scope.period.words}, {measure.words}{rest}"
        return measure.words + rest + scope.when

    def few(self) -> Part:
        count = self.dice.pick([2, 3, 3, 5, 5, 5, 10, 10, 20])
        words = {2: "two", 3: "three", 5: "five", 10: "ten"}.get(count) if self.dice.happens(0.3) else None
        return Part(str(count), words or str(count))
