"""What a run was asked to do. Options are stored with the run, so they hold no secret."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Any, Literal, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, ValidationInfo, field_validator

from research_agent.domain.assumptions import PATHS
from research_agent.domain.document import UsersFile
from research_agent.domain.overrides import YearPath, known_key, read_assumptions, read_overrides, read_path
from research_agent.domain.symbols import typed_symbols
from research_agent.domain.text import clean, days_between
from research_agent.domain.usage import Usage
from research_agent.domain.view import StoredView
from research_agent.errors import BadInput
from research_agent.settings import Settings

MOST_PEERS = 12
_MAX_COST = 0.10
_LOCAL_PROMPT, _HOSTED_PROMPT = 3500, 60_000  # tokens
_REPLY, _REPLY_WITH_REASONING = 2000, 6000
# OpenAI's reasoning models refuse max_tokens, which is the only limit that Ollama reads.
_OPENAI_REASONING = re.compile(r"gpt-[5-9]|o[1-9]\b")
_REASONS_ONLY_IF_ASKED = re.compile(r"gpt-([34]|5\.[1-4]\b)(?!.*-(pro|codex))")
_FIXED_EFFORT = re.compile(r"-(chat|pro|search|deep-research)|o1-(mini|preview)")


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class ModelChoice(_Strict):
    """Holds its prices, in dollars a token, and the request's form, so that a replay is the same after either changes.

    The defaults describe stored runs that lack the field.
    """

    name: str = Field(min_length=1, max_length=200)
    max_tokens: int = Field(default=_REPLY, gt=0)
    prompt_tokens: int = Field(default=_LOCAL_PROMPT, gt=0)
    input_price: float | None = None
    output_price: float | None = None
    limit_name: Literal["max_tokens", "max_completion_tokens"] = "max_completion_tokens"
    reasoning_effort: Literal["low"] | None = None

    @classmethod
    def priced(cls, name: str, settings: Settings) -> "ModelChoice":
        """The limits are the widest that a call may have. A cost cap can narrow them."""
        model = clean(name).rpartition("/")[2]
        input_price, output_price = _prices(model)
        may_reason, is_openai = not _REASONS_ONLY_IF_ASKED.match(model), _OPENAI_REASONING.match(model)
        # A local server needs no key, and Ollama's names have a tag after a colon.
        is_hosted = output_price is not None and settings.api_key and ":" not in model
        values = {
            "name": clean(name),
            "max_tokens": settings.max_tokens or (_REPLY_WITH_REASONING if may_reason else _REPLY),
            "prompt_tokens": settings.prompt_tokens or (_HOSTED_PROMPT if is_hosted else _LOCAL_PROMPT),
            "input_price": input_price,
            "output_price": output_price,
            "limit_name": "max_completion_tokens" if is_openai else "max_tokens",
            "reasoning_effort": "low" if is_openai and may_reason and not _FIXED_EFFORT.search(model) else None,
        }
        return validated(cls, values)

    def cost(self, input_tokens: int, output_tokens: int) -> float | None:
        if self.input_price is None or self.output_price is None:
            return None
        return input_tokens * self.input_price + output_tokens * self.output_price


def _prices(model: str) -> tuple[float, float] | tuple[None, None]:
    import genai_prices

    try:
        price = genai_prices.calc_price(genai_prices.Usage(input_tokens=1000, output_tokens=1000), model)
    except LookupError:
        return None, None
    return float(price.input_price / 1000), float(price.output_price / 1000)


class Budget(Protocol):
    """Money that the runs of a batch draw on."""

    @property
    def batch_id(self) -> str: ...

    def reserve(self, cost: float) -> bool: ...

    def release(self, cost: float) -> None: ...


class Options(_Strict):
    is_note: bool = False  # on the latest results, in place of a memo
    model: ModelChoice | None = None
    max_cost: float = Field(default=_MAX_COST, ge=0)
    max_steps: int = Field(default=50, gt=0)
    sec: bool = False
    as_of: str | None = None
    peers: list[str] = Field(default=[], max_length=MOST_PEERS)
    auto_peers: bool = False
    assume: dict[str, float] = {}
    paths: dict[str, YearPath] = {}  # growth, margin and capital spending by year, from a view
    part_paths: dict[str, YearPath] = {}  # growth by year, by the id of a part of the business
    view: StoredView | None = None
    overrides: dict[str, float] = {}
    review: bool = False
    decision: Literal["", "approve", "reject"] = ""
    revision: int = 0  # how often the run has been repaired
    spent: Usage | None = None  # on the model, before the latest repair
    graph: str | None = None  # the text of a custom graph
    documents: list[UsersFile] = []
    refused_documents: list[str] = []  # why a batch could not read each of the others
    users_functions: list[str] = []  # those of its names that come from --nodes

    @field_validator("overrides", mode="before")
    @classmethod
    def _known_facts(cls, given: dict[str, object]) -> dict[str, float]:
        return read_overrides(given)

    @field_validator("as_of", mode="before")
    @classmethod
    def _a_day(cls, day: object) -> str | None:
        try:
            parsed = None if day is None else date.fromisoformat(str(day).strip())
        except ValueError:
            raise ValueError(f"“{day}” is not a date; write it as 2025-06-30") from None
        if parsed and parsed.year < 1970:
            raise ValueError("must be in 1970 or later")
        return parsed.isoformat() if parsed else None

    @field_validator("peers")
    @classmethod
    def _as_text(cls, peers: list[str]) -> list[str]:
        return [symbol for peer in peers if (symbol := clean(peer, 40))]

    @field_validator("assume", mode="before")
    @classmethod
    def _known_assumptions(cls, given: dict[str, object]) -> dict[str, float]:
        return read_assumptions(given)

    @field_validator("paths")
    @classmethod
    def _paths_in_force(cls, given: dict[str, YearPath], info: ValidationInfo) -> dict[str, YearPath]:
        """A single figure in `assume` replaces a path, whenever it is given."""
        paths = {known_key(key, PATHS): path for key, path in given.items()}
        return {key: read_path(key, path) for key, path in paths.items() if key not in info.data.get("assume", {})}

    @field_validator("part_paths")
    @classmethod
    def _parts_in_force(cls, given: dict[str, YearPath], info: ValidationInfo) -> dict[str, YearPath]:
        if "growth" in info.data.get("assume", {}):
            return {}
        return {name: read_path("growth", path) for name, path in given.items()}


class Request(_Strict):
    """The graph's input."""

    ticker: str = Field(min_length=1, max_length=100)
    options: Options = Options()
    run_id: str = ""
    started_at: str = ""
    previous: dict[str, Any] | None = None  # a MemoSummary, of this version or an earlier one


