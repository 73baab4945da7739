"""`cyclades` in the standalone folder."""

from cyclades_qt.app import main

main()
