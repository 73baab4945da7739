"""The game put into the player's language: names, sentences, explanations and refusals."""
