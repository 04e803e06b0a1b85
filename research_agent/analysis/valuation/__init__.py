"""What a company is worth, what its price assumes, and the stance that follows. docs/method.md has the reasons."""
