"""Whole questions: what is selected, around the conditions."""

from __future__ import annotations

import random
from collections.abc import Callable

from neural.linking.catalog import Catalog
from neural.training.data.synthetic import conditions as c
from neural.training.data.synthetic.subjects import Dice, NoFit, Part, Subject
from semql.english import plural

_ASK = "[What are the|What are the|Show the|List the|Find the|Give me the|Return the|Show all|Tell me the|I need the|]"
_ASK_ONE = "[What is the|What is the|What's the|Show the|Find the|Give the|Return the|]"
_COUNT = "[How many|How many|Count the number of|Find the number of|What is the [total|] number of|number of|Count the]"
_EACH = "[for each|for each|in each|per|by|for every|for each different|grouped by]"
_FUNCTIONS = {
    "avg": "average|average|mean|avg",
    "max": "maximum|highest|largest|max|greatest",
    "sum": "total|total|sum of",
}
_FUNCTIONS["min"] = "minimum|lowest|smallest|min"
_ENDS = {"most": "highest|largest|greatest|maximum|biggest", "least": "lowest|smallest|minimum"}
_ORDERS = {
    "desc": "[sorted|ordered|ranked] by # [descending|in descending order|from high to low|from largest to smallest]"
    "|in [descending|decreasing] order of #|, highest # first",
    "asc": "[sorted|ordered] by # [|||ascending|in ascending order|from low to high]"
    "|in [ascending|increasing|] order of #",
}
_FEW, _SOME = [0, 0, 0, 1, 1, 2], [1, 1, 1, 2, 2, 2, 3]


class Questions:
    def __init__(self, catalog: Catalog, cells: dict[int, list[str]], chance: random.Random) -> None:
        self.catalog, self.cells, self.dice = catalog, cells, Dice(chance)

    def write(self) -> Part:
        subject = Subject(self.dice.one(self.catalog.schema.tables), self.catalog, self.cells, self.dice)
        if not subject.one or len(subject.own) > 3:
            raise NoFit
        words, text = self.dice.one(_TEMPLATES)(subject)
        words = " ".join(words.split()).replace(" ,", ",").replace(" ?", "?").strip(", ")
        return Part(words + "?" * words.startswith(("Wh", "How")) * ("?" not in words), text)


def _columns(s: Subject, counts: list[int], many: bool = True, besides: int = -1) -> Part:
    options = [i for i in s.columns + s.keys[:1] + s.labels * 3 if i != besides]
    parts = [s.column(i) for i in dict.fromkeys(s.dice.some(options, s.dice.one(counts)))]
    spell = plural if many and s.dice.random.random() < 0.6 else str
    return Part(s.dice.listed([spell(part.words) for part in parts]), ", ".join(part.text for part in parts))


def _aggregates(s: Subject) -> Part:
    roll = s.dice.random.random()
    functions = s.dice.some(list(_FUNCTIONS), s.dice.one([2, 2, 3]) if roll < 0.35 else 1 + (roll < 0.5))
    columns = [s.column(item) for item in s.dice.some(s.numbers, 2 if 0.35 <= roll < 0.62 else 1)]
    names = [s.dice.say(_FUNCTIONS[function]) for function in functions]
    if len(functions) == len(columns):
        said = s.dice.listed([f"{name} {column.words}" for name, column in zip(names, columns, strict=True)])
        return Part(said, ", ".join(f"{f}({column.text})" for f, column in zip(functions, columns, strict=True)))
    said = f"{s.dice.listed(names)} {s.dice.listed([column.words for column in columns])}"
    return Part(said, ", ".join(f"{function}({column.text})" for column in columns for function in functions))


def _asked(s: Subject, columns: Part, rest: str, one: bool = False) -> str:
    """The question for some columns of the rows that `rest` describes."""
    noun, say = s.one if one else s.many, s.dice.say
    if s.dice.random.random() < 0.2:
        which = f"Which {noun} {say('is the one' if one else 'are the ones|are there')} {rest}?"
        return f"{which} {say('Give|List|Show|Return')} {say('its|the' if one else 'their|the')} {columns.words}."
    of = say("[of|of|for] the" if one else "[of|of|for] [the|all|]")
    return f"{say(_ASK_ONE if one else _ASK)} {columns.words} {of} {noun} {rest}"


