"""What a value is a type of, or is related to, from ConceptNet and WordNet."""

from __future__ import annotations

import gzip
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from semql.errors import SourceError

Concepts = dict[str, list[str]]  # lower-case terms, with spaces between their words


def read_concepts(conceptnet: str | None, wordnet: str | None) -> Concepts:
    found: dict[str, set[str]] = defaultdict(set)
    for path, reader in ((conceptnet, _conceptnet), (wordnet, _wordnet)):
        try:
            edges = 0
            for term, concept in reader(Path(path)) if path else ():
                found[term.lower().replace("_", " ")].add(concept.lower().replace("_", " "))
                edges += 1
        except (OSError, EOFError, ValueError, LookupError) as error:
            raise SourceError(f"Cannot read {path}: {error}") from None
        if path and not edges:
            raise SourceError(f"{path} holds no English IsA or RelatedTo edges.")
    return {term: sorted(concepts) for term, concepts in found.items()}


def _conceptnet(path: Path) -> Iterator[tuple[str, str]]:
    """Tab-separated lines: the official dump's (id, relation, start, end, details), or just a term and a concept."""
    for file in sorted(path.glob("*.tsv")) if path.is_dir() else [path]:
        with (gzip.open if file.suffix == ".gz" else open)(file, "rt", encoding="utf-8-sig") as lines:
            for line in lines:
                fields = line.strip().split("\t")
                if len(fields) == 2:
                    yield fields[0], fields[1]
                elif (
                    fields[3:]
                    and fields[1] in ("/r/IsA", "/r/RelatedTo")
                    and fields[2][:6] == fields[3][:6] == "/c/en/"
                ):
                    start, end = (field.split("/")[3] for field in fields[2:4])
                    yield from [(start, end), (end, start)][: 1 + (fields[1] == "/r/RelatedTo")]


def _wordnet(folder: Path) -> Iterator[tuple[str, str]]:
    """Each noun with the hypernyms of its synsets, from `data.noun` as wndb(5) describes it."""
    names: dict[str, list[str]] = {}
    above: dict[str, list[str]] = {}
    for line in (folder / "data.noun").read_text(encoding="utf-8").splitlines():
        if line[:1].isdigit():
            offset, _, _, count, *rest = line.partition("|")[0].split()
            names[offset] = rest[: 2 * int(count, 16) : 2]
            pointers = rest[2 * int(count, 16) + 1 :]
            above[offset] = [pointers[i + 1] for i in range(0, len(pointers), 4) if pointers[i] in ("@", "@i")]
    for offset, parents in above.items():
        yield from ((term, concept) for term in names[offset] for parent in parents for concept in names[parent])
