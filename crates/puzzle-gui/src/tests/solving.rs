use iced::keyboard::key::Named::{ArrowUp, End, Escape, F1, F2, F5, Home, PageDown, Space};
use puzzle_solvers::{Context, Solution, SolveError, Solver};

use super::*;
use crate::i18n::Language;
use crate::model::session::{Activity, State};
use crate::model::strategies::OFFERED;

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
    while rig.app.model.session.state() == State::Playing {
        rig.send(Message::Tick);
    }
}

fn choose(rig: &mut Rig, strategy: &str) {
    rig.click_each(&["Solver", strategy, "Play"]);
}

fn with_strategy(arguments: &[&str], strategy: &str) -> Rig {
    let mut rig = Rig::new(arguments);
    choose(&mut rig, strategy);
    rig
}

#[test]
fn every_strategy_finds_a_solution_that_plays_to_the_goal() {
    for (strategy, name, _) in OFFERED {
        let mut rig = with_strategy(&["--size", "3x2", "--seed", "4"], &Language::default().say(name));
        assert_eq!(rig.app.model.settings.strategy(), strategy);
        rig.app.model.settings.time_limit_ms = 500;
        search(&mut rig);
        rig.is("Found");
        play_to_the_end(&mut rig);
        rig.is("Solved");
        assert_eq!(rig.board(), "1 2 3/4 5 0");
    }
}

#[test]
fn one_button_solves_and_plays() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.click("Solve");
    rig.settle();
    rig.is("Playing");
    assert_eq!(rig.board(), "1 2 3/0 5 6/4 7 8");
}

fn plan_length(rig: &Rig) -> usize {
    rig.game().plan().unwrap().remaining()
}

#[test]
fn a_hint_is_never_taken_from_a_wandering_search() {
    let mut rig = with_strategy(&["8 6 7/2 5 4/3 0 1"], "Depth first");
    search(&mut rig);
    assert!(plan_length(&rig) > 1000);
    rig.letter("h");
    rig.settle();
    rig.shows("31 moves to go, proven shortest");
}

#[test]
fn a_poorer_search_never_replaces_the_best_plan_known() {
    let mut rig = Rig::new(&["--size", "8x8", "--seed", "1"]);
    rig.app.model.settings.time_limit_ms = 500;
    search(&mut rig);
    rig.key(PageDown);
    rig.letter(",");
    let best = plan_length(&rig);
    // With no time, `auto` has only the row-by-row answer.
    rig.app.model.settings.time_limit_ms = 0;
    search(&mut rig);
    assert!(plan_length(&rig) <= best);
    choose(&mut rig, "Row by row");
    search(&mut rig);
    rig.letter(".");
    rig.letter("h");
    rig.settle();
    assert!(plan_length(&rig) <= best + 1);
}

#[test]
fn a_long_solution_plays_within_a_minute_and_leaves_the_speed_setting_alone() {
    let mut rig = with_strategy(&["--size", "20x20"], "Row by row");
    search(&mut rig);
    let (_, plan) = rig.app.model.session.watched().unwrap();
    assert!((6.0..=60.0).contains(
        &(rig.app.model.session.player().speed().unwrap().pace().as_secs_f64() * plan.remaining() as f64)
    ));
    rig.key(F1);
    assert_eq!(rig.app.model.settings.speed, 4);
}

#[test]
fn the_weights_steer_weighted_a_star() {
    let mut rig = with_strategy(&["8 6 7/2 5 4/3 0 1"], "Weighted A*");
    rig.click_each(&["Solver", "−"]);
    assert_eq!(rig.app.model.settings.weights, Some([8, 16, 4]));
    let lengths = [[10, 10, 0], [0, 10, 0]].map(|weights| {
        rig.app.model.settings.weights = Some(weights);
        search(&mut rig);
        plan_length(&rig)
    });
    assert!(lengths[0] == 31 && lengths[1] > 31, "{lengths:?}");
}

#[test]
fn all_jobs_share_one_memory_limit() {
    struct Hoarder(Option<Context>);
    impl Solver for Hoarder {
        fn name(&self) -> &str {
            "hoarder"
        }

        fn search(&self, search: &puzzle_solvers::Search<'_>) -> Result<Solution, SolveError> {
            let _memory = search.reserve(Context::DEFAULT_MEMORY_LIMIT / 3 * 2)?;
            self.0
                .as_ref()
                .map_or(Err(SolveError::Cancelled), |other| Self(None).solve(search.puzzle(), other))
        }
    }
    let rig = Rig::new(&[]);
    let both = Hoarder(Some(rig.app.model.env().context()))
        .solve(rig.game().puzzle(), &rig.app.model.env().context());
    assert!(matches!(both, Err(SolveError::OutOfMemory { .. })));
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
    assert!((15..=16).contains(&rig.game().moves()));
    rig.key(F1);
    rig.shows("Speed 3");
    rig.click("Copy moves");
    rig.settle();
    assert_eq!(rig.clipboard.as_ref().map(String::len), Some(31));

    let board = rig.game().board().clone();
    rig.key(Escape);
    rig.send(Message::Tick);
    assert_eq!(rig.game().board(), &board);
    let neighbour = puzzle_core::Direction::ALL.into_iter().find_map(|way| board.source(way)).unwrap();
    rig.events(click_at(rig.centre(neighbour)));
    rig.is("Playing");
    assert_eq!(rig.game().board().blank(), neighbour);
}

