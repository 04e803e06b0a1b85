"""Answers to questions: the evidence for one, the arithmetic, the prompts and the layout."""
