"""Folders stay small, and imports run one way, the lazy ones too."""

import ast
from collections import Counter
from pathlib import Path

import networkx as nx

ROOT = Path(__file__).parents[1]
FILES = [file for package in ("semql", "neural") for file in (ROOT / package).rglob("*.py")]
MODULES = {".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file for file in FILES}

# A module may import those of its own line and of the lines above it. The longest name that fits a module counts.
LAYERS = [
    "semql.limits semql.english semql.errors semql.language semql.tree semql.printer semql.output_file",
    "semql.display.escaping semql.schema semql.parser",
    "semql.compiler",
    "semql.actions semql.lifter",
    "semql.database",
    "semql.checks semql.display",
    "semql.cli",
    "neural.text neural.datasets",
    "neural.linking",
    "neural.features",
    "neural.runtime",
    "neural.search",
    "neural.network",
    "neural.training.data",
    "neural.architecture",
    "neural.irnet",
    "neural.factory neural.proposals",
    "neural.grounding",
    "neural.ranking neural.translation neural.answer neural.translator",
    "neural.session neural.scoring",
    "neural.training neural.servers",
    "neural.cli neural.train",
]
FRONT_DOORS = {"semql", "neural"}  # they only name what is public


def imports(module):
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            named = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in named)


GRAPH = nx.DiGraph(
    (module, imported)
    for module in MODULES.keys() - FRONT_DOORS
    for imported in imports(module)
    if imported in MODULES.keys() - FRONT_DOORS
)


def layer(module):
    fitting = [
        (len(name), n) for n, line in enumerate(LAYERS) for name in line.split() if f"{module}.".startswith(f"{name}.")
    ]
    assert fitting, f"{module} is in no layer"
    return max(fitting)[1]


def test_no_folder_holds_more_than_12_modules():
    sizes = Counter(str(file.parent.relative_to(ROOT)) for file in FILES)
    assert {folder: size for folder, size in sizes.items() if size > 12} == {}


def test_no_import_cycle_holds_more_than_5_modules():
    assert [sorted(cycle) for cycle in nx.strongly_connected_components(GRAPH) if len(cycle) > 5] == []


def test_imports_run_one_way():
    assert [(module, imported) for module, imported in GRAPH.edges if layer(imported) > layer(module)] == []
