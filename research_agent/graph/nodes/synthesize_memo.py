from dataclasses import asdict
from datetime import date, timedelta

from langgraph.runtime import Runtime

from research_agent.analysis.accounts.disclosed import guidance_record
from research_agent.analysis.accounts.expected import expected_facts
from research_agent.analysis.changes import changes_since
from research_agent.analysis.changes.summary import is_comparable
from research_agent.analysis.evidence import Evidence
from research_agent.analysis.findings import find
from research_agent.analysis.findings.quarter import of_quarter
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.limits import check_limit
from research_agent.analysis.news.names import short_name
from research_agent.analysis.peers.affiliates import footprint, with_affiliates_marked
from research_agent.analysis.peers.standing import peer_facts
from research_agent.analysis.valuation.appraisal import not_rated
from research_agent.domain.business import BUSINESSES
from research_agent.domain.document import Excerpt
from research_agent.domain.memo import SCHEMA_VERSION, Closes, Memo, MemoSummary
from research_agent.domain.options import ModelChoice, Options
from research_agent.domain.quarters import quarters_of
from research_agent.domain.records import Gap
from research_agent.domain.symbols import may_file_with_sec
from research_agent.domain.timeliness import Timeline
from research_agent.domain.usage import Usage, no_usage, total_usage
from research_agent.domain.view import MemoView
from research_agent.graph.context import Context
from research_agent.graph.state import State, Update, evidence_of, options_of, path_of
from research_agent.graph.write import MOST_STEPS, WRITE, WriteState
from research_agent.sources.table import failures_in
from research_agent.sources.yahoo.pages import with_pages
from research_agent.writing.additions import settled
from research_agent.writing.brief import Brief
from research_agent.writing.builtin import argue
from research_agent.writing.claims import dossier_of
from research_agent.writing.excerpts import excerpts_of
from research_agent.writing.prose import written_from
from research_agent.writing.sections import lay_out


def synthesize_memo(state: State, runtime: Runtime[Context]) -> Update:
    evidence = evidence_of(state)
    previous = _previous(state, evidence, runtime.context)
    brief, prices = _brief(state, evidence, previous), evidence.prices
    brief.is_comparable = bool(previous and is_comparable(previous, brief.facts, runtime.context.releases))
    brief.view = _view(options_of(state), brief)
    brief.argument = argue(brief)
    usage, steps = no_usage(), []
    if (model := options_of(state).model) and brief.identity["kind"] == "company":
        spent = _spent(state, model)
        task, run = _task(brief, state, model, spent), runtime.context
        try:  # LangGraph finds a subgraph only if the node's own function names it
            done = WRITE.invoke(task, {"recursion_limit": MOST_STEPS}, context=run)
        finally:
            run.earmark.give_back(run.budget)
        brief.written, brief.writer = written_from(done["claims"], brief, done.get("found", [])), done["writer"]
        usage, steps = total_usage(spent, *(answer["usage"] for answer in done["answers"])), done["steps"]
    sections = lay_out(brief)
    memo = Memo(
        schema_version=SCHEMA_VERSION,
        run_id=state["run_id"],
        created_at=state["started_at"],
        releases=runtime.context.releases,
        ticker=brief.identity["symbol"],
        name=brief.identity["name"],
        exchange=brief.identity["exchange"],
        industry=brief.industry,
        sector=evidence.profile.get("sector", "") if evidence.profile else "",
        country=evidence.profile["country"] if evidence.profile else "",
        kind=brief.identity["kind"],
        as_of=brief.as_of,
        stance=brief.valuation["stance"],
        facts=brief.facts,
        gaps=brief.gaps,
        failures=failures_in(evidence, brief.gaps),
        flags=brief.flags,
        findings=brief.findings,
        news=brief.stories,
        excerpts=_excerpts(brief),
        segments=brief.segments,
        quarters=quarters_of(brief.facts),
        guidance=brief.guidance,
        guidance_record=brief.guidance_record,
        valuation=brief.valuation,
        peers=brief.peers,
        filings=evidence.filings,
        prices=Closes(days=prices["days"], closes=prices["closes"]) if prices else Closes(days=[], closes=[]),
        changes=[],
        sections=sections,
        writer=brief.writer,
        trace=[*path_of(state), *(step["node"] for step in steps), "synthesize_memo"],
        usage=usage,
    )
    if brief.written.scenarios:
        memo["model_scenarios"] = brief.written.scenarios
    if brief.view:
        memo["view"] = brief.view
    if brief.is_note:
        memo["is_note"] = True
    memo["changes"] = changes_since(previous, memo) if previous else []
    return {"memo": memo, "previous": previous, "steps": steps}


def _previous(state: State, evidence: Evidence, context: Context) -> MemoSummary | None:
    """The user's last run. For a note it also holds the last one before the release, so that a replay has both."""
    symbol, released = evidence.identity["symbol"], evidence.release_day
    previous: MemoSummary | None = state.get("previous")
    if previous or not (previous := context.last_memo(symbol, state["as_of"])):
        return previous
    if options_of(state).is_note and "" < released <= previous["as_of"]:
        earlier = context.last_memo(symbol, str(date.fromisoformat(released) - timedelta(1)))
        return previous | {"before_release": earlier} if earlier else previous
    return previous


