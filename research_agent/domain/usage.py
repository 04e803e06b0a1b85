"""What a run's calls to a model used and cost."""

from typing_extensions import TypedDict


class Usage(TypedDict):
    model_calls: int
    input_tokens: int
    output_tokens: int
    cost_usd: float | None  # None when the model has no known price


def no_usage(cost_usd: float | None = 0.0) -> Usage:
    return Usage(model_calls=0, input_tokens=0, output_tokens=0, cost_usd=cost_usd)


def total_usage(*usages: Usage) -> Usage:
    costs = [usage["cost_usd"] for usage in usages]
    return Usage(
        model_calls=sum(usage["model_calls"] for usage in usages),
        input_tokens=sum(usage["input_tokens"] for usage in usages),
        output_tokens=sum(usage["output_tokens"] for usage in usages),
        cost_usd=None if None in costs else round(sum((cost or 0.0 for cost in costs), 0.0), 8),
    )
