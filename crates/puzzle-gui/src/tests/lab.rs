//! The Lab, and the comparison of all strategies.

use iced::keyboard::key::Named::{Escape, Space};

use super::*;
use crate::app::PageMessage;
use crate::screen::lab::{self, Subject};

fn lab(arguments: &[&str]) -> Rig {
    let mut rig = Rig::new(arguments);
    rig.open(Place::Lab);
    rig
}

#[test]
fn it_steps_and_runs_two_searches_on_one_board() {
    let mut rig = lab(&["--size", "3x3"]);
    rig.shows_each(&["Goal|Expanded 0|Generated 0", "Open list 1|Closed list 0"]);
    // Faster than the searches answer.
    (0..3).for_each(|_| rig.letter("."));
    rig.settle();
    rig.shows_each(&["Expanded 3|", "Closed list 3"]);
    rig.click("Side by side");
    rig.settle();
    rig.key(Space);
    rig.watch();
    assert_eq!((rig.text().matches("✓ Found 12 moves").count(), rig.grids().len()), (2, 2));
    assert!(!rig.game().is_assisted());

    rig.send(Message::Page(PageMessage::Lab(lab::Message::Subject(Subject::Game))));
    rig.settle();
    rig.shows("that game won't set a record");
    assert!(rig.game().is_assisted() && rig.copied() == rig.board());
}

#[test]
fn it_opens_on_a_board_that_was_entered_and_stays_as_it_was_left() {
    let mut rig = lab(&[FOUR_MOVES]);
    assert_eq!(rig.copied(), FOUR_MOVES);
    rig.click_each(&["Side by side", "Step"]);
    rig.settle();
    let before = rig.text();
    rig.key(Escape);
    rig.open(Place::Lab);
    assert!(before.contains("Expanded 1|") && rig.text() == before);

    rig.clipboard = Some("1 2 3/0 4 5".to_owned());
    rig.command("v");
    rig.settle();
    rig.open(Place::Lab);
    assert_eq!((rig.copied().as_str(), rig.text().matches("Expanded 0|").count()), ("1 2 3/0 4 5", 2));

    // A board that may yet set a record is not given away.
    rig.letter("n");
    rig.open(Place::Lab);
    assert!(rig.copied() != rig.board() && !rig.game().is_assisted());
    lab(&["2 1 3/4 5 6/7 8 0"]).shows("another board than yours");
}

#[test]
fn its_counts_are_those_of_the_solver_to_the_last_digit() {
    use puzzle_solvers::{Context, Solver, Strategy, Textbook};
    let mut rig = lab(&["8 6 7/2 5 4/3 0 1"]);
    let search = Textbook::new(Strategy::AStar).unwrap().with_heuristic(puzzle_solvers::Heuristic::Manhattan);
    let stats = search.solve(rig.game().puzzle(), &Context::new()).unwrap().stats();
    rig.key(Space);
    rig.watch();
    let [expanded, generated] = [stats.nodes, stats.generated.unwrap()].map(puzzle_core::units::grouped);
    assert!(stats.generated > Some(10_000));
    rig.shows(&format!("Expanded {expanded}|Generated {generated}|"));
}

#[test]
fn compare_takes_the_board_on_show_and_each_length_says_what_it_counts() {
    let mut rig = lab(&["--size", "4x4"]);
    let board = rig.copied();
    rig.click("Compare all");
    rig.settle();
    rig.shows_each(&["3×3, up to", "Strategy|Moves|Nodes", "Breadth first|12 ✓|"]);
    assert_eq!((rig.copied(), rig.grids().len()), (board, 1));

    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.app.model.settings.multi_tile = true;
    rig.click_each(&["Solver", "Compare all"]);
    rig.settle();
    rig.shows_each(&["Strategy|Slides|Tiles moved|Nodes", "Proven shortest|2 ✓|4|"]);
    rig.open(Place::Levels);
    rig.shows("First Steps|3×3 · par 4 tiles");
}
