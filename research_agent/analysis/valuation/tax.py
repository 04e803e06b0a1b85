"""The first year's tax rate, and the one that it tends to."""

from research_agent.analysis.accounts.fundamentals import read_line
from research_agent.analysis.accounts.statements import Column
from research_agent.analysis.measure import Measured
from research_agent.analysis.valuation.near_years import Known, guided
from research_agent.analysis.valuation.origin import assume

# On company profits in 2025, to the nearest point. Local taxes are included, except in the United States.
_RATES = {
    0.15: "Ireland, Bermuda",
    0.17: "Hong Kong, Singapore",
    0.2: "Switzerland, Finland, Taiwan, Poland",
    0.21: "United States, Sweden",
    0.22: "Denmark, Norway, Indonesia",
    0.23: "Austria, Israel",
    0.25: "United Kingdom, Spain, Belgium, China, India",
    0.26: "France, Canada, Netherlands, South Korea",
    0.28: "Italy, New Zealand",
    0.3: "Germany, Japan, Australia, Mexico",
    0.34: "Brazil",
}
COUNTRY_RATES = {country: rate for rate, names in _RATES.items() for country in names.split(", ")}
_ELSEWHERE, _WITH_STATES = 0.25, 0.26
_LOWEST, _USUAL_SWING = 0.1, 0.08  # a year further than this from the record had a one-off


def assume_tax(measured: Measured, first_year: int) -> float:
    """Gives our own starting rate. Estimates are worked back at that, so a user's rate changes only the tax."""
    facts, highest = measured.facts, measured.business.highest_tax_rate
    years = [year for year in measured.comparable_years[-5:] if _is_profitable(year)]
    inputs = [read_line(facts, name, year) for year in years for name in ("tax", "pretax_income")]
    country = COUNTRY_RATES.get(measured.country, _ELSEWHERE)
    record = min(_rate_in(years), highest) if years and _rate_in(years) >= _LOWEST else country
    if measured.business.sells_commodity and record > country:
        assume(
            facts,
            "assumed_tax_rate",
            record,
            "its rate before write-downs in profitable years, since a commodity producer tends to keep a high one",
            *inputs,
        )
    elif measured.country == "United States" and record > country:
        origin = "the federal rate, with the state and foreign taxes that it has paid"
        assume(facts, "assumed_tax_rate", min(record, _WITH_STATES), origin, *inputs)
    else:
        origin = (
            f"the rate of its country, {measured.country}"
            if measured.country in COUNTRY_RATES
            else "a usual country's rate"
        )
        assume(facts, "assumed_tax_rate", country, origin)

    ours = _starting_rate(
        measured,
        first_year,
        Known(record, "its rate in profitable years" if record != country else "the long-run rate", tuple(inputs)),
    )
    start = (
        Known(facts["assumed_tax_rate"], "your tax rate", ("assumed_tax_rate",))
        if facts.is_pinned("assumed_tax_rate")
        else ours
    )
    assume(facts, "starting_tax_rate", start.value, start.origin, *start.inputs)
    return ours.value


def _starting_rate(measured: Measured, first_year: int, record: Known) -> Known:
    facts, latest = measured.facts, measured.accounts.latest("tax", "pretax_income")
    if name := guided(measured, "effective_tax_rate", first_year):
        return Known(facts[name], "the middle of its guidance", (name,))
    if not (latest and _is_profitable(latest)):
        return record
    if (today := _rate_in([latest])) < _LOWEST or abs(today - record.value) > _USUAL_SWING:
        return record._replace(origin=f"{record.origin}, since the latest is unusual")
    lines = tuple(read_line(facts, name, latest) for name in ("tax", "pretax_income"))
    return Known(today, f"tax over pre-tax income before write-downs ({latest.label})", lines)


def _is_profitable(column: Column) -> bool:
    return column.has("tax", "pretax_income") and column.value("pretax_income") > 0


def _rate_in(years: list[Column]) -> float:
    """The margin leaves write-downs out, and most of them bring no tax relief."""
    write_downs = sum(max(0.0, -year.value("unusual_items")) for year in years if year.has("unusual_items"))
    return sum(year.value("tax") for year in years) / (sum(year.value("pretax_income") for year in years) + write_downs)
