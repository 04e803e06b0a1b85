"""Reads the bytes of an invented file as a user's file is read."""

from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from research_agent.documents.formats import parse_document
from research_agent.documents.passages import passages_of
from research_agent.sources.users_files import read_file


def _read(content, suffix):
    with TemporaryDirectory() as folder:
        (path := Path(folder, f"report{suffix}")).write_bytes(content)
        file, stored = read_file(path)
    return parse_document(stored, {"url": "", "form": "", "filed": ""}, file["format"]), file["id"]


def parsed(content, suffix):
    return _read(content, suffix)[0]


def passages(content, suffix):
    return passages_of(*_read(content, suffix))


def prose(subject, sentences=4):
    """Long enough to be a passage of its own."""
    regions = zip(range(2, sentences + 2), cycle(("north", "south", "east", "west")))
    return " ".join(
        f"Sales of {subject} to the water utilities of the {region} rose by {rate}% in the latest year."
        for rate, region in regions
    )
