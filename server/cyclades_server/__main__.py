"""`python -m cyclades_server` is `cyclades-server`."""

from cyclades_server.cli import main

if __name__ == "__main__":
    main(prog_name="cyclades-server")
