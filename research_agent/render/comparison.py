"""A comparison of companies in each format."""

from research_agent.analysis.news.names import short_name
from research_agent.domain.comparison import Comparison, all_facts
from research_agent.domain.text import listed, long_date
from research_agent.render import Format, to_json
from research_agent.render.markdown import document

# Of each group, the first that the most companies have.
_CHARTED = (
    ("upside",),
    ("revenue_growth",),
    ("return_on_capital", "return_on_equity"),
    ("price_to_ffo", "pe_ratio", "forward_pe"),
)


def heading(comparison: Comparison) -> tuple[str, str, str]:
    """The title, the subtitle and the footer."""
    companies = comparison["companies"]
    names = " · ".join(f"{short_name(company['name'])} ({company['ticker']})" for company in companies)
    runs = ", ".join(f"{company['ticker']} {company['run_id']}" for company in companies)
    return (
        f"{listed([company['ticker'] for company in companies])} compared",
        f"{names} · as of {long_date(max(company['as_of'] for company in companies))}",
        f"Each column is a stored memo, by run: {runs}. This is not investment advice.",
    )


def render_comparison(comparison: Comparison, style: Format) -> bytes:
    if style is Format.json:
        return to_json(comparison)
    title, subtitle, footer = heading(comparison)
    text = _page(comparison) if style is Format.html else document(title, subtitle, comparison["sections"], footer)
    return text.encode()


def _page(comparison: Comparison) -> str:
    from research_agent.render.charts.companies import companies_chart
    from research_agent.render.citations import Citations
    from research_agent.render.html import remaining_sources
    from research_agent.render.markup import templates
    from research_agent.writing.blocks import cited_facts

    facts, sections = all_facts(comparison["companies"]), comparison["sections"]
    printed = cited_facts(sections[1:], facts)

    def ids_of(metric: str) -> list[str]:
        first = {facts[name]["entity"]: name for name in reversed(printed) if facts[name]["metric"] == metric}
        return sorted(first.values(), key=lambda name: -facts[name]["value"])

    charts = [chart for group in _CHARTED if (chart := companies_chart(max(map(ids_of, group), key=len), facts))]
    title, subtitle, footer = heading(comparison)
    page = templates().get_template("comparison.html")
    return page.render(
        title=title,
        subtitle=subtitle,
        footer=footer,
        sections=sections,
        figures=charts,
        charts={},
        workings=remaining_sources(sections, facts, []),
        cite=Citations(facts, []),
        tone=lambda section, sentence: "",
    )
