"""The six rules and the forms of several steps, by brute force. It shares no code with the compiler."""

import statistics
from dataclasses import dataclass, field, replace
from math import prod

from tests.compiler.generated.queries import Aggregate, Column, Month, Per, Percent, Series, Share, tables_of


def percentile(values, fraction):
    ordered, place = sorted(values), fraction * (len(values) - 1)
    low, high = ordered[int(place)], ordered[min(int(place) + 1, len(values) - 1)]
    return low + (high - low) * (place - int(place))


FUNCTIONS = {
    "sum": sum,
    "min": min,
    "max": max,
    "avg": statistics.fmean,
    "median": statistics.median,
    "percentile": lambda values: percentile(values, 0.3),
    "stddev": lambda values: statistics.stdev(values) if len(values) > 1 else None,
}


def evaluate(world, query):
    return Evaluation(world, query).rows()


def named(where):
    return {table for part in where for table in tables_of(part)}


def percentage(part, whole):
    return 100 * part / whole if part is not None and whole else None


def aggregates_in(value):
    if isinstance(value, Percent):
        return [value.aggregate, replace(value.aggregate, where=())]
    if isinstance(value, Share | Series):
        return [value.aggregate]
    return [value] if isinstance(value, Aggregate) else []


def is_row_condition(part):
    return not any(isinstance(test.value, Per) for test in part)


@dataclass(eq=False)
class Group:
    sample: dict | None
    members: dict = field(default_factory=dict)  # the joined rows that each aggregate sees


