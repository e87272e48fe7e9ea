"""A query, and a few words that change it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from neural.training.data.composed.phrasebook import Dice, Part
from neural.training.data.composed.pieces import Pieces
from neural.training.data.composed.scope import Scope, draw_condition, draw_period, negated, predicate, tested
from neural.training.data.synthetic.subjects import NoFit


@dataclass(frozen=True)
class Turn:
    """A list of rows where there is no `measure`."""

    scope: Scope
    measure: Part | None = None
    groups: tuple[Part, ...] = ()
    top: str = ""  # how many groups are kept
    added: tuple[str, ...] = ()  # conditions that came later, and so stand last
    extras: tuple[str, ...] = ()
    order: str = ""

    @property
    def label(self) -> str:
        items = [group.semql for group in self.groups] if self.measure else [self.scope.thing.label]
        ranking = self.order
        if self.measure and self.top:
            ranking = f" most {self.top} {self.measure.semql}"
        elif self.measure:
            items.append(self.measure.semql)
        tests = [self.scope.filter.removeprefix(" filter "), *(f"({test})" for test in self.added)]
        condition = " and ".join(filter(None, tests))
        return f"select {', '.join([*items, *self.extras])}{' filter ' if condition else ''}{condition}{ranking}"


class FollowUps:
    def __init__(self, scope: Scope, dice: Dice) -> None:
        self.scope, self.dice, self.say, self.pieces = scope, dice, dice.say, Pieces(scope, dice)
        self.before = Turn(scope)
        if dice.happens(0.75):
            groups = (self.pieces.group_or_time(),) if dice.happens(0.55) else ()
            top = self.pieces.few().semql if groups and dice.happens(0.3) else ""
            self.before = Turn(scope, self.pieces.bare_measure(), groups, top)

    def any(self) -> tuple[str, Turn]:
        changes: list[Callable[[], tuple[str, Turn]]] = [self.period, self.period, self.narrow, self.narrow, self.swap]
        changes += [self.swap, self.widen, self.regroup, self.regroup, self.remeasure, self.cut, self.count, self.show]
        words, after = self.dice.pick(changes)()
        if after.label == self.before.label:
            raise NoFit
        return self.say("|||||ok |now |thanks, ") + words, after

    def period(self) -> tuple[str, Turn]:
        if not self.scope.date or (self.scope.date.words and not self.scope.period):
            raise NoFit
        period = draw_period(self.dice)
        when = period.words.removeprefix("in ") if self.dice.happens(0.4) else period.words
        forms = (
            "and #?|what about #|how about #?|same but #|# instead|and #"
            if self.scope.period
            else "only #|just #|# only|and #?|what about #"
        )
        return self.say(forms).replace("#", when), replace(self.before, scope=replace(self.scope, period=period))

    def narrow(self) -> tuple[str, Turn]:
        condition = draw_condition(self.scope, self.dice)
        ones = condition.words.replace("*", self.say(f"ones|ones|{self.scope.noun.many}"))
        if "!=" in condition.semql:
            words = condition.words.lstrip("*, ")
        elif self.dice.happens(0.15):
            words, condition = f"{self.say('exclude|without|drop|leave out')} the {ones}", negated(condition, self.dice)
        elif not self.before.measure and self.dice.happens(0.3):
            words = f"which of {self.say('them|those|these')} {predicate(condition)}"
        else:
            words = self.say(
                f"only the {ones}|just the {ones}|only {ones}|{ones} only|limit it to {ones}|and for {ones}?"
            )
        return words, replace(self.before, added=(condition.semql,))

    def swap(self) -> tuple[str, Turn]:
        """Another value for a column that is already tested."""
        old = self.dice.pick([c for c in self.scope.conditions if " = " in c.semql and " and " not in c.semql])
        cell = self.dice.cell(self.dice.column_of(tested(old)))
        new = Part(f"{tested(old)} = {cell.semql}", old.words)
        conditions = tuple(new if condition == old else condition for condition in self.scope.conditions)
        words = self.say("and #?|what about #|same for #|how about #?|no, I meant #|# instead|and for #")
        return words.replace("#", cell.words), replace(self.before, scope=replace(self.scope, conditions=conditions))

    def widen(self) -> tuple[str, Turn]:
        if self.scope.period:
            words = self.say("and for all time?|without the date filter|over all dates|ignore the dates|and all time")
            return words, replace(self.before, scope=replace(self.scope, period=None))
        if self.before.measure and self.before.groups and not self.before.top:
            return self.say("and in total?|overall?|just the total|no breakdown"), replace(self.before, groups=())
        if not self.scope.conditions:
            raise NoFit
        words = self.say(f"and for all {self.scope.noun.many}?|remove the filter|without any filter|across everything")
        return words, replace(self.before, scope=replace(self.scope, conditions=()))

    def regroup(self) -> tuple[str, Turn]:
        before, group = self.before, self.pieces.group_or_time()
        if group.semql in (other.semql for other in before.groups):
            raise NoFit
        if not before.measure:
            words = self.say("how many per #|count them by #|how many of those in each #")
            after = replace(before, measure=self.scope.noun, groups=(group,))
        elif not before.groups:
            words = self.say("by #|by #|per #|break that down by #|split it by #|and for each #?")
            after = replace(before, groups=(group,))
        elif before.top or self.dice.happens(0.5):
            words, after = self.say("by # instead|same thing by #|what about by #"), replace(before, groups=(group,))
        else:
            words = self.say("and by # too|also by #|split that further by #|add #|break each down by #")
            after = replace(before, groups=(*before.groups, group))
        return words.replace("#", group.one), after

    def remeasure(self) -> tuple[str, Turn]:
        before, measure = self.before, self.pieces.bare_measure()
        what = f"number of {measure.words}" if measure.words == self.scope.noun.many else measure.words
        if not before.measure:
            return self.say(f"what is their {what}|{what} for those?|and the {what} of these"), replace(
                before, measure=measure
            )
        if not before.top and measure.semql != before.measure.semql and self.dice.happens(0.3):
            return self.say(f"add {what}|also show {what}|with {what} as well"), replace(
                before, extras=(measure.semql,)
            )
        words = (
            f"by {what} instead|rank by {what}"
            if before.top
            else f"and {what}?|{what} instead|what about {what}|same for {what}"
        )
        return self.say(words), replace(before, measure=measure)

    def cut(self) -> tuple[str, Turn]:
        before, few = self.before, self.pieces.few()
        if not before.measure:
            number = self.dice.pick(self.scope.thing.numbers)
            if self.dice.happens(0.5):
                return f"sort by {number.one}, highest first", replace(before, order=f" order {number.semql} desc")
            return f"which one has the highest {number.one}", replace(before, order=f" most {number.semql}")
        if not before.groups:
            raise NoFit
        if not before.top and self.dice.happens(0.25):
            words = self.say("as a percentage|as shares of the total|in percent of the total")
            return words, replace(before, measure=Part(f"share({before.measure.semql})", ""))
        if self.dice.happens(0.35):
            return self.say("which is the highest|which one is top?|just the biggest|only the best one"), replace(
                before, top=" "
            )
        return self.say("top #|only the top #|just the best #|top # only|show the # highest").replace(
            "#", few.words
        ), replace(before, top=few.semql)

    def count(self) -> tuple[str, Turn]:
        if self.before.measure:
            raise NoFit
        words = self.say("how many is that?|how many are there|count them|how many?|how many of them are there")
        return words, replace(self.before, measure=self.scope.noun)

    def show(self) -> tuple[str, Turn]:
        before = self.before
        if not before.measure:
            extra = self.dice.pick([*self.scope.thing.numbers, *self.scope.thing.groups])
            words = self.say(f"with their {extra.one}|add the {extra.one}|show {extra.one} too|include {extra.one}")
            return words, replace(before, extras=(extra.semql,))
        if before.groups or before.measure.semql != self.scope.noun.semql:
            raise NoFit
        return self.say("list them|show them|which ones?|which are they|show me those"), replace(before, measure=None)
