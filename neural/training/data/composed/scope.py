"""Which rows a question is about: a kind of row, some conditions and a period."""

from __future__ import annotations

import calendar
import re
from dataclasses import dataclass, replace

from neural.training.data.composed.phrasebook import Dice, Part, Thing
from neural.training.data.synthetic.subjects import NoFit

COMPARISONS = {
    ">": "over|above|more than|greater than|>|exceeding|higher than",
    "<": "under|below|less than|<|lower than",
    ">=": "at least|>=|no less than",
    "<=": "at most|<=|no more than|up to",
}
_RELATIVE = "last month|this month|last year|this year|last week|this week|last quarter|this quarter|yesterday|today"
_TIME_UNITS = {"month": "year_month({})", "year": "year({})", "quarter": "year_quarter({})", "day": "date({})"}
_TIME_UNITS["week"] = "date_trunc({}, week)"
ADVERBS = {"month": "monthly", "year": "yearly", "quarter": "quarterly", "day": "daily", "week": "weekly"}


@dataclass(frozen=True)
class Scope:
    """A condition's words hold `*` where the noun goes. A period's SemQL lacks its column."""

    thing: Thing
    noun: Part
    conditions: tuple[Part, ...] = ()
    date: Part | None = None
    period: Part | None = None

    @property
    def rows(self) -> str:
        """As "returned orders from Acme"."""
        words = self.noun.many
        for condition in self.conditions:
            before, _, after = condition.words.partition("*")
            if re.match(r" (that|who|which|where|with)\b", after) and not words.endswith(self.noun.many):
                after = " and" + after
            words = before + words + after
        return words

    @property
    def is_usual_date(self) -> bool:
        return self.date is None or self.date.semql == self.thing.dates[0].semql

    @property
    def has_verb(self) -> bool:
        """Whether the period says which date it is about."""
        return bool(self.period and self.date and self.date.words)

    @property
    def when(self) -> str:
        """As " shipped in May", to follow a noun."""
        if not self.period or not self.date:
            return ""
        return " " + f"{self.date.words} {self.period.words}".strip()

    @property
    def filter(self) -> str:
        """The conditions in the order in which `rows` and `when` say them."""
        before = [c.semql for c in reversed(self.conditions) if not c.words.startswith("*")]
        tests = before + [c.semql for c in self.conditions if c.words.startswith("*")]
        if self.period and self.date:
            tests.append(f"{self.date.semql} {self.period.semql}")
        return " filter " + " and ".join(f"({test})" for test in tests) if tests else ""

    def of(self, measure: str, dice: Dice) -> str:
        """The words for a total of these rows. The noun is left out where nothing hangs on it."""
        if not self.conditions and not self.has_verb:
            return measure
        return f"{measure} {dice.say('from|for|on|of')} {self.rows}"


def draw_scope(thing: Thing, dice: Dice) -> Scope:
    scope = Scope(thing, dice.pick(thing.nouns))
    for _ in range(dice.pick([0, 0, 0, 1, 1, 1, 1, 2, 2])):
        scope = replace(scope, conditions=(*scope.conditions, draw_condition(scope, dice)))
    if thing.dates:
        date = dice.pick(thing.dates) if dice.happens(0.4) else Part(thing.dates[0].semql, "")
        scope = replace(scope, date=date, period=draw_period(dice) if dice.happens(0.45) else None)
    return scope


def draw_condition(scope: Scope, dice: Dice) -> Part:
    """On a column that the scope does not test yet."""
    if scope.thing.numbers and dice.happens(0.15):
        number = dice.pick(scope.thing.numbers)
        test = draw_threshold(dice, dice.cell(dice.column_of(number.semql)))
        found = Part(f"{number.semql} {test.semql}", f"* {dice.say('with|where|with a')} {number.one} {test.words}")
    else:
        found = _filled(dice.pick(scope.thing.conditions), dice)
    if "*" not in found.words or any(tested(found) == tested(other) for other in scope.conditions):
        raise NoFit
    return negated(found, dice) if dice.happens(0.1) else found


def tested(condition: Part) -> str:
    return re.split(r" (?:[=<>!]|is |in |like |not |between )", condition.semql)[0]


def _filled(pattern: Part, dice: Dice) -> Part:
    if "?" not in pattern.semql:
        return pattern
    if pattern.semql.count("?") > 1 or "'?" in pattern.semql or "%?" in pattern.semql:
        raise NoFit
    item = dice.column_of(pattern.semql.replace("?", "1"))
    cell, other = dice.cell(item), dice.cell(item)
    if pattern.semql.endswith(" = ?") and cell != other and dice.happens(0.12):
        semql = pattern.semql.replace("= ?", f"in ({cell.semql}, {other.semql})")
        return Part(semql, pattern.words.replace("?", f"{cell.words} or {other.words}"))
    return Part(pattern.semql.replace("?", cell.semql), pattern.words.replace("?", cell.words))


