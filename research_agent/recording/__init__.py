"""Private. Cassettes, retries and rate limits: every outside request passes through here."""
