"""The memo as an Excel model, whose forecast and value are live formulas."""

from datetime import datetime
from io import BytesIO

from xlsxwriter import Workbook

from research_agent.domain.memo import Memo
from research_agent.domain.stored import upgraded_memo
from research_agent.domain.text import clean
from research_agent.render.heading import title
from research_agent.render.workbook.assumptions import write_assumptions
from research_agent.render.workbook.checks import write_checks
from research_agent.render.workbook.forecast import write_forecast
from research_agent.render.workbook.history import write_history, write_sources
from research_agent.render.workbook.scenarios import write_scenarios
from research_agent.render.workbook.segments import write_segments
from research_agent.render.workbook.sensitivity import write_sensitivity
from research_agent.render.workbook.sheet import Sheet
from research_agent.render.workbook.summary import write_summary, write_summary_without_model

_MODEL_SHEETS = ("Assumptions", "Forecast", "Scenarios", "Sensitivity")


def to_workbook(memo: Memo) -> bytes:
    memo = upgraded_memo(memo)
    content, has_model = BytesIO(), "scenarios" in memo["valuation"]
    book = Workbook(content, {"in_memory": True})
    # Dated by the memo, not the clock, so that the same memo gives the same bytes.
    book.set_properties({"title": clean(title(memo), 200), "created": datetime.fromisoformat(memo["created_at"])})
    checks = memo["valuation"].get("checks")
    of_model = (*(_MODEL_SHEETS if has_model else ()), *(["Checks"] if checks else ()))
    names = ("Summary", *of_model, "History", "Segments", "Sources")
    sheets = {name: Sheet(book, name, title(memo)) for name in names}
    if has_model:
        inputs = write_assumptions(sheets["Assumptions"], memo)
        base = write_forecast(sheets["Forecast"], memo, inputs)
        values = write_scenarios(sheets["Scenarios"], memo, inputs, base)
        write_sensitivity(sheets["Sensitivity"], memo, inputs, base)
        write_summary(sheets["Summary"], memo, inputs, base, values)
    else:
        write_summary_without_model(sheets["Summary"], memo)
    if checks:
        write_checks(sheets["Checks"], checks)
    write_history(sheets["History"], memo)
    write_segments(sheets["Segments"], memo)
    write_sources(sheets["Sources"], memo)
    book.close()
    return content.getvalue()
