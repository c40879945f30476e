//! A new try from a place in a game, measured after every move.

use puzzle_core::play::Change;
use puzzle_core::{Direction, Metric, Puzzle};
use puzzle_solvers::Route;

use crate::model::job::Job;
use crate::model::strategies::Problem;
use crate::model::{Answer, Command, Env, Player};

pub struct Retry {
    pub player: Player,
    route: Route,
    /// The fewest moves known to the goal, at the start and after each move.
    distances: Vec<u64>,
    search: Option<Job<Answer>>,
    /// The way of the last tile, which others may follow in the same move.
    last: Option<Direction>,
    /// The last distance is only that of the way back, until the search first answers.
    is_checking: bool,
}

impl Retry {
    pub fn new(puzzle: Puzzle, way: &[Direction], is_shortest: bool, env: Env<'_>) -> Self {
        let route = Route::new(way, is_shortest, env.settings.metric());
        let distances = vec![route.length() as u64];
        Self {
            player: Player::of(puzzle, env.now),
            route,
            distances,
            search: None,
            last: None,
            is_checking: false,
        }
    }

    pub fn obey(&mut self, command: Command, env: Env<'_>) {
        let Some(Change::Slid(slide)) = self.player.handle(command, env) else { return };
        self.route.follow(std::iter::repeat_n(slide.direction, slide.tiles));
        self.last = self.player.game().recording().moves().last().copied();
        let before = self.distances[self.distances.len() - 1];
        // The moves within one slide are as yet unmeasured, and each is at most one farther.
        let skipped = (before + 1..).take(self.moves().saturating_sub(self.distances.len()));
        self.distances.extend(skipped);
        self.note_distance();
        self.is_checking = self.route.is_doubtful();
        self.search = self.is_checking.then(|| env.look_for_solution(Problem::remaining(self.player.game())));
    }

    pub fn tick(&mut self, env: Env<'_>) {
        self.player.tick(env);
        let Some(answer) = self.search.as_ref().and_then(Job::latest) else { return };
        self.is_checking = false;
        if let Ok(solution) = answer {
            self.route = Route::improved(Some(self.route.clone()), &solution, true);
            self.note_distance();
        }
    }

    pub fn moves(&self) -> usize {
        self.player.game().length(self.route.metric())
    }

    pub fn distances(&self) -> &[u64] {
        &self.distances
    }

    pub fn is_proven(&self) -> bool {
        self.route.is_shortest()
    }

    /// By how many moves it is ahead of the game, whose distances from the same start are these.
    /// `None` while that is being worked out.
    pub fn lead_over(&self, game: &[usize]) -> Option<isize> {
        let compared = self.moves().min(game.len() - 1);
        let (games, own) = (compared + game[compared], self.moves() + self.distance());
        (!self.is_checking).then_some(games as isize - own as isize)
    }

    /// The rest of a slide that is half made is no further move.
    fn distance(&self) -> usize {
        let goes_on = self.route.next_move().is_some_and(|(way, _)| Some(way) == self.last);
        self.route.length() - usize::from(goes_on && self.route.metric() == Metric::Multi)
    }

    fn note_distance(&mut self) {
        self.distances.truncate(self.moves());
        self.distances.push(self.distance() as u64);
        for place in (1..self.distances.len()).rev() {
            self.distances[place - 1] = self.distances[place - 1].min(self.distances[place] + 1);
        }
    }
}
