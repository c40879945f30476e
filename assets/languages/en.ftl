# The words that only the window has, in Fluent's syntax. Each other language has the same keys.

title = Sliding Puzzle — { $size } — { $state }

## The state at the end of the title

state-ready = Ready
state-playing = Playing
state-paused = Paused
state-searching = Searching
state-found = Found
state-solved = Solved

## Pages

page-play = Play
page-levels = Levels
page-records = Records
page-pictures = Pictures
page-solver = Solver
page-options = Options
page-keys = Keys
page-new-game = New game
page-open = Open a file
page-compare = Compare
page-review = Review
page-learn = Learn
page-solves = Solves
page-lab = Lab
page-prompt = Press Esc to go back to the board.
alert-dismiss = Dismiss
alert-next = Next ({ $count } in all)

## The board

random-board = Random { $size }
custom-board = Custom { $size }
seed-shown = Seed { $seed }
series-place = Board { $number } of { $count } · Seed { $seed }
goal-shown = { $goal } goal
size-and-par = { $size } · par { $par }
size-and-par-in-tiles = { $size } · par { $par } tiles
unsolvable-board = Unsolvable · { $details }
time = Time
moves = Moves
slide-count = { $count ->
    [one] { $count } slide
   *[other] { $count } slides
}
tile-count = { $count ->
    [one] { $count } tile moved
   *[other] { $count } tiles moved
}
slides = Slides
tiles-moved = Tiles moved
moves-as-slides = Moves (slides)
remaining = Remaining
goal = Goal
goal-close-up = Goal, close up
whole-picture = Whole picture
goal-order = Slide the tiles into this order.
goal-picture = Put the picture back together.
green-is-home = A tile turns green once it's in place.
close-up = Close-up
beginner = New here? Learn how to solve it
stuck = Stuck? Solve my puzzle
standing = Your best: { $time } · { $moves }
times-now = Now
times-best = Best
times-single = Single
times-latest = Latest
times-splits = Splits
sets-no-record = This game won't count for a record, because { $reason }.
cover-lift = Press Space or make a move to continue

new-game = New game
more = More…
edit = Edit
restart = Restart
start = Start
pause = Pause
resume = Resume
undo = Undo
redo = Redo
hint = Hint
explain = Explain
daily = Daily
daily-done = Daily ✓
daily-board = Daily board
streak = { $count ->
    [0] Solve it without help to start a streak.
    [one] Daily streak: { $count } day.
   *[other] Daily streak: { $count } days.
}
solve = Solve
stop = Stop
speed = Speed { $level }
copy-moves = Copy moves

prompt-ready = Click or drag a tile in the same row or column as the gap, or use the arrow keys.
prompt-playing = Press Space to pause, H for a hint, G for an explanation, or Ctrl+Z to undo.
prompt-paused = Paused. Press Space or make a move to continue.
prompt-explaining = The explanation follows your moves. Press Esc to turn it off.
prompt-solved = Solved. Press N for a new board.
prompt-watching = Press Space to play or pause, ← and → to step, F1 and F2 to change the speed, or Esc to stop.
prompt-unsolvable = This board can't be solved. Swap tiles { $first } and { $second } in the editor to fix it, or press Solve to get as close as possible.
game-replaced = Here is a new board. Undo brings back the game you were playing.
board-copied = Copied the board.
solve-summary = { $size } in { $time }, { $moves }, { $pace } a second
solve-copied = Copied the solve: its time, board and moves.
moves-copied = Copied { $moves }. Each letter is the direction a tile slides.
nothing-pasted = Nothing was pasted: { $cause }.

## Hints, searches and playback

