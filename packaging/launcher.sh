#!/bin/sh
# Runs the Python that lies beside this file. With -I it ignores any other Python's settings.
exec "$(dirname -- "$(readlink -f -- "$0")")/runtime/bin/python3" -I -m PACKAGE "$@"
