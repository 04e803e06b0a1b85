from langgraph.runtime import Runtime

from research_agent.analysis.news.names import short_name
from research_agent.analysis.news.stories import select_stories
from research_agent.domain.records import Headline
from research_agent.errors import SourceError
from research_agent.graph.context import Context
from research_agent.graph.state import State, Update, options_of, results_of


def analyze_sentiment(state: State, runtime: Runtime[Context]) -> Update:
    """Tries each source of news in turn, until one leaves a story."""
    identity, run = state["identity"], runtime.context

    cut_off = bool(options_of(state).as_of)

    def from_feed() -> list[Headline]:
        result = results_of(state).get("news")
        if result and "error" in result:
            raise SourceError(result["error"])
        return list(result["data"]) if result else []

    def from_duckduckgo() -> list[Headline]:
        from research_agent.sources.search import search_news

        query = f"{short_name(identity['name'])} {identity['symbol']}".replace("!", "")  # "!" starts a redirect
        return search_news(run.recorder, run.duckduckgo, "news", query)

    headlines: list[Headline] = []
    troubles = []
    stories, dropped = select_stories(headlines, identity, state["as_of"], cut_off=cut_off)
    for source in (from_feed, run.yahoo(identity["symbol"]).searched_news, from_duckduckgo):
        try:
            seen = {headline["title"] for headline in headlines}
            headlines += [headline for headline in source() if headline["title"] not in seen]
        except SourceError as error:
            troubles.append(str(error))
            continue
        stories, dropped = select_stories(headlines, identity, state["as_of"], cut_off=cut_off)
        if stories:
            break
    return {
        "news": stories,
        "news_dropped": dropped,
        "news_trouble": "" if stories else "; ".join(dict.fromkeys(troubles)),
    }