def _ordering(s: Subject) -> Part:
    item, direction = s.dice.one(s.numbers + s.dates + s.labels), s.dice.one(["asc", "desc"])
    column, forms = s.column(item), _ORDERS[direction]
    if item in s.labels:
        forms = (
            "in [reverse|descending] alphabetical order of #"
            if direction == "desc"
            else "alphabetically by #|sorted by #"
        )
    elif item in s.dates:
        forms = (
            "by #, [newest|latest|most recent] first"
            if direction == "desc"
            else "by #, [oldest|earliest] first|ordered by #"
        )
    elif column.words == "age":
        forms += (
            "|from [oldest to youngest|old to young]" * 3 if direction == "desc" else "|from youngest to oldest" * 3
        )
    return Part(s.dice.say(forms).replace("#", column.words), f"order {column.text} {direction}")


def listing(s: Subject) -> Part:
    columns, where = _columns(s, [1, 1, 2, 2, 3, 3, 4]), c.conditions(s, [0, *_SOME])
    order = _ordering(s) if s.dice.random.random() < 0.25 else Part("", "")
    return Part(_asked(s, columns, f"{where.words} {order.words}"), f"select {columns.text} {where.text} {order.text}")


def with_parent(s: Subject) -> Part:
    parent, where = s.parent(), c.conditions(s, [0, 0, 1])
    own, theirs, say = _columns(s, [1, 1, 2], False), _columns(parent, [1, 1, 2], False), s.dice.say
    if s.dice.random.random() < 0.5:
        said = f"For each {s.one} {where.words}, {say('show|list|what is')} its {own.words}"
        said += f" and the {theirs.words} of its {parent.one}"
    else:
        said = (
            f"{say(_ASK)} {s.one} {own.words} and {parent.one} {theirs.words} for {say('all|')} {s.many} {where.words}"
        )
    return Part(said, f"select {own.text}, {theirs.text} {where.text}")


def distinct(s: Subject) -> Part:
    column, where, say = s.column(s.dice.one(s.kinds)), c.conditions(s, _FEW), s.dice.say
    things = f"{say('different|distinct|unique')} {plural(column.words)}"
    if s.dice.random.random() < 0.5:
        return Part(f"{say(_ASK)} {things} of {s.many} {where.words}", f"select distinct {column.text} {where.text}")
    return Part(
        f"{say(_COUNT)} {things} {say('of|among|across')} {s.many} {where.words}",
        f"select count(distinct {column.text}) {where.text}",
    )


def counting(s: Subject) -> Part:
    where, say = c.conditions(s, [0, *_SOME]), s.dice.say
    things = s.counted(item := s.dice.one(s.numbers)) if s.numbers else None
    if things and s.dice.random.random() < 0.6:
        said = say(
            f"How many {things} [are there|] [in total|altogether|] [in|for|across]"
            f"|What is the total number of {things} [of|in]"
        )
        return Part(
            f"{said} {say('the|all')} {s.many} {where.words}", f"select sum({s.column(item).text}) {where.text}"
        )
    return Part(f"{say(_COUNT)} {s.many} {where.words}", f"select count({s.name}.*) {where.text}")


def aggregating(s: Subject) -> Part:
    values, where = _aggregates(s), c.conditions(s, [0, 0, *_SOME])
    said = f"{s.dice.say(_ASK_ONE)} {values.words} {s.dice.say('of|for|among')} {s.dice.say('all|the|')} {s.many}"
    return Part(f"{said} {where.words}", f"select {values.text} {where.text}")


def _group(s: Subject) -> Part:
    roll = s.dice.random.random()
    if roll < 0.35:
        parent = s.parent()
        return Part(parent.one, parent.column(s.dice.one(parent.labels)).text)
    if roll < 0.45:
        parent = s.parent()
        column = parent.column(s.dice.one(parent.kinds))
        return Part(f"{parent.one} {column.words}", column.text)
    if len(s.dates) == 1 and roll < 0.6:
        unit, function = s.dice.one([("year", "year"), ("month", "year_month"), ("day", "date")])
        return Part(unit, f"{function}({s.column(s.dates[0]).text})")
    return s.column(s.dice.one(s.kinds + s.years))


