"""Findings on the course of sales, margins and profit. A trend is named only while the latest step follows it."""

from research_agent.analysis.accounts.growth import has_erratic_revenue
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.fact import label_of, yearly


def _growth(writer: FindingWriter) -> None:
    if writer.has_erratic_earnings or "revenue_history" in writer.disputed:
        return
    if has_erratic_revenue(writer.facts, writer.business):
        return
    latest, record = writer.value("revenue_growth"), writer.value("revenue_cagr")
    damping = writer.business.growth_weight
    bought = ", helped by new shares" if writer.value("share_change") > 0.05 else ""
    if not bought and record > 0.06 and latest > 0.03 and _has_bought_much(writer):
        bought = ", over years of takeovers or new shares"
    damping *= 0.5 if bought else 1
    if record > 0.06 and latest > 0.03:
        years = list(yearly(writer.facts, "revenue_growth").values())[-4:]
        is_steady = all(abs(writer.value(year) - record) < record / 2 for year in years)
        point = "fast growth" if record > 0.15 else "steady growth" if is_steady else "a record of growth"
        text = f"Revenue compounded at {writer('revenue_cagr')} a year {writer.when('revenue_cagr')}{bought}."
        writer.favour("growth", damping * (0.45 + 2 * record), point, text)
    elif latest > 0.08:
        text = f"Revenue grew {writer('revenue_growth')} {writer.when('revenue_growth')}{bought}."
        writer.favour("growth", damping * (0.35 + latest), "rising sales", text)
    elif (
        writer.years("revenue", 1)
        and writer.value("revenue") > 1.02 * writer.value(writer.years("revenue", 1)[0])
        and latest < 0
    ):
        return  # the latest twelve months have overtaken that fall
    elif latest < -0.01:
        text = f"Revenue fell {writer.size('revenue_growth')} {writer.when('revenue_growth')}"
        peak = max(writer.years("revenue"), key=writer.value, default="")
        if peak and peak not in writer.years("revenue", 2):
            text += f", and is short of the {writer(peak)} of {writer.period(peak)}"
        writer.against(
            "growth",
            damping * (0.55 - 3 * latest),
            f"the fall in sales in {writer.period('revenue_growth')}",
            text + ".",
        )
    elif record < 0.02 and latest < 0.04:
        text = f"Revenue {writer.moved('revenue_cagr', 'grew only', 'shrank')} a year {writer.when('revenue_cagr')}."
        writer.against(
            "growth", damping * 0.45, "little growth" if record >= 0 else "sales below their past level", text
        )


def _has_bought_much(writer: FindingWriter) -> bool:
    is_with_cash = writer.value("total_acquisitions") > 0.3 * writer.value("total_operating_cash_flow") > 0
    return is_with_cash or writer.value("total_share_change") > 0.2


def _turn(writer: FindingWriter) -> None:
    """The latest quarter, where it breaks with the latest year."""
    year, quarter = writer.value("revenue_growth"), writer.value("revenue_growth_quarter")
    if (
        writer.is_financial
        or "revenue_history" in writer.disputed
        or not abs(quarter - year) > max(0.05, 0.4 * abs(year))
    ):
        return
    if year < quarter <= 0:  # a slower fall argues for neither side
        return
    latest = (
        f"{writer.moved('revenue_growth_quarter', 'grew')} on a year earlier {writer.when('revenue_growth_quarter')}"
    )
    text = f"Revenue {latest}, after it {writer.moved('revenue_growth', 'grew')} {writer.when('revenue_growth')}."
    if quarter > year:
        writer.favour("turn", 0.48, "quickening sales" if year > 0 else "a recent turn in sales", text)
    else:
        writer.against("turn", 0.48, "slowing sales", text)


