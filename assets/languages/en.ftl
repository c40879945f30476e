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
page-prompt = Esc goes back to the board.
alert-dismiss = Dismiss
alert-next = Next of { $count }

## The board

random-board = Random { $size }
custom-board = Custom { $size }
seed-shown = Seed { $seed }
goal-shown = { $goal } goal
size-and-par = { $size } · par { $par }
unsolvable-board = Unsolvable · { $details }
time = Time
moves = Moves
moves-as-slides = Moves (slides)
remaining = Remaining
goal = Goal
goal-close-up = Goal, close up
whole-picture = Whole picture
goal-order = Slide the tiles into this order.
goal-picture = Put the picture back together.
green-is-home = A tile turns green when it is home.
close-up = Close-up
beginner = New here? Start with level 1
standing = Your best: { $time } · { $moves }
sets-no-record = This game sets no record: { $reason }.
cover-lift = Space or a move resumes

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
    [0] Solve it without help to begin a streak.
    [one] Daily streak: { $count } day.
   *[other] Daily streak: { $count } days.
}
solve = Solve
stop = Stop
speed = Speed { $level }
copy-moves = Copy moves

prompt-ready = Click or drag a tile in line with the gap, or use the arrow keys.
prompt-playing = Space pauses, H gives a hint and G explains, Ctrl+Z takes a move back.
prompt-paused = Paused. Space or a move resumes.
prompt-solved = Solved. N draws a new board.
prompt-watching = Space pauses and resumes, F1 and F2 set the speed, Esc stops.
prompt-unsolvable = This board cannot reach its goal. Exchanging tiles { $first } and { $second } in the editor mends it, and Solve finds the nearest result.
game-replaced = New board. Undo brings back the game that it replaced.
board-copied = Copied the board.
moves-copied = Copied { $moves }, each as the way that the tile travels.
nothing-pasted = Nothing was pasted: { $cause }.

## Hints, searches and playback

hint-looking = Looking for a hint…
hint-shown = Hint: slide { $tile } { $way }. { $moves } to go, { $proof }.
hint-failed = No hint: { $cause }.
already-solved = The board is solved already. N draws a new one.
searching = Searching ({ $strategy }): { $nodes } nodes, bound { $bound }, { $time }. Esc stops.
searching-with-best = Searching ({ $strategy }): { $nodes } nodes, bound { $bound }, best so far { $best }, { $time }. Esc stops.
building-for-search = Building the solver's tables: { $percent }%. Esc stops.
found-shortest = Found { $moves } in { $time }, proven shortest. Space plays it.
found-short = Found { $moves } in { $time }, not proven shortest (at least { $bound } are needed). Space plays it.
found-nearest = Unsolvable. The nearest result leaves tiles { $first } and { $second } exchanged: { $moves }, found in { $time }.
played-to-goal = Solved by playback in { $moves }.
played-to-nearest = This is as near as it gets: tiles { $first } and { $second } are exchanged.
solution-summary = { $moves }, { $proof }
solution-nearest = { $moves }, leaving { $first } and { $second } exchanged
stopped = Stopped. Move a tile to play on from here.
speed-changed = Playback speed { $level } of { $levels }: { $moves } a second.
search-out-of-time = Out of time after { $limit }. Under Solver, allow more time or choose { $other }.
search-out-of-memory = Out of memory at { $limit }. Under Solver, allow more memory or choose { $other }.
search-failed = The search failed: { $cause }.
failure-with-bound = { $failure } A solution has at least { $moves }.
failure-unsolvable = Unsolvable: tiles { $first } and { $second } would end up exchanged. { $failure }

## The finish

