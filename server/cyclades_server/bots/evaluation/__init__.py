"""How good a position is for each seat, judged without looking ahead."""