def grouping(s: Subject) -> Part:
    group, where, say, roll = _group(s), c.conditions(s, _FEW), s.dice.say, s.dice.random.random()
    values = Part("number", f"count({s.name}.*)") if roll < 0.55 else _aggregates(s)
    if roll < 0.1 and s.numbers:
        more = _aggregates(s)
        values = Part(f"number and {more.words}", f"{values.text}, {more.text}")
    order = Part("", "")
    if "," not in values.text and s.dice.random.random() < 0.2:
        direction = s.dice.one(["asc", "desc", "desc"])
        order = Part(
            say(_ORDERS[direction]).replace("#", say(f"the {values.words}")), f"order {values.text} {direction}"
        )
    rows = f"{values.words} of {s.many} {where.words}"
    forms = [
        f"{say(_ASK_ONE)} {rows} {say(_EACH)} {group.words}",
        f"For each {group.words}, {say('what is|show|find|give')} the {rows}",
        f"{say('[Show|List] [each|every]')} {group.words} {say('[and|with|along with] the [corresponding|]')} {rows}",
        *[f"How many {s.many} {where.words} {say('are there|')} {say(_EACH)} {group.words}"]
        * (values.words == "number"),
    ]
    return Part(f"{s.dice.one(forms)} {order.words}", f"select {group.text}, {values.text} {where.text} {order.text}")


def best_group(s: Subject) -> Part:
    group, where, say, end = _group(s), c.conditions(s, [0, 0, 0, 1]), s.dice.say, s.dice.one(["most", "most", "least"])
    if s.dice.random.random() < 0.6:
        measure = Part(
            say(
                f"[most|largest number of] {s.many}" if end == "most" else f"[fewest|least|smallest number of] {s.many}"
            ),
            f"count({s.name}.*)",
        )
    else:
        function, column = s.dice.one(["avg", "sum"]), s.column(s.dice.one(s.numbers))
        measure = Part(
            say(f"[{_ENDS[end]}] [{_FUNCTIONS[function]}] {column.words} of {s.many}"), f"{function}({column.text})"
        )
    roll, items = s.dice.random.random(), group.text
    if roll < 0.2:
        count = c.small_number(s)
        said = f"{say(_ASK)} {say('top|')} {count.words} {plural(group.words)} with the {measure.words} {where.words}"
        return Part(said, f"select {items} {where.text} {end} {count.text} {measure.text}")
    said = say(f"Which {group.words} [has|had]|{_ASK_ONE} {group.words} [with|that has]")
    said += f" the {measure.words} {where.words}"
    if measure.text.startswith("count") and roll < 0.45:
        said = f"{say(_ASK_ONE)} {end} {say('common|frequent')} {group.words} {say('of|among')} {s.many} {where.words}"
    if measure.text.startswith("count") and s.dice.random.random() < 0.15:
        said, items = said + say(", and how many [are there|does it have|]|, and the count"), f"{items}, {measure.text}"
    return Part(said, f"select {items} {where.text} {end} {measure.text}")


def large_groups(s: Subject) -> Part:
    group, size = _group(s), c.counted_groups(s)
    said = s.dice.say(f"Which {plural(group.words)} have|{_ASK} {plural(group.words)} [with|that have|shared by]")
    return Part(f"{said} {size.words}", f"select {group.text} filter {size.text}")


def best_row(s: Subject) -> Part:
    item, end, say = s.dice.one(s.numbers + s.dates), s.dice.one(["most", "most", "least"]), s.dice.say
    column, where = s.column(item), c.conditions(s, [0, 0, 0, 1])
    columns, extreme = _columns(s, [1, 1, 2, 2, 3], False, item), f"[{_ENDS[end]}] {column.words}"
    if item in s.dates:
        extreme = f"[{'latest|most recent' if end == 'most' else 'earliest|oldest'}] {column.words}"
    elif things := s.counted(item):
        extreme += f"|{'most' if end == 'most' else 'fewest'} {things}" * 2
    if s.dice.random.random() < 0.3:
        count = c.small_number(s)
        said = f"{say(_ASK)} {columns.words} of the {say('top|')} {count.words} {s.many}"
        said += f" {where.words} with the {say(extreme)}"
        return Part(said, f"select {columns.text} {where.text} {end} {count.text} {column.text}")
    said = _asked(s, columns, f"{where.words} {say('with|that has')} the {say(extreme)}", one=True)
    return Part(said, f"select {columns.text} {where.text} {end} {column.text}")


