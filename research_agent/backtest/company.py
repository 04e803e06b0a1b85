"""One company's evidence on each past day, and its rows. The sources and the analysis are those of a memo."""

from collections.abc import Callable, Sequence
from functools import cached_property

from research_agent.analysis.accounts.like_for_like import compound_growth
from research_agent.analysis.accounts.sources import gather_accounts
from research_agent.analysis.accounts.statements import Accounts
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.measure import measure
from research_agent.analysis.valuation.appraisal import appraise
from research_agent.backtest.downloads import CompanyClients
from research_agent.backtest.returns import return_after
from research_agent.backtest.rows import Row
from research_agent.domain.fact import yearly
from research_agent.domain.symbols import candidates
from research_agent.errors import BadInput, SourceError
from research_agent.graph.state import evidence_from
from research_agent.sources.clients import Clients
from research_agent.sources.table import failures_in, fetch, sources_for
from research_agent.sources.task import SourceResult, SourceTask

HORIZON = 3  # fiscal years
_ALL_YEARS = 100
_FROM_FACTS = (
    *("price", "fair_value", "fair_value_bear", "fair_value_bull", "beta", "discount_rate"),
    *("growth_forecast_3y", "growth_forecast_3y_low", "growth_forecast_3y_high"),
)

Fetch = Callable[[Clients, SourceTask], SourceResult]


class Company:
    """Raises BadInput for a symbol that is not a listed company's, and SourceError for an outage."""

    def __init__(self, symbol: str, clients: CompanyClients, today: str, fetch: Fetch = fetch) -> None:
        found = next(filter(None, (clients.yahoo(candidate).identify() for candidate in candidates(symbol))), None)
        if not found:
            raise BadInput("nothing trades under that symbol today")
        self.identity, self._quote = found
        if self.identity["kind"] != "company":
            raise BadInput(f"it is not {'the common share' if 'security' in self.identity else 'a company'}")
        self._clients, self._today, self._fetch = clients, today, fetch
        self._uses_sec = bool(clients.settings.sec_contact)

    def evidence(self, day: str) -> Evidence:
        """What `memo --as-of` values the company on, less the filed documents."""
        sources = sources_for(self.identity, sec=self._uses_sec, cutoff=day)
        results = self._results([source.name for source in sources if source.bears_on_value], day)
        return evidence_from(self.identity, self._quote, results, self._today, day)

    def row(self, day: str) -> Row:
        evidence, symbol = self.evidence(day), self.identity["symbol"]
        row = Row(symbol, day, name=self.identity["name"], currency=self.identity["currency"])
        if essential := [failure["reason"] for failure in failures_in(evidence, []) if failure["essential"]]:
            raise SourceError(essential[0])
        measured = measure(evidence)
        valuation, facts = appraise(measured, with_solutions=False), measured.facts
        row.stance, row.method, row.reason = valuation["stance"], valuation["method"], valuation["reason"]
        row.business = measured.business.name
        row.error = next(iter(evidence.failures.values()), evidence.filed["trouble"] if evidence.filed else "")
        for name in _FROM_FACTS:
            setattr(row, name, facts.get(name))
        if year := max(yearly(facts.by_id, "revenue"), default=None):
            row.fiscal_year = year
            row.growth_past_3y = _rounded(compound_growth(measured.accounts, year - HORIZON, year, measured.business))
            row.growth_actual_3y = _rounded(compound_growth(self._accounts, year, year + HORIZON, measured.business))
        history = self._clients.yahoo(symbol).price_history(day)
        row.return_1y, row.return_3y = (_rounded(return_after(history, day, years)) for years in (1, 3))
        return row

    @cached_property
    def _accounts(self) -> Accounts:
        """Every year that has been reported by today."""
        results = self._results(("profile", "statements"), None)
        evidence = evidence_from(self.identity, self._quote, results, self._today, None)
        if any(source.service == "SEC" for source in sources_for(self.identity, sec=self._uses_sec, cutoff=None)):
            sec = self._clients.sec(self.identity["symbol"])
            evidence.filed = sec.filed(self.identity["reporting_currency"], None, years=_ALL_YEARS)
        return gather_accounts(evidence)

    def _results(self, sources: Sequence[str], day: str | None) -> dict[str, SourceResult]:
        return {
            name: self._fetch(
                self._clients,
                SourceTask(
                    source=name, visit=0, identity=self.identity, cutoff=day, today=self._today, figures_only=True
                ),
            )
            for name in sources
        }


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 6)
