use iced::keyboard::key::Named::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Escape, Space};
use iced::touch;
use puzzle_core::Direction;
use puzzle_solvers::{Context, Solver, Strategy};

use super::*;

fn arrow(direction: Direction) -> Event {
    press([ArrowUp, ArrowDown, ArrowLeft, ArrowRight][direction as usize], Modifiers::empty())
}

fn solve(rig: &mut Rig) -> usize {
    let solution = Strategy::AStar.solve(&rig.game().remaining(), &Context::new()).unwrap();
    rig.events(solution.moves().iter().copied().map(arrow));
    solution.length()
}

#[test]
fn a_game_from_ready_to_the_summary() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    assert_eq!(rig.app.title(rig.window()), "Sliding Puzzle — 3×3 — Ready");
    for (key, state) in [(ArrowDown, "Ready"), (Space, "Playing"), (Space, "Paused"), (ArrowUp, "Playing")] {
        rig.key(key);
        rig.is(state);
    }
    rig.events([Direction::Up, Direction::Left, Direction::Left, Direction::Right].map(arrow));
    rig.is("Solved");
    rig.settle();
    rig.shows_each(&[
        "Solved!",
        "Moves|4|",
        "Par (shortest)|4",
        "for a record, because it is a custom board",
    ]);
}

#[test]
fn a_burst_of_200_keys_makes_200_moves() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    let circle = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];
    let moves: Vec<Direction> = circle.into_iter().cycle().take(200).collect();
    rig.events(moves.iter().copied().map(arrow));
    rig.shows("Moves|200");
    assert_eq!(rig.game().board(), &rig.game().puzzle().start().after(&moves).unwrap());
}

#[test]
fn quick_clicks_and_taps_each_slide_their_own_run() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    let (id, position) = (touch::Finger(1), rig.centre(8));
    let tap = [touch::Event::FingerPressed { id, position }, touch::Event::FingerLifted { id, position }];
    rig.events(
        [
            click_at(rig.centre(4)),
            click_at(rig.centre(2)),
            tap.map(Event::Touch).into(),
            click_at(rig.centre(7)),
        ]
        .concat(),
    );
    assert_eq!(rig.board(), "2 3 6/1 5 8/4 0 7");
    rig.command("z");
    rig.click("Undo");
    assert_eq!(rig.board(), "2 3 0/1 5 6/4 7 8");
    rig.command("y");
    rig.shows("Moves|4");
}

#[test]
fn options_reverse_the_arrows_slide_on_hover_and_end_animation() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.events([move_to(rig.centre(2))]);
    assert_eq!(rig.board(), FOUR_MOVES);
    rig.click_each(&["Options", "Arrow keys move the gap", "Slide on hover"]);
    rig.key(ArrowDown);
    assert!(rig.app.model.session.player().moving().is_some());
    rig.click_each(&["Options", "Animate", "Play"]);
    rig.events([move_to(rig.centre(5))]);
    assert_eq!((rig.board().as_str(), rig.app.model.session.player().moving()), ("1 2 3/5 6 0/4 7 8", None));
    rig.key(Space);
    rig.events([move_to(rig.centre(3))]);
    rig.is("Paused");
}

#[test]
fn an_idle_game_asks_for_no_frames() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    assert_eq!(rig.app.model.session.next_frame(), None);
    rig.key(Space);
    assert!(rig.app.model.session.next_frame().is_some());
    rig.key(Space);
    assert_eq!(rig.app.model.session.next_frame(), None);
}

#[test]
fn hints_keep_to_one_shortest_plan() {
    let mut rig = Rig::new(&["8 6 7/2 5 4/3 0 1"]);
    rig.letter("h");
    rig.settle();
    for remaining in (1..=31).rev() {
        rig.shows(&format!("|{} to go, proven shortest.", puzzle_core::units::counted(remaining, "move")));
        rig.events([arrow(rig.app.model.session.shown_hint().unwrap().1)]);
        assert_eq!(rig.app.model.session.shown_hint(), None);
        rig.letter("h");
    }
    rig.is("Solved");
}

#[test]
fn a_hint_says_when_it_is_unproven_and_one_for_an_earlier_board_is_dropped() {
    let mut rig = Rig::new(&["--size", "9x9", "--seed", "1"]);
    rig.letter("h");
    rig.events(Direction::ALL.map(arrow));
    rig.settle();
    assert_eq!(rig.app.model.session.shown_hint(), None);
    rig.click("Hint");
    rig.settle();
    rig.shows("not proven shortest");
}

#[test]
fn only_fresh_unhinted_boards_set_records_and_they_are_on_disk_at_once() {
    let mut rig = Rig::new(&["--size", "3x2"]);
    rig.letter("r");
    let moves = solve(&mut rig);
    rig.shows("★ Your best time and fewest moves");
    rig.command("z");
    rig.command("y");
    rig.click("Restart");
    solve(&mut rig);
    rig.shows("for a record, because it was restarted");
    rig.letter("n");
    rig.letter("h");
    rig.settle();
    solve(&mut rig);
    rig.shows("for a record, because you had help");

    rig.settle();
    let mut other_copy = Rig::new(&[]);
    other_copy.file("records.toml", std::fs::read(rig.data.path().join("records.toml")).unwrap());
    other_copy.click("Solves");
    other_copy.settle();
    other_copy.click("Records");
    other_copy.settle();
    other_copy.shows("3×2|1 solved|0:0");
    other_copy.shows(&format!("|{moves}|–|–"));
    other_copy.key(Escape);
    other_copy.shows("Random 4×4");
}

