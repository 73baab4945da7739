"""The board: a QGraphicsScene, what is drawn in it, and the view that takes clicks and keys."""
