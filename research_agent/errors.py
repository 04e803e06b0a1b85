"""Errors whose message is written for the user."""


class ResearchError(Exception):
    """The work could not be done. The message names the cause."""

    exit_status = 1


class BadInput(ResearchError):
    """An argument, setting or file is wrong."""

    exit_status = 2


class UnknownTicker(BadInput):
    """No listed security has this symbol."""


class BadView(BadInput):
    """A view names a year or a segment that the company does not have, which shows only once its data is read."""


class MissingRecording(ResearchError):
    """A replay asked for something that the recording does not hold."""


class SourceError(ResearchError):
    """An outside service gave no usable answer, after retries."""


class StorageError(ResearchError):
    """The home folder or the database could not be read or written."""


class DamagedRun(StorageError):
    """A run's row in the index cannot be read."""


class RunInUse(ResearchError):
    """Another process is working on the run."""


def file_trouble(error: OSError) -> str:
    return f"{error.filename or 'a file'} could not be read or written: {error.strerror or error}."


def too_new(where: str, kind: str, version: object, known: int) -> str:
    return f"{where} has {kind} version {version}, and this research-agent knows up to version {known}. Upgrade it."