class Evaluation:
    def __init__(self, world, query):
        self.world, self.query = world, query
        ranked = [query.most.value] if query.most else []
        self.results = [*query.results, *(test.value for test in query.having), *ranked]
        self.aggregates = [aggregate for value in self.results for aggregate in aggregates_in(value)]
        within = [key for value in self.results if isinstance(value, Share) for key in value.within]
        self.within = query.most.within if query.most else ()
        self.keys = list(dict.fromkeys([*(query.per or query.columns), *within, *self.within]))
        self.labelled = [] if query.per else self.labelled_among(self.keys, tables_of(self.aggregates))
        self.choosing = [part for part in query.where if self.only_chooses_periods(part)]
        self.private = self.private_tables([*self.keys, *query.columns, *ranked])
        hidden = set().union(*self.private.values())
        self.where = [part for part in query.where if not (is_row_condition(part) and named([part]) & hidden)]
        self.known = {}
        self.absent = {}  # for each aggregate, the optional branches that it does not count

    # Rows

    def join(self, tables, where):
        joined = self.world.join(set(tables) | named(where))
        return [row for row in joined if self.passes(row, where)]

    def passes(self, row, where):
        return all(any(test.holds(self.cell(row, test.value)) for test in part) for part in where)

    def cell(self, row, value, regrouped=False):
        return self.per_value(row, value, regrouped) if isinstance(value, Per) else self.world.cell(row, value)

    def labelled_among(self, keys, tables):
        """Rule 4: the tables whose label stands for their row."""
        labels = {key.table for key in keys if isinstance(key, Column) and key.name == "name" and not key.key}
        return [table for table in labels if self.world.has_several(table, tables)]

    def key(self, row, keys, labelled):
        return tuple(row[k.table] if self.is_of(k, labelled) else self.cell(row, k) for k in keys)

    def is_of(self, key, tables):
        return isinstance(key, Column) and not key.key and key.table in tables

    def group_key(self, row):
        return self.key(row, self.keys, self.labelled)

    def compute(self, aggregate, rows):
        """Rule 5: each row of the aggregate's own tables once, or each key of a `per` value."""
        if aggregate.where:
            rows = [row for row in rows if self.has_partner(row, aggregate.where)]
        once = {self.unit(aggregate, row): row for row in rows}
        cells = [[self.cell(row, column, regrouped=True) for column in aggregate.columns] for row in once.values()]
        values = [prod(factors) for factors in cells if None not in factors]
        values = list(set(values)) if aggregate.distinct else values
        if aggregate.function == "count":
            return len(values)
        return FUNCTIONS[aggregate.function](values) if values else None

    def unit(self, aggregate, row):
        if aggregate.columns and isinstance(per := aggregate.columns[0], Per):
            return self.per_key(row, per), self.group_key(row)
        return tuple(row[table] for table in sorted(aggregate.tables))

    def has_partner(self, row, where):
        name = frozenset(row), where
        if name not in self.known:
            self.known[name] = self.join(row, where)
        return any(row.items() <= wider.items() for wider in self.known[name])

    # `per`

    def private_tables(self, values):
        """For each `per` value, the tables that only its aggregate brings in, and those beyond them."""
        tests = [test.value for part in self.query.where if not is_row_condition(part) for test in part]
        plain = [value for value in [*values, *tests] if isinstance(value, Column | Month | Per)]
        joined = self.world.span(tables_of([*plain, *self.aggregates]))
        inside = [column for aggregate in self.aggregates for column in aggregate.columns]
        private = {}
        for per in (value for value in [*plain, *inside] if isinstance(value, Per)):
            brought = (
                self.world.span(per.aggregate.tables | per.tables) if per.keys else per.aggregate.tables
            ) - joined
            beyond = {
                table for table in self.world.rows if per.keys and brought & self.world.span({table, *per.tables})
            }
            private[per] = (brought | beyond) - joined
        return private

    def per_key(self, row, per):
        return self.key(row, per.keys, self.labelled_among(per.keys, per.aggregate.tables))

    def per_value(self, row, per, regrouped):
        def key_of(joined):
            return self.per_key(joined, per), self.group_key(joined) if regrouped else None

        if (per, regrouped) not in self.known:
            others = set().union(*self.private.values()) - self.private[per]
            where = [part for part in self.query.where if is_row_condition(part) and not named([part]) & others]
            where = [part for part in where if not (regrouped and part in self.choosing)]
            tables = per.tables | per.aggregate.tables | (tables_of(self.keys) if regrouped else set())
            self.known[per, regrouped] = [(key_of(joined), joined) for joined in self.join(tables, where)]
        wanted = key_of(row)
        return self.compute(per.aggregate, [joined for key, joined in self.known[per, regrouped] if key == wanted])

    # Groups

    def optional(self, anchors, having):
        """Rule 3: each branch that may be empty, with the table that it hangs from."""
        world = self.world
        fixed = world.span(anchors)
        tables = world.span(anchors | set(self.query.via) | named(self.where) | tables_of(self.aggregates))
        routes = {table: min((world.route(start, table) for start in fixed), key=len) for table in tables}
        sides = []
        for top in sorted(routes.keys() - fixed, key=lambda table: len(routes[table])):
            branch = {table for table, route in routes.items() if top in route}
            tests = [test for test in having if isinstance(test.value, Aggregate) and test.tables & branch]
            counts = [test for test in tests if test.value.function == "count"]
            accepts = all(test.holds(0 if test in counts else None) for test in tests)
            if counts and accepts and not any(top in other for other, _ in sides):
                sides.append((branch, routes[top][-2]))
        return sides

    def groups(self, aggregates, key_of, anchors, sides, keep=lambda row: True):
        """Rule 5: other aggregates' tables and optional branches remove none of an aggregate's rows."""
        where = [part for part in self.where if part not in self.choosing]
        groups = {} if anchors else {(): Group(None)}
        for aggregate in dict.fromkeys([*aggregates, None] if anchors and (sides or not aggregates) else aggregates):
            owners = aggregate.tables if aggregate else set()
            absent = self.absent[aggregate] = {table for branch, _ in sides if not branch & owners for table in branch}
            tables = (anchors | set(self.query.via) | owners | {stem for _, stem in sides}) - absent
            for row in filter(keep, self.join(tables, [part for part in where if not named([part]) & absent])):
                groups.setdefault(key_of(row), Group(row)).members.setdefault(aggregate, []).append(row)
        return list(groups.values())

    def value(self, value, group, groups):
        """`groups` are all of the block's, shown or not."""
        if isinstance(value, Aggregate):
            return self.compute(value, group.members.get(value, []))
        if isinstance(value, Percent):
            return percentage(*(self.value(aggregate, group, groups) for aggregate in aggregates_in(value)))
        if isinstance(value, Share):
            return percentage(self.value(value.aggregate, group, groups), self.whole(value, group))
        if isinstance(value, Series):
            return self.in_series(value, group, groups)
        return self.cell(group.sample, value)

    def whole(self, share, group):
        wanted = self.key(group.sample, share.within, self.labelled)
        where = [part for part in self.query.where if not named([part]) & self.absent[share.aggregate]]
        rows = self.join(share.aggregate.tables | tables_of(share.within), where)
        return self.compute(share.aggregate, [r for r in rows if self.key(r, share.within, self.labelled) == wanted])

    # Series

    def only_chooses_periods(self, part):
        alongs = [value.along for value in self.results if isinstance(value, Series) and value.function != "running"]
        allowed = [[along, Column(along.table, "day")] if isinstance(along, Month) else [along] for along in alongs]
        return any(
            all(test.value == values[0] or (test.value in values and test.symbol != "null") for test in part)
            for values in allowed
        )

    def is_shown(self, group):
        rows = [row for members in group.members.values() for row in members]
        return not self.choosing or any(self.passes(row, self.choosing) for row in rows)

    def in_series(self, series, group, groups):
        others = [key for key in self.keys if key != series.along]
        here = self.cell(group.sample, series.along)
        if here is None:
            return None
        own = self.key(group.sample, others, self.labelled)
        line = {
            self.cell(g.sample, series.along): g for g in groups if self.key(g.sample, others, self.labelled) == own
        }
        earlier = sorted(place for place in line if place is not None and place < here)
        if series.function == "running":
            so_far = [line[place] for place in [*earlier, here] if self.is_shown(line[place])]
            return self.compute(series.aggregate, [row for g in so_far for row in g.members.get(series.aggregate, [])])
        if isinstance(series.along, Month):
            year, month = divmod(int(here[:4]) * 12 + int(here[5:]) - 1 - series.places, 12)
            back = line.get(f"{year}-{month + 1:02}")
        else:
            back = line[earlier[-series.places]] if len(earlier) >= series.places else None
        now, before = self.value(series.aggregate, group, groups), back and self.value(series.aggregate, back, groups)
        if series.function == "previous" or before is None:
            return before
        if now is None:
            return None
        return now - before if series.function == "change" else percentage(now - before, abs(before))

    # The block

    def rows(self):
        query = self.query
        if not self.aggregates and query.per is None:
            ranked = [query.most.value, *self.within] if query.most else []
            tables = tables_of([*query.columns, *ranked]) | set(query.via)
            groups = shown = [Group(row) for row in self.join(tables, self.where)]
            self.labelled = self.labelled_among(self.within, self.world.span(tables | named(self.where)))
        else:
            groups, having = self.grouped()
            shown = [
                group
                for group in groups
                if self.is_shown(group) and all(test.holds(self.value(test.value, group, groups)) for test in having)
            ]
        if query.most:
            shown = [group for group in shown if self.place(group, shown, groups) <= query.most.places]
        return [tuple(self.value(value, group, groups) for value in query.columns + query.results) for group in shown]

    def place(self, group, rivals, groups):
        def standing(one):
            value = self.value(self.query.most.value, one, groups)
            return self.key(one.sample, self.within, self.labelled), (value is not None, value)

        keys, own = standing(group)
        return 1 + sum(other_keys == keys and other > own for other_keys, other in map(standing, rivals))

    def grouped(self):
        """The groups, and the filters on aggregates that are left to test them."""
        having, anchors = self.query.having, tables_of(self.keys)
        if anchors:
            return self.groups(self.aggregates, self.group_key, anchors, self.optional(anchors, having)), having
        selected = [aggregate for value in self.query.results for aggregate in aggregates_in(value)]
        for subject in (table for aggregate in selected for table in first_named(aggregate)):
            if below := [test for test in having if self.world.has_several(subject, test.tables)]:
                # Rule 4: where only aggregates are selected, a filter on a table below picks rows of the selected one.
                sides = self.optional({subject}, below)
                tested = self.groups([test.value for test in below], lambda row, t=subject: row[t], {subject}, sides)
                passing = {g.sample[subject] for g in tested if all(t.holds(self.value(t.value, g, ())) for t in below)}
                others = [test for test in having if test not in below]
                self.query = replace(self.query, via=(*self.query.via, subject))
                aggregates = [*selected, *(test.value for test in others)]
                return self.groups(
                    aggregates, lambda _: (), set(), sides, lambda r, t=subject, p=passing: r[t] in p
                ), others
        return self.groups(self.aggregates, lambda _: (), set(), []), having


def first_named(aggregate):
    values = [key for column in aggregate.columns for key in (column.keys if isinstance(column, Per) else [column])]
    return [value.table for value in values] or [aggregate.table]
