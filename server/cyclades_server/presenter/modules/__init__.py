"""Each rules module's words and questions."""
