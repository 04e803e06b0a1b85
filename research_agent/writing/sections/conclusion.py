"""The stance, the argument in brief, and the key figures."""

from research_agent.domain.fact import label_of
from research_agent.domain.memo import BUILT_IN, Block, Writer
from research_agent.domain.text import capitalised, counted
from research_agent.writing.blocks import fact_cell, note, paragraph, plain, table
from research_agent.writing.brief import Brief
from research_agent.writing.parts import PARTS
from research_agent.writing.prose import blocks_of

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
        *(brief.prose("conclusion") or _argument(brief)),
        *_key_figures(brief),
        *note(authorship(brief.writer)),
    ]


def _argument(brief: Brief) -> list[Block]:
    parts = brief.argument.summary | {"catalysts": [*brief.argument.summary.get("catalysts", []), *brief.plans()]}
    if cause := brief.cause():
        thesis, place = parts["thesis"], len(brief.about("crux")) + len(brief.about("thesis"))
        unled = cause[0].copy()
        unled.pop("lead", None)
        parts["thesis"] = [*thesis[:place], unled, *thesis[place:]]
    return [block for name, said in parts.items() if said for block in blocks_of(PARTS[name], said)]


def authorship(writer: Writer) -> str:
    if writer["name"] == BUILT_IN:
        return writer["note"]
    dropped = f"; {counted(writer['dropped_claims'], 'claim')} failed" if writer["dropped_claims"] else ""
    return (
        f"Sentences with a note are by {writer['name']}, checked against their evidence{dropped}. "
        f"Its judgement may be wrong. The value and the stance are code's. {writer['note']}"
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
    labels = [
        f"{label_of(name)}, {brief.facts[name]['period']}" if name == "revenue_growth" else label_of(name)
        for name in known
    ]
    return table(labels, [[fact_cell(brief.facts, name) for name in known]] if known else [])
