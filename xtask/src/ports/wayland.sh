#!/usr/bin/env bash
# Runs the window given as $1 under Sway, opens a board through the desktop's file dialog, and solves it.
# It needs a session bus, and an X display: Sway's screen is a window there, so that xdotool can type and click.
set -euo pipefail
[ "$(id -u)" != 0 ] || { echo "Sway does not run as root: run this check as another user" >&2 && exit 1; }
home=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$home"' EXIT
export XDG_RUNTIME_DIR=$home XDG_CURRENT_DESKTOP=GNOME SWAYSOCK=$home/sway PUZZLE_DATA_DIR=$home PUZZLE_CACHE_DIR=$home
export HOME=$home LC_ALL=C.UTF-8 GSETTINGS_BACKEND=memory NO_AT_BRIDGE=1

wait_for() {
    for _ in $(seq 300); do
        swaymsg -t get_tree 2>/dev/null | grep "\"name\": \".*$1" >/dev/null && sleep 1 && return
        sleep 0.2
    done
    echo "gave up waiting for a window named $1" >&2
    return 1
}

printf 'xwayland disable\ndefault_border none\n' >"$home/config"
WLR_BACKENDS=x11 WLR_RENDERER=pixman sway --config "$home/config" 2>/dev/null &
wait_for X11-1
xdotool mousemove 500 400
on_wayland=(env -u DISPLAY WAYLAND_DISPLAY=wayland-1)
"${on_wayland[@]}" /usr/libexec/xdg-desktop-portal-gtk 2>/dev/null &
sleep 2
"${on_wayland[@]}" /usr/libexec/xdg-desktop-portal 2>/dev/null &
sleep 2
"${on_wayland[@]}" "$1" --language en --size 4x4 &
wait_for '4.*4 — Ready'

echo '1 2 3/4 0 5' >"$home/board.txt"
xdotool key ctrl+o
wait_for 'Open a board or a picture'
xdotool key ctrl+l type "$home/board.txt"
sleep 1
xdotool key Return
wait_for '3.*2 — Ready'
xdotool key Left
wait_for '3.*2 — Solved'