finish = Solved!
finish-status = Solved in { $time } and { $moves }.
moves-per-second = Moves/s
par = Par
par-shortest = Par (shortest)
par-found = Par (best found)
review-this = Review it
next-level = Next level
best-both = ★ Your best time and fewest moves
best-time-set = ★ Your best time
fewest-moves-set = ★ Your fewest moves
best-time-stands = Your best time is { $time }.
no-record = No record: { $reason }.
unranked-assisted = you had help
unranked-counted = it has been counted once
unranked-custom = it is a custom board
unranked-known = it was restarted or chosen by its seed
unranked-goal = its goal is not the standard one
unranked-unfinished = it is not finished

## Choosing a board

random-heading = A random board
width = Width
height = Height
seed = Seed
seed-placeholder = A fresh one each time
seed-note = A seed draws the same board for everyone.
generate = Shuffle and play
own-heading = Your own board
own-note = Arrange the tiles yourself, or bring a board as text.
open-file = Open…
copy = Copy
paste = Paste
bad-sides = Width and height go from { $least } to { $most }
bad-seed = A seed is a whole number up to { $most }

open-how = Choose a file, drop one on this window, or type its path.
open-what = A board is a text file, such as a grid of numbers. A picture is a PNG, JPEG, WebP, GIF or BMP.
open-browse = Choose a file…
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
levels-larger = Larger boards
not-solved = Not solved yet
best-time = Best time
fewest-moves = Fewest moves
average-of = Average of { $count }
size = Size
games-solved = { $count } solved
no-records = No records yet. Solve a random board to set the first.
records-rules = A size counts fresh random boards with the standard goal, solved without help. An average leaves out the best and the worst time.

## Explained hints

advice-in-row = Row { $number }: { $advice }
advice-in-column = Column { $number }: { $advice }
advice-walk = walk { $tile } home to its tag. Take the gap round to the side that it should go to, and slide it in.
advice-park = { $tile } and { $other } must go in together. First park { $tile } at the end of the row, where { $other } belongs.
advice-park-column = { $tile } and { $other } must go in together. First park { $tile } in the corner where { $other } belongs.
advice-follow = leave { $other } parked, and walk { $tile } to its tag, right behind { $other }, so that it can follow it in.
advice-turn = { $tile } and { $other } are lined up. Take the gap to { $tile }'s home without moving them, then slide in { $tile }, and { $other } after it.
advice-escape = the trap! { $tile } is too near to get behind { $other }. Take { $tile } out to its tag, then park { $other } again.
advice-last-square = Three tiles are left. Keep sliding them round their square, as the arrow shows, until all are home.
advice-slide-back = All is in order. Slide the ringed tiles to their tags, and the gap reaches its own place.

## Review

review-of = { $size } in { $time }
review-so-far = The game so far
review-nothing = There are no moves to review yet. Play some, or choose a game from Solves.
review-failed = There is no review: { $cause }.
review-working = Working it out…
review-proven = ✓ Proven
review-best-known = Best known, not proven
review-shortest = Shortest
review-shortest-known = Best known
review-lost = Lost
review-accuracy = Best moves
review-graph = Distance to the goal after each move
review-graph-dashed = Distance to the goal; dashed where it is not proven
review-prompt = Drag along the graph, or use ← and →. Space replays, and Esc goes back to the board.
review-is-help = A review of a game under way is help, so this game will set no record. Esc goes back to it.
review-place = Move { $number } of { $count } · { $time }
review-at-start = The start, { $moves } from the goal.
review-good-move = A best move. It leaves { $moves } to go.
review-bad-move = Not a best move. It leaves { $moves } to go.
review-unproven-move = The best way known from here takes { $moves }.
mistakes = Costliest stretches
mistake-span = { $count ->
    [one] Move { $to }
   *[other] Moves { $from }–{ $to }
}
mistake-cost = lost { $count }
no-mistakes = None: every move was a best one.
no-mistakes-known = None has been found.
stops = • Where you stopped to think
stop-before = { $time } before move { $number }
better-way = Better way
better-way-note = From move { $number }, in as many moves, it ends { $moves } nearer the goal.
try-again = Try again
retry-start = Play on from here. Each move is compared with your game.
retry-better = ✓ Better
retry-same = The same
retry-worse = Worse
retry-ahead = You are { $moves } ahead of your game.
retry-level = You are level with your game.
retry-behind = You are { $moves } behind your game.
as-far-as-known = { $verdict } This is not proven.
retry-prompt = Click or drag the tiles, or use the arrow keys. Ctrl+Z takes a move back, and R starts over.
replay = Replay
back = Back

