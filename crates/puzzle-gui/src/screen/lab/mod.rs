//! A textbook search step by step, or two side by side on one board.

mod diagram;
mod experiment;
mod tree;
mod view;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use puzzle_core::play::{Game, Origin};
use puzzle_core::{Board, Puzzle, Scrambler, Size};
use puzzle_solvers::{Context, DistanceScrambler, Heuristic, Strategy, Textbook, WeightedAStar};

use self::experiment::{Experiment, Snapshot};
pub use self::view::view;
use crate::i18n::{Key, Phrase, phrase};
use crate::model::job::{Job, Reporter};
use crate::model::{Command, Env, Notice, Seek};

const SEARCHES: [(Strategy, Key); 7] = [
    (Strategy::AStar, Key::StrategyAstar),
    (Strategy::WeightedAStar, Key::StrategyWeighted),
    (Strategy::Greedy, Key::StrategyGreedy),
    (Strategy::IdaStar, Key::StrategyIdastar),
    (Strategy::Bfs, Key::StrategyBfs),
    (Strategy::Dfs, Key::StrategyDfs),
    (Strategy::Iddfs, Key::StrategyIddfs),
];
/// Of h in weighted A*. With no other weight, a student can work out f from a node's label.
const WEIGHT: usize = 2;
/// A larger board is not legible in a node.
const LONGEST_SIDE: usize = 5;
const FIRST_SUBJECT: Subject = Subject::AtDistance(12);
const MOST_MEMORY: usize = 256 << 20;
/// A run takes its first steps slowly enough to follow. Then it shows the whole tree, and speeds up.
const SLOW_STEPS: u64 = 12;
const SLOW_PACE: Duration = Duration::from_millis(300);
/// Also the longest that steps are taken without a report.
const FAST_PACE: Duration = Duration::from_millis(50);

pub struct Lab {
    /// The game's board, if it can be searched here.
    game: Option<Puzzle>,
    /// The player has entered a board, and it cannot.
    is_own_board_refused: bool,
    subject: Subject,
    seed: u64,
    /// One or two.
    searches: Vec<Choice>,
    /// Each job has it in turn, so that no step is taken on the window's thread.
    bench: Arc<Mutex<Vec<Experiment>>>,
    job: Option<Job<Result<Vec<Snapshot>, Phrase>>>,
    /// The steps that were asked for while a job had the bench.
    owed: u64,
    shown: Result<Vec<Snapshot>, Phrase>,
    /// While it runs, when the next steps are due.
    due: Option<Instant>,
    shows_whole: bool,
    /// The search and the node that the player has turned to.
    look: Option<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// A 3×3 so many moves from the goal.
    AtDistance(usize),
    Game,
}

#[derive(Clone, Copy)]
pub struct Choice {
    strategy: Strategy,
    heuristic: Heuristic,
    /// Of depth first.
    depth_limit: Option<usize>,
}

#[derive(Clone)]
pub enum Message {
    Subject(Subject),
    Choose(usize, Choice),
    SideBySide(bool),
    ShowWhole(bool),
    Look(usize, usize),
    Command(Command),
    Compare,
}

pub enum Event {
    /// The game's board is being searched.
    Helped,
    Compare,
}

impl Choice {
    fn astar(heuristic: Heuristic) -> Self {
        Self { strategy: Strategy::AStar, heuristic, depth_limit: None }
    }

    fn textbook(self) -> Textbook {
        let weights = WeightedAStar::new(1.0, WEIGHT as f64, 0.0).expect("the weights are in range");
        let search = Textbook::new(self.strategy).expect("the lab offers only these");
        search.with_heuristic(self.heuristic).with_weights(weights)
    }
}

impl Default for Lab {
    fn default() -> Self {
        Self {
            game: None,
            is_own_board_refused: false,
            subject: FIRST_SUBJECT,
            seed: Scrambler::fresh_seed(),
            searches: vec![Choice::astar(Heuristic::Manhattan)],
            bench: Arc::default(),
            job: None,
            owed: 0,
            shown: Ok(Vec::new()),
            due: None,
            shows_whole: false,
            look: None,
        }
    }
}