#[test]
fn stop_a_move_a_new_board_and_closing_each_end_the_search_thread() {
    let endings: [fn(&mut Rig); 5] = [
        |rig| rig.key(Escape),
        |rig| rig.click("Stop"),
        |rig| {
            rig.events(
                [ArrowUp, iced::keyboard::key::Named::ArrowDown].map(|key| press(key, Modifiers::empty())),
            )
        },
        |rig| rig.letter("n"),
        |rig| rig.events([Event::Window(window::Event::CloseRequested)]),
    ];
    for end in endings {
        let mut rig = with_strategy(&["--size", "9x9"], "Proven shortest");
        rig.app.model.settings.time_limit_ms = u32::MAX;
        rig.key(F5);
        rig.run_until(|app| matches!(app.model.session.activity(), Activity::Searching(search) if search.progress.stats.nodes > 0));
        rig.shows_each(&["Searching (Proven shortest): ", "nodes, lower bound "]);
        end(&mut rig);
        // This returns only once the thread has ended.
        rig.settle();
        assert!(matches!(rig.app.model.session.state(), State::Ready | State::Playing));
    }
}

#[test]
fn a_failed_search_says_what_to_try_and_returns_to_the_state_before() {
    let mut rig = with_strategy(&DEEP, "Breadth first");
    rig.app.model.settings.time_limit_ms = 100;
    search(&mut rig);
    rig.shows("Out of time after 100 ms. Under Solver, allow more time or choose Best in the time.");
    rig.is("Ready");

    rig.key(Space);
    (rig.app.model.settings.time_limit_ms, rig.app.model.settings.memory_limit_mib) = (600_000, 4);
    search(&mut rig);
    rig.shows("Out of memory at 4 MiB. Under Solver, allow more memory");
    rig.is("Playing");

    choose(&mut rig, "Row by row");
    search(&mut rig);
    rig.is("Found");
}

#[test]
fn an_unsolvable_board_plays_to_the_nearest_result() {
    let mut rig = Rig::new(&["0 2 3/1 5 6/4 8 7"]);
    rig.shows("can't be solved");
    search(&mut rig);
    let [a, b] = rig.app.model.session.watched().unwrap().0.swap.unwrap();
    rig.shows(&format!("The closest you can get leaves tiles {a} and {b} swapped"));
    play_to_the_end(&mut rig);
    assert_eq!(rig.game().board().swapped(a, b).as_ref(), Some(rig.game().puzzle().goal()));
    rig.shows("as close as it gets");
}

#[test]
fn compare_has_a_row_for_every_strategy() {
    let mut rig = Rig::new(&DEEP);
    rig.app.model.settings.time_limit_ms = 100;
    rig.click_each(&["Solver", "Compare all"]);
    rig.shows("Best in the time|Running…|Proven shortest|Waiting");
    rig.settle();
    rig.shows_each(&[
        "Strategy|Moves|Nodes|Memory|Time",
        "Breadth first|Out of time|",
        "Depth first|Out of time|",
    ]);
    rig.key(Escape);
    rig.is("Ready");
}

#[test]
fn leaving_the_comparison_by_any_way_ends_it() {
    let ways: [fn(&mut Rig); 3] = [|rig| rig.key(Escape), |rig| rig.click("Solves"), |rig| rig.letter("l")];
    for leave in ways {
        let mut rig = Rig::new(&["--size", "9x9"]);
        rig.app.model.settings.time_limit_ms = u32::MAX;
        rig.click_each(&["Solver", "Compare all"]);
        leave(&mut rig);
        // This returns only once the thread has ended.
        rig.settle();
        assert_ne!(rig.app.place(), Some(Place::Compare));
    }
}

#[test]
fn the_large_tables_build_with_progress_and_can_be_cancelled() {
    let mut rig = Rig::new(&["--size", "4x4"]);
    rig.click("Solver");
    rig.click("Build large tables");
    rig.run_until(|app| app.model.engine.building().is_some_and(|done| done > 0.0));
    rig.shows("Building the large tables: ");
    rig.click("Cancel the build");
    rig.settle();

    rig.app.model.settings.memory_limit_mib = 64;
    rig.click("Build large tables");
    rig.settle();
    rig.shows("tables for 4×4 are ready");
    assert!(!rig.text().contains("Build large tables"));
}