def by_children(s: Subject) -> Part:
    columns, roll, say = _columns(s, [1, 1, 2, 2, 3]), s.dice.random.random(), s.dice.say
    if not any(s.column(item).text in columns.text for item in s.labels + s.keys[:1]):
        raise NoFit
    child, condition = s.child()[0], c.on_children(s)
    if roll < 0.25:
        said = _asked(s, columns, say(f"[with|that has] the [most|largest number of] {child.many}"), one=True)
        return Part(said, f"select {columns.text} most count({child.name}.*)")
    if roll < 0.4:
        said = _asked(s, columns, say(f"and [the number of {child.many} of each|how many {child.many} each has]"))
        return Part(said, f"select {columns.text}, count({child.name}.*)")
    if roll < 0.55:
        return Part(f"{say(_COUNT)} {s.many} {condition.words}", f"select count({s.name}.*) filter {condition.text}")
    if roll < 0.7:
        other = c.own(s)
        condition = Part(f"{other.words} and {condition.words}", f"{other.text} and {condition.text}")
    return Part(_asked(s, columns, condition.words), f"select {columns.text} filter {condition.text}")


def two_sets(s: Subject) -> Part:
    group, say = _group(s), s.dice.say
    if s.dice.random.random() < 0.5:
        item = s.dice.one(s.numbers)
        a, b = (c.on_number(s, item, operator) for operator in s.dice.some([">", "<"], 2))
    else:
        item = s.dice.one(s.valued)
        a, b = (Part(c.having(s, item, v.words), f"{s.column(item).text} = {v.text}") for v in c.value(s, item, 2))
    if s.column(item).text == group.text:
        raise NoFit
    opening = say(f"Which {plural(group.words)} have|{_ASK} {plural(group.words)} [that have|with]")
    if s.dice.random.random() < 0.65:
        said, operator = (
            f"{say('both|both|')} {s.many} {a.words} {say('and|and also|as well as')} {s.many} {b.words}",
            "intersect",
        )
    else:
        said, operator = f"{s.many} {a.words} {say('but no|but not any|and no')} {s.many} {b.words}", "except"
    return Part(
        f"{opening} {said}", f"select {group.text} filter {a.text} {operator} select {group.text} filter {b.text}"
    )


def beyond_others(s: Subject) -> Part:
    column, others, operator = s.column(s.dice.one(s.numbers)), c.on_text(s), s.dice.one("><")
    columns = _columns(s, [1, 1, 2])
    word, function = s.dice.one(
        [("every", "max"), ("all", "max"), ("some", "min"), ("at least one", "min"), ("the average", "avg")]
    )
    function = {"max": "min", "min": "max"}.get(function, function) if operator == "<" else function
    than = s.dice.say("higher|greater|larger" if operator == ">" else "lower|smaller|less")
    rest = f"whose {column.words} is {than} than {s.dice.say('that of|')} {word}"
    rest += f" {s.many if word == 'all' else s.one} {others.words}"
    test = f"{column.text} {operator} (select {function}({column.text}) filter {others.text})"
    return Part(_asked(s, columns, rest), f"select {columns.text} filter {test}")


def share(s: Subject) -> Part:
    condition = c.own(s)
    said = s.dice.say(f"What [percentage|percent] of [the|all|] {s.many} are ones|{_ASK_ONE} percentage of {s.many}")
    return Part(
        f"{said} {condition.words}",
        f"select 100 * sum(case when {condition.text} then 1 else 0 end) / count({s.name}.*)",
    )


_TEMPLATES: list[Callable[[Subject], Part]] = [
    *[listing] * 5,
    *[grouping, by_children] * 5,
    *[best_group, best_row, two_sets] * 4,
    *[aggregating, with_parent] * 3,
    *[counting, large_groups, distinct] * 2,
    *[beyond_others] * 2,
    share,
]