## Lessons

learn-prompt = Click or drag a tile in line with the gap, or use the arrow keys. Esc goes back to your game.
learn-prompt-helped = With help, this exercise does not count. Finish it, or press Another for a fresh one.
learn-prompt-done = Space goes on. Esc goes back to your game.
show-me = Show me
another-board = Another
next-exercise = Next exercise
next-lesson = Next lesson
practise-more = Practise more
play-for-real = Play a game
exercise-count = { $done } of { $count } unaided
exercise-done = ✓ Done, in { $moves }.
exercise-helped = That is how it goes. Now try one without help.
exercise-disturbed = You have moved { $tile }, which was home. Undo, put it back, or restart.
exercise-trapped = The trap: { $tile } is too near to get behind { $other }. Take { $tile } two cells away from its home, then park { $other }.
lesson-passed = ★ Lesson passed!
course-passed = ★ You have solved a whole 4×4 unaided. Larger boards take nothing new.
lesson-blank = Move the gap
lesson-blank-text = Only a tile in line with the gap can slide, and it leaves the gap where it was.
    So think of steering the gap: click the cell beside it where you want it to go. The dim tiles do not matter.
    An arrow key, like a hint's arrow, is the way that the tile slides.
lesson-blank-task = Bring the gap to the orange cell.
lesson-walk = Walk one tile
lesson-walk-text = A tile moves only into the gap. So take the gap to the side that the tile should go to, and slide the tile in.
    The gap is now behind it. Go round the tile, not back through it, and slide it again.
lesson-walk-task = Walk 1 to its tag, in the top left corner.
lesson-row-start = Begin a row
lesson-row-start-text = Solve the top row from left to right. A tile turns green when it is home. From then on, treat it as a wall.
    If the wall blocks the gap's way round a tile, go round the other side.
lesson-row-start-task = Walk 2 home, and leave 1 where it is.
lesson-row-end = A row's last two tiles
lesson-row-end-text = Once 3 is home, 4 cannot get in. So they go in together:
    1. Park 3 in the corner, where 4 belongs, even if it is green already.
    2. Walk 4 to just below it.
    3. Take the gap to 3's home. Slide 3 left, then 4 up.
lesson-row-end-task = Bring 3 and 4 home.
lesson-trap = The trap
lesson-trap-text = Sometimes 4 is stuck beside 3, and turning them round never mends the order. Part them:
    1. Take 4 down to the third row. 3 may move.
    2. Park 3 in the corner, with 4 out of the way.
    3. Walk 4 below it, and turn them in.
lesson-second-row = The next row
lesson-second-row-text = Never touch a finished row again. The next goes just like the first: walk 5 and 6 home, park 7 at the end, walk 8 below it, and turn them in.
    If 8 is trapped, take it down to the bottom row first.
lesson-second-row-task = Finish the second row: 5, 6, 7, 8.
lesson-columns = The last two rows
lesson-columns-text = These go by columns, with the same trick on its side:
    1. Park 9 in the corner where 13 belongs.
    2. Walk 13 to just right of it.
    3. Take the gap above 9. Slide 9 up, then 13 left.
    Then 10 and 14. In the trap, first take 13 or 14 two cells to the right of its home.
