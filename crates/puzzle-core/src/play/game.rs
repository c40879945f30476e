//! One puzzle being played.

use std::time::Duration;

use super::timer::Timer;
use super::{Category, Instant, Plan, Recording, Unranked, Variant};
use crate::{Board, Direction, Face, Metric, PatternPuzzle, Puzzle, ReplayError, Tile};

/// Where a game's board came from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The first shuffle of this seed, drawn for the player, who has not seen it before.
    Random(u64),
    /// The first shuffle of this seed, which the player chose or has played before.
    Seeded(u64),
    /// The level of this id.
    Level(String),
    /// The player's own board.
    Custom,
    /// The [board of this day](Game::daily).
    Daily(u32),
}

/// A run of tiles that moved together. They now lie in `direction` from the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// The way that they travelled.
    pub direction: Direction,
    /// How many there are. Each counts as a move.
    pub tiles: usize,
}

/// One tile's move. Undo takes back a whole run, so each step says whether it continues one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) direction: Direction,
    pub(super) continues_run: bool,
}

/// A puzzle, the moves made on it, and its timer.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    /// A looser goal than the puzzle's, which then decides when the board is solved.
    pattern: Option<PatternPuzzle>,
    origin: Origin,
    pub(super) variant: Option<Variant>,
    pub(super) earlier: Vec<Recording>,
    board: Board,
    /// The cells that differ from the goal, counted as they change so that no move scans the board.
    misplaced: usize,
    /// The moves made, then those that were undone.
    pub(super) steps: Vec<Step>,
    pub(super) made: usize,
    /// Each slide that the player made: its place in `steps`, and the time on the timer.
    pub(super) times: Vec<(usize, Duration)>,
    pub(super) timer: Timer,
    pub(super) assisted: bool,
    pub(super) scored: bool,
    pub(super) logged: bool,
    plan: Option<Plan>,
}

