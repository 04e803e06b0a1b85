"""However the calls are billed within their limits, no cap is passed, and a second reading can be paid for."""

from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.domain.options import ModelChoice
from research_agent.settings import SMALLEST_PROMPT
from research_agent.sources.llm.earmark import Earmark
from research_agent.writing import allowance

prices = st.just(0.0) | st.floats(1e-8, 2e-4)
models = st.builds(
    ModelChoice,
    name=st.just("a"),
    max_tokens=st.integers(1, 20_000),
    prompt_tokens=st.integers(SMALLEST_PROMPT, 100_000),
    input_price=prices,
    output_price=prices,
)
caps = st.just(0.0) | st.floats(1e-4, 2)
seeded = settings(derandomize=True, max_examples=400, deadline=None)
STEPS = [(allowance.READING, 4), (allowance.MORE_READING, 4), (allowance.THESIS_WRITING, 1), (allowance.REPAIRING, 1)]


def worst_cost(model, share):
    return model.cost(share["prompt_tokens"], share["reply_tokens"])


@seeded
@given(models, caps, st.integers(0, 12))
def test_parallel_calls_stay_within_the_money_and_the_models_limits(model, money, calls):
    shares = allowance.shared_among(model, money, calls)
    assert len(shares) <= calls and sum(worst_cost(model, share) for share in shares) <= money * (1 + 1e-9)
    for share in shares:
        assert SMALLEST_PROMPT <= share["prompt_tokens"] <= model.prompt_tokens
        assert 0 < share["reply_tokens"] <= model.max_tokens


@seeded
@given(models, caps, st.lists(st.just(1.0) | st.floats(0, 1), min_size=4, max_size=4))
def test_whatever_is_written_leaves_the_price_of_a_second_reading(model, money, billed):
    for (share, calls), part in zip(STEPS, billed, strict=True):
        shares = allowance.shared_among(model, allowance.for_writing(model, money, share), calls)
        money -= part * sum(worst_cost(model, share) for share in shares)
        assert not shares or allowance.allowance_for(model, money)


@seeded
@given(models, caps, st.floats(1, 3))
def test_more_money_never_means_fewer_calls(model, money, times):
    assert len(allowance.shared_among(model, money * times, 4)) >= len(allowance.shared_among(model, money, 4))


class Batch:
    def __init__(self, free):
        self.free = free

    def reserve(self, cost):
        is_covered = cost <= self.free
        self.free -= cost if is_covered else 0
        return is_covered

    def release(self, cost):
        self.free += cost


def test_other_memos_of_a_batch_cannot_take_the_money_for_a_second_reading():
    batch, mine, theirs = Batch(free=12), Earmark(), Earmark()
    assert mine.reserve(batch, 10, is_second_reading=False)
    mine.settle(batch, 10, spent=2)
    assert not theirs.reserve(batch, 10, is_second_reading=False)
    assert mine.reserve(batch, 9, is_second_reading=True)
    mine.settle(batch, 9, spent=1)
    mine.give_back(batch)
    assert batch.free == 12 - 2 - 1