def _expectations(writer: FindingWriter) -> None:
    expected, latest = writer.value("expected_revenue_growth_next"), writer.value("revenue_growth")
    years = [year for year, name in yearly(writer.facts, "expected_growth").items() if writer.value(name) == expected]
    when = f"in FY{years[-1]}" if years else "next fiscal year"
    before = writer.value(yearly(writer.facts, "expected_growth").get(years[-1] - 1, "")) if years else latest
    if expected > 0.08:
        text = f"Analysts expect revenue to grow {writer('expected_revenue_growth_next')} {when}."
        writer.favour("expected", 0.3 + expected, "an expected rebound" if before < 0 else "a strong outlook", text)
    elif expected < -0.01:
        text = f"Analysts expect revenue to fall {writer.size('expected_revenue_growth_next')} {when}."
        writer.against("expected", 0.4 - expected, f"a fall in sales expected {when}", text)


def _course(writer: FindingWriter, name: str, by_year: str = "") -> tuple[str, str] | None:
    """The year from which the latest move has run unbroken, at most three back, and the latest figure."""
    earlier = [
        year
        for year in writer.years(by_year or name, 4)
        if writer.has(name) and writer.period(year) != writer.period(name)
    ]
    if not earlier:
        return None
    start = earlier.pop()
    is_rising = writer.value(name) >= writer.value(start)
    while earlier and (writer.value(start) >= writer.value(earlier[-1])) == is_rising:
        start = earlier.pop()
    return start, name


def _span(writer: FindingWriter, start: str, end: str) -> str:
    return f"from {writer(start)} {writer.when(start)} to {writer(end)} {writer.when(end)}"


def _profit(writer: FindingWriter) -> None:
    latest, years = writer.earnings, writer.years(writer.yearly_earnings)
    words = label_of(latest) if latest == writer.yearly_earnings else "Profit"
    if writer.value(latest) < 0:
        losses = [year for year in years if writer.value(year) < 0]
        scope = "" if latest == "net_income" else " on continuing operations"
        text = f"It lost {writer.size(latest)}{scope} {writer.when(latest)}"
        if len(losses) > 1:
            writer.cite(*years)
            text += f", and lost money in {'each' if losses == years else 'several'} of its recent fiscal years"
        writer.against("losses", 0.85, "losses", text + ".")
    elif writer.has_erratic_earnings:
        swing = _span(writer, min(years, key=writer.value), max(years, key=writer.value))
        writer.against("profit", 0.5, "erratic earnings", f"{words} has ranged {swing}, so one year says little.")
    elif (
        (course := _course(writer, latest, writer.yearly_earnings))
        and writer.value(course[0]) > 0
        and "revenue_history" not in writer.disputed
    ):
        ratio = writer.value(latest) / writer.value(course[0])
        if ratio < 0.8:
            writer.against("profit", 0.95 - ratio / 2, "falling profit", f"{words} fell {_span(writer, *course)}.")
        # Elsewhere growth and margins say it.
        elif ratio > 1.25 and writer.is_financial and writer.value(latest) >= max(map(writer.value, years)):
            writer.favour("profit", 0.55, "rising profit", f"{words} rose {_span(writer, *course)}.")


def _margins(writer: FindingWriter) -> None:
    now, course = writer.value("operating_margin"), _course(writer, "operating_margin")
    if "revenue_history" in writer.disputed:
        return
    if course and abs(change := now - writer.value(course[0])) >= max(0.015, 0.12 * abs(now)):
        weight = 0.4 + min(0.5, 0.6 * abs(change) / max(abs(now), abs(writer.value(course[0]))))
        if change < 0:
            writer.against(
                "margin",
                weight,
                f"thinner margins than {writer.when(course[0])}",
                f"Operating margin fell {_span(writer, *course)}.",
            )
        elif not writer.said("profit"):
            point = f"wider margins than {writer.when(course[0])}" if now > 0 else "narrowing losses"
            writer.favour("margin", weight, point, f"Operating margin rose {_span(writer, *course)}.")
    elif now > 0.2:
        text = f"Operating margin was {writer('operating_margin')} {writer.when('operating_margin')}."
        writer.favour("margin", 0.35 + now / 2, "high margins", text)
    elif 0 < now < 0.05:
        text = f"Operating margin was {writer('operating_margin')} {writer.when('operating_margin')}"
        writer.against("margin", 0.3, "thin margins", f"{text}.")


RULES = (_growth, _turn, _expectations, _profit, _margins)
