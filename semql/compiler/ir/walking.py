"""Finding and replacing the parts of bound expressions, and building the common ones."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar, cast

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Compound, Rebound, Relation
from semql.compiler.ir.bound import Expr, Field, Measure, Source

N = TypeVar("N", bound=t.Node)

_WRAPPERS = (b.When, b.SortKey, Relation, t.Frame, t.Bound)  # nodes that are no expressions themselves


def parts(node: t.Node) -> list[Expr]:
    """The expressions right below a node. Those of a subquery are the outer fields that it uses."""
    found: list[Expr] = []
    for child in node.children():
        if isinstance(child, _WRAPPERS):
            found += parts(child)
        else:
            found.append(cast(Expr, child))
    return found


def rebuilt(node: N, change: Callable[[Expr], Expr]) -> N:
    """The node with `change` applied to each expression right below it. A `per` value stays whole."""
    if isinstance(node, Relation):
        return cast(N, Rebound.of(node, change))
    if not node.__match_args__:
        return node

    def changed(part: Any) -> Any:
        if isinstance(part, tuple):
            return tuple(map(changed, part))
        if isinstance(part, _WRAPPERS):
            return rebuilt(part, change)
        return change(cast(Expr, part)) if isinstance(part, t.Node) else part

    return type(node)(*[changed(getattr(node, name)) for name in node.__match_args__])


def replaced(expression: Expr, replacements: Mapping[Expr, Expr]) -> Expr:
    """The expression with its outermost parts replaced. Nothing inside a measure is."""
    found = replacements.get(expression)
    return rebuilt(expression, lambda part: replaced(part, replacements)) if found is None else found


def walk(expressions: Iterable[Expr]) -> Iterator[Expr]:
    """The expressions and all their parts, outside any measure."""
    for expression in expressions:
        yield expression
        if type(expression) is not Field:
            yield from walk(parts(expression))


def walk_rows(expressions: Iterable[Expr]) -> Iterator[Expr]:
    """As `walk`, and also what the measures compute for each row."""
    for node in walk(expressions):
        yield node
        if type(node) is Measure:
            yield from walk_rows(inputs(node))


def inputs(measure: Measure) -> list[Expr]:
    return [part for part in (measure.value, measure.condition) if part is not None]


def holds(expressions: Iterable[Expr], *kinds: type[t.Node]) -> bool:
    return any(isinstance(node, kinds) for node in walk(expressions))


def leaves(expressions: Iterable[t.Node]) -> list[Field | Measure]:
    """The measures in these expressions, and the fields outside them."""
    found: list[Field | Measure] = []
    for expression in expressions:
        if type(expression) is Field or type(expression) is Measure:
            found.append(expression)
        elif type(expression) is b.Compare:
            found += leaves((expression.left, expression.right))
        elif type(expression) is not t.Number and type(expression) is not t.String:
            found += leaves(expression.children())
    return found


def fields_in(expressions: Iterable[Expr]) -> list[Field]:
    return [leaf for leaf in leaves(expressions) if type(leaf) is Field]


def measures_in(expressions: Iterable[Expr]) -> list[Measure]:
    return [leaf for leaf in leaves(expressions) if type(leaf) is Measure]


def roots_of(expressions: Iterable[Expr]) -> list[Source]:
    """The sources that these expressions name outside any measure, each once."""
    return list({leaf.source.root: None for leaf in leaves(expressions) if type(leaf) is Field})


def conjuncts(condition: Expr | None) -> list[Expr]:
    """The parts of a condition between its top-level `and`s."""
    if type(condition) is b.Junction and condition.operator == "and":
        return [conjunct for part in condition.parts for conjunct in conjuncts(part)]
    return [] if condition is None else [condition]


def all_of(conditions: Sequence[Expr]) -> Expr:
    return conditions[0] if len(conditions) == 1 else b.Junction("and", tuple(conditions))


def any_of(conditions: Sequence[Expr]) -> Expr:
    return conditions[0] if len(conditions) == 1 else b.Junction("or", tuple(conditions))


def only_if(conditions: Sequence[Expr], value: Expr) -> Expr:
    """`CASE WHEN conditions THEN value END`."""
    return b.Case((b.When(all_of(conditions), value),)) if conditions else value


def is_filled(value: Expr) -> Expr:
    return b.IsNull(value, negated=True)


def as_syntax(node: t.Node, convert: Callable[[Any], Any]) -> Any:
    """The syntax node that has the same name as a bound one, with `convert` applied to each of its fields."""
    return getattr(t, type(node).__name__)(*[convert(getattr(node, name)) for name in node.__match_args__])


def percentage(part: Expr, whole: Expr) -> Expr:
    return b.Arithmetic("/", b.Arithmetic("*", t.Number("100.0"), part), whole)


def each_measure(value: Expr, change: Callable[[Measure], Expr]) -> Expr:
    return change(value) if type(value) is Measure else rebuilt(value, lambda part: each_measure(part, change))


def blocks_in(relations: Iterable[Relation]) -> list[Block]:
    """Every block of these planned queries, each once, with those that the compiler has made."""
    seen = dict.fromkeys(relations)
    order = list(seen)
    for relation in order:
        for inner in _relations_in(relation):
            if inner not in seen:
                seen[inner] = None
                order.append(inner)
    return [relation for relation in order if isinstance(relation, Block)]


def _relations_in(relation: Relation) -> Iterator[Relation]:
    yield from relation.definitions.values()
    if isinstance(relation, Compound):
        yield from (relation.left, relation.right)
    elif isinstance(relation, Rebound):
        yield relation.query
    else:
        block = relation.first
        plan = block.plan
        conditions = [condition for step in plan.joins for condition in step.on or ()]
        yield from subqueries_in(
            [*plan.rewritten.values(), *(v for scan in plan.scans for v in scan.arguments.values())]
        )
        yield from subqueries_in([*block.results(), *block.where, *plan.keys, *conditions, *plan.lookups.values()])
        yield from (step.source.reads for step in plan.joins if isinstance(step.source.reads, Relation))
        if plan.subject_test:
            yield plan.subject_test


def subqueries_in(expressions: Iterable[Expr]) -> Iterator[Relation]:
    for node in walk_rows(expressions):
        if isinstance(node, b.Subquery | b.InQuery | b.Exists):
            yield node.query
        elif isinstance(node, b.Lookup) and isinstance(node.source.reads, Relation):
            yield node.source.reads


def joins_of(block: Block) -> list[b.JoinStep]:
    """Each line of each FROM clause of a planned block, less its paths."""
    return [step for scan in block.plan.scans for step in scan.joins] or block.plan.joins
