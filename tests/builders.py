"""Small invented evidence: a company with 100 shares at $10, on 26 February 2026."""

from research_agent.analysis.evidence import Evidence
from research_agent.batch.output import digest_files
from research_agent.runs.files import write_together

QUOTE = {"price": 10.0, "time": 1_772_139_600, "day": "2026-02-26", "market_cap": 1000.0}


def period(end, source="yahoo", **values):
    return {
        "end": end,
        "lines": {name: {"value": value, "source": source, "field": name} for name, value in values.items()},
    }


def statements(*years, quarters=(), trailing=(), currency="USD"):
    return {"currency": currency, "years": list(years), "quarters": list(quarters), "trailing": list(trailing)}


def profile(industry="", **figures):
    blank = dict.fromkeys(("description", "country", "latest_quarter"), "")
    return blank | {"industry": industry, "currency": "USD", "figures": figures, "quote": QUOTE, "years": []}


def evidence_for(*all_statements, **more):
    identity = {"symbol": "ACME", "name": "Acme Inc.", "exchange": "NYSE", "kind": "company"}
    identity |= {"currency": "USD", "reporting_currency": "USD"}
    return Evidence(identity, "2026-02-26", **{"quote": QUOTE, "statements": list(all_statements)} | more)


def write_digest(folder, report):
    write_together({folder / name: content for name, content in digest_files(report).items()})
