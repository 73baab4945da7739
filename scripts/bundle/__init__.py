"""The builds that players install without Python."""
