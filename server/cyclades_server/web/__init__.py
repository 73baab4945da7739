"""The browser seat: a second, thin view of the presenter, served by the same server."""
