#!/bin/sh
# Put Cyclades in this user's application menu, and have it open invitations and saves.
#
#     add-to-menu.sh [PATH TO cyclades]
#     add-to-menu.sh --remove
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/cyclades.desktop
icon=$data/icons/hicolor/scalable/apps/cyclades.svg
type=$data/mime/packages/cyclades.xml

tell_desktop() {
    update-mime-database "$data/mime"
    update-desktop-database "$data/applications"
}

for tool in update-mime-database update-desktop-database; do
    if ! command -v $tool >/dev/null; then
        echo "This needs $tool. Install shared-mime-info and desktop-file-utils." >&2
        exit 1
    fi
done

if [ "${1-}" = --remove ]; then
    mkdir -p "${entry%/*}" "${type%/*}"
    rm -f "$entry" "$icon" "$type"
    tell_desktop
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
mkdir -p "${entry%/*}" "${icon%/*}" "${type%/*}"
cp "$picture" "$icon"
cp "$here/cyclades.xml" "$type"
{
    grep -v '^Exec=' "$here/cyclades.desktop"
    printf 'Exec="%s" -- %%u\n' "$quoted"
} >"$entry"
# Desktops look for new icons when the theme's folder changes.
touch "$data/icons/hicolor"
tell_desktop
echo "Added $entry, which starts $program"
