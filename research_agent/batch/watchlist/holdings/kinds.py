"""Which of a file's tables are read. Its holdings, lots and trades usually describe the same shares."""

from collections.abc import Sequence

from research_agent.batch.watchlist.holdings.columns import Kind
from research_agent.batch.watchlist.tables import Table


def passed_over(tables: Sequence[Table]) -> dict[Table, str]:
    """Each with the reason. A list of symbols with no sizes is always read."""
    kinds = {table: kind for table in tables if (kind := table.columns.kind)}
    # A table with only days and quantities may be of transfers, so it does not displace the trades beside it.
    sure = [kind for table, kind in kinds.items() if table.has_symbols and not table.columns.has_only_days]
    vague = {table for table in kinds if table.columns.has_only_days and table.has_symbols}
    best = min(sure, default=Kind.LOTS)
    if vague and best > Kind.TRADES:
        best = Kind.LOTS
    # One account's table may lack the days or sales that another's shows under the same header.
    layouts = {table.layout for table, kind in kinds.items() if kind is best}
    layouts |= {table.layout for table in vague if best is not Kind.HOLDINGS or kinds[table] is best}
    return {
        table: f"not read, since these are {kind.name.lower()} and the file lists {best.name.lower()}"
        for table, kind in kinds.items()
        if table.layout not in layouts or kind > max(best, Kind.TRADES)
    }
