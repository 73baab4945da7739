"""What the bots can tell a person."""