hint-looking = Looking for a hint…
hint-shown = Slide { $tile } { $way }
hint-shown-on-picture = Slide the outlined piece { $way }
hint-to-go = { $moves } to go, { $proof }.
hint-failed = Couldn't find a hint: { $cause }.
already-solved = This board is already solved. Press N for a new one.
searching = Searching ({ $strategy }): { $nodes } nodes, lower bound { $bound }, { $time }. Press Esc to stop.
searching-with-best = Searching ({ $strategy }): { $nodes } nodes, lower bound { $bound }, best so far { $best }, { $time }. Press Esc to stop.
building-for-search = Building the solver's tables: { $percent }%. Press Esc to stop.
found-shortest = Found { $moves } in { $time }, proven shortest. Press Space to play it.
found-short = Found { $moves } in { $time }, not proven shortest (at least { $bound } are needed). Press Space to play it.
found-nearest = This board can't be solved. The closest you can get leaves tiles { $first } and { $second } swapped: { $moves }, found in { $time }.
played-to-goal = The solver finished it in { $moves }.
played-to-nearest = This is as close as it gets: tiles { $first } and { $second } are swapped.
solution-summary = { $moves }, { $proof }
solution-nearest = { $moves }, leaving { $first } and { $second } swapped
stopped = Stopped. Move a tile to continue from here.
speed-changed = Playback speed { $level } of { $levels }: { $moves } a second.
search-out-of-time = Out of time after { $limit }. Under Solver, allow more time or choose { $other }.
search-out-of-memory = Out of memory at { $limit }. Under Solver, allow more memory or choose { $other }.
search-failed = The search failed: { $cause }.
failure-with-bound = { $failure } Any solution takes at least { $moves }.
failure-unsolvable = This board can't be solved: tiles { $first } and { $second } would end up swapped. { $failure }

## The finish

finish = Solved!
finish-status = Solved in { $time } and { $moves }. Press Space for the next board.
moves-per-second = Moves/s
par = Par
boards = Boards
par-shortest = Par (shortest)
par-found = Par (best found)
review-this = Review it
next-level = Next level
best-both = ★ Your best time and fewest moves
best-time-set = ★ Your best time
fewest-moves-set = ★ Your fewest moves
best-time-stands = Your best time is { $time }.
no-record = This doesn't count for a record, because { $reason }.
unranked-assisted = you had help
unranked-counted = it has already been counted
unranked-custom = it is a custom board
unranked-known = it was restarted or chosen by its seed
unranked-goal = its goal is not the standard one
unranked-unfinished = it is not finished

## Choosing a board

random-heading = A random board
width = Width
height = Height
seed = Seed
seed-placeholder = A new one each time
seed-note = The same seed gives everyone the same board.
variant = Kind of game
variant-single = Ordinary
variant-marathon = Marathon
variant-marathon-of = Marathon of { $count }
variant-relay = Relay
variant-blindfold = Blindfold
variant-first-row = First row
variant-fringe = Fringe
variant-of-size = { $name }, { $size }
rules-marathon = Solve { $count } boards in a row, without stopping the clock.
rules-relay = Solve this size and every smaller one down to 2×2, without stopping the clock.
rules-blindfold = Take your time to memorise the board. The tiles are hidden from your first move.
rules-first-row = Solve only the top row. The other tiles can end up anywhere.
rules-fringe = Solve only the top row and the left column. The other tiles can end up anywhere.
generate = Shuffle and play
own-heading = Your own board
own-note = Arrange the tiles yourself, or open or paste a board.
open-file = Open…
copy = Copy
paste = Paste
bad-sides = Width and height must be between { $least } and { $most }
bad-seed = A seed is a whole number up to { $most }

open-how = Choose a file, drop one on this window, or type its path.
open-what = A board is a text file, such as a grid of numbers. A picture is a PNG, JPEG, WebP, GIF or BMP.
open-browse = Choose a file…
open-no-dialog = No file was chosen. If no dialog opened, type the file's path below, or drop the file on this window.
open-path = The file's path
open-typed = Open
open-dialog = Open a board or a picture
opening = Opening { $name }…
cannot-open = Cannot open { $name }: { $cause }.
cannot-play = Cannot play this level: { $cause }.

## Levels and records

