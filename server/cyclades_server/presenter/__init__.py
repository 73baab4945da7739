"""What a seat is asked and told, with no toolkit. The window is one view of it."""