def negated(condition: Part, dice: Dice) -> Part:
    if not re.fullmatch(r"[^=<>!]+ = ('[^']*'|\d+)", condition.semql):
        raise NoFit
    ones = condition.words.replace("*", dice.say("those|the ones") if condition.words[0] == "*" else "ones")
    opening = dice.say(" excluding| except| other than|, not counting| apart from|, leaving out| but not")
    return Part(condition.semql.replace(" = ", " != ", 1), f"*{opening} {ones}")


def predicate(condition: Part) -> str:
    """As "are returned" or "came back", to follow the noun."""
    before, _, after = (words.strip() for words in condition.words.partition("*"))
    opening, _, rest = after.partition(" ")
    if (before and after) or opening in ("where", "whose", ",") or "!=" in condition.semql:
        raise NoFit
    if opening in ("that", "who", "which"):
        return rest
    return f"have {rest}" if opening == "with" else f"are {before}{after}"


def draw_threshold(dice: Dice, amount: Part) -> Part:
    if dice.happens(0.12):
        higher = dice.amount(float(amount.semql) * 3 + 1)
        return Part(f"between {amount.semql} and {higher.semql}", f"between {amount.words} and {higher.words}")
    operator = dice.pick([">", ">", "<", ">=", "<="])
    if operator == ">=" and dice.happens(0.3):
        return Part(f">= {amount.semql}", f"{amount.words} or more")
    return Part(f"{operator} {amount.semql}", f"{dice.say(COMPARISONS[operator])} {amount.words}")


def named_period(dice: Dice) -> str:
    year, month = dice.random.randint(2019, 2026), calendar.month_name[dice.random.randint(1, 12)]
    day = dice.random.randint(1, 28)
    forms = [f"{year}", f"{year}", f"{year}", f"{month} {year}", f"{month[:3]} {year}", month]
    forms += [
        f"Q{dice.random.randint(1, 4)} {year}",
        dice.say(f"{month} {day}, {year}|{day} {month} {year}|{year}-03-{day:02}"),
    ]
    return dice.pick(forms)


def draw_period(dice: Dice) -> Part:
    period, roll = named_period(dice), dice.random.random()
    length = f"{dice.pick([2, 3, 6, 7, 12, 14, 30, 60, 90])} {dice.say('days|days|weeks|months|hours')}"
    if roll < 0.3:
        relative = dice.say(_RELATIVE)
        return Part(f"= '{relative}'", relative)
    if roll < 0.4:
        recent = f"{dice.say('last|past')} {length}"
        return Part(f"= '{recent}'", f"{dice.say('in|over|within')} the {recent}")
    if roll < 0.43:
        return Part(f"< '{length} ago'", f"{dice.say('more than|over')} {length} ago")
    if roll < 0.57:
        word, operator = dice.pick([("since", ">="), ("before", "<"), ("after", ">"), ("until", "<="), ("since", ">=")])
        return Part(f"{operator} '{period}'", f"{word} {period}")
    if roll < 0.63:
        year, months = dice.random.randint(2019, 2025), sorted(dice.random.sample(range(1, 13), 2))
        first, last = dice.pick([(year, year + 1), tuple(f"{calendar.month_name[m]} {year}" for m in months)])
        words = dice.say(f"between {first} and {last}|from {first} to {last}|from {first} through {last}")
        return Part(f"between '{first}' and '{last}'", words)
    if roll < 0.69:
        day = dice.pick([*calendar.day_name, "weekend", "weekend", "weekday"])
        words = dice.say(f"on {day}s|on a {day}")
        return Part(f"= '{words.split()[-1]}'", words)
    is_day = re.search(r"\b\d\d?\b", period)
    return Part(f"= '{period}'", f"{'on' if is_day else dice.say('in|in|in|during|for')} {period}")


def draw_time_unit(scope: Scope, dice: Dice) -> Part:
    """A breakdown by time, on the date that goes without saying."""
    if not scope.date or not scope.is_usual_date:
        raise NoFit
    unit = dice.say("month|month|month|year|year|quarter|day|week")
    if unit == "year":  # a date dimension has a column for it
        columns = dice.catalog.columns_of(dice.catalog.items[dice.column_of(scope.date.semql)].table)
        if any({"year", "yr"} & set(dice.catalog.words[item]) for item in columns):
            raise NoFit
    return Part(_TIME_UNITS[unit].format(scope.date.semql), unit)
