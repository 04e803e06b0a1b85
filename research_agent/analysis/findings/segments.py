"""Findings on the parts of a business: where its revenue, its growth and its profit come from."""

from research_agent.analysis.accounts.disclosed import added_revenue, segment_id
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.document import Segment
from research_agent.domain.period import fiscal_year
from research_agent.domain.text import days_between, listed

_MOST_DAYS_BEHIND = 400
_MATERIAL, _LEADING, _MOST, _NEARLY_ALL = 0.08, 0.2, 0.67, 0.9  # shares of revenue
_OVERLAPPING = 1.05  # the sum of the parts' shares
_DRIVING, _OUTSIZED = 0.25, 1.3  # a share of the rise in revenue, and that over the part's share of revenue


def of_segments(writer: FindingWriter, segments: list[Segment]) -> None:
    parts = _businesses(writer, segments)
    driver, earner = driver_of_growth(writer, segments), main_earner(writer, segments)
    _mix(writer, parts, has_key_part=bool(driver or earner))
    if driver:
        _driver(writer, driver, is_earner=driver is earner)
    if earner and earner is not driver:
        _earner(writer, earner)
    _losses(writer, [part for part in parts if not _is_no_business(writer, part, parts)])
    _profit_moves(writer, [part for part in parts if part["axis"] == "segment" and not part["parent"]])
    _movers(writer, parts)
    _abroad(writer, _regions(writer, segments))
    _customer(writer)


def driver_of_growth(writer: FindingWriter, segments: list[Segment]) -> Segment | None:
    """The part that gave most of the year's added revenue, of those that gave much more than their share."""

    def given(part: Segment) -> float:
        return _value(writer, part, "added_revenue_share")

    drivers = [
        part
        for part in _main_parts(writer, _businesses(writer, segments))
        if max(_DRIVING, _OUTSIZED * _value(writer, part, "revenue_share")) < given(part)
        # One that has no rate of growth was next to nothing a year ago, and so was probably bought.
        and writer.has(segment_id(part, "revenue_growth"))
        and not part.get("is_catch_all")
    ]
    return max(drivers, key=given, default=None)


def main_earner(writer: FindingWriter, segments: list[Segment]) -> Segment | None:
    """A part that matters far more to profit than to revenue."""

    def excess(part: Segment) -> float:
        return _value(writer, part, "operating_income_share") - _value(writer, part, "revenue_share")

    parts = _businesses(writer, segments)
    shared = [part for part in parts if writer.has(segment_id(part, "operating_income_share"))]
    best = max((part for part in shared if not _is_no_business(writer, part, parts)), key=excess, default=None)
    return best if best and excess(best) > 0.15 and _value(writer, best, "operating_income_share") <= 1 else None


def shrinking_region(writer: FindingWriter, segments: list[Segment]) -> Segment | None:
    """The sizeable one that lost most revenue while the company grew. The largest is taken for its home."""
    places = sorted(_regions(writer, segments), key=lambda place: place["revenue"])[:-1]
    shrinking = [
        place
        for place in places
        if _value(writer, place, "revenue_growth") < -0.02
        and writer.value("revenue_growth") > 0
        and _value(writer, place, "revenue_share") > _MATERIAL
        and not place.get("is_catch_all")
    ]
    return min(shrinking, key=added_revenue, default=None)


def _recent(writer: FindingWriter, segments: list[Segment]) -> list[Segment]:
    """An old report's segments stay in their table, and argue nothing."""
    latest = writer.facts["revenue"].get("period_end", "") if writer.has("revenue") else ""
    return [part for part in segments if not latest or days_between(part["period_end"], latest) <= _MOST_DAYS_BEHIND]


def _regions(writer: FindingWriter, segments: list[Segment]) -> list[Segment]:
    return [part for part in _recent(writer, segments) if part["axis"] == "geography"]


def _businesses(writer: FindingWriter, segments: list[Segment]) -> list[Segment]:
    parts = [part for part in _recent(writer, segments) if part["axis"] != "geography"]
    return [part for part in parts if writer.has(segment_id(part, "revenue_share"))]


def _is_introduced(writer: FindingWriter, part: Segment) -> bool:
    share = segment_id(part, "revenue_share")
    return any(share in finding["cites"] for finding in writer.findings if finding["topic"] == "thesis")