impl Lab {
    /// Comes on show as it was left, or on a board that the player has entered since.
    pub fn enter(&mut self, game: &Game, env: Env<'_>) {
        let (size, is_own) = (game.puzzle().size(), *game.origin() == Origin::Custom);
        let suits = size.width().max(size.height()) <= LONGEST_SIDE && game.puzzle().is_solvable();
        // Once it is solved, a board of one's own is still worth searching from its start.
        let board = if game.is_solved() { game.puzzle().clone() } else { game.remaining() };
        let board = Some(board).filter(|board| suits && board.start() != board.goal());
        (self.due, self.is_own_board_refused) = (None, is_own && !suits);
        self.tick(env);
        let is_stale = board != self.game && (self.subject == Subject::Game || (is_own && board.is_some()));
        self.game = board;
        if is_stale {
            self.subject = if is_own && self.game.is_some() { Subject::Game } else { FIRST_SUBJECT };
        }
        if is_stale || self.snapshots().is_empty() {
            self.restart(env);
        }
    }

    /// The board on show and its goal, once it has been drawn.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let shown = self.snapshots().first()?;
        Puzzle::new(shown.tree.nodes[0].found.board.clone(), shown.goal.clone()).ok()
    }

    pub fn update(&mut self, message: Message, env: Env<'_>) -> Option<Event> {
        match message {
            Message::Subject(subject) => {
                (self.subject, self.seed) = (subject, Scrambler::fresh_seed());
                self.restart(env);
            }
            Message::Choose(place, choice) => {
                self.searches.iter_mut().skip(place).take(1).for_each(|search| *search = choice);
                self.restart(env);
            }
            Message::SideBySide(is_on) => {
                let rival = Choice::astar(Heuristic::Misplaced);
                self.searches.resize(1 + usize::from(is_on), rival);
                self.restart(env);
            }
            Message::ShowWhole(shows_whole) => self.shows_whole = shows_whole,
            Message::Look(search, node) => {
                (self.look, self.shows_whole, self.due) = (Some((search, node)), false, None)
            }
            Message::Command(command) => self.obey(command, env),
            Message::Compare => return Some(Event::Compare),
        }
        (self.subject == Subject::Game).then_some(Event::Helped)
    }

    pub fn tick(&mut self, env: Env<'_>) {
        if let Some(shown) = self.job.as_ref().and_then(Job::latest) {
            self.take(shown, env);
        }
        if self.wake().is_some_and(|due| due <= env.now) {
            self.due = Some(env.now + if self.expanded() < SLOW_STEPS { SLOW_PACE } else { FAST_PACE });
            self.step(1 + self.expanded() / (2 * SLOW_STEPS), env);
        }
    }

    pub fn wake(&self) -> Option<Instant> {
        self.due.filter(|_| self.job.is_none())
    }

    pub fn status(&self) -> Notice {
        match &self.shown {
            Err(cause) => Notice::trouble(cause.clone()),
            Ok(_) if self.expanded() == 0 && self.subject == Subject::Game => Notice::news(Key::LabIsHelp),
            Ok(_) if self.expanded() == 0 && self.is_own_board_refused => {
                Notice::news(phrase!(LabRefused, side = LONGEST_SIDE))
            }
            Ok(_) if self.shows_whole && self.snapshots().iter().any(|shown| shown.tree.is_folded()) => {
                Notice::prompt(Key::LabPromptFolded)
            }
            Ok(_) if self.shows_whole => Notice::prompt(Key::LabPromptWhole),
            Ok(_) => Notice::prompt(Key::LabPrompt),
        }
    }

    fn snapshots(&self) -> &[Snapshot] {
        self.shown.as_deref().unwrap_or_default()
    }

    fn expanded(&self) -> u64 {
        self.snapshots().iter().map(|shown| shown.expanded).max().unwrap_or(0)
    }

    fn has_ended(&self) -> bool {
        !self.snapshots().is_empty() && self.snapshots().iter().all(|shown| shown.end.is_some())
    }

    /// The node of a search that is in the middle of the view.
    fn focus(&self, search: usize) -> usize {
        let look = self.look.filter(|&(looked_at, _)| looked_at == search).map(|(_, node)| node);
        look.or(self.snapshots().get(search).map(|shown| shown.tree.current)).unwrap_or(0)
    }

    fn restart(&mut self, env: Env<'_>) {
        let searches: Vec<_> = self.searches.clone();
        let memory_limit = (env.settings.memory_limit() / searches.len()).min(MOST_MEMORY);
        let (subject, seed, game) = (self.subject, self.seed, self.game.clone());
        (self.bench, self.shown, self.owed) = (Arc::default(), Ok(Vec::new()), 0);
        (self.due, self.shows_whole) = (None, false);
        self.work(env, move |bench, reporter| {
            let puzzle = match subject {
                Subject::AtDistance(distance) => {
                    draw(distance, seed, &reporter.watch(Context::new(), |_| None))
                }
                Subject::Game => game,
            };
            let puzzle = puzzle.ok_or(Key::Failed)?;
            let experiments = searches
                .into_iter()
                .map(|choice| Experiment::new(choice.textbook(), choice.depth_limit, &puzzle, memory_limit));
            *bench = experiments
                .collect::<Result<_, _>>()
                .map_err(|error| phrase!(SearchFailed, cause = &error))?;
            Ok(())
        })
    }

    /// Takes so many steps in each search, or as many as there is time for.
    fn step(&mut self, steps: u64, env: Env<'_>) {
        if self.job.is_some() {
            self.owed += steps;
            return;
        }
        self.work(env, move |bench, _| {
            let began = Instant::now();
            for _ in (0..steps).take_while(|&taken| taken < SLOW_STEPS || began.elapsed() < FAST_PACE) {
                if bench.iter_mut().map(Experiment::step).filter(|&stepped| stepped).count() == 0 {
                    break;
                }
            }
            Ok(())
        })
    }

    fn work(
        &mut self,
        env: Env<'_>,
        work: impl FnOnce(&mut Vec<Experiment>, &Reporter<Result<Vec<Snapshot>, Phrase>>) -> Result<(), Phrase>
        + Send
        + 'static,
    ) {
        let bench = self.bench.clone();
        let job = env.spawn(move |reporter| {
            let mut bench = bench.lock().unwrap_or_else(PoisonError::into_inner);
            work(&mut bench, reporter)?;
            Ok(bench.iter_mut().map(Experiment::snapshot).collect())
        });
        self.job = Some(job);
    }

    fn take(&mut self, shown: Result<Vec<Snapshot>, Phrase>, env: Env<'_>) {
        (self.shown, self.job, self.look) = (shown, None, None);
        let is_over = self.has_ended() || self.shown.is_err();
        self.shows_whole |= self.due.is_some() && (self.expanded() == SLOW_STEPS || is_over);
        self.due.take_if(|_| is_over);
        match std::mem::take(&mut self.owed) {
            0 => {}
            steps => self.step(steps, env),
        }
    }

    fn obey(&mut self, command: Command, env: Env<'_>) {
        match command {
            Command::Restart => self.restart(env),
            Command::StartOrPause if !self.has_ended() => self.due = self.due.is_none().then_some(env.now),
            Command::Seek(Seek::Step(1)) if !self.has_ended() => {
                self.due = None;
                self.step(1, env);
            }
            Command::Arrow(direction) => {
                let search = self.look.map_or(0, |(search, _)| search);
                let tree = self.snapshots().get(search).map(|shown| &shown.tree);
                if let Some(node) = tree.and_then(|tree| tree.neighbour(self.focus(search), direction)) {
                    self.update(Message::Look(search, node), env);
                }
            }
            _ => {}
        }
    }
}

fn draw(distance: usize, seed: u64, context: &Context) -> Option<Puzzle> {
    DistanceScrambler::new(Board::standard(Size::new(3, 3).ok()?), distance, seed).draw(context).ok()
}