levels-progress = { $solved } of { $count } levels solved, { $starred } at par (★).
levels-more = Show more
levels-up-to = Up to { $side }×{ $side }, or { $tiles } tiles
levels-own = Your own levels
not-solved = Not solved yet
best-time = Best time
fewest-moves = Fewest moves
average-of = Average of { $count }
size = Size
games-solved = { $count } solved
no-records = No records yet. Solve a random board to set your first.
records-rules = Only new random boards with the standard goal count, and only if you solve them without help. An average leaves out the best and the worst time.

## Explained hints

advice-in-row = Row { $number }
advice-in-column = Column { $number }
advice-at-end = Nearly there
advice-walk = Move { $tile } to the cell marked { $tile }. Bring the gap around in front of it, slide it in, and repeat.
advice-park = { $tile } and { $other } have to go in together. First park { $tile } at the end of the row, where { $other } belongs.
advice-park-column = { $tile } and { $other } have to go in together. First park { $tile } in the corner where { $other } belongs.
advice-follow = Leave { $other } where it is, and move { $tile } to the marked cell right behind it.
advice-turn = { $tile } and { $other } are lined up. Without moving them, bring the gap to where { $tile } belongs. Then slide in { $tile }, and { $other } after it.
advice-escape = This is the trap: { $tile } is too close to get behind { $other }. Move { $tile } away to the marked cell, then park { $other } again.
advice-last-square = Three tiles are left. Keep sliding them around their square, following the arrow, until they are all in place.
advice-slide-back = Everything is in order. Slide the orange tiles to their marked cells, and you are done.

## Review

review-of = { $size } in { $time }
review-so-far = The game so far
review-nothing = There are no moves to review yet. Play a little, or choose a game from Solves.
review-failed = This game can't be reviewed: { $cause }.
review-loose-goal = Review needs a goal that places every tile, so it can't go over this game. You can replay it under Solves.
review-working = Working it out…
review-proven = ✓ Proven
review-best-known = Best known, not proven
review-shortest = Shortest
review-shortest-known = Best known
review-lost = Lost
review-accuracy = Best moves
review-graph = Distance to the goal after each move
review-graph-dashed = Distance to the goal; dashed where it is not proven
review-prompt = Drag along the graph, or press ← and →. Press Space to replay, or Esc to go back to the board.
review-is-help = Reviewing an unfinished game counts as help, so it won't set a record. Press Esc to go back to it.
review-place = Move { $number } of { $count } · { $time }
review-at-start = The start, { $moves } from the goal.
review-good-move = That move was as good as any. { $moves } to go.
review-bad-move = There was a better move. { $moves } to go.
review-unproven-move = The shortest known solution from here takes { $moves }.
mistakes = Where you lost the most moves
mistake-span = { $count ->
    [one] Move { $to }
   *[other] Moves { $from }–{ $to }
}
mistake-cost = lost { $count }
no-mistakes = Nowhere: you didn't waste a move.
no-mistakes-known = No wasted moves were found.
stops = • Where you stopped to think
stop-before = { $time } before move { $number }
better-way = Better way
better-way-note = Starting at move { $number }, the same number of moves gets you { $moves } closer to the goal.
try-again = Try again
retry-start = Continue from here. Each move is compared with your original game.
retry-better = ✓ Better
retry-same = The same
retry-worse = Worse
retry-ahead = You are { $moves } ahead of your game.
retry-level = You are level with your game.
retry-behind = You are { $moves } behind your game.
as-far-as-known = { $verdict } This is not proven.
retry-prompt = Click or drag the tiles, or use the arrow keys. Press Ctrl+Z to undo, or R to start over.
replay = Replay
back = Back

## Lessons

