"""Whole questions about a scope. Each form gives its words and its label."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from neural.training.data.composed.phrasebook import Dice, Part
from neural.training.data.composed.scope import (
    ADVERBS,
    Scope,
    draw_condition,
    draw_threshold,
    draw_time_unit,
    predicate,
    tested,
)
from neural.training.data.synthetic.subjects import NoFit

_STATISTICS = {
    "avg({})": "average|avg|mean|average|typical",
    "max({})": "highest|maximum|max|largest",
    "min({})": "lowest|minimum|smallest",
    "median({})": "median",
    "stddev({})": "standard deviation of",
    "percentile({}, 0.9)": "90th percentile|p90",
    "percentile({}, 0.95)": "95th percentile|p95",
    "percentile({}, 0.75)": "75th percentile|upper quartile",
}
_BY = "by|by|by|per|for each|broken down by|split by|grouped by|for every"
_SHOW = "|||show |show me |list |give me |I need |can you get me "


class Forms:
    def __init__(self, scope: Scope, dice: Dice) -> None:
        self.scope, self.thing, self.dice, self.say = scope, scope.thing, dice, dice.say

    def any(self) -> Part:
        forms: dict[Callable[[], Part], float] = {
            self.listing: 9,
            self.how_many: 8,
            self.total: 9,
            self.breakdown: 14,
            self.top_groups: 10,
            self.top_rows: 4,
            self.groups_over: 6,
            self.different: 2,
            self.percent: 6,
            self.share: 5,
            self.best_within: 7,
            self.series: 9,
            self.average_per: 5,
            self.above_average: 4,
            self.side_by_side: 4,
            self.ratio: 1.5,
        }
        return self.dice.random.choices(list(forms), list(forms.values()))[0]()

    # Pieces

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
        number, form = self.dice.pick(self.thing.numbers), self.dice.pick(["avg({})"] * 8 + list(_STATISTICS))
        return Part(form.format(number.semql), f"{self.say(_STATISTICS[form])} {number.one}")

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

    # One step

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
        forms = f"how many {rows}|how many {rows}?|number of {rows}|count {rows}|how many {rows} do we have|{rows}, how many"
        return Part(f"select {self.scope.noun.semql}{self.scope.filter}", self.say(forms))

    def total(self) -> Part:
        measure = self.measure()
        if measure.words == self.scope.rows:
            raise NoFit
        words = self.say("||what is the |what was the |what's our |tell me the ") + self.with_period(measure, "")
        return Part(f"select {measure.semql}{self.scope.filter}", words)

    def breakdown(self) -> Part:
        measure, group = self.measure(), self.group_or_time()
        groups, by = group.semql, f" {self.say(_BY)} {group.one}"
        if measure.semql.startswith(("avg", "median")):
            by = by.replace(" per ", " by ")
        if self.dice.happens(0.25):
            second = self.group(group)
            groups, by = f"{groups}, {second.semql}", f"{by} {self.say('and|and by|and then')} {second.one}"
        elif group.words in ADVERBS and self.dice.happens(0.4) and measure.words != self.scope.rows:
            measure, by = Part(measure.semql, f"{ADVERBS[group.words]} {measure.words}"), ""
        if self.dice.happens(0.15) and by and (first := self.dice.pick(self.thing.totals)).semql != measure.semql:
            measure = Part(f"{first.semql}, {measure.semql}", f"{first.words} and {measure.words}")
        words, order = self.say(_SHOW) + self.with_period(measure, by), ""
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
        return Part(f"select {self.thing.label}{scope.filter} {ranking} {few.semql} {key}", self.say(_SHOW) + words)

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

    # Several steps

    def percent(self) -> Part:
        scope, part, measure = self.scope, draw_condition(self.scope, self.dice), self.bare_measure(adds_up=True)
        portion = self.say("percentage|percent|share|proportion|%|fraction")
        some = part.words.replace("*", scope.noun.many)
        if measure.words != scope.noun.many:
            whole = scope.of(measure.words, self.dice) + scope.when
            words = self.say(f"what {portion} of {whole} comes from {some}|{portion} of {whole} that is from {some}")
        elif self.dice.happens(0.15):
            words = f"{some} as a {portion} of all {scope.rows}{scope.when}"
        else:
            whole = scope.rows + scope.when
            words = self.say(f"what {portion} of {whole} |{portion} of {whole} that ") + predicate(part)
        value = f"percent(({measure.semql} filter {part.semql}))"
        if self.dice.happens(0.35) and (group := self.group_or_time()).semql != tested(part):
            if self.dice.happens(0.25) and words.startswith(portion):
                return Part(
                    f"select {group.semql}{scope.filter} most {value}", f"which {group.one} has the highest {words}"
                )
            return Part(
                f"select {group.semql}, {value}{scope.filter}", f"{words}{self.say(', | ')}{self.say(_BY)} {group.one}"
            )
        return Part(f"select {value}{scope.filter}", words)

    def share(self) -> Part:
        measure, group, scope = self.measure(adds_up=True), self.group(), self.scope
        what = measure.words.removeprefix("number of ").removeprefix("count of ") + scope.when
        words = self.say(
            f"share of {what} by {group.one}|each {group.one}'s share of {what}|{what} by {group.one} as a % of total"
            f"|what percentage of {what} does each {group.one} account for|percentage split of {what} by {group.one}"
            f"|how much does each {group.one} contribute to {what}, in percent|{group.one} mix of {what} in %"
        )
        if self.dice.happens(0.22) and (outer := self.group_or_time()).semql != group.semql:
            label = f"select {outer.semql}, {group.semql}, share({measure.semql} within {outer.semql}){scope.filter}"
            return Part(label, f"{words} {self.say('within each|in each|for each')} {outer.one}")
        return Part(f"select {group.semql}, share({measure.semql}){scope.filter}", words)

    def best_within(self) -> Part:
        scope, outer, roll = self.scope, self.group_or_time(), self.dice.random.random()
        few = self.few() if self.dice.happens(0.35) else Part("", "")
        ranking, extreme = ("most", "highest|most|biggest") if self.dice.happens(0.85) else ("least", "lowest|least")
        rows = scope.rows + scope.when
        if roll < 0.6:
            inner, measure = self.group(outer), self.measure()
            shown, key, what = inner.semql, measure.semql, measure.words + scope.when
            some = f"{few.words} {inner.many}" if few.words else inner.one
            words = f"the {some} with the {self.say(extreme)} {what}"
            if ranking == "most" and self.dice.happens(0.6):
                words = f"{self.say('top|top|best|leading')} {some} by {what}"
        else:
            rows = f"{few.words} {rows}" if few.words else rows.replace(scope.noun.many, scope.noun.one, 1)
            if roll < 0.8:
                number = self.dice.pick(self.thing.numbers)
                shown, key, words = (
                    self.thing.label,
                    number.semql,
                    f"the {rows} with the {self.say(extreme)} {number.one}",
                )
            elif scope.date and scope.is_usual_date:
                which = self.say("latest|most recent|last" if ranking == "most" else "first|earliest")
                shown, key, words = self.thing.label, scope.date.semql, f"{which} {rows}"
            else:
                raise NoFit
        words = self.say(
            f"{words} in each #|{words} for each #|{words} per #|for each #, {words}|{words} within every #"
        )
        label = f"select {outer.semql}, {shown}{scope.filter} {ranking} {few.semql} {key} within {outer.semql}"
        return Part(label, words.replace("#", outer.one))

    def series(self) -> Part:
        time, function = (
            draw_time_unit(self.scope, self.dice),
            self.say("running|running|growth|growth|change|previous"),
        )
        measure, unit = self.measure(adds_up=function == "running"), time.words
        what, places = measure.words, ""
        on = self.say(f"{unit} over {unit}|{unit} on {unit}|{unit}-over-{unit}")
        before = self.say(f"the previous {unit}|the {unit} before|the prior {unit}")
        wordings = {
            "running": f"cumulative {what} by {unit}|running total of {what} by {unit}|{ADVERBS[unit]} cumulative {what}"
            f"|{what} accumulated {unit} by {unit}|how did {what} add up {unit} by {unit}",
            "growth": f"{on} growth in {what}|{ADVERBS[unit]} growth rate of {what}|{on} % change in {what}"
            f"|growth of {what} by {unit}|by what percent did {what} change each {unit} compared to {before}",
            "change": f"{on} change in {what}|change in {what} from {before}, by {unit}"
            f"|how much did {what} go up or down each {unit}|{ADVERBS[unit]} difference in {what} vs {before}",
            "previous": f"{ADVERBS[unit]} {what} next to {before}|{what} by {unit} alongside {before}",
        }[function]
        if function == "growth" and unit == "month" and self.dice.happens(0.3):
            places, wordings = (
                ", 12",
                f"monthly {what} growth vs the same month a year earlier|year over year growth in {what} by month",
            )
        words, items = self.say(wordings), [time.semql]
        if self.dice.happens(0.2):
            group = self.group()
            words, items = f"{words} for each {group.one}", [group.semql, time.semql]
        if function == "previous":
            items.append(measure.semql)
        if self.scope.has_verb:
            raise NoFit
        value = f"{function}({measure.semql}{places} along {time.semql})"
        if function in ("growth", "change") and len(items) == 1 and not places and self.dice.happens(0.15):
            rise = self.say("growth|percentage increase" if function == "growth" else "increase|jump")
            words = f"which {unit} had the biggest {rise} in {what} over {before}{self.scope.when}"
            return Part(f"select {time.semql}{self.scope.filter} most {value}", words)
        return Part(f"select {', '.join(items)}, {value}{self.scope.filter}", words + self.scope.when)

    def average_per(self) -> Part:
        measure, key, scope = self.measure(adds_up=True), self.group_or_time(), self.scope
        function = self.say("avg|avg|avg|avg|median|max")
        word = self.say(_STATISTICS[function + "({})"])
        if key.words not in ADVERBS and self.dice.catalog.choices[self.dice.column_of(key.semql)]:
            raise NoFit  # "average revenue per region" may as well be a breakdown
        words = f"{word} {self.with_period(measure, f' per {key.one}')}"
        if function == "avg" and self.dice.happens(0.3) and key.words not in ADVERBS:
            amount = f"many {scope.rows}" if measure.semql == scope.noun.semql else f"much {measure.words}"
            words = f"how {amount}{scope.when} does a {key.one} have on average"
        elif key.words in ADVERBS and self.dice.happens(0.5):
            words = f"{word} {ADVERBS[key.words]} {measure.words}{scope.when}"
        value = f"{function}(({measure.semql} per {key.semql}))"
        if self.dice.happens(0.2):
            group = self.group(key)
            return Part(f"select {group.semql}, {value}{scope.filter}", f"{words}, by {group.one}")
        return Part(f"select {value}{scope.filter}", words)

    def above_average(self) -> Part:
        scope, group = replace(self.scope, conditions=(), period=None), self.group()
        operator, side = self.dice.pick(
            [(">", "above|higher than|more than"), (">", "above|over"), ("<", "below|less than")]
        )
        side = self.say(side)
        if self.dice.happens(0.25):
            total = self.dice.pick([total for total in self.thing.totals if total.semql.startswith("sum")])
            test = f"{total.semql} {operator} (select avg(({total.semql} per {group.semql})))"
            words = f"{group.many} whose {total.words} is {side} the average {group.one}'s"
            return Part(f"select {group.semql} filter {test}", words)
        number = self.dice.pick(self.thing.numbers)
        average, whose = f"(select avg({number.semql}))", self.say("average|the average|the overall average")
        if self.dice.happens(0.7):
            average = f"avg({number.semql} per {group.semql})"
            whose = self.say(f"their {group.one}'s average|the average for their {group.one}|the {group.one} average")
        words = f"{scope.rows} {self.say('with|with a|whose')} {number.one} {side} {whose}"
        test = f" filter {number.semql} {operator} {average}"
        if self.dice.happens(0.3):
            return Part(f"select {scope.noun.semql}{test}", f"how many {words}")
        return Part(f"select {self.thing.label}{test}", self.say(_SHOW) + words)

    def side_by_side(self) -> Part:
        scope, measure = replace(self.scope, period=None), self.measure()
        if not scope.date or scope.date.words:
            raise NoFit
        year = self.dice.random.randint(2020, 2025)
        unit = self.say("year|month|quarter|week")
        periods = self.dice.pick(
            [(f"this {unit}", f"last {unit}"), (str(year + 1), str(year)), (str(year), str(year + 1))]
        )
        first, second = (f"({measure.semql} filter {scope.date.semql} = '{period}')" for period in periods)
        values = f"{first}, {second}"
        words = self.say(
            f"{measure.words} # vs @|compare {measure.words} for # and @|{measure.words}: # versus @|{measure.words} # compared to @"
        )
        if self.dice.happens(0.25):
            values, words = f"{first} - {second}", f"how much more {measure.words} in # than in @"
        words = (
            words.replace("#", periods[0])
            .replace("@", periods[1])
            .replace("in this", "this")
            .replace("in last", "last")
        )
        if self.dice.happens(0.35):
            group = self.group()
            values, words = f"{group.semql}, {values}", f"{words} by {group.one}"
        return Part(f"select {values}{scope.filter}", words)

    def ratio(self) -> Part:
        above, below = self.dice.pick(self.thing.totals), self.dice.pick(self.thing.totals)
        if above.semql == below.semql or self.scope.conditions or self.scope.has_verb:
            raise NoFit
        value, words = f"({above.semql}) / ({below.semql})", f"ratio of {above.words} to {below.words}"
        if self.dice.happens(0.5):
            value, words = f"100 * {value}", f"{above.words} as a {self.say('percentage|%|percent')} of {below.words}"
        if self.dice.happens(0.6):
            group = self.group_or_time()
            value, words = f"{group.semql}, {value}", f"{words} by {group.one}"
        return Part(f"select {value}{self.scope.filter}", words + self.scope.when)