def _driver(writer: FindingWriter, part: Segment, *, is_earner: bool) -> None:
    share, growth, given = (
        segment_id(part, metric) for metric in ("revenue_share", "revenue_growth", "added_revenue_share")
    )
    text = part["name"]
    if not _is_introduced(writer, part):
        text += f", with {writer(share)} of revenue, grew {writer(growth)} {writer.when(growth)}. It"
    text += f" gave {writer(given)} of the year's growth"
    if is_earner:
        text += f" and {writer(segment_id(part, 'operating_income_share'))} of the segments' operating income"
    writer.state("segment_driver", "thesis", f"{text}.")


def _profit_moves(writer: FindingWriter, parts: list[Segment]) -> None:
    """The two segments that did most to the change in profit."""

    def move(part: Segment) -> float:
        now, before = part["operating_income"], part["prior_operating_income"]
        return 0 if now is None or before is None else abs(now - before)

    if len(parts) < 3:  # of two, "most" says nothing
        return
    least = 0.02 * abs(writer.value("operating_income"))
    clauses, name = [], ""
    for part in sorted((part for part in parts if move(part) > least), key=move, reverse=True)[:2]:
        name = segment_id(part, "operating_income")
        before = segment_id(part, "operating_income", fiscal_year(writer.facts[name]["fiscal_year"] - 1))
        if writer.has(before):
            clauses.append(f"in {part['name']} (from {writer(before)} to {writer(name)})")
    if clauses:
        writer.state("segment_moves", "finances", f"Operating income {writer.when(name)} moved most {listed(clauses)}.")


def _customer(writer: FindingWriter) -> None:
    if writer.has("customer_share"):
        text = f"Its largest customer brought {writer('customer_share')} of revenue {writer.when('customer_share')}."
        writer.state("customer", "business", text)


def _value(writer: FindingWriter, segment: Segment, metric: str) -> float:
    return writer.value(segment_id(segment, metric))


def _move(writer: FindingWriter, segment: Segment) -> str:
    moved = writer.moved(segment_id(segment, "revenue_growth"), "grew")
    return f"{segment['name']} {moved} to {writer(segment_id(segment, 'revenue'))}"


def _within(whole: Segment, parts: list[Segment]) -> list[Segment]:
    return [part for part in parts if (part["axis"], part["parent"]) == (whole["axis"], whole["name"])]


def _largest(parts: list[Segment]) -> Segment:
    return max(parts, key=lambda part: part["revenue"])


def _is_no_business(writer: FindingWriter, part: Segment, parts: list[Segment]) -> bool:
    """A catch-all, or the company again: nearly all of it, or a heading over most of its many products."""
    share, inner = _value(writer, part, "revenue_share"), _within(part, parts)
    if part.get("is_catch_all") or (share > _NEARLY_ALL and (inner or part["axis"] == "segment")):
        return True
    while inner and (deeper := _within(_largest(inner), parts)):
        inner = deeper
    is_spread = bool(inner) and _largest(inner)["revenue"] < part["revenue"] / 2
    return part["axis"] == "product" and share >= _MOST and is_spread


def _opened(writer: FindingWriter, level: list[Segment], parts: list[Segment]) -> list[Segment]:
    """With its parts in the place of each row that is no business of its own."""
    rows = []
    for part in level:
        inner = _within(part, parts)
        rows += _opened(writer, inner, parts) if inner and _is_no_business(writer, part, parts) else [part]
    return rows


def _main_parts(writer: FindingWriter, parts: list[Segment]) -> list[Segment]:
    """On the axis that says most."""
    tops = [[part for part in parts if part["axis"] == axis and not part["parent"]] for axis in ("segment", "product")]
    levels = [_opened(writer, level, parts) for level in tops if level]
    levels = [level for level in levels if not _is_no_business(writer, _largest(level), parts)]
    return max(levels, key=lambda level: _largest(level)["revenue"], default=[])


