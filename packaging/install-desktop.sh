#!/bin/sh
# Add Reinas to this user's application menu, and make it open .reinas files.
# Usage: install-desktop.sh [PROGRAM]   (default: the one that launch.py has set up)
set -eu
here=$(cd "$(dirname "$0")" && pwd)
program=$(realpath -s "${1:-$here/../.venv/bin/reinas}")
data=${XDG_DATA_HOME:-$HOME/.local/share}
[ -x "$program" ] || { echo "There is no program at $program." >&2; exit 2; }

install -Dm644 "$here/../resources/art/reinas.svg" "$data/icons/hicolor/scalable/apps/reinas.svg"
install -Dm644 "$here/reinas-mime.xml" "$data/mime/packages/reinas.xml"
mkdir -p "$data/applications"
{ grep -v '^Exec=' "$here/reinas.desktop"; printf 'Exec="%s" %%f\n' "$program"; } \
    > "$data/applications/reinas.desktop"
update-mime-database "$data/mime"
update-desktop-database "$data/applications"
