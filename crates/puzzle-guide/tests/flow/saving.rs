//! Closing the program loses nothing.

use puzzle_guide::{Action, Guide, Saved, Step};

use crate::other_game::OtherGame;
use crate::{act, opened, sent, shown};

const VERSION_1: &str = include_str!("../fixtures/flow-1.json");

#[test]
fn version_1_opens_whole() {
    let saved: Saved = serde_json::from_str(VERSION_1).unwrap();
    let mut guide = Guide::from(saved);
    assert_eq!((&*shown(&guide), guide.follow().unwrap().done()), ("# # #/# 0 #", 1));
    assert_eq!(guide.puzzle().unwrap().1.to_string(), "1 1 3/4 5 ?");
    act(&mut guide, [Action::Back]);
    assert_eq!(guide.puzzle().unwrap().0.to_string(), "1 1 3/0 4 5");
    act(&mut guide, [Action::Restore]);
    assert_eq!((guide.step(), &*shown(&guide), &*guide.typed().board), (Step::Check, "A B/0 C", "A B/0 C"));
}

#[test]
fn a_damaged_or_newer_flow_is_refused() {
    for (sound, damaged) in [
        (r#""version": 1"#, r#""version": 2"#),
        (r#""moves": "LL""#, r#""moves": "LD""#),
        (r#""moves": "LL""#, r#""moves": "RR""#),
        (r#""goal": "1 2 3/4 5 0""#, r#""goal": "1 2/3 0""#),
        ("[[1, 2]]", "[[1, 9]]"),
        (r#"["0", "1""#, r#"["1", "1""#),
        ("base64,iVBOR", "base64,AAAAA"),
    ] {
        assert!(VERSION_1.contains(sound), "{sound}");
        assert!(serde_json::from_str::<Saved>(&VERSION_1.replace(sound, damaged)).is_err(), "{damaged}");
    }
}

#[test]
fn every_step_goes_on_after_a_restart() {
    let restarted = |guide: &Guide| Guide::from(sent(&guide.saved()));
    let (mut game, mut guide) = (OtherGame::shuffled(3, 1), Guide::default());
    crate::images::paste(&mut guide, game.screenshot());
    for action in [Action::Go(Step::Corners), Action::Continue].into_iter().chain([Action::Go(Step::Goal)]) {
        act(&mut guide, [action]);
        guide = restarted(&guide);
    }
    for taps in game.arranging().chunks(2) {
        act(&mut guide, taps.to_vec());
        guide = restarted(&guide);
    }
    guide.act(Action::Continue);
    assert!(restarted(&guide).request().is_some(), "the search is asked for again");
    act(&mut guide, [Action::Tap(0)]);
    game.follow(&mut guide, 4);
    game.assert_solved_by(&mut restarted(&guide));
}

#[test]
fn opening_the_puzzle_in_hand_keeps_its_place() {
    let mut guide = opened("4 1 3/7 2 5/0 8 6", "");
    act(&mut guide, [Action::Seek(2)]);
    let (board, goal) = guide.puzzle().unwrap();
    act(&mut guide, [Action::Open { board: board.to_string(), goal: goal.to_string() }]);
    assert_eq!(guide.follow().unwrap().done(), 2);
}
