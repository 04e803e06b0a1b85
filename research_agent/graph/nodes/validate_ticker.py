from contextlib import suppress
from datetime import UTC, datetime

from langgraph.runtime import Runtime

from research_agent.domain.options import Options, Request, choose_options, validated
from research_agent.domain.symbols import candidates, likeliest
from research_agent.domain.text import clean, listed
from research_agent.errors import BadInput, SourceError
from research_agent.graph.context import Context
from research_agent.graph.state import PeerTask, State, Update


def validate_ticker(state: State, runtime: Runtime[Context]) -> Update:
    """Fixes the company's identity, or says why there is none."""
    if "identity" in state or "unknown" in state:  # its reducers would mix the last company's evidence into this one's
        raise BadInput("This thread already holds a run. Give each ticker a new thread_id.")
    given = {name: value for name, value in state.items() if name in Request.model_fields}
    request = validated(
        Request, given if "options" in given else given | {"options": choose_options(runtime.context.settings)}
    )
    update: Update = {
        "options": request.options.model_dump(mode="json"),
        "run_id": request.run_id,
        "started_at": request.started_at or datetime.now(UTC).isoformat(timespec="seconds"),
    }
    symbols = candidates(request.ticker)
    for symbol in symbols:
        yahoo = runtime.context.yahoo(symbol)
        try:
            found = yahoo.identify()
        except SourceError as error:
            raise SourceError(f"Could not look up {symbol}: {error}. This is an outage, not a bad symbol.") from error
        if found:
            identity, quote = found
            peers = _peer_tasks(request.options, symbol, update["started_at"]) if identity["kind"] == "company" else []
            update["quote_is_cached"] = yahoo.used_cache
            return update | {"ticker": symbol, "identity": identity, "quote": quote, "peers": peers}
    return update | {"unknown": _refusal(clean(request.ticker), symbols, runtime.context)}


def _peer_tasks(options: Options, symbol: str, started_at: str) -> list[PeerTask]:
    by_symbol = {likeliest(typed): typed for typed in options.peers}
    by_symbol.pop(symbol, None)
    today = started_at[:10]
    return [PeerTask(symbol=typed, today=today, cutoff=options.as_of, sec=options.sec) for typed in by_symbol.values()]


def _refusal(typed: str, symbols: list[str], context: Context) -> str:
    advice = "Check the spelling, or add the exchange as in BP.L or LON:BP. A delisted company cannot be analysed."
    with suppress(SourceError):
        if suggestions := context.yahoo(symbols[0] if symbols else "name").suggestions(typed.lstrip("$")):
            advice = f"Did you mean {listed(suggestions, 'or')}?"
    return f"Unknown ticker “{typed}”: nothing trades under that symbol. {advice}"
