"""`cyclades-server` in the standalone folder."""

import multiprocessing

from cyclades_server.cli import main

# With no Python to start, a bot's worker process is this program again, and turns off here.
multiprocessing.freeze_support()
main(prog_name="cyclades-server")
