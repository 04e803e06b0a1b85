"""The assumptions that a user may give, and their limits. The range of each is declared with its metric."""

from research_agent.domain.metrics import METRICS

# Fact ids, by their key for --assume
ASSUMPTIONS = {metric.key: name for name, metric in METRICS.items() if metric.key}
NARROWEST_SPREAD = 0.005  # between a discount rate and terminal growth that a user gives
# One year may lie further out than five years' mean.
PATHS = {"growth": (-0.9, 5.0), "margin": (-5.0, 1.0), "capex": (0.0, 1e18)}
FACTS_BY_KEY = ASSUMPTIONS | {"capex": "assumed_capex"}  # of a view's [assume]
