"""What a player keeps getting wrong, from the reviews of all their games."""
