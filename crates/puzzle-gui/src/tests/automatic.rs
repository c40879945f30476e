use iced::keyboard::key::Named::{ArrowUp, End, Escape, F1, F2, F5, Home, PageDown, Space};
use puzzle_solvers::Strategy;

use super::*;
use crate::app::State;

/// Far too deep for breadth-first search.
const DEEP: [&str; 4] = ["--size", "5x5", "--seed", "1"];

fn search(rig: &mut Rig) {
    rig.key(F5);
    rig.is("Searching");
    rig.settle();
}

fn play_to_the_end(rig: &mut Rig) {
    (0..9).for_each(|_| rig.key(F2));
    rig.key(Space);
    while rig.app.state() == State::Playing {
        rig.send(Message::Frame);
    }
}

fn with_strategy(arguments: &[&str], strategy: &str) -> Rig {
    let mut rig = Rig::new(arguments);
    rig.click("Automatic");
    rig.click(strategy);
    rig
}

#[test]
fn every_strategy_finds_a_solution_that_plays_to_the_goal() {
    for strategy in Strategy::ALL {
        let mut rig = with_strategy(&["--size", "3x2", "--seed", "4"], strategy.name());
        rig.app.settings.time_limit_ms = 500;
        search(&mut rig);
        rig.is("Found");
        play_to_the_end(&mut rig);
        rig.is("Solved");
        assert_eq!(rig.board(), "1 2 3/4 5 0");
    }
}

#[test]
fn playback_pauses_steps_scrubs_and_hands_the_board_back() {
    let mut rig = Rig::new(&["8 6 7/2 5 4/3 0 1"]);
    search(&mut rig);
    rig.shows("Found 31 moves");
    rig.shows("proven shortest");
    rig.click("Start");
    rig.is("Playing");
    rig.key(Space);
    rig.is("Paused");
    for (act, remaining) in
        [(Ok("→"), 29), (Ok("←"), 30), (Err(PageDown), 26), (Err(End), 0), (Err(Home), 31)]
    {
        match act {
            Ok(label) => rig.click(label),
            Err(key) => rig.key(key),
        }
        rig.shows(&format!("Remaining|{remaining}|"));
    }
    let tray = rig.grids()[0].tray();
    rig.events(click_at(Point::new(tray.center_x(), tray.y + tray.height + 12.0)));
    assert!((15..=16).contains(&rig.app.game().moves()));
    rig.key(F1);
    rig.shows("Speed 3");
    rig.click("Copy moves");
    rig.settle();
    assert_eq!(rig.clipboard.as_ref().map(String::len), Some(31));

    let board = rig.app.game().board().clone();
    rig.key(Escape);
    rig.send(Message::Frame);
    assert_eq!(rig.app.game().board(), &board);
    let neighbour = puzzle_core::Direction::ALL.into_iter().find_map(|way| board.source(way)).unwrap();
    rig.events(click_at(rig.centre(neighbour)));
    rig.is("Playing");
    assert_eq!(rig.app.game().board().blank(), neighbour);
}

#[test]
fn stop_a_move_a_new_board_and_closing_each_end_the_search_thread() {
    let endings: [fn(&mut Rig); 5] = [
        |rig| rig.key(Escape),
        |rig| rig.click("Stop search"),
        |rig| {
            rig.events(
                [ArrowUp, iced::keyboard::key::Named::ArrowDown].map(|key| press(key, Modifiers::empty())),
            )
        },
        |rig| rig.letter("n"),
        |rig| rig.events([Event::Window(window::Event::CloseRequested)]),
    ];
    for end in endings {
        let mut rig = with_strategy(&["--size", "9x9"], "optimal");
        rig.app.settings.time_limit_ms = u32::MAX;
        rig.key(F5);
        rig.run_until(|app| app.search.as_ref().is_some_and(|search| search.progress.stats.nodes > 0));
        rig.shows_each(&["Nodes|", "Bound|", "Searching with optimal"]);
        end(&mut rig);
        // This returns only once the thread has ended.
        rig.settle();
        assert!(matches!(rig.app.state(), State::Ready | State::Playing));
    }
}

#[test]
fn a_failed_search_says_what_to_try_and_returns_to_the_state_before() {
    let mut rig = with_strategy(&DEEP, "bfs");
    rig.app.settings.time_limit_ms = 100;
    search(&mut rig);
    rig.shows("Out of time after 100 ms. Allow more time, or try auto.");
    rig.is("Ready");

    rig.click("Manual");
    rig.key(Space);
    (rig.app.settings.time_limit_ms, rig.app.settings.memory_limit_mib) = (600_000, 4);
    search(&mut rig);
    rig.shows("Out of memory at 4 MiB. Allow more memory, or try auto.");
    rig.is("Playing");

    for strategy in ["human", "bfs"] {
        rig.click(strategy);
        search(&mut rig);
        rig.is("Found");
    }
}

#[test]
fn an_unsolvable_board_plays_to_the_nearest_result() {
    let mut rig = Rig::new(&["0 2 3/1 5 6/4 8 7"]);
    rig.shows("cannot reach the standard goal");
    search(&mut rig);
    let [a, b] = rig.app.replay.as_ref().unwrap().swap.unwrap();
    rig.shows(&format!("Unsolvable. The nearest result leaves tiles {a} and {b} exchanged"));
    play_to_the_end(&mut rig);
    assert_eq!(rig.app.game().board().swapped(a, b).as_ref(), Some(rig.app.game().puzzle().goal()));
    rig.shows("as near as it gets");
}

#[test]
fn compare_has_a_row_for_every_strategy() {
    let mut rig = with_strategy(&DEEP, "auto");
    rig.app.settings.time_limit_ms = 100;
    rig.click("Compare");
    rig.shows("auto|Running…|optimal|Waiting");
    rig.settle();
    rig.shows_each(&["Strategy|Length|Nodes|Memory|Time", "bfs|Out of time|"]);
    assert_eq!(rig.app.comparison.as_ref().unwrap().trials.len(), Strategy::ALL.len());
    rig.is("Ready");
}

#[test]
fn the_large_tables_build_with_progress_and_can_be_cancelled() {
    let mut rig = with_strategy(&["--size", "4x4"], "auto");
    rig.click("Build large tables");
    rig.run_until(|app| app.tables.build.as_ref().is_some_and(|(_, done)| *done > 0.0));
    rig.shows("Building the large tables: ");
    rig.click("Cancel the build");
    rig.settle();

    rig.app.settings.memory_limit_mib = 64;
    rig.click("Build large tables");
    rig.settle();
    rig.shows("tables for 4×4 are ready");
    assert!(!rig.text().contains("Build large tables"));
}
