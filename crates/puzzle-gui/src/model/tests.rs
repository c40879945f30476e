//! The model by itself, with no window and a clock that the test turns.

use std::time::Duration;

use puzzle_core::play::{Category, Origin, Recording};
use puzzle_core::{Direction, Metric, Puzzle, Size};
use tempfile::TempDir;

use super::session::State;
use super::*;
use crate::store::Store;

/// Up, Up, Left, Left solves it.
const FOUR_MOVES: &str = "0 2 3/1 5 6/4 7 8";

fn model(origin: Origin) -> (Model, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let game = Game::new(Puzzle::standard(FOUR_MOVES.parse().unwrap()), origin);
    let (stored, levels) = (Store::open(folder.path().to_owned()).1, Arc::new(Levels::load(None)));
    (Model::new(stored, Some(game), levels, Tables::in_memory(), Instant::now()), folder)
}

fn directions(letters: &str) -> Vec<Direction> {
    letters.chars().filter_map(Direction::from_letter).collect()
}

impl Model {
    fn wait(&mut self, millis: u64) {
        self.session.set_time(self.session.now() + Duration::from_millis(millis));
        self.tick();
    }

    /// Presses an arrow key a second.
    fn press(&mut self, letters: &str) {
        for direction in directions(letters) {
            self.wait(1000);
            self.obey(Command::Arrow(direction));
        }
    }

    /// Waits for every job.
    fn settle(&mut self) {
        for wakeups in self.engine.jobs.take_wakeups() {
            futures_executor::block_on_stream(wakeups).for_each(|()| self.tick());
        }
    }
}

#[test]
fn a_finished_game_is_logged_and_scored_once() {
    let (mut model, _folder) = model(Origin::Random(1));
    model.press("UULL");
    model.obey(Command::Undo);
    model.press("L");
    let record = model.records.get(&Category::Size(Size::new(3, 3).unwrap()), Metric::Single);
    assert_eq!((record.games, record.best_time), (1, Some(Duration::from_secs(3))));
    assert_eq!(model.log.list(Metric::Single, || true).unwrap().0.len(), 1);
    assert_eq!((model.take_unsaved_feats().len(), model.has_unsaved_result()), (1, false));
}

#[test]
fn a_solution_plays_at_the_chosen_speed_and_sets_no_record() {
    let (mut model, _folder) = model(Origin::Random(1));
    model.obey(Command::Solve);
    model.settle();
    let made = [119, 1, 120, 120].map(|millis| {
        model.wait(millis);
        model.game().moves()
    });
    assert_eq!((made, model.session.state(), model.records.is_empty()), ([1, 2, 3, 4], State::Solved, true));
}

#[test]
fn a_move_drops_the_search_for_the_board_before_it() {
    let (mut model, _folder) = model(Origin::Custom);
    model.obey(Command::Hint);
    model.obey(Command::Arrow(Direction::Left));
    model.settle();
    assert_eq!((model.session.shown_hint(), model.game().is_assisted()), (None, false));
}

#[test]
fn a_recording_replays_at_its_own_pace_and_then_from_the_start() {
    let (mut model, _folder) = model(Origin::Custom);
    let times = [0, 500, 500, 1500].map(Duration::from_millis).to_vec();
    let recording = Recording::new(model.game().puzzle().clone(), directions("UULL"), times).unwrap();
    let mut player = Player::replaying(Arc::new(recording), model.session.now());
    for _ in 0..2 {
        player.watch(Command::StartOrPause, model.env());
        let made = [0, 499, 1, 999, 1].map(|millis| {
            model.wait(millis);
            player.tick(model.env());
            player.position()
        });
        assert_eq!((made, player.is_playing(), player.game().is_solved()), ([1, 1, 3, 3, 4], false, true));
    }
}
