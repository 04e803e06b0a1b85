"""The script that fits the outlook finds a rule that is known, and sees no outcome before its time."""

from dataclasses import asdict
from random import Random
from statistics import fmean

import pytest

from research_agent.analysis.valuation.growth_record import GrowthRecord
from research_agent.analysis.valuation.outlook_rule import GrowthRule, growth_path
from scripts.fit_forecast import fit_growth, forecast_growth
from scripts.forecast_sample import GrowthCase


def test_the_fit_recovers_an_invented_rule_and_its_range():
    random, rule = Random(1), GrowthRule(usual=0.03, persistence=0.7, rest_of_year=0.6, carry=0.2, reversal=0.3)
    cases = []
    for number in range(200):
        record = GrowthRecord(tuple(random.gauss(0.05, 0.12) for _ in range(3)), random.gauss(0.1, 0.2))
        path = growth_path(record, rule)
        outcomes = {years: fmean(path[:years]) + random.gauss(0, 0.004) for years in (1, 3, 5)}
        cases.append(GrowthCase(number, "2016-06-30", "2015-12-31", record, None, outcomes))
    fitted = fit_growth(cases)
    assert asdict(fitted[0]) == pytest.approx(asdict(rule), abs=0.03)
    forecasts = [forecast_growth(case, fitted) for case in cases]
    assert 0.72 < fmean(forecast.low <= forecast.case.actual <= forecast.high for forecast in forecasts) < 0.88


def test_an_outcome_is_known_only_once_it_is_reported():
    case = GrowthCase(1, "2014-06-30", "2013-12-31", GrowthRecord(), None, dict.fromkeys(range(1, 6), 0.05))
    assert case.as_known_on("2017-01-31") is None
    assert list(case.as_known_on("2017-06-30").outcomes) == [1, 2, 3]
