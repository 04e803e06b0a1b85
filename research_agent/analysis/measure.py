"""From evidence to a full table of facts, in the order in which they depend on each other."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from research_agent.analysis import point_in_time, quality
from research_agent.analysis.accounts import fundamentals, growth, scores, summary
from research_agent.analysis.accounts.capital import add_use_of_capital
from research_agent.analysis.accounts.classify import classify
from research_agent.analysis.accounts.consensus import add_consensus, square_forward_earnings
from research_agent.analysis.accounts.disclosed import (
    add_guided_margins,
    guidance_facts,
    guidance_record,
    record_facts,
    segment_facts,
)
from research_agent.analysis.accounts.quarters import add_quarters
from research_agent.analysis.accounts.released import held_quarters
from research_agent.analysis.accounts.sources import flag_disagreements, gather_accounts
from research_agent.analysis.accounts.statements import Accounts, Column
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.facts import FactTable
from research_agent.analysis.prices import multiples
from research_agent.analysis.prices.beta import add_past_beta
from research_agent.analysis.prices.checks import flag_prices
from research_agent.analysis.prices.history import add_multiple_history
from research_agent.analysis.prices.technicals import add_technicals
from research_agent.analysis.prices.yields import add_bond_yield
from research_agent.domain.breaks import first_comparable_year
from research_agent.domain.business import Business
from research_agent.domain.document import Guidance, HeldQuarter, Segment, nothing_read
from research_agent.domain.fact import Fact, make_fact, parse_id
from research_agent.domain.metric import QUOTED, REPORTED
from research_agent.domain.metrics import METRICS
from research_agent.domain.overrides import YearPath
from research_agent.domain.period import GIVEN, fiscal_year


@dataclass
class Measured:
    facts: FactTable
    accounts: Accounts
    business: Business
    as_of: str
    has_rent_in_costs: bool  # US GAAP charges operating leases to operating income; IFRS does not
    industry: str = ""
    country: str = ""
    paths: Mapping[str, YearPath] = field(default_factory=dict)  # a user's growth, margin and capital spending
    part_paths: Mapping[str, YearPath] = field(default_factory=dict)  # a user's growth, by the id of a segment
    segments: list[Segment] = field(default_factory=list)
    guidance: list[Guidance] = field(default_factory=list)

    @property
    def comparable_years(self) -> list[Column]:
        """The fiscal years since the last large break, oldest first."""
        first = first_comparable_year(self.facts.by_id)
        return [year for year in self.accounts.years if year.year >= first]


def measure(evidence: Evidence, pinned: Mapping[str, Fact] = {}, searched: Mapping[str, Fact] = {}) -> Measured:
    """`pinned` facts outrank every source; `searched` ones only fill what is still missing."""
    identity, accounts = evidence.identity, gather_accounts(evidence)
    uncut = accounts
    if evidence.cutoff:
        evidence = point_in_time.as_it_stood(evidence, evidence.cutoff)
        accounts = gather_accounts(evidence)
        if accounts.label == uncut.label:  # a wrong label shows only against today's earnings
            accounts.currency = uncut.currency
    business = classify(evidence.profile["industry"] if evidence.profile else "", accounts)
    currencies = {QUOTED: identity["currency"], REPORTED: accounts.currency}
    in_currency = {name: fact | {"unit": currencies.get(fact["unit"], fact["unit"])} for name, fact in pinned.items()}
    facts = FactTable(identity["currency"], accounts.currency, in_currency)
    if evidence.cutoff:
        point_in_time.add_share_count(facts, evidence, accounts, uncut)
    as_of = multiples.add_price(facts, evidence, accounts)
    add_technicals(facts, evidence, as_of)
    flag_prices(facts, evidence, as_of)
    if identity["kind"] == "company":
        multiples.add_exchange_rate(facts, evidence)
        add_bond_yield(facts, evidence, as_of)
        fundamentals.add_latest_lines(facts, accounts)
        summary.add_summary_lines(facts, evidence, accounts, business, as_of)
        fundamentals.add_yearly_lines(facts, accounts, business)
        growth.add_growth(facts, accounts, business)
        add_quarters(facts, evidence, accounts, business)
        fundamentals.add_ratios(facts, accounts, business)
        summary.add_summary_ratios(facts, evidence, business)
        summary.add_expectations(facts, evidence, accounts, as_of)
        add_consensus(facts, evidence.estimates, accounts, as_of)
        add_use_of_capital(facts, accounts, business)
        multiples.add_multiples(facts, evidence, accounts, business)
        square_forward_earnings(facts)
        add_multiple_history(facts, evidence, accounts, business, as_of)
        scores.add_scores(facts, accounts, business)
        reading = evidence.reading
        filed = segment_facts(reading["segments"], facts.by_id) | guidance_facts(reading["guidance"]) | reading["facts"]
        past = reading.get("past_guidance", [])
        add_guided_margins(facts, past, accounts)
        filed |= record_facts(guidance_record(past, facts.by_id))
        for name, fact in (filed | evidence.added_facts).items():
            facts.by_id.setdefault(name, fact)
        for name, fact in searched.items():
            if not facts.is_settled(name):
                facts.by_id[name] = fact
                facts.flag(name, "weak", f"{fact['label']} comes from a web search snippet, which is weaker evidence.")
        quality.name_gaps(facts, evidence, accounts)
        quality.flag_figures(facts, evidence, accounts, as_of)
        flag_disagreements(facts, evidence, accounts)
        if evidence.cutoff:
            add_past_beta(facts, evidence)
            point_in_time.flag_estimated_capex(facts, accounts, uncut)
            point_in_time.name_what_is_withheld(facts, evidence)
    quality.name_failures(facts, evidence)
    profile, is_american = evidence.profile, evidence.uses_us_gaap(accounts.currency)
    country = (profile["country"] if profile else "") or ("United States" if is_american else "")
    industry, guidance = profile["industry"] if profile else "", evidence.reading["guidance"]
    segments = evidence.reading["segments"]
    return Measured(
        facts, accounts, business, as_of, is_american, industry, country, guidance=guidance, segments=segments
    )


def quarters_held(evidence: Evidence) -> list[HeldQuarter]:
    """What a release is matched against: the figures that were public without it."""
    evidence = replace(evidence, reading=nothing_read())
    if evidence.cutoff:
        evidence = point_in_time.as_it_stood(evidence, evidence.cutoff)
    return held_quarters(gather_accounts(evidence))


def users_fact(name: str, value: float) -> Fact:
    typed = parse_id(name)
    period = fiscal_year(typed["year"]) if typed["year"] and typed["month"] is None else GIVEN
    return make_fact(typed["metric"], value, METRICS[typed["metric"]].unit, period, {"name": "user"})
