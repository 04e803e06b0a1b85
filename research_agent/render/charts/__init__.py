"""Inline SVG charts, drawn from the memo alone."""

from research_agent.domain.memo import Memo
from research_agent.render.charts.capital import capital_chart
from research_agent.render.charts.drawing import Chart
from research_agent.render.charts.price import price_chart
from research_agent.render.charts.quarters import quarters_chart
from research_agent.render.charts.segments import segments_chart
from research_agent.render.charts.trends import trends_chart
from research_agent.render.charts.value import range_chart, value_chart


def charts_of(memo: Memo) -> dict[str, Chart]:
    """By the id of the section that shows each. A chart without data is left out."""
    facts = memo["facts"]
    charts = {
        "business": segments_chart(memo.get("segments", []), facts),
        "capital": capital_chart(facts),
        "price": price_chart(memo),
        "results": quarters_chart(facts),
        "trends": trends_chart(facts),
        "valuation": value_chart(facts) or range_chart(facts),
    }
    return {section: chart for section, chart in charts.items() if chart}
