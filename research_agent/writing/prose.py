"""Turns the claims that passed into the memo's prose, each with a note that gives its evidence."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from research_agent.analysis.valuation.what_if import changed_drivers, value_of
from research_agent.documents.sentences import sentence_ends
from research_agent.domain.fact import shown
from research_agent.domain.memo import Block, Cell, ModelScenario, Sentence
from research_agent.domain.passage import ChosenPassage
from research_agent.domain.text import figure, long_date, word_count
from research_agent.writing.blocks import bullets, change_cell, paragraph, plain
from research_agent.writing.brief import Brief, Written
from research_agent.writing.citable import DESCRIPTION
from research_agent.writing.claims import DraftClaim
from research_agent.writing.excerpts import nearest_words, source_of
from research_agent.writing.parts import PARTS, Part
from research_agent.writing.placeholders import facts_in, filled
from research_agent.writing.scenarios import described

_LONGEST_LEAD = 7  # words


def written_from(claims: list[DraftClaim], brief: Brief, found: list[ChosenPassage]) -> Written:
    """`found` are the passages that the readers' searches added."""
    ordered = sorted(claims, key=lambda claim: list(PARTS).index(claim["part"]))
    passages = {passage["id"]: passage for passage in [*found, *reversed(brief.passages)]}
    written = Written()
    for name, group in groupby(enumerate(ordered, 1), lambda pair: pair[1]["part"]):
        part, numbered = PARTS[name], dict(group)
        said = [_sentence(claim, number, brief) for number, claim in numbered.items()]
        if part.kind == "scenarios":
            written.scenarios = [_scenario(*pair, brief) for pair in zip(numbered.values(), said, strict=True)]
            written.scenario_rows = _scenario_rows(written.scenarios, list(numbered), brief)
        else:
            written.sections.setdefault(part.section, []).extend(blocks_of(part, said))
        for sentence in said:
            written.notes += _note(sentence, brief, passages)
    cited = dict.fromkeys(name for claim in ordered for name in claim["cites"])
    written.passages = [passages[name] for name in cited if name in passages]
    return written


def _sentence(claim: DraftClaim, number: int, brief: Brief) -> Sentence:
    text = filled(claim["text"], lambda name: shown(brief.facts[name]))
    cites = list(dict.fromkeys([*facts_in(claim["text"]), *claim["cites"]]))  # in the order in which they are linked
    return Sentence(text=text if text.rstrip("”)")[-1] in ".!?" else f"{text}.", cites=cites, note=number)


def blocks_of(part: Part, said: list[Sentence]) -> list[Block]:
    if part.kind == "paragraph":
        return paragraph([said[0] | {"lead": part.lead}, *said[1:]] if part.lead else said)
    return [*paragraph([plain("") | {"lead": part.lead}]), *bullets(map(_with_lead, said))]


def _with_lead(sentence: Sentence) -> Sentence:
    """A short first sentence is the bullet's point."""
    text = sentence["text"]
    end = next(iter(sentence_ends(text)), len(text))
    lead, rest = text[:end].strip(), text[end:].strip()
    is_point = (
        rest and "lead" not in sentence and word_count(lead) == len(lead.split()) <= _LONGEST_LEAD and "“" not in lead
    )
    return sentence | {"lead": lead, "text": rest} if is_point else sentence


def _scenario(claim: DraftClaim, sentence: Sentence, brief: Brief) -> ModelScenario:
    value = value_of(changed_drivers(brief.valuation, claim["changes"]), brief.valuation)
    return ModelScenario(text=sentence["text"], cites=claim["cites"], changes=claim["changes"], value=round(value, 6))


def _scenario_rows(scenarios: list[ModelScenario], notes: list[int], brief: Brief) -> list[list[Cell]]:
    base = brief.facts["fair_value"]
    return [
        [
            Cell(text=scenario["text"], cites=scenario["cites"], note=number),
            Cell(text=f"The model's estimate: {described(scenario['changes'], brief.valuation)}"),
            Cell(text=figure(scenario["value"], base["unit"])),
            change_cell(scenario["value"], base["value"]),
        ]
        for scenario, number in zip(scenarios, notes, strict=True)
    ]


def _note(sentence: Sentence, brief: Brief, passages: Mapping[str, ChosenPassage]) -> Iterator[list[Cell]]:
    """A row for each thing that it cites, but none for a fact that a cited finding gives."""
    findings = {finding["id"]: finding for finding in brief.findings}
    stories = {story["id"]: story for story in brief.stories}
    given = {fact for name in sentence["cites"] if name in findings for fact in findings[name]["cites"]}
    for name in sentence["cites"]:
        if name in given and name in brief.facts:
            continue
        if fact := brief.facts.get(name):
            label = ", ".join(filter(None, (fact.get("entity"), fact["label"], fact["period"])))
            said, source = Cell(text=f"{label}: {shown(fact)}", fact=name), Cell(text="")
        elif finding := findings.get(name):
            said, source = Cell(text=finding["text"], cites=finding["cites"]), Cell(text="")
        elif story := stories.get(name):
            where = ", ".join(filter(None, (story["publisher"], long_date(story["published"]))))
            said, source = Cell(text=f"“{story['title']}”"), Cell(text=where, url=story["url"])
        elif passage := passages.get(name):
            document = brief.document_of(passage)
            stated = [
                heading for heading in passage["headings"][-1:] if heading.endswith(".")
            ]  # a risk's is a sentence
            said = Cell(text=nearest_words("\n".join([*stated, passage["text"]]), sentence["text"]))
            source = Cell(text=source_of(passage, document), url=document["url"])
        elif name == DESCRIPTION:
            said, source = Cell(text=nearest_words(brief.description, sentence["text"])), Cell(text="Yahoo's profile")
        else:
            said, source = Cell(text=nearest_words(brief.thesis, sentence["text"])), Cell(text="Your thesis")
        yield [Cell(text=str(sentence["note"]), defines=sentence["note"]), said, source]
