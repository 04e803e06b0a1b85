"""Sending the short digest through apprise. The address is a secret, so no message or log names it."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from research_agent.batch.attention import title
from research_agent.batch.digest import digest_body
from research_agent.batch.rows import Report
from research_agent.errors import BadInput, ResearchError

if TYPE_CHECKING:
    from apprise import Apprise

# Chat services find mentions (@everyone, <!channel>) and links even in plain text.
_LOOKALIKES = str.maketrans("@<>", "＠‹›")
_LINK = re.compile(r"(?<=:)(?=//)|(?<=www)(?=\.)|(?<=\])(?=\()", re.IGNORECASE)


def check_address(url: str) -> None:
    with _unlogged():
        _notifier(url)


def send(url: str, report: Report) -> None:
    from apprise import NotifyFormat

    # Declared as text, which apprise escapes for each service that reads HTML or Markdown.
    body = digest_body(report, _inert)
    with _unlogged():
        notifier = _notifier(url)
        with suppress(Exception):  # a plugin's own error may quote the address
            if notifier.notify(body, title(report), body_format=NotifyFormat.TEXT):
                return
    raise ResearchError("The notification was not delivered: the service refused it or could not be reached.")


def _inert(text: str) -> str:
    return _LINK.sub(" ", text.translate(_LOOKALIKES))


def _notifier(url: str) -> "Apprise":
    from apprise import Apprise, OverflowMode

    notifier = Apprise()
    with suppress(Exception):  # a parser's own error may quote the address
        if notifier.add(url):
            for service in notifier:
                if service.overflow_mode == OverflowMode.UPSTREAM:  # a service may refuse a message that is too long
                    service.overflow_mode = OverflowMode.TRUNCATE
            return notifier
    raise BadInput(
        "The notification URL is not one that apprise accepts. "
        "It looks like ntfys://HOST/TOPIC, slack://TOKEN/CHANNEL or jsons://HOST/PATH."
    )


@contextmanager
def _unlogged() -> Iterator[None]:
    """For every logger, since the HTTP libraries under apprise also log the address."""
    before = logging.root.manager.disable
    logging.disable(logging.CRITICAL)
    try:
        yield
    finally:
        logging.disable(before)
