"""What a user's document costs: PDFs against pypdfium2's own extraction, and ten times the size. Exits 1 on a miss."""

import argparse
import gc
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median

import pypdfium2

from benchmarks.measure import RSS_UNIT, report
from research_agent.cli import GC_THRESHOLD
from research_agent.documents.library import Library
from research_agent.documents.ranker import fitted_ranker
from research_agent.documents.reading import Occasion, read_documents
from research_agent.documents.selection import choose_passages
from research_agent.domain.timeliness import Timeline
from research_agent.runs.cassettes import CassetteFolder
from research_agent.sources.users_files import read_files, store_files, stored_file
from tests.fixtures.company import AS_OF
from tests.fixtures.pdf import column, pdf
from tests.fixtures.users_files import DEMAND, PLANS, RISK, html, markdown, text

MOST_RATIO = 2
MOST_GROWTH = 15  # linear is 10, and quadratic 100
LARGE = 4_000_000  # characters
_PARAGRAPHS_A_PAGE = 8


def read(path: Path) -> tuple[float, float]:
    """CPU seconds from the file to its passages, with storing it, and then to choose among them."""
    started = time.process_time()
    given = read_files([path])
    with tempfile.TemporaryDirectory() as folder:
        store_files(given.contents, cassettes := CassetteFolder(Path(folder)))
        library = Library(lambda document: stored_file(document["id"], cassettes))
        offered = [{**given.files[0], "role": "users_file", "url": "", "form": "", "filed": "", "period": ""}]
        reading = read_documents(offered, library, Occasion(lambda text: True, AS_OF, None))
    if reading["unread"]:
        sys.exit(reading["unread"][0]["reason"])
    between, documents = time.process_time(), reading["documents"]
    choose_passages(documents, library, fitted_ranker(), Timeline.of(documents, AS_OF, ""))
    return between - started, time.process_time() - between


def extract(path: Path) -> float:
    started = time.process_time()
    document = pypdfium2.PdfDocument(path)
    for page in document:
        page.get_textpage().get_text_range()
    document.close()
    return time.process_time() - started


def against_pypdfium2(paths: list[Path], rounds: int) -> list[bool]:
    print(f"{'CPU, and its ratios':<44}{'pypdfium2':>10}{'to passages':>13}{'and choosing':>14}")
    read(paths[0])  # imports
    rows = []
    for path in paths:
        samples = [(extract(path), *read(path)) for _ in range(rounds)]
        rows.append((f"{path.parent.name}/{path.name}", *map(median, zip(*samples, strict=True))))
    total = [sum(row[place] for row in rows) for place in (1, 2, 3)]
    for label, theirs, reading, choosing in [*rows, ("All", *total)]:
        print(f"{label[-42:]:<44}{theirs:>8.2f} s{reading / theirs:>13.2f}{(reading + choosing) / theirs:>14.2f}")
    ratio = total[1] / total[0]
    return [report("to passages / pypdfium2, CPU", f"{ratio:.2f}", f"at most {MOST_RATIO}", ratio <= MOST_RATIO)]


def paragraphs(characters: int) -> list[str]:
    """Headings and prose that never repeats, with a few common words and many rare ones."""
    random, found, size = Random(0), [], 0
    words = [*f"{DEMAND} {RISK} {PLANS}".lower().replace(".", "").split()]
    words += ["".join(random.choices("aeioulmnrst", k=7)) for _ in range(20_000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))

    def phrase(length: int) -> str:
        return " ".join(random.choices(words, cum_weights=weights, k=length)).capitalize()

    while size < characters:
        is_heading = len(found) % _PARAGRAPHS_A_PAGE == 0
        found.append(f"# {phrase(3)}" if is_heading else " ".join(f"{phrase(20)}." for _ in range(4)))
        size += len(found[-1])
    return found


def _pdf(*blocks: str) -> bytes:
    starts = range(0, len(blocks), _PARAGRAPHS_A_PAGE)
    return pdf(*(column(*blocks[start : start + _PARAGRAPHS_A_PAGE], width=110) for start in starts))


def _call(*blocks: str) -> bytes:
    speakers = ("Operator", "Ivo Lind", "Mara Voss", "Mara Voss")
    return text(*(f"{speakers[place % 4]}: {block}" for place, block in enumerate(blocks)))


def _table(*blocks: str) -> bytes:
    rows = (
        f"<tr><td>{label}</td><td>{len(label)}</td><td>7</td></tr>" for block in blocks for label in block.split(".")
    )
    return f"<table>{''.join(rows)}</table>".encode()


SHAPES: dict[str, Callable[..., bytes]] = {
    "report.pdf": _pdf,
    "report.html": html,
    "report.md": markdown,
    "call.txt": _call,
    "one-table.html": _table,
    "one-paragraph.txt": lambda *blocks: " ".join(blocks).encode(),
    "one-sentence.txt": lambda *blocks: " ".join(blocks).replace(".", "").encode(),
}


def invent(name: str, characters: int, folder: Path) -> Path:
    (path := folder / f"{characters}-{name}").write_bytes(SHAPES[name](*paragraphs(characters)))
    return path


def cost(warm_up: Path, path: Path) -> tuple[float, float]:
    """CPU seconds, and the MB that it adds to the peak."""
    gc.set_threshold(*GC_THRESHOLD)
    read(warm_up)
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    seconds = sum(read(path))
    return seconds, (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) * RSS_UNIT / 1e6


def growth(rounds: int, folder: Path) -> list[bool]:
    met, target = [], f"at most {MOST_GROWTH}"
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:  # a new process each time, since a peak never falls
        for name in SHAPES:
            tiny, *sizes = pool.map(partial(invent, name, folder=folder), (LARGE // 400, LARGE // 10, LARGE))
            samples = list(pool.map(partial(cost, tiny), sizes * rounds))
            small, large = ([*map(median, zip(*samples[first::2], strict=True))] for first in (0, 1))
            for unit, least, most in zip(("s", "MB"), small, large, strict=True):
                met.append(
                    report(f"{name}, {most:.1f} {unit}", f"{most / least:.1f}", target, most <= MOST_GROWTH * least)
                )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("pdf", "growth"))
    parser.add_argument("pdfs", nargs="*", type=Path, metavar="FILE.pdf", help="default: an invented one")
    parser.add_argument("--rounds", type=int, default=3, metavar="N")
    options = parser.parse_args()
    gc.set_threshold(*GC_THRESHOLD)  # as the command runs
    with tempfile.TemporaryDirectory() as folder:
        if options.part == "growth":
            met = growth(options.rounds, Path(folder))
        else:
            met = against_pypdfium2(options.pdfs or [invent("report.pdf", LARGE // 10, Path(folder))], options.rounds)
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
