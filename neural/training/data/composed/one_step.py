"""Lists, counts, totals, breakdowns and rankings. Each form gives a label with its words."""

from __future__ import annotations

from collections.abc import Callable

from neural.training.data.composed.phrasebook import Part
from neural.training.data.composed.pieces import BY, SHOW, Pieces
from neural.training.data.composed.scope import (
    ADVERBS,
    draw_threshold,
)
from neural.training.data.synthetic.subjects import NoFit


class OneStep(Pieces):
    def forms(self) -> dict[Callable[[], Part], float]:
        """Each with how often it is drawn."""
        return {
            self.listing: 9,
            self.how_many: 8,
            self.total: 9,
            self.breakdown: 14,
            self.top_groups: 10,
            self.top_rows: 4,
            self.groups_over: 6,
            self.different: 2,
        }

    def listing(self) -> Part:
        scope, items = self.scope, [self.thing.label]
        words = (
            self.say("list |show |show me |find ||list all |give me the |I want to see the ") + scope.rows + scope.when
        )
        extras = list({p.semql: p for p in self.dice.random.sample(*self._columns())}.values())
        extras = [extra for extra in extras if extra.semql not in self.thing.label]
        if extras:
            words += self.say(" with their |, with |, showing | along with the ") + " and ".join(e.one for e in extras)
            items += [extra.semql for extra in extras]
        order = ""
        if self.dice.happens(0.2):
            key = self.dice.pick(self.thing.numbers)
            is_falling = self.dice.happens(0.6)
            falling = f", highest {key.one} first| sorted by {key.one} descending|, from highest {key.one} to lowest"
            words += self.say(falling if is_falling else f", lowest {key.one} first| ordered by {key.one}")
            order = f" order {key.semql}{' desc' if is_falling else ''}"
        return Part(f"select {', '.join(items)}{scope.filter}{order}", words)

    def _columns(self) -> tuple[list[Part], int]:
        columns = [*self.thing.numbers, *self.thing.groups]
        return columns, min(len(columns), self.dice.pick([0, 0, 0, 1, 2, 3]))

    def how_many(self) -> Part:
        rows = self.scope.rows + self.scope.when
        forms = f"how many {rows}|how many {rows}?|number of {rows}|count {rows}"
        forms += f"|how many {rows} do we have|{rows}, how many"
        return Part(f"select {self.scope.noun.semql}{self.scope.filter}", self.say(forms))

    def total(self) -> Part:
        measure = self.measure()
        if measure.words == self.scope.rows:
            raise NoFit
        words = self.say("||what is the |what was the |what's our |tell me the ") + self.with_period(measure, "")
        return Part(f"select {measure.semql}{self.scope.filter}", words)

    def breakdown(self) -> Part:
        measure, group = self.measure(), self.group_or_time()
        groups, by = group.semql, f" {self.say(BY)} {group.one}"
        if measure.semql.startswith(("avg", "median")):
            by = by.replace(" per ", " by ")
        if self.dice.happens(0.25):
            second = self.group(group)
            groups, by = f"{groups}, {second.semql}", f"{by} {self.say('and|and by|and then')} {second.one}"
        elif group.words in ADVERBS and self.dice.happens(0.4) and measure.words != self.scope.rows:
            measure, by = Part(measure.semql, f"{ADVERBS[group.words]} {measure.words}"), ""
        if self.dice.happens(0.15) and by and (first := self.dice.pick(self.thing.totals)).semql != measure.semql:
            measure = Part(f"{first.semql}, {measure.semql}", f"{first.words} and {measure.words}")
        words, order = self.say(SHOW) + self.with_period(measure, by), ""
        if self.dice.happens(0.08) and "," not in measure.semql:
            words, order = (
                words + self.say(", highest first|, biggest first|, descending"),
                f" order {measure.semql} desc",
            )
        return Part(f"select {groups}, {measure.semql}{self.scope.filter}{order}", words)

    def top_groups(self) -> Part:
        measure, group, scope = self.measure(), self.group_or_time(), self.scope
        is_most = self.dice.happens(0.78)
        what = measure.words + scope.when
        extreme = self.say("most" if is_most else "fewest|least") if measure.words == scope.rows else None
        extreme = extreme or self.say("highest|most|biggest|largest" if is_most else "lowest|least|smallest")
        ranking = "most" if is_most else "least"
        if self.dice.happens(0.5):
            few, end = self.few(), "top" if is_most else "bottom"
            ranking += f" {few.semql}"
            groups = f"{few.words} {group.many}"
            words = self.say(
                f"{end} {groups} by {what}|{end} {groups} by {what}|the {groups} with the {extreme} {what}"
            )
        else:
            verb = self.say("has|had|got|saw")
            words = self.say(f"which {group.one} {verb} the {extreme} {what}|{group.one} with the {extreme} {what}")
        ranking += f" {measure.semql}"
        if self.dice.happens(0.06):
            words, ranking = words + self.say(", including ties|, with ties| (keep ties)"), ranking + " with ties"
        return Part(f"select {group.semql}{scope.filter} {ranking}", words)

    def top_rows(self) -> Part:
        scope, few = self.scope, self.few()
        rows = scope.rows + scope.when
        if scope.date and scope.is_usual_date and self.dice.happens(0.4):
            ranking, which = self.dice.pick([("most", "latest|most recent|newest"), ("least", "earliest|oldest|first")])
            key, words = scope.date.semql, f"the {few.words} {self.say(which)} {rows}"
        else:
            number = self.dice.pick(self.thing.numbers)
            ranking, which = self.dice.pick([("most", "highest|largest|biggest"), ("least", "lowest|smallest")])
            key, words = number.semql, f"{few.words} {rows} with the {self.say(which)} {number.one}"
        return Part(f"select {self.thing.label}{scope.filter} {ranking} {few.semql} {key}", self.say(SHOW) + words)

    def groups_over(self) -> Part:
        measure, group, scope = self.measure(), self.group(), self.scope
        is_count = measure.semql == scope.noun.semql
        test = draw_threshold(self.dice, self.dice.amount(self.dice.random.uniform(2, 20 if is_count else 9000)))
        what = f"{test.words} {scope.rows}{scope.when}" if is_count else f"{measure.words}{scope.when} {test.words}"
        condition = f"{scope.filter} and" if scope.filter else " filter"
        if self.dice.happens(0.3):
            counted = self._count_of(group)
            tested_value = f"({measure.semql} per {group.semql})" if "distinct" in counted else measure.semql
            return Part(
                f"select {counted}{condition} {tested_value} {test.semql}", f"how many {group.many} have {what}"
            )
        words = self.say(f"{group.many} with {what}|which {group.many} have {what}|list {group.many} that had {what}")
        return Part(f"select {group.semql}{condition} {measure.semql} {test.semql}", words)

    def _count_of(self, group: Part) -> str:
        """The rows of a table that the group names, or else its different values."""
        catalog = self.dice.catalog
        item = self.dice.column_of(group.semql)
        if "->" in group.semql or "(" in group.semql.split(".")[0]:
            raise NoFit
        is_own = catalog.items[item].table.name in self.scope.noun.semql
        if is_own or catalog.choices[item] or catalog.repeats(item):
            return f"count(distinct {group.semql})"
        return f"count({catalog.items[item].table_ref}.*)"

    def different(self) -> Part:
        group, rows = self.group(), self.scope.rows + self.scope.when
        counted = self._count_of(group)
        if "distinct" in counted and self.dice.happens(0.6):
            words = (
                f"how many {self.say('different|distinct|unique')} {group.many} {self.say('have|among|across')} {rows}"
            )
            return Part(f"select {counted}{self.scope.filter}", words)
        if not self.scope.filter:
            raise NoFit
        words = self.say(f"which {group.many} have {rows}|{group.many} with {rows}|{group.many} that had any {rows}")
        return Part(f"select distinct {group.semql}{self.scope.filter}", words)
