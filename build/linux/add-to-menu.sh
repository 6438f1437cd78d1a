#!/bin/sh
# Put Tackle Box in this user's applications menu. Run it again after moving this folder.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

# A desktop entry escapes a command twice: as an argument, then as a value like any other.
as_value() { sed 's/\\/\\\\/g'; }
program=$(printf '%s\n' "$here/tackle-box" | sed 's/["`$\\]/\\&/g; s/%/%%/g' | as_value)
icon=$(printf '%s\n' "$here/tackle-box.png" | as_value)

mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/tackle-box.desktop"
    printf 'Exec="%s"\nIcon=%s\n' "$program" "$icon"
} > "$menu/tackle-box.desktop"
echo "Tackle Box is in the menu. To take it out, delete $menu/tackle-box.desktop"