learn-prompt = Click or drag a tile in the same row or column as the gap, or use the arrow keys. Press Esc to go back to your game.
learn-prompt-helped = This exercise won't count, because you had help. Finish it, or click Another for a new one.
learn-prompt-done = Press Space to continue, or Esc to go back to your game.
show-me = Show me
another-board = Another
next-exercise = Next exercise
next-lesson = Next lesson
practise-more = Practise more
play-for-real = Play a game
exercise-count = { $done } of { $count } without help
exercise-done = ✓ Done, in { $moves }.
exercise-helped = That's how it's done. Now try one without help.
exercise-disturbed = You moved { $tile }, which was already in place. Undo, put it back, or restart.
exercise-trapped = This is the trap: { $tile } is too close to get behind { $other }. Move { $tile } two cells away from where it belongs, then park { $other }.
lesson-passed = ★ Lesson passed!
course-passed = ★ You solved a whole 4×4 on your own. Bigger boards work the same way.
lesson-blank = Move the gap
lesson-blank-text = A tile can slide only if it is in line with the gap, and the gap ends up where the tile was.
    So think of it as moving the gap: click the neighbouring cell where you want it to go. Ignore the faded tiles.
    The arrow keys, and the arrows in hints, point the way the tile slides.
lesson-blank-task = Bring the gap to the orange cell.
lesson-walk = Move one tile
lesson-walk-text = A tile can only move into the gap. So bring the gap to the side you want the tile to go, and slide the tile in.
    Now the gap is behind it. Take the gap around the tile, without pushing it back, and slide it again.
lesson-walk-task = Move 1 to the marked cell in the top left corner.
lesson-row-start = Start a row
lesson-row-start-text = Solve the top row from left to right. A tile turns green when it is in place. From then on, treat it as a wall.
    If a wall stops the gap from getting around a tile, go around the other side.
lesson-row-start-task = Move 2 into place without moving 1.
lesson-row-end = A row's last two tiles
lesson-row-end-text = Once 3 is in place, 4 can't get in. So they go in together:
    1. Park 3 in the corner, where 4 belongs, even if it is already green.
    2. Move 4 just below it.
    3. Bring the gap to where 3 belongs. Slide 3 left, then 4 up.
lesson-row-end-task = Put 3 and 4 in place.
lesson-trap = The trap
lesson-trap-text = Sometimes 4 gets stuck next to 3, and no amount of circling fixes the order. Separate them:
    1. Move 4 down to the third row. It's fine if 3 moves.
    2. Park 3 in the corner, keeping 4 out of the way.
    3. Move 4 below it, and slide them both in.
lesson-second-row = The next row
lesson-second-row-text = Never touch a finished row again. The next row works just like the first: put 5 and 6 in place, park 7 at the end, move 8 below it, and slide them both in.
    If 8 gets trapped, move it down to the bottom row first.
lesson-second-row-task = Finish the second row: 5, 6, 7, 8.
lesson-columns = The last two rows
lesson-columns-text = Solve these column by column, with the same trick turned sideways:
    1. Park 9 in the corner where 13 belongs.
    2. Move 13 just to the right of it.
    3. Bring the gap above 9. Slide 9 up, then 13 left.
    Then do 10 and 14. If 13 or 14 gets trapped, first move it two cells to the right of where it belongs.
lesson-columns-task = Put 9 and 13 in place, then 10 and 14.
lesson-last-square = The last three tiles
lesson-last-square-text = Three tiles and the gap are left in a square. Keep sliding them around it in the same direction, and they will all fall into place.
lesson-parity = Why half can't be solved
lesson-parity-text = Every move swaps a tile with the gap, and the gap always needs an even number of moves to get back to where it started. So you can never swap just two tiles, and half of all boards can't be solved. The random boards in this game are always solvable.
    To tell which kind you have, read the last three tiles clockwise from 11, or try circling them. 11, 12, 15 can be solved; 11, 15, 12 can't.
lesson-parity-task = Can this board be solved?
quiz-yes = Yes
quiz-no = No
quiz-right = ✓ Right. { $reason }
quiz-wrong = Not quite. { $reason } Your count goes back to zero.
quiz-solvable = Clockwise, the tiles read 11, 12, 15.
quiz-unsolvable = Clockwise, the tiles read 11, 15, 12.
lesson-whole = A whole board
lesson-whole-text = Now put it all together:
    1. The first row, with 3 and 4 together.
    2. The second row, with 7 and 8 together.
    3. The columns: 9 with 13, then 10 with 14.
    4. Circle the last three.
    In any game, Explain tells you the next step.
