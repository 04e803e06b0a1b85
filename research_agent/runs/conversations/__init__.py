"""Conversations with `ask`: what one is about, how it is stored and taken up again, and its recording."""