#[test]
fn a_level_shows_its_par_and_the_players_best() {
    let level = &puzzle_core::Level::built_in()[0];
    let mut rig = Rig::new(&[]);
    rig.click("Levels");
    rig.click(level.name());
    let moves = solve(&mut rig);
    rig.shows(&format!("Par (shortest)|{moves}"));
    let mut rig = rig.restart(&[]);
    rig.letter("l");
    rig.shows(&format!("{}|3×3 · par {moves}|★ {moves} moves", level.name()));
}

#[test]
fn a_restart_resumes_the_game_the_settings_and_the_game_before() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.key(ArrowUp);
    rig.click_each(&["Options", "Dark"]);
    let mut rig = rig.restart(&[]);
    rig.is("Paused");
    assert_eq!(
        (rig.board().as_str(), rig.app.theme().extended_palette().is_dark),
        ("1 2 3/0 5 6/4 7 8", true)
    );
    rig.letter("n");
    let mut rig = rig.restart(&["--size", "5x5"]);
    rig.command("z");
    rig.command("z");
    assert_eq!(rig.board(), "1 2 3/0 5 6/4 7 8");
}

fn drag(rig: &mut Rig, cell: usize, cells_left: f32) {
    let from = rig.centre(cell);
    let to = from - iced::Vector::new(cells_left * rig.grids()[0].side(), 0.0);
    let mut events = click_at(from);
    events.insert(2, move_to(to));
    rig.events(events);
}

#[test]
fn a_dragged_run_slides_on_from_where_it_is_let_go_or_springs_back() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    for (cell, cells_left) in [(2, 0.3), (2, -0.8), (4, 0.8)] {
        drag(&mut rig, cell, cells_left);
        assert_eq!(rig.board(), FOUR_MOVES);
    }
    drag(&mut rig, 2, 0.75);
    let run = rig.app.model.session.player().moving().unwrap();
    assert_eq!((rig.board().as_str(), run.end), ("2 3 0/1 5 6/4 7 8", 0));
    assert!((run.share - 0.25).abs() < 0.01, "{run:?}");
}

#[test]
fn a_paused_board_is_never_seen_while_its_timer_stands() {
    let ways_to_look: [fn(&mut Rig); 7] = [
        |rig| rig.key(Space),
        |rig| rig.events(Direction::ALL.map(arrow)),
        |rig| rig.click("Press Space or make a move to continue"),
        |rig| rig.letter("e"),
        |rig| rig.letter("h"),
        |rig| rig.command("c"),
        |rig| rig.command("z"),
    ];
    for (index, look) in ways_to_look.into_iter().enumerate() {
        // So large that it has a close-up.
        let mut rig = Rig::new(&["--size", "60x60"]);
        let boards = rig.grids().len();
        rig.events([Direction::Up, Direction::Down, Direction::Left].map(arrow));
        rig.key(Space);
        rig.is("Paused");
        assert_eq!(rig.grids().len(), boards - 2, "only the goal is left");
        look(&mut rig);
        assert!(rig.game().is_running() && rig.grids().len() == boards, "way {index}");
    }
}

#[test]
fn a_search_neither_stops_the_timer_nor_lifts_the_cover() {
    for is_paused in [false, true] {
        let mut rig = Rig::new(&[FOUR_MOVES]);
        rig.key(ArrowUp);
        is_paused.then(|| rig.key(Space));
        rig.key(iced::keyboard::key::Named::F5);
        rig.settle();
        rig.is("Found");
        assert_eq!((rig.game().is_running(), rig.app.model.session.is_covered()), (!is_paused, is_paused));
    }
}

#[test]
fn a_page_stops_the_timer_and_escape_returns_to_the_game_as_it_was() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.key(ArrowUp);
    rig.click_each(&["Levels", "Options"]);
    rig.is("Options");
    assert!(!rig.game().is_running());
    rig.key(Escape);
    rig.is("Playing");
}

#[test]
fn the_first_screen_shows_the_goal_and_sends_a_beginner_to_the_lessons() {
    let mut rig = Rig::new(&[]);
    rig.shows("Goal|Slide the tiles into this order.|A tile turns green once it's in place.");
    assert_eq!(rig.grids().len(), 2);
    rig.click("Stuck? Solve my puzzle");
    rig.is("Solve my puzzle");
    rig.key(Escape);
    rig.click("New here? Learn how to solve it");
    rig.is("Learn");
    rig.click_each(&["Levels", "First Steps"]);
    solve(&mut rig);
    rig.click("Next level");
    rig.shows(puzzle_core::Level::built_in()[1].name());
    rig.letter("n");
    assert!(!rig.text().contains("New here?"));
}

#[test]
fn the_windows_size_is_remembered_within_reason() {
    let mut rig = Rig::new(&[]);
    for (given, kept) in [((811.0, 633.0), (811.0, 633.0)), ((60_000.0, 5.0), (7680.0, 480.0))] {
        rig.events([Event::Window(window::Event::Resized(given.into()))]);
        rig = rig.restart(&[]);
        assert_eq!(rig.app.window_size(), kept.into());
    }
}