lesson-whole-task = Solve the board.

## Solves

solves-reading = Loading your solves…
solves-none = Every game you finish is listed here, with a replay and its splits.
solves-no-times = Games you solve without help are charted here, one kind of game at a time.
solves-chart = Times without help
solves-chart-random = Random boards without help
solves-chart-trend = { $times }; the line is the average of { $count }
solves-prompt = Press ↑ and ↓ to choose a solve, Space to replay it, V to review it, or Ctrl+C to copy it.
all-sizes = All sizes
all-boards = All boards
source-random = Random
source-seeded = Known seed
source-custom = Custom
board = Board
helped = With help
struck = Struck out
strike = Strike out
unstrike = Count it again
split-row = Row { $number }
split-fringe = Fringe { $number }
split-rest = The rest
split-board = Board { $number }, { $size }

## The lab

lab-step = Step
lab-run = Run
lab-reset = Reset
lab-distance = 3×3, { $moves }
lab-game = The board you are playing
lab-pair = Side by side
lab-tree = The tree
lab-whole = Whole tree
lab-boards = Close up
lab-bound = Bound { $bound }
lab-depth-limit = Depth limit { $depth }
lab-no-depth-limit = No depth limit
lab-none-within-limit = No solution within the depth limit
lab-found = ✓ Found { $moves }
lab-open = Open list { $count }
lab-closed = Closed list { $count }
lab-no-closed = No closed list
lab-expanded = Expanded { $count }
lab-generated = Generated { $count }
lab-cut = Only the first { $count } nodes are drawn.
lab-key-sum = g + h = f
lab-key-weighted = g + { $weight }h = f
lab-key-greedy = f = h
lab-key-blind = g only
lab-prompt = g is the moves so far, h estimates the moves left, and the lowest f goes next. Shaded boards have been expanded. Press the . key to step or Space to run, and drag to look around.
lab-prompt-whole = Each dot is a board. When the search ends, the thick line shows the solution. Click a dot to see it close up.
lab-prompt-folded = This tree is so deep that it is folded: it starts at the top left and runs down and up in turn. Click a dot to see its board.
lab-is-help = Searching the board you are playing counts as help, so that game won't set a record.
lab-refused = The Lab searches solvable boards up to { $side }×{ $side }, so it is showing another board than yours.
strategy-greedy = Greedy
strategy-idastar = IDA*
strategy-iddfs = Iterative deepening
heuristic-misplaced = Misplaced tiles
heuristic-manhattan = Manhattan
heuristic-conflicts = Linear conflicts
heuristic-none = No heuristic

## Pictures

no-picture = Numbers
picture-dusk = Dusk
picture-balloons = Balloons
picture-orbit = Orbit
picture-bloom = Bloom
own-picture = Your own
import = Import…
import-note = PNG, JPEG, WebP, GIF or BMP. You can also drop a file on the window.
numbers-on-picture = Numbers over the picture
show-whole-picture = Show the whole picture as the goal

## The solver

