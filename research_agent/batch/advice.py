"""What the user can do about a ticker that has no memo."""

from research_agent.runs.run import Run

# A stored run keeps only its error's words, so those tell the causes apart. The first that matches counts.
_BY_WORDS = {
    "No worker took it": "Start a worker with “research-agent worker”, then run the batch again.",
    "lost its worker": "Check the workers' logs and memory, then run the batch again.",
    "within its deadline": "Run the batch again with a longer --deadline, or with fewer --jobs.",
    "Not started:": "Wait for the block to lift, then run the batch again.",
    "This is an outage": "Run the batch again later. If it lasts, “research-agent doctor” checks each service.",
    "Your view does not fit": "Correct its file in the --views folder, then run the batch again.",
    "was stopped at its limit of": "Give the loop in your graph a way out, then run the batch again.",
    "could not be written": "Check that the --out folder is writable and its disk has room, then run the batch again.",
    "could not be stored": "Check the home folder or the database with “research-agent doctor”, then run it again.",
    "was pruned": "Run the batch again.",
}


def advice_on(run: Run, error: str, *, was_listed: bool) -> str:
    """Empty for a symbol that has vanished, whose error says what to do."""
    if run.status == "unknown_ticker":
        return "" if was_listed else "Correct the symbol in your list, or take it out."
    otherwise = f"To try it again from where it stopped: research-agent runs resume {run.run_id}"
    return next((advice for words, advice in _BY_WORDS.items() if words in error), otherwise)
