"""An answer laid out in a memo's blocks, which each format knows how to print."""

from research_agent.domain.answer import Answer, FoundPassage, Working
from research_agent.domain.memo import Block, Cell, Section, Sentence
from research_agent.domain.passage import table_rows
from research_agent.domain.text import clean, listed
from research_agent.writing.blocks import bullets, note, paragraph, plain, section, source_row, table
from research_agent.writing.citable import DESCRIPTION
from research_agent.writing.excerpts import nearest_words


def sections_of(answer: Answer) -> list[Section]:
    """An answer is followed by its sources in brief. Without one, the evidence is printed whole."""
    distinct = {(fact["label"], fact["period"]): source_row(name, fact) for name, fact in answer["facts"].items()}
    facts = list(distinct.values())
    fact_table = table(["Figure", "Value", "Period", "Source"], facts, numeric=False)
    if answer["answer"]:
        cited = {name for claim in answer["claims"] for name in claim["cites"]}
        sources = [_source(passage, answer) for passage in answer["passages"] if passage["id"] in cited]
        sources += [plain("Yahoo's profile of the company")] if DESCRIPTION in cited else []
        sources += [plain("This run's findings, valuation and headlines")] if cited - _accounted_for(answer) else []
        return [
            *section(
                "answer",
                "Answer",
                paragraph([plain(claim["text"]) for claim in answer["claims"]]),
                note(*answer["notes"]),
            ),
            *section("working", "Working", bullets(_step(step, answer) for step in answer["working"])),
            *section("sources", "Sources", bullets(sources), fact_table),
        ]
    is_silent = answer["model"] or not (answer["passages"] or answer["facts"])
    remarks = [*paragraph(map(plain, answer["notes"])), *(_searched(answer) if is_silent else [])]
    return [
        *section("answer", "No answer" if is_silent else "Note", remarks),
        *section("facts", "Facts", fact_table),
        *section("passages", "Passages", *map(_whole, answer["passages"])),
    ]


def _accounted_for(answer: Answer) -> set[str]:
    return {
        DESCRIPTION,
        *answer["facts"],
        *(passage["id"] for passage in answer["passages"]),
        *(step["id"] for step in answer["working"]),
    }


def _searched(answer: Answer) -> list[Block]:
    places = [*(["the run's facts"] if answer["run_id"] else []), *answer["documents"]]
    queries = [f"“{clean(query, 100)}”" for query in answer["searched"]]
    return note(f"Searched {listed(places)} for {listed(queries)}.")


def _step(step: Working, answer: Answer) -> Sentence:
    if step["formula"]:
        return plain(f"{step['label']}: {step['formula']} = {step['figure']}")
    sources = (passage for passage in answer["passages"] if passage["id"] in step["cites"])
    source = next((passage["source"] for passage in sources), "a headline")
    return plain(f"{step['label']}: {step['figure']}") | {"after": source}


def _source(passage: FoundPassage, answer: Answer) -> Sentence:
    """With its sentence that is nearest to what cites it."""
    said = " ".join(claim["text"] for claim in answer["claims"] if passage["id"] in claim["cites"])
    text = (passage["heading"] or "A table") if passage["is_table"] else nearest_words(passage["text"], said)
    return Sentence(text=text, cites=[], after=passage["source"], after_url=passage["url"])


def _whole(passage: FoundPassage) -> list[Block]:
    opening = Sentence(text=passage["source"], cites=[], url=passage["url"], lead=passage["heading"])
    if not passage["is_table"]:
        return [
            *paragraph([opening]),
            *(block for line in passage["text"].split("\n") for block in paragraph([plain(line)])),
        ]
    rows = table_rows(passage["text"])
    width = max(map(len, rows))
    header, *body = [_padded(row, width) for row in rows]
    return [
        *paragraph([opening]),
        *(table(header, [[Cell(text=text) for text in row] for row in body]) or note(*header)),
    ]


def _padded(row: list[str], width: int) -> list[str]:
    """Empty cells are not kept, so a short row's figures stand at the right. A row of years has no label."""
    has_label = len(row) == 1 or not any(map(str.isdigit, row[0][-4:])) or len(row) == width
    blanks = [""] * (width - len(row))
    return [row[0], *blanks, *row[1:]] if has_label else [*blanks, *row]
