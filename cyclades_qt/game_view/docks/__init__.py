"""The panels around the board: gods, creatures, cities, chronicle and chat."""
