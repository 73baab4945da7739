"""Looking ahead through a turn, and through the turns that follow it in the cycle."""
