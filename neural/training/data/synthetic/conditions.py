"""Conditions, as phrases that can follow a noun."""

from __future__ import annotations

from neural.training.data.synthetic.subjects import NoFit, Part, Subject

_COMPARED = {
    ">": "more than|greater than|higher than|larger than|bigger than|above|over|exceeding",
    "<": "less than|lower than|smaller than|below|under",
    ">=": "at least|no less than|not less than|greater than or equal to",
    "<=": "at most|no more than|not more than|not higher than|up to",
}
_COUNTED = {
    ">": "more than #|over #",
    "<": "fewer than #|less than #|under #",
    ">=": "at least #|# or more|no fewer than #",
    "<=": "at most #|# or fewer|no more than #|# or less",
    "=": "exactly #|#|only #",
}
_SPELLED = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_MONTH = "[January|February|March|April|May|June|July|August|September|October|November|December]"
_WHEN = {
    "=": "in",
    ">": "after",
    "<": "before|prior to|earlier than",
    ">=": "since|from|on or after",
    "<=": "up to|until",
}


def small_number(s: Subject) -> Part:
    number = s.dice.one([2, 2, 3, 3, 4, 5, 5, 6, 8, 10])
    return Part(s.dice.one([str(number), str(number), _SPELLED[number]]), str(number))


def _number(s: Subject) -> int:
    return int(s.dice.random.randint(1, 95) * s.dice.one([1, 1, 1, 10, 100, 1000]))


def value(s: Subject, item: int, count: int = 1) -> list[Part]:
    quote = s.dice.one(["", "", "", "'", '"'])
    return [Part(f"{quote}{cell}{quote}", f"'{cell}'") for cell in s.dice.some(s.cells[item], count)]


def having(s: Subject, item: int, said: str, negated: bool = False) -> str:
    """The phrase for a text column that is, or is not, what was said."""
    name, no = s.column(item).words, "not" * negated
    forms = [f"whose {name} is {no} #", f"[with|that have] [the|a|] {name} {'other than' * negated} #"]
    if item in s.labels:
        forms += [f"{no} [named|called] #"] * 2
    if s.has(item, "city country state region location county town nationality continent hometown"):
        forms += [f"[|that are] {no} [in|from|located in] #"] * 4 + ["outside #"] * negated
    if item in s.kinds:
        forms += [f"{no} [with|in|of] [the|] # {name}"]
    return s.dice.say(s.dice.one(forms)).replace("#", said)


def on_text(s: Subject) -> Part:
    item, roll = s.dice.one(s.valued), s.dice.random.random()
    column = s.column(item)
    if roll < 0.12:
        a, b = value(s, item, 2)
        return Part(
            having(s, item, f"{s.dice.say('either||')} {a.words} or {b.words}"),
            f"{column.text} in ({a.text}, {b.text})",
        )
    (cell,) = value(s, item)
    if roll < 0.22:
        piece = s.dice.one([s.dice.one(cell.text[1:-1].split()), cell.text[1].upper()])
        verb, pattern = s.dice.one(
            [("[contains|includes|has]", "%{}%")] * 2 + [("[starts|begins] with", "{}%"), ("ends [with|in]", "%{}")]
        )
        noun = s.dice.say("the letter|" if len(piece) == 1 else "the word|the substring||")
        said = s.dice.one([piece, f"'{piece}'"])
        return Part(
            f"whose {column.words} {s.dice.say(verb)} {noun} {said}", f"{column.text} like '{pattern.format(piece)}'"
        )
    return Part(having(s, item, cell.words, roll < 0.32), f"{column.text} {'!=' if roll < 0.32 else '='} {cell.text}")


def on_number(s: Subject, item: int | None = None, operator: str = "") -> Part:
    item, roll = item or s.dice.one(s.numbers), 1 if operator else s.dice.random.random()
    column, number, operator = s.column(item), _number(s), operator or s.dice.one([">", ">", ">", "<", "<", ">=", "<="])
    opening = s.dice.say(f"whose {column.words} is|[with|having|that have] [a|] {column.words}")
    if roll < 0.1:
        high = number + _number(s)
        return Part(f"{opening} between {number} and {high}", f"{column.text} between {number} and {high}")
    if roll < 0.22:
        function, said = s.dice.one([("avg", "[the|] average")] * 4 + [("min", "the [minimum|lowest]")])
        operator = ">" if function == "min" else operator[0]
        return Part(
            f"{opening} {s.dice.say(f'[{_COMPARED[operator]}] {said}')}",
            f"{column.text} {operator} (select {function}({column.text}))",
        )
    if roll < 0.27:
        return Part(f"{opening} {s.dice.say('equal to|exactly|')} {number}", f"{column.text} = {number}")
    if (things := s.counted(item)) and roll > 0.4:
        count = s.dice.one([small_number(s), Part(str(number), str(number))])
        said = s.dice.say(f"[with|that have|having] [{_COUNTED[operator]}] {things}").replace("#", count.words)
        return Part(said, f"{column.text} {operator} {count.text}")
    if column.words == "age" and len(operator) == 1:
        opening = s.dice.say(
            "[who are|] " + ("[older than|over|above age]" if operator == ">" else "[younger than|under]")
        )
        return Part(f"{opening} {number % 70 + 5}", f"{column.text} {operator} {number % 70 + 5}")
    return Part(f"{opening} {s.dice.say(_COMPARED[operator])} {number}", f"{column.text} {operator} {number}")


