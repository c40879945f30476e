//! Typed boards, their goals, and the search.

use puzzle_core::{Board, Metric};
use puzzle_guide::words::{Key, Language};
use puzzle_guide::{Action, Answer, Guide, Point, Reply, Step, Tool};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::other_game::OtherGame;
use crate::{act, fault, opened, replies_to, sent, shown};

fn typed(text: &str) -> Guide {
    let mut guide = Guide::default();
    act(&mut guide, [Action::Type(text.to_owned())]);
    guide
}

#[test]
fn the_grid_fills_as_it_is_typed_and_the_last_tile_fills_itself() {
    for (text, grid) in [
        ("", ". . ./. . ./. . ."),
        ("4 1", "4 1 ./. . ./. . ."),
        ("4 12", "4 12 . ./. . . ./. . . ./. . . ."),
        ("4 1 3 7 2 5 0 8", "4 1 3/7 2 5/0 8 6"),
        ("４，1，3/7、2、5/. 8", "4 1 3/7 2 5/0 8 6"),
        ("1 2 3 4/", "1 2 3 4/. . . ."),
        ("1 2 3\n4 5", "1 2 3/4 5 0"),
        ("R A T/E A", "R A T/E A 0"),
        ("[[1, 2], [0, 3]]", "1 2/0 3"),
    ] {
        assert_eq!(shown(&typed(text)), grid, "{text:?}");
    }
    let mut guide = typed("1 2 3 4 5");
    act(&mut guide, [Action::Size("2x3".parse().ok())]);
    assert_eq!(shown(&guide), "1 2/3 4/5 0");
}

#[test]
fn bad_text_names_its_cause() {
    for (board, goal, cause) in [
        ("1 2 3/4 5 5/7 8 0", "", "tile 5 is given twice and tile 6 is missing"),
        ("1 2 3/4 5/6 7 8", "", "row 2 should have 3 cells, but has 2"),
        ("1 2/0 0", "", "2 gaps"),
        ("1 ?", "", "is for the goal"),
        ("A B/C 0", "A A/? ?", "the goal has 2 of “A”, but the board has 1"),
        ("A B/C 0", "A B C/? ? ?", "3×2"),
        ("1 2/3 0", "snale", "“snale” is not a goal"),
        ("abcdefghijk", "", "too long"),
        ("60000", "", "at most 100"),
    ] {
        let guide = opened(board, goal);
        assert!(fault(&guide).contains(cause), "{board}: {}", fault(&guide));
        assert_eq!((guide.view().main.action, &*guide.typed().board), (None, board));
    }
}

#[test]
fn an_unsolvable_board_shows_the_likeliest_tiles_and_offers_no_moves() {
    for (board, cells) in [("1 2 3/4 6 5/7 0 8", [4, 5]), ("1 2 3 4/5 9 7 8/6 10 11 12/13 14 0 15", [5, 8])] {
        let mut guide = opened(board, "");
        let view = guide.view();
        assert_eq!((view.fault.unwrap().key, view.main.action), (Key::GuideUnsolvable, None));
        let marked = view.board.unwrap().cells.into_iter().enumerate().filter(|(_, cell)| cell.is_doubtful);
        assert_eq!(marked.map(|(cell, _)| cell).collect::<Vec<_>>(), cells);
        act(&mut guide, cells.map(Action::Tap).into_iter().chain([Action::Continue]));
        assert_eq!(guide.follow().unwrap().pushes().len(), 1);
    }
}

#[test]
fn each_kind_of_goal_is_reached() {
    for (board, goal, end) in [
        ("2 0/3 4", "", "0 2/3 4"),
        ("1 2 3/8 4 0/7 6 5", "snail", "1 2 3/8 0 4/7 6 5"),
        ("C 0 T/A A C", "C A T/? ? ?", "C A T/A 0 C"),
        ("1 1/0 2", "1 1 2 0", "1 1/2 0"),
        ("Start:\nA 0\nB C\nGoal:\n? A\n? ?", "", "0 A/B C"),
    ] {
        let mut guide = opened(board, goal);
        act(&mut guide, [Action::Continue]);
        assert_eq!((&*shown(&guide), guide.view().prompt.key), (end, Key::GuideSolved));
    }
    let guide = opened("B C/0 A", "");
    assert_eq!((guide.step(), &*shown(&guide)), (Step::Goal, "A B/C 0"));
}