strategy = Strategy
strategy-auto = Best in the time
strategy-auto-when = Right for almost any board. Gives the shortest solution if there is time, or else the best it found.
strategy-optimal = Proven shortest
strategy-optimal-when = For when you need a proof. Handles any 4×4, and bigger boards that are easy.
strategy-beam = Short and quick
strategy-beam-when = For 5×5 and up. A beam search that keeps improving until time is up.
strategy-human = Row by row
strategy-human-when = Shows how a person would solve it. Instant on any board.
strategy-astar = A*
strategy-astar-when = For study: the textbook way to find a shortest solution. Needs a lot of memory.
strategy-weighted = Weighted A*
strategy-weighted-when = For study: finds a longer solution sooner, tuned by three weights. Up to 5×5.
strategy-bfs = Breadth first
strategy-bfs-when = For study: tries every board in order of distance. Up to 3×3.
strategy-dfs = Depth first
strategy-dfs-when = For study: wanders for thousands of moves. Up to 3×3.
weight-depth = Weight of the moves made
weight-estimate = Weight of the estimate
weight-adjacency = Weight of separated neighbours
limits = Limits
time-limit = Time limit
memory-limit = Memory limit
solve-now = Solve this board
search-only = Search only
compare = Compare all
tables = Large tables
tables-note = These are built once and kept on disk. With them, shortest solutions of this size are found much faster.
tables-build = Build large tables
tables-cancel = Cancel the build
tables-building = Building the large tables: { $percent }%
tables-built = The { $partition } tables for { $size } are ready ({ $bytes }). Searches and hints now use them.
tables-failed = The tables were not built: { $cause }.

compare-about = { $size }, up to { $limit } each. The bars use a log scale, and ✓ means proven shortest.
compare-this = Every strategy on this board
compare-game = Every strategy on the board you are playing
compare-slides = Only the first three strategies look for the fewest slides. The textbook searches count tiles.
compare-unsolvable = This board can't be solved, so every result leaves tiles { $first } and { $second } swapped.
nodes = Nodes
memory = Memory
running = Running…
waiting = Waiting
out-of-time = Out of time
out-of-memory = Out of memory
failed = Failed

## Options

language = Language
theme = Theme
follow-system = System
light = Light
dark = Dark
tile-colours = Tile colours
colours-plain = Plain
colours-rows = Rows
colours-fringe = Fringe
rows-meaning = Tiles that belong in one row share a colour.
fringe-meaning = The top row and left column share a colour, and so on inward.
moving = Moving
animate = Animate
slide-on-hover = Slide on hover
reverse-arrows = Arrow keys move the gap
move-keys = Keys for moving
arrows-only = Arrows only
move-keys-note = You can type any keys here, and the arrow keys still work. If one of them is also a shortcut, hold Shift to use the shortcut.
metric = What counts as a move
metric-single = Each tile
metric-multi = Each slide
metric-note = A slide moves any number of tiles in the same direction. The move count, hints and reviews follow this setting, and your records are kept for both.

## Keys

space-bar = Space
step-keys = , and .
does-slide = Slide a tile into the gap
does-pause = Start, pause or resume; after a solve, start the next board
does-hint = Hint, explanation
does-review = Review, Solves
does-learn = Learn, Lab
does-undo = Undo, redo
does-new = New board, restart this one
does-levels = Levels, edit the board
does-search = Search for a solution, without playing it
does-escape = Close a page, or stop the search or playback
does-speed = Slower, faster
does-step = Step back, step forward
does-jump = Jump back, jump forward
does-ends = Go to the start, go to the end
does-copy = Copy the board, paste one
does-tab = Go to the next control, press it
does-keys = Show these keys, quit

## The editor

editor-title = Edit Board
editor-heading = Edit the board
editor-how = Drag a tile onto another, click two to swap them, or type. Tiles may be letters and may repeat; ? in the goal leaves a cell free.
editor-start = Start
editor-placeholder = Type or paste, such as 1,2,3,4,0,5,6,7,8
shuffle = Shuffle
same-as-goal = Same as goal
reaches = This board can be solved
reaches-not = This board can't be solved
not-a-puzzle = This isn't a valid board yet
keep-typing = Keep typing
typed-so-far = You have typed { $typed } of the { $count } cells of a { $size } board. Type 0 for the gap. For another shape, put / between the rows.
why-interchangeable = Two tiles are alike, or are free to end anywhere. They can change places without spoiling the goal, so any start can be solved.
why-solvable = Read the rows like a snake: left to right, then right to left. { $count } pairs of tiles are out of order compared with the goal. That number is even, and every board with an even number can be solved.
why-unsolvable = { $count ->
    [one] Read the rows like a snake: left to right, then right to left. One pair of tiles is out of order compared with the goal.
   *[other] Read the rows like a snake: left to right, then right to left. { $count } pairs of tiles are out of order compared with the goal.
} That number stays odd whatever you move, so it can never reach 0.
fault-in-start = In the start: { $cause }.
fault-in-goal = In the goal: { $cause }.
mend = Swap { $first } and { $second } to fix it
keep-anyway = Keep anyway
play-this = Play this board
cancel = Cancel