def _mix(writer: FindingWriter, parts: list[Segment], *, has_key_part: bool) -> None:
    """The largest business, and a large one that grew at another pace."""
    level = _main_parts(writer, parts)
    if not level or _value(writer, largest := _largest(level), "revenue_share") < _LEADING:
        return
    # Where rebates or eliminations come off the total, a part's share of it overstates the part.
    is_gross = sum(max(_value(writer, part, "revenue_share"), 0) for part in level) > _OVERLAPPING
    measure = "revenue" if is_gross else "revenue_share"
    brings = f"which brings {writer(segment_id(largest, measure))} {'before deductions' if is_gross else 'of revenue'}"
    if _value(writer, largest, "revenue_share") >= _MOST and not is_gross:
        text = f"{writer.name} depends on {largest['name']}, {brings}"
    else:
        text = f"The largest part of {writer.name} is {largest['name']}, {brings}"
    if writer.has(growth := segment_id(largest, "revenue_growth")):
        text += f" and {writer.moved(growth, 'grew', 'shrank')} {writer.when(growth)}"
        rivals = [
            part
            for part in level
            if _value(writer, part, "revenue_share") > _MATERIAL
            and abs(_value(writer, part, "revenue_growth") - writer.value(growth)) > 0.05
        ]
        if rival := max(rivals, key=lambda part: abs(added_revenue(part)), default=None):
            size = writer(segment_id(rival, measure))
            moved = writer.moved(segment_id(rival, "revenue_growth"), "grew", "shrank")
            text += f"; {rival['name']}, at {size}, {moved}"
    # Where another part drives growth or profit, the thesis names the largest only if it is most of the company.
    is_in_thesis = not has_key_part or _value(writer, largest, "revenue_share") >= _MOST
    writer.state("segment_mix", "thesis" if is_in_thesis else "mix", text + ".")


def _earner(writer: FindingWriter, part: Segment) -> None:
    share = writer(segment_id(part, "operating_income_share"))
    text = f"{part['name']} earns {share} of the segments' operating income"
    if not _is_introduced(writer, part):
        text += f" on {writer(segment_id(part, 'revenue_share'))} of revenue"
    writer.state("segment_profit", "thesis", text + ".")


def _losses(writer: FindingWriter, parts: list[Segment]) -> None:
    losers = [part for part in parts if (part["operating_income"] or 0) < -0.05 * abs(writer.value("operating_income"))]
    if worst := min(losers, key=lambda part: part["operating_income"] or 0, default=None):
        loss = segment_id(worst, "operating_income")
        text = f"{worst['name']} lost {writer.size(loss)} on {writer(segment_id(worst, 'revenue'))} of revenue"
        text += f" {writer.when(loss)}."
        writer.against("segment_loss", 0.62, f"losses in {worst['name']}", text)


def _movers(writer: FindingWriter, parts: list[Segment]) -> None:
    """The smallest parts listed, where they run well ahead of or behind the company."""
    totals = {part["parent"] for part in parts}
    # A catch-all such as "Services" says something only if it is neither a remainder nor most of the company.
    smallest = [
        part
        for part in parts
        if part["name"] not in totals
        and (not part.get("is_catch_all") or _MATERIAL < _value(writer, part, "revenue_share") < _MOST)
    ]
    whole, scale = writer.value("revenue_growth"), abs(writer.value("revenue"))
    # A part that has all but gone can fall no further.
    material = [
        part for part in smallest if abs(added_revenue(part)) > 0.007 * scale and part["revenue"] > 0.01 * scale
    ]
    material.sort(key=lambda part: (-abs(added_revenue(part)), part["axis"] != "product"))
    ahead = [part for part in material if _value(writer, part, "revenue_growth") > max(0.1, whole + 0.05)]
    behind = [part for part in material if _value(writer, part, "revenue_growth") < min(-0.04, whole - 0.03)]
    for chosen, add, point in ((ahead, writer.favour, "growth in"), (behind, writer.against, "decline in")):
        if chosen:
            first = chosen[0]
            text = f"{_move(writer, first)} {writer.when(segment_id(first, 'revenue'))}."
            # A part on another axis can be the same sales again.
            if second := next((part for part in chosen[1:] if part["axis"] == first["axis"]), None):
                text += f" Elsewhere, {_move(writer, second)}."
            add(f"segment_{point.split()[0]}", 0.7, f"{point} {first['name'].partition(' (')[0]}", text)


def _abroad(writer: FindingWriter, places: list[Segment]) -> None:
    slow, large = min(-0.1, writer.value("revenue_growth") - 0.1), -0.015 * writer.value("revenue")
    falling = [
        place for place in places if _value(writer, place, "revenue_growth") < slow and added_revenue(place) < large
    ]
    if worst := min(falling, key=added_revenue, default=None):
        growth = segment_id(worst, "revenue_growth")
        text = f"Revenue from {_move(writer, worst)} {writer.when(growth)}."
        writer.against("region", 0.55, f"falling sales in {worst['name'].partition(' (')[0]}", text)
