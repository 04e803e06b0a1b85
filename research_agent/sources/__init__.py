"""Private. Outside replies in, typed records out."""
