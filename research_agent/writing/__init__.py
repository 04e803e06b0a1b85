"""Private. The built-in writer, the model writer and the claim check."""
