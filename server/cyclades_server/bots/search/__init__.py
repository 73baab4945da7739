"""Looking ahead within one turn."""