lesson-columns-task = Bring 9 and 13 home, then 10 and 14.
lesson-last-square = The last three tiles
lesson-last-square-text = Three tiles and the gap are left in a square. Keep sliding them round it, always the same way, and they all come home.
lesson-parity = Why half cannot be solved
lesson-parity-text = Each move is a swap with the gap, and any round trip of the gap has an even number of moves. So no play can swap just two tiles, and half of all boards cannot be solved. Random games here all can.
    To tell, read the last three tiles clockwise from 11, or try turning them. 11, 12, 15 can be solved; 11, 15, 12 cannot.
lesson-parity-task = Can this board be solved?
quiz-yes = It can
quiz-no = It cannot
quiz-right = ✓ Right. { $reason }
quiz-wrong = No. { $reason } The count starts again.
quiz-solvable = Clockwise, it read 11, 12, 15.
quiz-unsolvable = Clockwise, it read 11, 15, 12.
lesson-whole = A whole board
lesson-whole-text = Now all of it:
    1. The first row, with 3 and 4 together.
    2. The second, with 7 and 8 together.
    3. The columns: 9 with 13, then 10 with 14.
    4. Turn the last three.
    In any game, Explain tells you the next step.
lesson-whole-task = Solve the board.

## Solves

solves-reading = Reading the log…
solves-none = Every game that you finish is listed here, with its replay and its splits.
solves-no-times = Times without help are charted here.
solves-chart = Times without help
solves-chart-random = Random boards without help
solves-chart-trend = { $times }; the line is the average of { $count }
solves-prompt = ↑ and ↓ choose a solve, Space replays it, and V reviews it. Esc goes back to the board.
all-sizes = All sizes
all-boards = All boards
source-random = Random
source-seeded = Known seed
source-custom = Custom
board = Board
helped = Helped
split-row = Row { $number }
split-fringe = Fringe { $number }
split-rest = The rest

## The lab

lab-step = Step
lab-run = Run
lab-reset = Reset
lab-distance = 3×3, { $count } moves
lab-game = This game (help)
lab-pair = Side by side
lab-tree = The tree
lab-whole = Whole tree
lab-boards = Close up
lab-bound = Bound { $bound }
lab-found = ✓ Found { $moves }
lab-open = Open list { $count }
lab-expanded = Expanded { $count }
lab-generated = Generated { $count }
lab-cut = Only the first { $count } nodes are drawn.
lab-key-sum = g + h = f
lab-key-weighted = g + { $weight }h = f
lab-key-greedy = f = h
lab-key-blind = g only
lab-prompt = g is the moves so far, h the estimate of the rest, and f the rank. Filled boards are expanded; the open list shows the next first. Full stop steps, Space runs, and arrows or a drag look around.
lab-prompt-whole = Each dot is a board, and at the end the thick line is the path. Click one to see it close up.
lab-is-help = A search of the game's board is help, so the game will set no record.
strategy-greedy = Greedy
strategy-idastar = IDA*
strategy-iddfs = Deepening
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
strategy-auto-when = For nearly everything: the shortest if there is time, else the best found.
strategy-optimal = Proven shortest
strategy-optimal-when = When only a proof will do. Any 4×4, and easier boards beyond.
strategy-beam = Short and quick
strategy-beam-when = For 5×5 and up. A beam search that improves until time is up.
strategy-human = Row by row
strategy-human-when = To watch the way that people do it. Immediate on any board.
strategy-astar = A*
strategy-astar-when = For study: the textbook's shortest search. Needs much memory.
strategy-weighted = Weighted A*
strategy-weighted-when = For study: trades length for speed, by three weights. Up to 5×5.
strategy-bfs = Breadth first
strategy-bfs-when = For study: tries every board in order of distance. Up to 3×3.
strategy-dfs = Depth first
strategy-dfs-when = For study: wanders for thousands of moves. Up to 3×3.
weight-depth = Weight of the moves made
weight-estimate = Weight of the estimate
weight-adjacency = Weight of broken neighbours
limits = Limits
time-limit = Time limit
memory-limit = Memory limit
solve-now = Solve this board
search-only = Search only
compare = Compare all
tables = Large tables
tables-note = Built once and kept on disk, they prove shortest solutions of this size much sooner.
tables-build = Build large tables
tables-cancel = Cancel the build
tables-building = Building the large tables: { $percent }%
tables-built = The { $partition } tables for { $size } are ready ({ $bytes }). Searches and hints now use them.
tables-failed = The tables were not built: { $cause }.

