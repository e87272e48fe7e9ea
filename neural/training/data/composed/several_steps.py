"""Shares, rankings within groups, series and comparisons. Each form gives a label with its words."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from neural.training.data.composed.phrasebook import Part
from neural.training.data.composed.pieces import BY, SHOW, STATISTICS, Pieces
from neural.training.data.composed.scope import (
    ADVERBS,
    draw_condition,
    draw_time_unit,
    predicate,
    tested,
)
from neural.training.data.synthetic.subjects import NoFit


class SeveralSteps(Pieces):
    def forms(self) -> dict[Callable[[], Part], float]:
        """Each with how often it is drawn."""
        return {
            self.percent: 6,
            self.share: 5,
            self.best_within: 7,
            self.series: 9,
            self.average_per: 5,
            self.above_average: 4,
            self.side_by_side: 4,
            self.ratio: 1.5,
        }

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
                f"select {group.semql}, {value}{scope.filter}", f"{words}{self.say(', | ')}{self.say(BY)} {group.one}"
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
            "running": f"cumulative {what} by {unit}|running total of {what} by {unit}|how did {what} add up by {unit}"
            f"|{what} accumulated {unit} by {unit}|{ADVERBS[unit]} cumulative {what}",
            "growth": f"{on} growth in {what}|{ADVERBS[unit]} growth rate of {what}|{on} % change in {what}"
            f"|growth of {what} by {unit}|by what percent did {what} change each {unit} compared to {before}",
            "change": f"{on} change in {what}|change in {what} from {before}, by {unit}"
            f"|how much did {what} go up or down each {unit}|{ADVERBS[unit]} difference in {what} vs {before}",
            "previous": f"{ADVERBS[unit]} {what} next to {before}|{what} by {unit} alongside {before}",
        }[function]
        if function == "growth" and unit == "month" and self.dice.happens(0.3):
            places, wordings = (
                ", 12",
                f"monthly {what} growth vs the same month last year|year on year growth in {what} by month",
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
        word = self.say(STATISTICS[function + "({})"])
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
        return Part(f"select {self.thing.label}{test}", self.say(SHOW) + words)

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
        what = measure.words
        words = self.say(f"{what} # vs @|compare {what} for # and @|{what}: # versus @|{what} # compared to @")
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
