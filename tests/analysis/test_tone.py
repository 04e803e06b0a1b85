import csv
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.analysis.news.tone import WEIGHTS_FILE, tone_of
from tests.analysis.test_names import named

SENTFIN = Path(__file__).parents[3] / "shared" / "eval" / "sentfin.csv"
ACME = named("Acme Corporation", "ACME")


@pytest.mark.parametrize(
    ("title", "tone"),
    [
        ("Acme shares surge after earnings beat", "positive"),
        ("Acme (NYSE:ACME) Upgraded to Buy", "positive"),
        ("Acme loss narrows", "positive"),
        ("Acme Q4 Earnings Call Highlights: Record Revenue and Margins", "positive"),
        ("Acme loss widens", "negative"),
        ("Acme cuts guidance", "negative"),
        ("Acme recalls 40,000 anvils", "negative"),
        ("Regulator opens probe into Acme", "negative"),
        ("Acme to cut 3,000 jobs", "negative"),
        ("Acme to report results on 4 March", "neutral"),
        ("Is Acme a Buy After Its Strong Rally?", "neutral"),
        ("Assessing Acme Valuation After Share Price Gains", "neutral"),
        ("Stocks to watch: Globex, Acme, Initech", "neutral"),
        ("Globex will fall further: Acme", "neutral"),
        ("", "neutral"),
    ],
)
def test_tone(title, tone):
    assert tone_of(title, ACME) == tone


@pytest.mark.parametrize("title", ["Acme soars as Globex plunges", "Globex slumps; Acme gains 5%"])
def test_tone_is_toward_the_company_asked_about(title):
    assert (tone_of(title, ACME), tone_of(title, named("Globex Inc."))) == ("positive", "negative")


def test_a_name_carries_no_tone():
    assert tone_of("Best Growth names new finance chief", named("Best Growth Inc.")) == "neutral"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=40), st.text(max_size=40))
def test_any_title_has_a_tone(before, after):
    assert tone_of(f"{before} Acme {after}", ACME) in ("negative", "neutral", "positive")


def test_weights_are_small():
    assert WEIGHTS_FILE.stat().st_size < 300_000


@pytest.mark.skipif(not SENTFIN.exists(), reason="SEntFiN is not at ../shared/eval/sentfin.csv")
def test_weights_fit_the_features():
    """These are training headlines, so this catches stale weights and says nothing of accuracy."""
    with SENTFIN.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    companies = Counter(row["text"] for row in rows)
    sample = [row for row in rows if companies[row["text"]] == 1][::25]
    right = sum(tone_of(row["text"], named(row["entity"])) == row["label"] for row in sample)
    assert right / len(sample) > 0.88