compare-about = { $size }, up to { $limit } each. The bars have a log scale. ✓ is proven shortest.
compare-unsolvable = The board is unsolvable, so each leaves tiles { $first } and { $second } exchanged.
length = Length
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
reverse-arrows = Arrows move the blank
move-keys = Keys for moving
arrows-only = Arrows only
move-keys-note = Type any keys here. The arrows work too. A shortcut on one of these letters then takes Shift.
metric = What counts as a move
metric-single = Each tile
metric-multi = Each slide
metric-note = A slide is any number of tiles that go the same way in a row. The count, par, hints and reviews follow this, and your fewest moves are kept for both.

## Keys

space-bar = Space
step-keys = Comma, full stop
does-slide = Slide a tile into the blank
does-pause = Start, pause or resume
does-hint = Shortest hint, explained hint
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
does-ends = Go to the first step, the last
does-copy = Copy the board, paste one
does-tab = Go to the next control, press it
does-keys = Show these keys, quit

## The editor

editor-title = Edit Board
editor-heading = Edit the board
editor-how = Drag a tile onto another, click two to swap them, or type.
editor-start = Start
editor-placeholder = Type or paste, such as 1,2,3,4,0,5,6,7,8
shuffle = Shuffle
same-as-goal = Same as goal
reaches = The start reaches the goal
reaches-not = The start cannot reach the goal
not-a-puzzle = This is not a puzzle yet
why-solvable = Reading the rows as a snake (left to right, then back), the pairs of tiles in the opposite order to the goal number { $count }. Every move keeps the count even, and every board with an even count reaches the goal.
why-unsolvable = Reading the rows as a snake (left to right, then back), the pairs of tiles in the opposite order to the goal number { $count }. Whatever moves, the count stays odd and never reaches 0.
fault-in-start = In the start: { $cause }.
fault-in-goal = In the goal: { $cause }.
mend = Swap { $first } and { $second } to mend it
keep-anyway = Keep anyway
play-this = Play this board
cancel = Cancel

## Stored files

cannot-save = Cannot save in { $folder }: { $cause }. You can play on, but it will not be kept.
folder-held = another copy of the game holds it
file-newer = { $path } is from a newer version of the game. It is left alone, and not saved to.
file-unreadable = { $path } cannot be used: { $cause }. It is left alone, and not saved to.
file-set-aside = { $name } is damaged ({ $cause }). It was set aside as { $path }.
no-such-version = there is no version { $version }
impossible-game = its moves do not fit its board
log-skipped = { $count ->
    [one] { $count } line of the log is damaged or from a newer version. It is left out here, and kept in the file.
   *[other] { $count } lines of the log are damaged or from a newer version. They are left out here, and kept in the file.
}
log-unreadable = The log of solves cannot be read: { $cause }.
log-changed = it has changed since this page was opened
level-skipped = A level was skipped. { $cause }.
levels-skipped = { $count } levels were skipped, and Levels lists them. { $cause }.

## Causes, which go into the sentences above

in-file = { $path }: { $cause }
in-field = { $field }: { $cause }
toml-fault = { $message }
not-a-file = it is not a file
guessed-encoding = the file is not UTF-8, so its name was read as { $encoding } and may be wrong; save it as UTF-8
too-many-values = there are more keys or values than a level can have
id-taken = another level has this id; rename the file
level-version = this release does not read version { $version }
level-unsolvable = the board cannot reach the goal; exchanging tiles { $first } and { $second } mends it
par-too-low = par is too low: the board needs at least { $moves }
no-goal = write standard, blank-first, snail or a board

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
