# The words of Solve my puzzle, for the window and the web page, in Fluent's syntax. Each other language has the same keys.

language-name = English

## Words that go into others

move-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
up = up
down = down
left = left
right = right
proven = proven shortest
unproven = not proven shortest
goal-standard = Standard
goal-blank-first = Blank first
goal-snail = Snail
goal-custom = Custom

## Causes, which go into other sentences

on-line = line { $line }: { $cause }
system-said = { $message }
not-found = there is no such file
not-allowed = access is denied
disk-full = the disk is full
file-too-large = the file is over { $limit }
no-board = no board found; write one like 4 1 3/7 2 5/0 8 6
several-boards = there are several boards, but only one is expected
not-text = this is not text; save it as plain text, in UTF-8
stray-word = “{ $word }” is not a tile: write whole numbers, with 0 for the blank
huge-number = tile { $word } is too high for any board
uneven-row = row { $row } should have { $expected } cells, but has { $found }
unknown-shape = { $count } cells are not a square: put / between the rows
wrong-header = the header says { $header }, but the board is { $size }
wrong-board-count = the count says { $expected } boards, but { $found } follow
unpaired = this board has no partner: give each start one goal
unknown-goal = “{ $word }” is not a goal: write standard, blank-first, snail or a board
brackets = the brackets do not pair up around the rows
not-a-size = “{ $word }” is not a size
unplayable = the board is { $size }, but a side has at least { $least } cells and at most { $most }
wrong-tile-count = a { $size } board has { $expected } cells, but { $found } are given
tile-too-high = tile { $tile } is too high for a { $size } board; { $missing } is missing
tile-repeated = { $tile } is given twice and { $missing } is missing
a-tile = tile { $tile }
the-blank = the blank (0)
sizes-differ = the board is { $start } but the goal is { $goal }
picture-unknown = it is not a PNG, JPEG, WebP, GIF or BMP picture
picture-too-large = the picture is too large: the limits are { $bytes } and { $megapixels } megapixels
picture-damaged = the picture is damaged ({ $message })
time-ran-out = the time ran out
memory-ran-out = the memory limit of { $limit } was reached
