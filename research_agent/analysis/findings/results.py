"""Findings on the course of sales, margins and profit. A trend is named only while the latest step follows it."""

from research_agent.analysis.findings.pen import Pen


def _growth(pen: Pen) -> None:
    if pen.has_erratic_earnings or "revenue_history" in pen.disputed:  # its revenue holds investment gains, or a break
        return
    latest, record = pen.value("revenue_growth"), pen.value("revenue_cagr")
    # A producer's sales follow the price of what it sells, and say little about the company.
    damping = 0.6 if pen.business in ("commodity", "utility") or pen.is_financial else 1.0
    bought = ", helped by new shares" if pen.value("share_change") > 0.05 else ""
    damping *= 0.5 if bought else 1
    if record > 0.06 and latest > 0.03:
        is_steady = all(pen.value(year) > 0 for year in pen.years("revenue_growth", 4))
        point = "fast growth" if record > 0.15 else "steady growth" if is_steady else "a record of growth"
        text = f"Revenue compounded at {pen('revenue_cagr')} a year {pen.when('revenue_cagr')}{bought}."
        pen.favour("growth", damping * (0.45 + 2 * record), point, text)
    elif latest > 0.08:
        text = f"Revenue grew {pen('revenue_growth')} {pen.when('revenue_growth')}{bought}."
        pen.favour("growth", damping * (0.35 + latest), "rising sales", text)
    elif latest < -0.01:
        text = f"Revenue fell {pen.size('revenue_growth')} {pen.when('revenue_growth')}"
        peak = max(pen.years("revenue"), key=pen.value, default="")
        if peak and peak not in pen.years("revenue", 2):
            text += f", and is short of the {pen(peak)} of {pen.period(peak)}"
        pen.against("growth", damping * (0.55 - 3 * latest), "falling sales", text + ".")
    elif record < 0.02 and latest < 0.04:
        text = f"Revenue {pen.moved('revenue_cagr', 'grew only', 'shrank')} a year {pen.when('revenue_cagr')}."
        pen.against("growth", damping * 0.45, "little growth" if record >= 0 else "sales below their past level", text)


def _turn(pen: Pen) -> None:
    """The latest quarter, where it breaks with the latest year."""
    year, quarter = pen.value("revenue_growth"), pen.value("revenue_growth_quarter")
    if pen.is_financial or "revenue_history" in pen.disputed or not abs(quarter - year) > max(0.05, 0.4 * abs(year)):
        return
    if year < quarter <= 0:  # a slower fall argues for neither side
        return
    latest = f"{pen.moved('revenue_growth_quarter', 'grew')} on a year earlier {pen.when('revenue_growth_quarter')}"
    text = f"Revenue {latest}, after it {pen.moved('revenue_growth', 'grew')} {pen.when('revenue_growth')}."
    if quarter > year:
        pen.favour("turn", 0.48, "quickening sales", text)
    else:
        pen.against("turn", 0.48, "slowing sales", text)


def _expectations(pen: Pen) -> None:
    expected, latest = pen.value("expected_revenue_growth_next"), pen.value("revenue_growth")
    if expected > 0.08:
        text = f"Analysts expect revenue to grow {pen('expected_revenue_growth_next')} next fiscal year."
        pen.favour("expected", 0.3 + expected, "an expected rebound" if latest < 0 else "expected growth", text)
    elif expected < -0.01:
        text = f"Analysts expect revenue to fall {pen.size('expected_revenue_growth_next')} next fiscal year."
        pen.against("expected", 0.4 - expected, "an expected fall in sales", text)


def _course(pen: Pen, name: str) -> tuple[str, str] | None:
    """The year from which the latest move has run unbroken, at most three back, and the latest figure."""
    earlier = [year for year in pen.years(name, 4) if pen.has(name) and pen.period(year) != pen.period(name)]
    if not earlier:
        return None
    start = earlier.pop()
    is_rising = pen.value(name) >= pen.value(start)
    while earlier and (pen.value(start) >= pen.value(earlier[-1])) == is_rising:
        start = earlier.pop()
    return start, name


def _span(pen: Pen, start: str, end: str) -> str:
    return f"from {pen(start)} {pen.when(start)} to {pen(end)} {pen.when(end)}"


def _profit(pen: Pen) -> None:
    years = pen.years("net_income")
    if pen.value("net_income") < 0:
        losses = [year for year in years if pen.value(year) < 0]
        text = f"It lost {pen.size('net_income')} {pen.when('net_income')}"
        if len(losses) > 1:
            pen.cite(*years)
            text += f", and lost money in {'each' if losses == years else 'several'} of its recent fiscal years"
        pen.against("losses", 0.85, "losses", text + ".")
    elif pen.has_erratic_earnings:
        swing = _span(pen, min(years, key=pen.value), max(years, key=pen.value))
        pen.against("profit", 0.5, "erratic earnings", f"Net income has ranged {swing}, so one year says little.")
    elif (course := _course(pen, "net_income")) and pen.value(course[0]) > 0 and "revenue_history" not in pen.disputed:
        ratio = pen.value("net_income") / pen.value(course[0])
        if ratio < 0.8:
            pen.against("profit", 0.95 - ratio / 2, "falling profit", f"Net income fell {_span(pen, *course)}.")
        elif ratio > 1.25 and pen.is_financial:  # elsewhere growth and margins say it
            pen.favour("profit", 0.55, "rising profit", f"Net income rose {_span(pen, *course)}.")


def _margins(pen: Pen) -> None:
    now, course = pen.value("operating_margin"), _course(pen, "operating_margin")
    if pen.disputed & {"operating_income", "revenue_history"}:
        return
    if course and abs(change := now - pen.value(course[0])) >= max(0.015, 0.12 * abs(now)):
        weight = 0.4 + min(0.5, 0.6 * abs(change) / max(abs(now), abs(pen.value(course[0]))))
        if change < 0:
            pen.against("margin", weight, "thinner margins", f"Operating margin fell {_span(pen, *course)}.")
        elif not pen.said("profit"):
            point = "wider margins" if now > 0 else "narrowing losses"
            pen.favour("margin", weight, point, f"Operating margin rose {_span(pen, *course)}.")
    elif now > 0.2:
        text = f"Operating margin was {pen('operating_margin')} {pen.when('operating_margin')}."
        pen.favour("margin", 0.35 + now / 2, "high margins", text)
    elif 0 < now < 0.05:
        text = f"Operating margin was {pen('operating_margin')} {pen.when('operating_margin')}, so small cost overruns"
        pen.against("margin", 0.3, "thin margins", f"{text} move profit a long way.")


RULES = (_growth, _turn, _expectations, _profit, _margins)
