"""The browser seat: a second, thin view of the presenter, served by the same server."""

from cyclades_server.web.site import hosted_site

__all__ = ["hosted_site"]
