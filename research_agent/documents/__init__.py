"""Pure: a document's bytes become passages, figures from its structure, and an index to search."""
