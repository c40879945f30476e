//! Playing by hand: moves, undo, hints and the finish.

use std::time::{Duration, Instant};

use iced::Task;
use puzzle_core::play::{Change, Record, Slide, Unranked};
use puzzle_core::{Board, Direction, Puzzle, Tile};
use puzzle_solvers::{Solution, SolveError, Solver, Strategy};

use super::{App, Mode, State};
use crate::job::{Job, Report};
use crate::store::Score;

use crate::words;

const SLIDE_TIME: Duration = Duration::from_millis(110);
/// Short enough to feel immediate.
const QUICK_LOOK: Duration = Duration::from_millis(200);
/// For a proof behind the player's back, where the quick look found none.
const LONG_LOOK: Duration = Duration::from_secs(5);
/// Beyond this many cells, a long look would seldom end in a proof.
const PROVABLE_CELLS: usize = 16;

/// What belongs to the board as it stands. Any move resets it, which cancels its searches.
#[derive(Default)]
pub struct Manual {
    hint_search: Option<Job>,
    hint_is_shown: bool,
    pub finish: Option<Finish>,
    par_search: Option<Job>,
    /// The cell under the pointer.
    pub pointed: Option<usize>,
}

/// The summary of a finished game.
pub struct Finish {
    pub time: Duration,
    pub moves: usize,
    /// `None` while it is being looked for.
    pub par: Option<Par>,
    /// The record as it stood before this game, or why the game sets none.
    pub earlier: Result<Record, Unranked>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    pub is_shortest: bool,
}

type Answer = Result<Solution, SolveError>;

#[derive(Clone, Debug)]
pub enum Message {
    Arrow(Direction),
    Click(usize),
    Hover(Option<usize>),
    Undo,
    Redo,
    Hint,
    HintFound(Report<Answer>),
    ParFound(Report<Answer>),
}

impl App {
    pub(super) fn on_manual(&mut self, message: Message) -> Task<super::Message> {
        let now: Instant = self.now;
        let change: Option<Change> = match message {
            Message::Arrow(arrow) => {
                let direction: Direction =
                    if self.settings.reverse_arrows { arrow.opposite() } else { arrow };
                self.game().board().source(direction).and_then(|cell| self.slide_from(cell))
            }
            Message::Click(cell) => self.slide_from(cell),
            Message::Hover(cell) => {
                self.manual.pointed = cell;
                cell.filter(|_| self.slides_on_hover()).and_then(|cell| self.slide_from(cell))
            }
            Message::Undo => self.history.undo(now),
            Message::Redo => self.history.redo(now),
            Message::Hint => return self.hint(),
            Message::HintFound(report) => {
                self.take_hint(report);
                None
            }
            Message::ParFound(report) => {
                self.take_par(report);
                None
            }
        };
        match change {
            Some(Change::Slid(slide)) => return self.slid(slide),
            Some(_) => self.game_changed(),
            None => {}
        }
        Task::none()
    }

    fn slide_from(&mut self, cell: usize) -> Option<Change> {
        self.history.game_mut().slide_from(cell, self.now).map(Change::Slid)
    }

    /// Not while paused, so that the pointer can leave the board.
    fn slides_on_hover(&self) -> bool {
        self.settings.slide_on_hover
            && self.mode == Mode::Manual
            && matches!(self.state(), State::Ready | State::Playing)
    }

    /// Whatever the program was doing with the board, the player has it now.
    fn take_over(&mut self) {
        self.stop();
        (self.mode, self.sheet, self.notice) = (Mode::Manual, None, None);
    }

    fn slid(&mut self, slide: Slide) -> Task<super::Message> {
        self.take_over();
        self.manual = Manual::default();
        self.game_is_saved = false;
        self.animate(slide, SLIDE_TIME);
        if self.game().is_finished() { self.finish() } else { Task::none() }
    }

    pub(super) fn toggle_timer(&mut self) {
        let now: Instant = self.now;
        self.take_over();
        if self.game().is_running() { self.game_mut().pause(now) } else { self.game_mut().start(now) }
    }

