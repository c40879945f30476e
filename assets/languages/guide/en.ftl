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
wall = “{ $word }” looks like a wall, but every cell must hold a tile that slides, or the gap
wrong-size = it is { $found }, but should be { $expected }
long-face = “{ $word }” is too long: a tile shows at most { $most } characters
no-face = a tile cannot show “{ $word }”
wrong-cell-count = { $found } cells are given, but { $expected } are needed
no-blank = the board has no gap; write 0 for it
several-blanks = there are { $count } gaps, but a puzzle has only one
face-lacking = the goal has { $wanted } of “{ $face }”, but the board has { $found }
free-cell-on-board = “?” is for the goal, where it leaves a cell free
in-goal = in the goal, { $cause }

## The steps

guide-title = Solve my puzzle
step-give = Board
step-check = Check
step-goal = Goal
step-follow = Moves
guide-give = Paste or drop a screenshot of your puzzle, or type its tiles.
guide-type = Tiles, row by row, with 0 for the gap
guide-type-goal = Goal, if it is not the usual order
guide-columns = Columns
guide-rows = Rows
guide-size-by-text = Size from the tiles
guide-not-yet = This is not a puzzle yet: { $cause }.
guide-bad-image = That image cannot be used: { $cause }.
guide-choose-image = Choose an image…
guide-other-image = Another image…
guide-new-screenshot = New screenshot…
guide-choose-picture = Finished picture…
guide-reading = Reading the board…
guide-matching = Matching the pieces to the picture…
guide-no-board = No board was found in this image.
guide-other-tiles = These do not look like the tiles of the puzzle that you are solving. For another one, press New puzzle first.
guide-corners = Drag the four corners onto those of the tiles, and choose the size.
guide-bad-corners = The corners must go round the board without crossing.
guide-too-many-cells = An image can be read up to { $most }×{ $most }.
guide-read = Read the board
guide-adjust = Corners and size
guide-check = Is this your board? If not, tap two tiles to exchange them.
guide-check-doubtful = The marked tiles were hard to read. If any is wrong, tap two tiles to exchange them.
guide-correct = Make this match your puzzle: tap two tiles, or a tile and the gap, to exchange them.
guide-unsolvable = No moves can solve this, so a tile was copied wrongly or your puzzle has another goal. Check the marked tiles first.
guide-unsolvable-goal = No moves lead to this goal, so two tiles are still in each other’s place, here or on your board. Check the marked ones first.
guide-your-board = Your board
guide-your-image = Your image
guide-as-read = What was read
guide-the-goal = When it is solved
guide-change-goal = Change the goal
guide-to-goal = Give the goal
guide-wants-picture = Now paste the finished picture. If you have none, tap two pieces at a time to put it together.
guide-wrong-picture = The pieces do not match that picture. Try another, check the corners and size, or arrange them yourself.
guide-matched = Does the picture look right? If not, tap two pieces to exchange them.
guide-arrange = Tap two tiles to exchange them, until it looks solved. Put the gap where it belongs too.
guide-alike = Tap two tiles that your puzzle does not tell apart. Tap both again to undo that.
guide-free = Tap each cell where any tile may end up.
guide-blank = Tap the piece that is really the gap.
guide-tool = Tap to
tool-exchange = Exchange
tool-alike = Mark alike
tool-free = Free a cell
tool-blank = Set the gap
guide-order = Order
guide-metric = One push in my game slides
guide-one-tile = One tile
guide-whole-run = A whole run
guide-solve = Show me the moves
guide-searching = Looking for the moves…
guide-improving = Found { $moves }. Looking for fewer; it takes at least { $bound }…
guide-no-solution = No solution was found, because { $cause }.
guide-stop = Stop
guide-next = Next
guide-back = Back
guide-progress = Move { $number } of { $total } · { $proof }
guide-length = { $moves } · { $proof }
guide-solved = That’s it: your puzzle is solved.
guide-slipped = My board differs
guide-back-to-moves = Back to the moves
guide-new = New puzzle
guide-restore = Back to the last puzzle
push-up = { $count ->
    [one] Push the tile below the gap up.
   *[other] Push the { $count } tiles below the gap up.
}
push-down = { $count ->
    [one] Push the tile above the gap down.
   *[other] Push the { $count } tiles above the gap down.
}
push-left = { $count ->
    [one] Push the tile right of the gap to the left.
   *[other] Push the { $count } tiles right of the gap to the left.
}
push-right = { $count ->
    [one] Push the tile left of the gap to the right.
   *[other] Push the { $count } tiles left of the gap to the right.
}

## A cell, for a screen reader

cell-place = Row { $row }, column { $column }: { $content }
cell-note = { $cell }, { $note }
cell-unknown = not typed yet
cell-blank = the gap
cell-piece = piece { $number }
cell-doubtful = to be checked
cell-free = any tile will do
cell-alike = alike in set { $letter }
cell-push = push it { $direction }

## The web page

web-solve = Solve
web-play = Play
web-sections = Sections
web-steps = Steps
web-give = Take a photo of your puzzle, choose or paste a screenshot, or type its tiles.
web-wants-picture = Now add the finished picture. If you have none, tap two pieces at a time to put it together.
web-camera = Take a photo
web-automatic = Auto
web-private = Images never leave this device.
web-licences = Licences
web-corner = { $corner ->
    [0] Top left corner
    [1] Top right corner
    [2] Bottom right corner
   *[3] Bottom left corner
}
web-corner-keys = The arrow keys move it, and go farther with Shift.
web-moves-made = Moves made
web-go-to-move = Move { $number }: { $push }
web-copy-link = Copy link
web-link-copied = Link copied
web-play-prompt = Put the tiles in order. Tap one in line with the gap to slide it.
web-play-solved = Solved in { $moves }!
web-size = Size
web-size-option = { $size }
web-hint = Hint
web-hint-looking = Looking for a hint…
web-make-move = Make this move
web-undo = Undo
web-new-board = New board
web-worker-failed = The work stopped unexpectedly. Try again, or reload the page.
web-not-saved = This browser does not let the page save, so keep it open until you are done.
web-not-restored = What was saved here cannot be opened, so it has been set aside: { $cause }.