#[test]
fn a_run_is_one_push_and_four_pushes_are_marked() {
    let board: Board = "0 2 3/1 5 6/4 7 8".parse().unwrap();
    let mut guide = opened(&board.to_string(), "");
    let marks =
        |guide: &Guide| guide.follow().unwrap().arrows().iter().map(|arrow| arrow.cell).collect::<Vec<_>>();
    assert_eq!(marks(&guide), [3, 6, 7, 8]);
    act(
        &mut guide,
        [Action::Tap(6), Action::Tap(3), Action::Continue, Action::Back, Action::Back, Action::Back],
    );
    assert_eq!(shown(&guide), board.to_string());
    act(&mut guide, [Action::Metric(Metric::Multi)]);
    assert_eq!(marks(&guide), [6, 8]);
    let words = [guide.view().prompt, guide.follow().unwrap().progress()]
        .map(|phrase| Language::default().say(phrase));
    assert_eq!(words, ["Push the 2 tiles below the gap up.", "Move 1 of 2 · proven shortest"]);
    OtherGame::new(board.clone(), Board::standard(board.size()), 0).assert_solved_by(&mut guide);
}

#[test]
fn stop_keeps_the_solution_in_hand_and_stale_or_false_replies_are_ignored() {
    let mut guide = typed("4 1 3/7 2 5/0 8 6");
    guide.act(Action::Continue);
    let stale = replies_to(guide.request().unwrap());
    guide.act(Action::Stop);
    assert_eq!(guide.step(), Step::Check);

    guide.act(Action::Continue);
    stale.into_iter().for_each(|reply| guide.receive(reply));
    let id = guide.request().unwrap().id;
    guide.receive(Reply { id, answer: Answer::Found { moves: Vec::new(), is_shortest: true } });
    guide.receive(Reply { id, answer: Answer::Ended { memory_limit: None } });
    assert_eq!(fault(&guide), "No solution was found, because the time ran out.");

    guide.act(Action::Continue);
    guide.receive(replies_to(guide.request().unwrap()).remove(0));
    guide.act(Action::Stop);
    assert_eq!((guide.request(), guide.follow().unwrap().pushes().len()), (None, 6));
}

#[test]
fn any_actions_in_any_order_leave_a_flow_that_can_be_saved() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut guide = crate::images::begun_by_hand(&OtherGame::shuffled(3, 1));
    for round in 0..1500 {
        let mut below = |end: usize| random.random_range(0..end);
        let texts = ["1 2/0 3", "A A B/0 C 7", "3 1 2/4 0 5", "1 1", "? ?/? ?", ""];
        let action = match below(if round < 300 { 11 } else { 16 }) {
            0..=3 => Action::Tap(below(10)),
            4 => Action::Tool([Tool::Exchange, Tool::Alike, Tool::Free, Tool::Blank][below(4)]),
            5 | 6 => Action::Go([Step::Corners, Step::Check, Step::Goal, Step::Follow][below(4)]),
            7 => Action::Continue,
            8 => Action::Seek(below(9)),
            9 => Action::Metric(Metric::ALL[below(2)]),
            10 => Action::Corner(below(5), Point::new(f32::NAN, 1.0)),
            11 => Action::Open { board: texts[below(6)].to_owned(), goal: String::new() },
            12 => Action::TypeGoal(texts[below(6)].to_owned()),
            13 => Action::Goal(puzzle_core::Goal::ALL[below(3)]),
            14 => Action::New,
            _ => Action::Restore,
        };
        act(&mut guide, [action]);
        if round % 5 == 0 {
            assert_eq!(Guide::from(sent(&guide.saved())).puzzle(), guide.puzzle());
        }
    }
}
