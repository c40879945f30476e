use iced::keyboard::key::Named::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Escape, Space};
use iced::touch;
use puzzle_core::Direction;
use puzzle_solvers::{Context, Solver, Strategy};

use super::*;

fn arrow(direction: Direction) -> Event {
    press([ArrowUp, ArrowDown, ArrowLeft, ArrowRight][direction as usize], Modifiers::empty())
}

fn solve(rig: &mut Rig) -> usize {
    let solution = Strategy::AStar.solve(&rig.app.game().remaining(), &Context::new()).unwrap();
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
    rig.shows_each(&["Solved!", "Moves|4|Moves/s|", "Par (shortest)|4", "No record: it is a custom board"]);
}

#[test]
fn a_burst_of_200_keys_makes_200_moves() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    let circle = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];
    let moves: Vec<Direction> = circle.into_iter().cycle().take(200).collect();
    rig.events(moves.iter().copied().map(arrow));
    rig.shows("Moves|200");
    assert_eq!(rig.app.game().board(), &rig.app.game().puzzle().start().after(&moves).unwrap());
}

#[test]
fn quick_clicks_and_taps_each_slide_their_own_run() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    let tap = Event::Touch(touch::Event::FingerPressed { id: touch::Finger(1), position: rig.centre(8) });
    rig.events(
        [click_at(rig.centre(4)), click_at(rig.centre(2)), vec![tap], click_at(rig.centre(7))].concat(),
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
    rig.click_each(&["Options", "Arrows move the blank", "Slide on hover"]);
    rig.key(ArrowDown);
    assert!(rig.app.motion().is_some());
    rig.click("Animate");
    rig.events([move_to(rig.centre(5))]);
    assert_eq!((rig.board().as_str(), rig.app.motion()), ("1 2 3/5 6 0/4 7 8", None));
    rig.key(Space);
    rig.events([move_to(rig.centre(3))]);
    rig.is("Paused");
}

#[test]
fn an_idle_game_asks_for_no_frames() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    assert_eq!(rig.app.next_frame(), None);
    rig.key(Space);
    assert!(rig.app.next_frame().is_some());
    rig.key(Space);
    assert_eq!(rig.app.next_frame(), None);
}

#[test]
fn hints_keep_to_one_shortest_plan() {
    let mut rig = Rig::new(&["8 6 7/2 5 4/3 0 1"]);
    rig.letter("h");
    rig.settle();
    for remaining in (1..=31).rev() {
        rig.shows(&format!(". {} to go, proven shortest.", crate::words::moves(remaining)));
        rig.events([arrow(rig.app.shown_hint().unwrap().1)]);
        assert_eq!(rig.app.shown_hint(), None);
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
    assert_eq!(rig.app.shown_hint(), None);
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
    rig.shows("No record: it was restarted");
    rig.letter("n");
    rig.letter("h");
    rig.settle();
    solve(&mut rig);
    rig.shows("No record: a hint or playback was used");

    let mut other_copy = Rig::new(&[]);
    other_copy.file("records.toml", std::fs::read(rig.data.path().join("records.toml")).unwrap());
    other_copy.click("Records");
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
    assert_eq!((rig.board().as_str(), rig.app.is_dark()), ("1 2 3/0 5 6/4 7 8", true));
    rig.letter("n");
    let mut rig = rig.restart(&["--size", "5x5"]);
    rig.command("z");
    rig.command("z");
    assert_eq!(rig.board(), "1 2 3/0 5 6/4 7 8");
}
