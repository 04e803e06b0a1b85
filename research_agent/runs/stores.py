"""Opens the store that the settings name."""

from research_agent.runs.local_store import LocalStore
from research_agent.runs.store import Store
from research_agent.settings import Settings


def open_store(settings: Settings) -> Store:
    return LocalStore(settings.home)
