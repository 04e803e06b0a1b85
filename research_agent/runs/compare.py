"""Writes a memo on each of several companies, and sets them side by side."""

from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

from research_agent.analysis.evidence import Rate
from research_agent.analysis.failures import described, why_incomplete
from research_agent.domain.comparison import MOST_COMPANIES, Company, Comparison, Failed
from research_agent.domain.fact import Fact, Source, is_companys, shown
from research_agent.domain.memo import SCHEMA_VERSION
from research_agent.domain.options import Options, choose_options
from research_agent.domain.symbols import likeliest, typed_symbols
from research_agent.domain.text import clean
from research_agent.errors import BadInput, ResearchError, StorageError
from research_agent.runs.commands import Runs
from research_agent.runs.run import Watcher
from research_agent.sources.clients import Clients
from research_agent.sources.yahoo.exchange_rates import rates_into
from research_agent.writing.comparison import AMOUNTS, converted_id, lay_out

_AT_ONCE = 4


def compare(tickers: Sequence[str], runs: Runs, watch: Watcher | None) -> Comparison:
    """Each memo is a stored run, with no model and no peers."""
    typed = list({likeliest(symbol): symbol for symbol in typed_symbols(tickers)}.values())
    if not 2 <= len(typed) <= MOST_COMPANIES:
        raise BadInput(f"Give from 2 to {MOST_COMPANIES} different tickers, as in JPM BAC; this is {len(typed)}.")
    options = choose_options(runs.settings, "none", peers="none")
    _ = runs.store  # opened once, before the threads share it
    results = _companies(typed, options, runs, watch)
    errors = {symbol: error for symbol, error in zip(typed, results, strict=True) if isinstance(error, ResearchError)}
    failed = [Failed(ticker=clean(likeliest(symbol), 40), error=str(error)) for symbol, error in errors.items()]
    companies = list(
        {company["ticker"]: company for company in results if not isinstance(company, ResearchError)}.values()
    )
    if not companies:
        is_bad_input = all(isinstance(error, BadInput) for error in errors.values())
        raise (BadInput if is_bad_input else ResearchError)("\n".join(map(str, errors.values())))
    units = [company["facts"][name]["unit"] for company in companies for name in AMOUNTS if name in company["facts"]]
    currency = Counter(units).most_common(1)[0][0] if units else ""
    rates = rates_into(currency, units, Clients(runs.settings))
    for company in companies:
        company["facts"] |= _converted(company["facts"], currency, rates)
    sections = lay_out(companies, failed)
    return Comparison(
        schema_version=SCHEMA_VERSION, currency=currency, companies=companies, failed=failed, sections=sections
    )


def _companies(
    tickers: list[str], options: Options, runs: Runs, watch: Watcher | None
) -> list[Company | ResearchError]:
    """Once a run is stopped, as by an exception from `watch`, no other begins."""
    stops: list[BaseException] = []

    def unless_stopped(ticker: str) -> Company | ResearchError:
        if stops:
            raise stops[0]
        try:
            return _company(ticker, options, runs, watch)
        except BaseException as error:
            stops.append(error)
            raise

    with ThreadPoolExecutor(_AT_ONCE) as pool:
        return list(pool.map(unless_stopped, tickers))


def _company(ticker: str, options: Options, runs: Runs, watch: Watcher | None) -> Company | ResearchError:
    try:
        outcome = runs.write(ticker, options, lambda: nullcontext(watch))
        memo = outcome.memo_or_error(is_stored=False)
    except StorageError:
        raise
    except ResearchError as error:
        return error
    if memo["kind"] != "company":
        return BadInput(f"{memo['ticker']} is not a company's common share, so it has no accounts to compare.")
    return Company(
        ticker=memo["ticker"],
        name=memo["name"],
        run_id=memo["run_id"],
        as_of=memo["as_of"],
        industry=memo["industry"],
        business=outcome.state["business"],
        stance=memo["stance"],
        method=memo["valuation"]["method"],
        reason=memo["valuation"]["reason"],
        facts={name: fact for name, fact in memo["facts"].items() if is_companys(fact)},
        flags=memo["flags"],
        incomplete=described(why_incomplete(memo)),
    )


def _converted(facts: Mapping[str, Fact], currency: str, rates: Mapping[str, Rate]) -> dict[str, Fact]:
    converted: dict[str, Fact] = {}
    for name in AMOUNTS:
        if (fact := facts.get(name)) and fact["unit"] != currency and (rate := rates.get(fact["unit"])):
            detail = f"{shown(fact)} at {rate['value']:.4g} {currency} a {fact['unit']}, Yahoo's rate of {rate['day']}"
            source = Source(name="derived", detail=detail, inputs=[name])
            converted[converted_id(name)] = fact | {
                "value": fact["value"] * rate["value"],
                "unit": currency,
                "source": source,
            }
    return converted