def _brief(state: State, evidence: Evidence, previous: MemoSummary | None) -> Brief:
    identity, profile = state["identity"], evidence.profile
    own = footprint(identity, evidence.statements, evidence.description)
    screened = state["peer_choice"]["symbols"] if "peer_choice" in state else []
    peers = with_affiliates_marked(state.get("processed_peers", []), identity["symbol"], own, screened)
    facts = with_pages(state["facts"] | peer_facts(peers), identity["symbol"])
    if is_note := options_of(state).is_note:
        before_release = previous.get("before_release", previous) if previous else None
        is_in_time = before_release and not "" < evidence.release_day <= before_release["as_of"]
        facts |= expected_facts(facts, evidence.surprises, before_release if is_in_time else None)
    valuation = state.get("valuation") or not_rated("no valuation was made")
    industry = profile["industry"] if profile else ""
    gaps = [gap for gap in state["gaps"] if gap["field"] not in facts]
    if trouble := state.get("news_trouble", "" if "news" in state else "this graph does not look for news"):
        gaps.append(Gap(field="news", reason=trouble, kind="missing"))
    reading = evidence.reading
    gaps += [Gap(**part, kind="missing") for part in evidence.unread]
    writer = FindingWriter(facts, short_name(identity["name"]), BUSINESSES[state["business"]], industry, state["flags"])
    findings, stories = find(writer, valuation, evidence, state["as_of"], peers), state.get("news", [])
    if is_note:
        of_quarter(writer)  # adds to `findings`
    facts = dict(writer.facts)
    citable = {*facts, *(story["id"] for story in stories)}
    return Brief(
        identity=identity,
        as_of=state["as_of"],
        business=BUSINESSES[state["business"]],
        industry=industry,
        description=evidence.description,
        facts=facts,
        gaps=gaps,
        flags=state["flags"],
        findings=findings + settled(state.get("findings", []), citable, (finding["id"] for finding in findings)),
        stories=stories,
        stories_dropped=state.get("news_dropped", {}),
        valuation=valuation,
        peers=peers,
        peer_choice=state.get("peer_choice"),
        passages=state.get("passages", []),
        timeline=Timeline.of(reading["documents"], evidence.day, evidence.latest_period_end),
        segments=reading["segments"],
        quarter_segments=reading.get("quarter_segments", []),
        guidance=reading["guidance"],
        guidance_record=guidance_record(reading.get("past_guidance", []), facts),
        documents=reading["documents"],
        is_note=is_note,
        previous=previous,
        unread=_why_unread(evidence, has_sec=options_of(state).sec),
        users_facts=[name for name in (*state.get("users_facts", {}), *evidence.added_facts) if name in facts],
    )


def _view(options: Options, brief: Brief) -> MemoView | None:
    if not options.view:
        return None
    limits = [check_limit(limit, brief.facts, brief.gaps) for limit in options.view["limits"]]
    view = MemoView(thesis=options.view["thesis"], assume={**options.assume, **options.paths}, limits=limits)
    if options.part_paths:
        view["segments"] = {name: {"growth": path} for name, path in options.part_paths.items()}
    return view


def _why_unread(evidence: Evidence, *, has_sec: bool) -> str:
    if evidence.reading["documents"]:
        return ""
    if not has_sec and may_file_with_sec(evidence.identity["symbol"]):
        why = "RESEARCH_AGENT_SEC_CONTACT is not set"
    elif evidence.filed or "sec" in evidence.failures:
        why = "none could be had (see the appendix)"
    else:
        why = "this symbol is not in SEC's list"
    return f"No annual report was read, because {why}. A report or a call's transcript can be given with --doc."


def _spent(state: State, model: ModelChoice) -> Usage:
    """A custom graph may write again, and so does a repaired run. Both stay under the one cap."""
    spent = state["memo"]["usage"] if "memo" in state else options_of(state).spent
    return spent or no_usage(model.cost(0, 0))


def _task(brief: Brief, state: State, model: ModelChoice, spent: Usage) -> WriteState:
    options, visit = options_of(state), path_of(state).count("synthesize_memo")
    return WriteState(
        dossier=dossier_of(brief),
        documents=brief.documents,
        timeline=asdict(brief.timeline),
        model=model.model_dump(),
        money=options.max_cost - (spent["cost_usd"] or 0.0),
        suffix=(f"-{options.revision}" if options.revision else "") + (f"-again-{visit}" if visit else ""),
    )


def _excerpts(brief: Brief) -> list[Excerpt]:
    """A passage that a model cites is given whole, and one that the brief quotes as far as it is quoted."""
    spans = {passage["id"]: (passage, passage["quote"]) for passage in brief.quoted}
    spans |= {passage["id"]: (passage, []) for passage in brief.written.passages}
    return [
        excerpt
        for passage, span in spans.values()
        for excerpt in excerpts_of(passage, brief.document_of(passage), span)
    ]