T = TypeVar("T", bound=BaseModel)


def validated(shape: type[T], values: Any) -> T:
    try:
        return shape.model_validate(values)
    except ValidationError as error:
        problem = error.errors()[0]
        where = str(problem["loc"][-1]).replace("_", "-") + ": " if problem["loc"] else ""
        raise BadInput(clean(where + problem["msg"].removeprefix("Value error, "))) from None


def _peer_options(peers: object, *, by_default: bool) -> dict[str, object]:
    """`peers` is "auto", "none", symbols with commas between them, or a list of any of these."""
    if peers is None:
        return {"auto_peers": by_default}
    symbols = typed_symbols(peers if isinstance(peers, Iterable) else str(peers))
    word = symbols[0].lower() if len(symbols) == 1 else ""
    if not word and {"auto", "none"} & set(symbols):
        raise BadInput("peers: give auto, none or symbols, and do not mix them.")
    return {"peers": [] if word in ("auto", "none") else symbols, "auto_peers": word == "auto"}


def choose_options(settings: Settings, model: str | None = None, **given: object) -> Options:
    """The options of a new run: what was given, then the settings, then the defaults."""
    from_settings = {"max_steps": settings.max_steps, "sec": bool(settings.sec_contact)}
    given |= _peer_options(given.get("peers"), by_default=not (given.get("as_of") or given.get("is_note")))
    options = validated(Options, from_settings | {key: value for key, value in given.items() if value is not None})
    if options.as_of and days_between(datetime.now(UTC).isoformat(), options.as_of) > 1:  # a day for time zones
        raise BadInput(f"as-of: {options.as_of} is in the future.")
    name = settings.model_name(model)
    choice = ModelChoice.priced(name, settings) if name else None
    return options.model_copy(update={"model": choice})