    fn finish(&mut self) -> Task<super::Message> {
        // Records keep whole milliseconds, and a tie with one must not look like a loss.
        let time = Duration::from_millis(self.game().elapsed(self.now).as_millis() as u64);
        let moves: usize = self.game().moves();
        let earlier: Result<Record, Unranked> = self.game_mut().score().map(|category| {
            self.store.refresh_records();
            let earlier: Record = self.store.records().get(&category);
            self.store.add_score(Score { category, time, moves });
            earlier
        });
        self.save();
        let par = self
            .level()
            .and_then(|level| Some(Par { moves: level.par()?, is_shortest: level.is_par_optimal() }));
        self.manual.finish = Some(Finish { time, moves, par, earlier });
        self.tell(format!("Solved in {} and {}.", words::exact_clock(time), words::moves(moves)));
        if par.is_some() {
            return Task::none();
        }
        let (job, answers) = self.look_for_solution(self.game().puzzle().clone());
        self.manual.par_search = Some(job);
        answers.map(|report| super::Message::Manual(Message::ParFound(report)))
    }

    /// Reports a solution at once and, if that is unproven and a proof is likely, a shortest one later.
    fn look_for_solution(&self, puzzle: Puzzle) -> (Job, Task<Report<Answer>>) {
        let context = self.context();
        Job::spawn(move |reporter| {
            let context = context(&reporter.cancel);
            let quick: Answer = Strategy::Auto.solve(&puzzle, &context.clone().with_time_limit(QUICK_LOOK));
            if quick.as_ref().is_ok_and(Solution::is_optimal) || puzzle.size().cells() > PROVABLE_CELLS {
                return quick;
            }
            reporter.send(quick.clone());
            Strategy::Optimal.solve(&puzzle, &context.with_time_limit(LONG_LOOK)).or(quick)
        })
    }

    fn take_par(&mut self, report: Report<Answer>) {
        let answer: Option<Answer> = report.open(self.manual.par_search.as_ref());
        if let (Some(Ok(solution)), Some(finish)) = (answer, &mut self.manual.finish) {
            let moves: usize = solution.length().min(finish.moves);
            finish.par = Some(Par { moves, is_shortest: moves == solution.stats().lower_bound });
        }
    }

    fn hint(&mut self) -> Task<super::Message> {
        self.take_over();
        if self.game().is_solved() || self.warn_if_unsolvable() {
            return Task::none();
        }
        if self.game().plan().is_some() {
            self.show_hint();
            return Task::none();
        }
        self.tell("Looking for a hint…");
        if self.manual.hint_search.is_some() {
            return Task::none();
        }
        let (job, answers) = self.look_for_solution(self.game().remaining());
        self.manual.hint_search = Some(job);
        answers.map(|report| super::Message::Manual(Message::HintFound(report)))
    }

    fn take_hint(&mut self, report: Report<Answer>) {
        match report.open(self.manual.hint_search.as_ref()) {
            Some(Ok(solution)) => {
                self.adopt(solution);
                self.show_hint();
            }
            Some(Err(error)) => {
                self.manual.hint_search = None;
                self.warn(format!("No hint: {error}."));
            }
            None => {}
        }
    }

    /// Makes a solution of the board as it stands the game's plan.
    pub(super) fn adopt(&mut self, solution: Solution) {
        let shortest: bool = solution.is_optimal();
        let adopted = self.history.game_mut().adopt(solution.into_moves(), shortest);
        adopted.expect("a move ends every search, so a solution is for the board as it stands");
    }

    fn show_hint(&mut self) {
        let Some((remaining, shortest)) =
            self.game_mut().hint().map(|plan| (plan.remaining(), plan.is_shortest()))
        else {
            return;
        };
        self.manual.hint_is_shown = true;
        if let Some((tile, direction)) = self.shown_hint() {
            let proof: &str = if shortest { "proven shortest" } else { "not proven shortest" };
            self.tell(format!("Hint: slide {tile} {direction}. {} to go, {proof}.", words::moves(remaining)));
        }
    }

    /// The tile that the hint on show moves, and which way.
    pub fn shown_hint(&self) -> Option<(Tile, Direction)> {
        let direction: Direction = self.game().plan().filter(|_| self.manual.hint_is_shown)?.next_move()?;
        let board: &Board = self.game().board();
        Some((board.tiles()[board.source(direction)?], direction))
    }
}
