"""The memo as one self-contained HTML page."""

from research_agent.domain.fact import Fact
from research_agent.domain.memo import Memo, Section, Table
from research_agent.domain.stored import upgraded_memo
from research_agent.render.charts import charts_of
from research_agent.render.citations import Citations, with_inputs
from research_agent.render.heading import footer, stance_words, subtitle, title, tone_of
from research_agent.render.markup import templates
from research_agent.render.opening import leading_figures, page_sections
from research_agent.writing.blocks import cited_facts, source_row

_TONES = {"positive": "good", "negative": "bad", "neutral": "quiet", "not_rated": ""}


def to_html(memo: Memo, digest: str = "") -> str:
    """`digest` is the address of the page that lists this one."""
    memo = upgraded_memo(memo)
    shown = {section["id"] for section in memo["sections"]}
    charts = {name: chart for name, chart in charts_of(memo).items() if name in shown}
    charted = [name for chart in charts.values() for name in chart.facts]
    figures = leading_figures(memo)
    linked = [*charted, *(cell["fact"] for cell in figures.values())]
    page = templates().get_template("memo.html")
    return page.render(
        memo=memo,
        title=title(memo),
        subtitle=subtitle(memo),
        footer=footer(memo),
        stance=stance_words(memo["stance"]),
        body=[section for section in page_sections(memo) if not section.get("in_appendix")],
        appendix=[section for section in memo["sections"] if section.get("in_appendix")],
        figures=figures,
        charts=charts,
        workings=remaining_sources(memo["sections"], memo["facts"], linked),
        digest=digest,
        cite=Citations(memo["facts"], memo["news"], memo.get("excerpts", [])),
        tone=lambda section, sentence: _TONES.get(tone := tone_of(memo, section, sentence), tone),
    )


def remaining_sources(sections: list[Section], facts: dict[str, Fact], linked: list[str]) -> Table:
    """The source of every fact that the page links to and that no section lists."""
    tables = [block for section in sections for block in section["blocks"] if block["kind"] == "table"]
    listed = {cell["anchor"] for table in tables for row in table["rows"] for cell in row if "anchor" in cell}
    unlisted = with_inputs([*cited_facts(sections, facts), *linked, *listed], facts) - listed
    rows = [source_row(name, facts[name]) for name in sorted(unlisted, key=lambda name: (facts[name]["label"], name))]
    return Table(kind="table", header=["Figure", "Value", "Period", "Source"], rows=rows, numeric=False)