def on_time(s: Subject) -> Part:
    item, year = s.dice.one(s.dates + s.years), s.dice.random.randint(1975, 2026)
    column, operator = s.column(item), s.dice.one(["=", "=", "=", ">", "<", ">=", "<="])
    is_only = len(s.dates + s.years) == 1 and not s.has(item, "birth dob born")
    opening = s.dice.say(f"whose {column.words} is|with [a|] {column.words}" + "|||" * is_only)
    if s.dice.random.random() < 0.12:
        return Part(f"{opening} between {year} and {year + 3}", f"{column.text} between {year} and {year + 3}")
    when = f"{year}|{year}|{_MONTH} {year}|{_MONTH} {year % 27 + 1}, {year}"
    when += f"|[last|this] [year|month|week]|Q[1|2|3|4] {year}"
    period = s.dice.say(when) if item in s.dates else str(year)
    word = (
        ""
        if operator == "=" and period[0].islower()
        else "on"
        if operator == "=" and "," in period
        else _WHEN[operator]
    )
    return Part(f"{opening} {s.dice.say(word)} {period}", f"{column.text} {operator} '{period}'")


def on_presence(s: Subject) -> Part:
    if s.flags and s.dice.random.random() < 0.7:
        column, truth = s.column(s.dice.one(s.flags)), s.dice.random.random() < 0.6
        state = " ".join(
            word for word in column.words.split() if word not in ("is", "yn", "flag", "flg", "if", "or", "not")
        )
        return Part(f"that are {'not ' * (not truth)}{state}", f"{column.text} = {str(truth).lower()}")
    column = s.column(s.dice.one([i for i in s.texts + s.dates if i not in s.labels]))
    if s.dice.random.random() < 0.7:
        said = "[with no|without a|missing a|that have no|that do not have a] #"
        said += "|whose # is [missing|unknown|not recorded|null]"
        return Part(s.dice.say(said).replace("#", column.words), f"{column.text} is null")
    return Part(s.dice.say(f"that have a {column.words} [|on file|recorded]"), f"{column.text} is not null")


def own(s: Subject) -> Part:
    for _ in range(5):
        try:
            return s.dice.one([on_text] * 7 + [on_number] * 6 + [on_time] * 2 + [on_presence])(s)
        except NoFit:
            continue
    raise NoFit


def on_parent(s: Subject) -> Part:
    parent = s.parent()
    if (labels := [i for i in parent.labels if i in parent.valued]) and s.dice.random.random() < 0.5:
        (cell,) = value(parent, labels[0])
        said = s.dice.say(f"[of|for|in|from|belonging to] [the {parent.one} #|{parent.one} #|#|the # {parent.one}]")
        return Part(said.replace("#", cell.words), f"{parent.column(labels[0]).text} = {cell.text}")
    condition = own(parent)
    return Part(f"{s.dice.say('of|for|from|in')} {s.dice.say('the|')} {parent.many} {condition.words}", condition.text)


def on_children(s: Subject) -> Part:
    (child, key, pointer), roll = s.child(), s.dice.random.random()
    if roll < 0.55:
        count, operator = small_number(s), s.dice.one([">", ">", ">=", ">=", "<", "<=", "="])
        said = s.dice.say(f"[with|that have|having|who have] [{_COUNTED[operator]}] {child.many}")
        return Part(said.replace("#", count.words), f"count({child.name}.*) {operator} {count.text}")
    said = s.dice.say(f"[with no|without any|that have no|that do not have any|that never had any] {child.many}")
    if roll < 0.85:
        return Part(said, f"{key} not in (select {pointer})")
    condition = own(child)
    return Part(f"{said} {condition.words}", f"{key} not in (select {pointer} filter {condition.text})")


def conditions(s: Subject, counts: list[int]) -> Part:
    """A phrase and a `filter` clause with one of these numbers of conditions. Both are empty for none."""
    count = s.dice.one(counts)
    parts = [own(s) for _ in range(count)]
    if count and s.dice.random.random() < 0.25:
        parts[-1] = on_parent(s)
    if len({part.text.split()[0] for part in parts}) < count:
        raise NoFit
    word = s.dice.one(["and", "and", "and", "or"]) if count == 2 else "and"
    said = f" {s.dice.say('and|and|') if word == 'and' else word} ".join(part.words for part in parts)
    return Part(said, "filter " * bool(parts) + f" {word} ".join(part.text for part in parts))


def counted_groups(s: Subject) -> Part:
    count, operator = small_number(s), s.dice.one([">", ">=", ">=", "<", "="])
    said = s.dice.say(f"[{_COUNTED[operator]}] {s.many}").replace("#", count.words)
    return Part(said, f"count({s.name}.*) {operator} {count.text}")
