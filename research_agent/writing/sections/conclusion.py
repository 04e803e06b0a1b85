"""The stance, the argument in brief, and the key figures."""

from research_agent.domain.fact import label_of
from research_agent.domain.memo import MODELS_VIEW, Block, Sentence, Writer
from research_agent.domain.text import capitalised, counted
from research_agent.writing.blocks import fact_cell, note, paragraph, plain, table
from research_agent.writing.brief import Brief

_NOT_A_COMPANY = {
    "fund": "a fund: it holds other assets and has no revenue or earnings of its own",
    "coin": "a cryptocurrency: there are no accounts or cash flows behind it",
}


def blocks(brief: Brief) -> list[Block]:
    if brief.identity["kind"] != "company":
        what = _NOT_A_COMPANY.get(brief.identity["kind"], "not a company")
        subject = brief.name
        if security := brief.identity.get("security"):
            subject, what = brief.identity["symbol"], f"{security}, not the common share of its issuer"
        why = f"{subject} is {what}. So there is no company analysis and no rating, only its price and news."
        return paragraph([plain(why)])
    verdict = brief.sentences("stance")
    verdict[0]["lead"] = capitalised(brief.valuation["stance"].replace("_", " ")) + "."
    if "default" in brief.valuation:
        verdict.append(plain("This rests on your assumptions."))
    return [
        *paragraph(verdict),
        *_summary(brief.argument.summary),
        *_key_figures(brief),
        *note(_authorship(brief.writer)),
    ]


def _summary(passages: list[Sentence]) -> list[Block]:
    """Each of a model's claims is a paragraph with its evidence."""
    is_models = any("evidence" in one for one in passages)
    return [block for one in passages for block in paragraph([one])] if is_models else paragraph(passages)


def _authorship(writer: Writer) -> str:
    if writer["name"] == "built-in":
        return writer["note"]
    dropped = writer["dropped_claims"]
    return (
        f"What follows “{MODELS_VIEW}” is interpretation by {writer['name']}; code prints the evidence before it. "
        "The model may write no figure or quotation, and reads each claim a second time. Its judgement may be wrong. "
        + (f"The check dropped {counted(dropped, 'claim')}. " if dropped else "")
        + writer["note"]
    ).strip()


def _key_figures(brief: Brief) -> list[Block]:
    strength = "price_to_book" if brief.business.is_financial else "debt_to_equity"
    names = (
        "price",
        "fair_value",
        "value_next_year",
        "market_cap",
        "pe_ratio",
        "revenue_growth",
        strength,
        "dividend_yield",
    )
    known = [name for name in names if name in brief.facts]
    return table(list(map(label_of, known)), [[fact_cell(brief.facts, name) for name in known]] if known else [])