## Stored files

cannot-save = Cannot save in { $folder }: { $cause }. You can keep playing, but your progress won't be saved.
folder-held = another copy of the game is using it
file-newer = { $path } is from a newer version of the game, so it won't be read or changed.
file-unreadable = { $path } cannot be used: { $cause }. It won't be changed.
file-set-aside = { $name } is damaged ({ $cause }). It has been renamed to { $path }.
no-such-version = there is no version { $version }
impossible-game = its moves do not fit its board
log-skipped = { $count ->
    [one] { $count } line of the log is damaged or from a newer version. It is left out here, and kept in the file.
   *[other] { $count } lines of the log are damaged or from a newer version. They are left out here, and kept in the file.
}
log-unreadable = The log of solves cannot be read: { $cause }.
log-changed = it has changed since this page was opened
level-skipped = A level was skipped. { $cause }.
levels-skipped = { $count } levels were skipped; the Levels page lists them. { $cause }.

## Causes, which go into the sentences above

in-file = { $path }: { $cause }
in-field = { $field }: { $cause }
toml-fault = { $message }
not-a-file = it is not a file
guessed-encoding = the file is not UTF-8, so its name was read as { $encoding } and may be wrong; save it as UTF-8
too-many-values = there are more keys or values than a level can have
id-taken = another level has this id; rename the file
level-version = this release does not read version { $version }
level-unsolvable = the board can't be solved; swapping tiles { $first } and { $second } fixes it
par-too-low = par is too low: the board needs at least { $moves }
no-goal = write standard, blank-first, snail or a board

## Solve my puzzle, beyond what the web page says too

guide-paste = Paste
guide-type-rows = If the board is not square, end its first row with /.
guide-small-window = Small window
guide-full-window = Full window
guide-prompt = Ctrl+V pastes an image or a board. Nothing leaves this computer.
guide-keys = Make the move in your game, then press Space or →. ← goes back. After a slip, paste a new screenshot.
clipboard-empty = the clipboard holds neither text nor an image
image-question = No board was found in this image. What is it?
image-to-solve = A puzzle to solve
image-to-play = A picture to play with
follow = Follow step by step
follow-playing = Too fast? Take it at your own pace.

## The built-in levels, by id

name-01-first-steps = First Steps
name-02-warming-up = Warming Up
name-03-round-the-block = Round the Block
name-04-tight-corner = Tight Corner
name-05-finding-your-feet = Finding Your Feet
name-06-mind-the-gap = Mind the Gap
name-07-garden-snail = Garden Snail
name-08-corridor = Corridor
name-09-countdown = Countdown
name-10-proper-muddle = Proper Muddle
name-11-postcard = Postcard
name-12-bookshelf = Bookshelf
name-13-chimney = Chimney
name-14-hardest-eight = Hardest Eight
name-15-switchback = Switchback
name-16-conveyor-belt = Conveyor Belt
name-17-meet-the-fifteen = Meet the Fifteen
name-18-getting-serious = Getting Serious
name-19-pillars = Pillars
name-20-panorama = Panorama
name-21-whirlpool = Whirlpool
name-22-magic-square = Magic Square
name-23-the-classic = The Classic
name-24-deep-water = Deep Water
name-25-room-to-move = Room to Move
name-26-billboard = Billboard
name-27-two-dozen = Two Dozen
name-28-nautilus = Nautilus
name-29-city-blocks = City Blocks
name-30-seven-seas = Seven Seas
name-31-chessboard = Chessboard
name-32-century = Century