impl Game {
    /// A game at its start, with the timer at zero.
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        Self::toward(puzzle, None, origin)
    }

    /// A game that any board which meets the pattern solves. Its [`puzzle`](Self::puzzle) has one of them as its goal.
    pub fn of_pattern(pattern: PatternPuzzle, origin: Origin) -> Self {
        Self::toward(pattern.to_one_board(), Some(pattern), origin)
    }

    pub(super) fn toward(puzzle: Puzzle, pattern: Option<PatternPuzzle>, origin: Origin) -> Self {
        let mut game = Self {
            misplaced: 0,
            board: puzzle.start().clone(),
            puzzle,
            pattern,
            origin,
            variant: None,
            earlier: Vec::new(),
            steps: Vec::new(),
            made: 0,
            times: Vec::new(),
            timer: Timer::default(),
            assisted: false,
            scored: false,
            logged: false,
            plan: None,
        };
        game.misplaced = game.count_misplaced(0..game.board.size().cells());
        game
    }

    /// A new game of the same puzzle. A random board is no longer fresh the second time.
    #[must_use]
    pub fn restarted(&self) -> Self {
        let origin: Origin = match &self.origin {
            Origin::Random(seed) => Origin::Seeded(*seed),
            other => other.clone(),
        };
        match self.variant {
            Some(_) => Self::on_board(self.first_puzzle().clone(), origin, self.variant),
            None => Self::toward(self.puzzle.clone(), self.pattern.clone(), origin),
        }
    }

    /// The start and the goal.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The start and the looser goal, if the game has one.
    pub fn pattern(&self) -> Option<&PatternPuzzle> {
        self.pattern.as_ref()
    }

    /// The pattern that it was [made of](Self::of_pattern), as opposed to one that its variant asks for.
    pub fn own_pattern(&self) -> Option<&PatternPuzzle> {
        self.pattern.as_ref().filter(|_| self.variant.is_none())
    }

    /// The board as it stands, and the pattern or the goal that it has to meet.
    pub fn remaining_pattern(&self) -> PatternPuzzle {
        let pattern = self.pattern.as_ref().and_then(|pattern| pattern.with_start(self.board.clone()).ok());
        pattern.unwrap_or_else(|| PatternPuzzle::from(&self.remaining()))
    }

    /// What a tile shows.
    pub fn face(&self, tile: Tile) -> Face {
        let face = self.pattern.as_ref().and_then(|pattern| pattern.faces_by_tile().get(usize::from(tile)));
        face.cloned().unwrap_or_else(|| tile.into())
    }

    /// Where the board came from.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The puzzle of getting from the board as it stands to the goal.
    pub fn remaining(&self) -> Puzzle {
        Puzzle::new(self.board.clone(), self.puzzle.goal().clone()).expect("moves keep a board's size")
    }

    /// The single-tile moves made and not undone.
    pub fn moves(&self) -> usize {
        self.made
    }

    /// Those moves and the moves on [earlier boards](Self::earlier_boards), as a metric counts them.
    pub fn length(&self, metric: Metric) -> usize {
        let earlier: usize = self.earlier.iter().map(|board| metric.length(board.moves())).sum();
        earlier
            + match metric {
                Metric::Single => self.made,
                Metric::Multi => {
                    self.steps[..self.made].chunk_by(|one, next| one.direction == next.direction).count()
                }
            }
    }

    /// The moves made and not undone, with their times. Playback takes no time.
    pub fn recording(&self) -> Recording {
        let (mut times, before) = (Vec::with_capacity(self.made), self.time_before());
        for &(place, time) in &self.times {
            times.resize(place, times.last().copied().unwrap_or_default());
            times.push(time.saturating_sub(before));
        }
        times.resize(self.made, times.last().copied().unwrap_or_default());
        let moves = self.steps[..self.made].iter().map(|step| step.direction).collect();
        Recording { puzzle: self.puzzle.clone(), moves, times }
    }

    /// Whether the board is the goal, or meets the pattern.
    pub fn is_solved(&self) -> bool {
        self.misplaced == 0
    }

    /// Whether moves have led to the goal. A finished game takes no more slides, so that a key pressed
    /// a moment too late does not spoil it.
    pub fn is_finished(&self) -> bool {
        self.is_solved() && self.made > 0
    }

    /// The time on the timer.
    pub fn elapsed(&self, now: Instant) -> Duration {
        self.timer.elapsed(now)
    }

    /// Whether the timer is running.
    pub fn is_running(&self) -> bool {
        self.timer.is_running()
    }

    /// Starts or resumes the timer, unless the board is solved.
    pub fn start(&mut self, now: Instant) {
        if !self.is_solved() {
            self.timer.start(now);
        }
    }

    /// Stops the timer.
    pub fn pause(&mut self, now: Instant) {
        self.timer.pause(now);
    }

    /// Slides one tile, and runs the timer. `None` if no tile can move that way or the game is finished.
    pub fn slide(&mut self, direction: Direction, now: Instant) -> Option<Slide> {
        self.slide_from(self.board.source(direction)?, now)
    }

    /// Slides the tile in `cell` and all between it and the blank, and runs the timer.
    /// `None` if the cell is not in line with the blank or the game is finished.
    pub fn slide_from(&mut self, cell: usize, now: Instant) -> Option<Slide> {
        let slide: Slide = self.run_from(cell)?;
        self.forget_undone();
        let step = |index: usize| Step { direction: slide.direction, continues_run: index > 0 };
        self.steps.extend((0..slide.tiles).map(step));
        self.redo(now)
    }

    /// The slide that [`slide_from`](Self::slide_from) would make.
    pub fn run_from(&self, cell: usize) -> Option<Slide> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        let size = self.board.size();
        let ((column, row), (blank_column, blank_row)) =
            (size.position(cell), size.position(self.board.blank()));
        let direction: Direction = match (column.cmp(&blank_column), row.cmp(&blank_row)) {
            _ if cell >= size.cells() || self.is_finished() => return None,
            (Equal, Greater) => Direction::Up,
            (Equal, Less) => Direction::Down,
            (Greater, Equal) => Direction::Left,
            (Less, Equal) => Direction::Right,
            _ => return None,
        };
        Some(Slide { direction, tiles: size.distance(cell, self.board.blank()) })
    }

    /// Takes back the last slide, and runs the timer. `None` at the start.
    pub fn undo(&mut self, now: Instant) -> Option<Slide> {
        let first: usize = self.steps[..self.made].iter().rposition(|step| !step.continues_run)?;
        let slide = Slide { direction: self.steps[first].direction.opposite(), tiles: self.made - first };
        self.take_back_to(first);
        Some(self.play(slide, now))
    }

    /// Makes the last undone slide again, and runs the timer. `None` if there is none.
    pub fn redo(&mut self, now: Instant) -> Option<Slide> {
        let (first, rest) = self.steps[self.made..].split_first()?;
        let tiles: usize = 1 + rest.iter().take_while(|step| step.continues_run).count();
        let slide = Slide { direction: first.direction, tiles };
        self.times.push((self.made, self.elapsed(now)));
        self.made += tiles;
        Some(self.play(slide, now))
    }

    pub(super) fn can_redo(&self) -> bool {
        self.made < self.steps.len()
    }

    pub(super) fn forget_undone(&mut self) {
        self.steps.truncate(self.made);
    }

    fn take_back_to(&mut self, made: usize) {
        self.made = made;
        self.times.pop_if(|(place, _)| *place >= made);
    }

    fn play(&mut self, slide: Slide, now: Instant) -> Slide {
        for _ in 0..slide.tiles {
            self.shift(slide.direction);
            self.plan.take_if(|plan| !plan.follow(slide.direction));
        }
        if self.is_solved() {
            self.timer.pause(now)
        } else {
            self.timer.start(now)
        }
        slide
    }

    /// Moves one tile. Every caller has checked that the move is legal.
    pub(super) fn shift(&mut self, direction: Direction) {
        let cells: [usize; 2] =
            [self.board.blank(), self.board.source(direction).expect("the move is legal")];
        self.misplaced -= self.count_misplaced(cells);
        self.board.slide(direction).expect("the move is legal");
        self.misplaced += self.count_misplaced(cells);
    }

    fn count_misplaced(&self, cells: impl IntoIterator<Item = usize>) -> usize {
        let accepts = |cell: usize, tile: Tile| match &self.pattern {
            Some(pattern) => pattern.accepts(cell, tile),
            None => self.puzzle.goal().tiles()[cell] == tile,
        };
        cells.into_iter().filter(|&cell| !accepts(cell, self.board.tiles()[cell])).count()
    }

    /// Takes these moves, from the board as it stands, as the plan for hints and playback.
    /// The plan lasts until a move leaves it.
    ///
    /// # Errors
    /// If a move is illegal.
    pub fn adopt(&mut self, moves: Vec<Direction>, shortest: bool) -> Result<(), ReplayError> {
        self.board.after(&moves)?;
        self.plan = Some(Plan::new(moves, shortest));
        Ok(())
    }

    /// The plan, if the board is still on one. To show its moves to the player, use [`hint`](Self::hint).
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// The plan, if the board is still on one. The game then sets no record.
    pub fn hint(&mut self) -> Option<&Plan> {
        self.assisted |= self.plan.is_some();
        self.plan.as_ref()
    }

    /// Notes help of any other kind. The game then sets no record.
    pub fn assist(&mut self) {
        self.assisted = true;
    }

    /// Whether the player has had help.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Plays the plan forward or back to a position, or to its end, and stops the timer.
    /// The game then sets no record. Returns the last tile's move, if any moved.
    pub fn seek(&mut self, position: usize, now: Instant) -> Option<Slide> {
        let mut plan: Plan = self.plan.take()?;
        let mut last: Option<Direction> = None;
        while let Some(direction) = plan.next_move().filter(|_| plan.position() < position) {
            self.append(direction);
            plan.advance();
            last = Some(direction);
        }
        while let Some(direction) = plan.last_move().filter(|_| plan.position() > position) {
            self.retract(direction);
            plan.retreat();
            last = Some(direction.opposite());
        }
        self.plan = Some(plan);
        let direction: Direction = last?;
        self.assisted = true;
        self.timer.pause(now);
        Some(Slide { direction, tiles: 1 })
    }

    fn append(&mut self, direction: Direction) {
        self.forget_undone();
        self.steps.push(Step { direction, continues_run: false });
        self.made += 1;
        self.shift(direction);
    }

    /// Reverses a move: by striking it from the list if it is the last there, else by a further move.
    fn retract(&mut self, direction: Direction) {
        self.forget_undone();
        if self.steps.pop_if(|step| step.direction == direction).is_some() {
            self.take_back_to(self.made - 1);
            self.shift(direction.opposite());
        } else {
            self.append(direction.opposite());
        }
    }

    /// The records kept for boards like this one, whether or not this game counts toward them.
    pub fn category(&self) -> Option<Category> {
        let size = self.first_puzzle().size();
        match &self.origin {
            _ if let Some(variant) = self.variant => Some(Category::Variant(variant, size)),
            Origin::Level(id) => Some(Category::Level(id.clone())),
            Origin::Custom | Origin::Daily(_) => None,
            Origin::Random(_) | Origin::Seeded(_) => {
                (*self.puzzle.goal() == Board::standard(size)).then_some(Category::Size(size))
            }
        }
    }

    /// The records that finishing this game would count toward.
    ///
    /// # Errors
    /// With the reason, if there are none.
    pub fn ranking(&self) -> Result<Category, Unranked> {
        match self.origin {
            _ if self.assisted => Err(Unranked::Assisted),
            _ if self.scored => Err(Unranked::AlreadyScored),
            Origin::Custom => Err(Unranked::CustomBoard),
            Origin::Seeded(_) => Err(Unranked::KnownBoard),
            Origin::Daily(_) => Err(Unranked::DailyBoard),
            Origin::Random(_) | Origin::Level(_) => self.category().ok_or(Unranked::OtherGoal),
        }
    }

    /// The [`ranking`](Self::ranking) of a finished game, once: undoing the last move and making it
    /// again scores nothing.
    ///
    /// # Errors
    /// With the reason, if the game sets no record.
    pub fn score(&mut self) -> Result<Category, Unranked> {
        if !(self.is_finished() && self.is_on_last_board()) {
            return Err(Unranked::Unfinished);
        }
        let category: Category = self.ranking()?;
        self.scored = true;
        Ok(category)
    }

    /// The [`recording`](Self::recording) of a finished game, for a log of solves. Like a score, it is given once.
    pub fn log(&mut self) -> Option<Recording> {
        (self.is_finished() && self.is_on_last_board() && !std::mem::replace(&mut self.logged, true))
            .then(|| self.recording())
    }
}
