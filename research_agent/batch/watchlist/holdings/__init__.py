"""How much of each symbol a file holds. A quantity is right, or there is none."""
