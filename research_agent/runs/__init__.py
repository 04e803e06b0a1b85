"""Private. The one path by which a run starts, ends and is kept."""
