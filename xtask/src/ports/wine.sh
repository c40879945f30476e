#!/usr/bin/env bash
# Unpacks the Windows archive given as $1 into a Chinese folder, and plays, saves and resumes a game under Wine.
# Then the window solves the screenshot given as $2.
# It needs an X display of its own, and WINEPREFIX.
set -euo pipefail
home=$(mktemp -d)
trap 'wineserver --kill || true; kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$home"' EXIT
export LC_ALL=C.UTF-8 WINEDEBUG=-all PUZZLE_DATA_DIR=Z:$home/数据 PUZZLE_CACHE_DIR=Z:$home/缓存
mkdir "$home/拼图"
unzip -qj "$1" '*.exe' -d "$home/拼图"
cd "$home/拼图"

# Fails unless the command, whatever its exit code, prints the pattern.
prints() {
    grep -- "$1" <<<"$("${@:2}" 2>&1)" >/dev/null || { echo "no \"$1\" from ${*:2}" >&2 && false; }
}

wait_for() {
    timeout 90 xdotool search --sync --onlyvisible --name "$1" windowactivate --sync
    sleep 1
}

openbox 2>/dev/null &
prints 'Windows GUI' x86_64-w64-mingw32-objdump --private-headers puzzle-gui.exe
prints 'ID: 0x00000e' x86_64-w64-mingw32-objdump --private-headers puzzle-gui.exe # The resource of an icon.
# `script` gives the shell a console, where a pipe would be passed on to any program.
prints 'Usage:' script -qc 'wine cmd /c start /b /wait puzzle-gui.exe --help' /dev/null
prints 'given twice' script -qc 'wine cmd /c start /b /wait puzzle-gui.exe 1,1,2,0' /dev/null

printf '初始状态\r\n1 2 3\r\n0 4 5\r\n' >棋盘.txt
prints '"moves":"LL"' wine puzzle.exe solve 棋盘.txt --json
wine puzzle-gui.exe --language en 棋盘.txt &
wait_for '3.*2 .* Ready'
xdotool key Left
wait_for Playing
xdotool key alt+F4
wait $!
wine puzzle-gui.exe --language en &
wait_for '3.*2 .* Paused'
xdotool key space Left
wait_for Solved
xdotool key alt+F4
wait $!
prints '"verified"' wine puzzle.exe verify "$PUZZLE_DATA_DIR/solves.jsonl" --json

cp "$2" 截图.png
wine puzzle-gui.exe --language en 截图.png &
wait_for 'Solve my puzzle'
for _ in {1..30}; do
    grep -qs 'moves = "[UDLR]' "$home/数据/guide.toml" && break
    xdotool key space
    sleep 1
done
xdotool key alt+F4
wait $!
prints 'moves = "[UDLR]' cat "$home/数据/guide.toml"
