"""Folders that stand at the root of a checkout and inside the package in a wheel."""

from pathlib import Path


def bundled(name: str) -> Path:
    package = Path(__file__).parent
    return package / "_bundled" / name if (package / "_bundled").is_dir() else package.parent / name
