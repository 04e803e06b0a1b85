"""Private. Many tickers at once: watchlists in, memos and a digest out."""
