#!/bin/sh
# Put Cyclades in this user's application menu, from a clone or from the standalone folder.
#
#     add-to-menu.sh [PATH TO cyclades]
#     add-to-menu.sh --remove
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/cyclades.desktop
icon=$data/icons/hicolor/scalable/apps/cyclades.svg

if [ "${1-}" = --remove ]; then
    rm -f "$entry" "$icon"
    echo "Removed $entry"
    exit
fi

if [ -f "$here/icon.svg" ]; then
    picture=$here/icon.svg
    program=$here/cyclades
else
    picture=$here/../server/cyclades_server/assets/art/icon.svg
    program=$(dirname -- "$here")/.venv/bin/cyclades
    [ -x "$program" ] || program=$(command -v cyclades || echo "$program")
fi
program=${1-$program}
case $program in /*) ;; *) program=$PWD/$program ;; esac
if [ ! -f "$program" ] || [ ! -x "$program" ]; then
    echo "$program is not a program. Install the game first, or give the path to cyclades." >&2
    exit 1
fi

# A menu does not have the shell's PATH, so the entry names the program in full. The format
# escapes twice: once for the quoted argument, and once for the whole value.
quoted=$(printf %s "$program" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
mkdir -p "${entry%/*}" "${icon%/*}"
cp "$picture" "$icon"
{
    grep -v '^Exec=' "$here/cyclades.desktop"
    printf 'Exec="%s" %%f\n' "$quoted"
} >"$entry"
# Desktops look for new icons when the theme's folder changes.
touch "$data/icons/hicolor"
echo "Added $entry, which starts $program"
