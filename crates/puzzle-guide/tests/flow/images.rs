//! From a screenshot to a solved game.

use puzzle_core::{Board, Metric};
use puzzle_guide::words::Key;
use puzzle_guide::{Action, Bitmap, Guide, Image, Point, Role, Step, Tool};

use crate::other_game::{CELL, MARGIN, OtherGame, painted};
use crate::{act, fault, sent, shown};

pub fn paste(guide: &mut Guide, image: Bitmap) {
    act(guide, [Action::Image(guide.role(), image)]);
}

/// Simon Tatham's Fifteen, and a screenshot of its window.
fn fifteen() -> (OtherGame, Bitmap) {
    let board: Board = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12".parse().unwrap();
    let picture = puzzle_core::picture::Picture::decode(include_bytes!("../fixtures/fifteen.png")).unwrap();
    let image = Image::new(picture.width(), picture.height(), picture.rgba().to_vec()).unwrap();
    (OtherGame::new(board.clone(), Board::standard(board.size()), 0), image.into())
}

fn begun_with_picture(game: &OtherGame) -> Guide {
    let mut guide = Guide::default();
    paste(&mut guide, game.screenshot());
    assert_eq!((guide.view().prompt.key, guide.view().main.action), (Key::GuideWantsPicture, None));
    paste(&mut guide, game.picture());
    act(&mut guide, [Action::Continue]);
    guide
}

pub fn begun_by_hand(game: &OtherGame) -> Guide {
    let mut guide = Guide::default();
    paste(&mut guide, game.screenshot());
    act(&mut guide, game.arranging().into_iter().chain([Action::Continue]));
    guide
}

#[test]
fn numbers_take_a_paste_and_a_confirmation_in_either_metric() {
    for &metric in Metric::ALL {
        let ((mut game, screenshot), mut guide) = (fifteen(), Guide::default());
        act(&mut guide, [Action::Metric(metric)]);
        paste(&mut guide, screenshot);
        assert_eq!((guide.step(), shown(&guide)), (Step::Check, game.board.to_string()));
        assert_eq!(guide.view().beside.unwrap().cells.len(), 16);
        act(&mut guide, [Action::Continue]);
        game.assert_solved_by(&mut guide);
        assert_eq!(guide.view().prompt.key, Key::GuideSolved);
    }
}

#[test]
fn a_picture_takes_one_more_paste_or_is_arranged_by_hand() {
    for (side, seed) in [(3, 1), (4, 2)] {
        for begin in [begun_with_picture, begun_by_hand] {
            let mut game = OtherGame::shuffled(side, seed);
            let mut guide = begin(&game);
            game.assert_solved_by(&mut guide);
        }
    }
}

#[test]
fn after_a_slip_and_a_restart_a_new_screenshot_is_enough() {
    for begin in [begun_with_picture, begun_by_hand] {
        let mut game = OtherGame::shuffled(4, 3);
        let mut guide = begin(&game);
        game.follow(&mut guide, 5);
        game.slip(&guide);
        let mut guide = Guide::from(sent(&guide.saved()));
        paste(&mut guide, game.screenshot());
        assert_eq!(guide.step(), Step::Follow, "{}", fault(&guide));
        game.assert_solved_by(&mut guide);
    }
}

#[test]
fn a_slip_can_be_corrected_by_two_taps() {
    let mut game = OtherGame::shuffled(3, 4);
    let mut guide = begun_with_picture(&game);
    game.follow(&mut guide, 3);
    act(&mut guide, [Action::Go(Step::Check), Action::Continue]);
    assert_eq!(guide.follow().unwrap().done(), 3, "looking changes nothing");
    let [gap, cell] = game.slip(&guide);
    act(&mut guide, [Action::Go(Step::Check), Action::Tap(gap), Action::Tap(cell), Action::Continue]);
    game.assert_solved_by(&mut guide);
}

#[test]
fn a_wrong_image_loses_nothing() {
    let (mut game, other) = (OtherGame::shuffled(3, 5), OtherGame::shuffled(3, 6));
    let mut guide = Guide::default();
    paste(&mut guide, game.screenshot());
    paste(&mut guide, other.picture());
    assert_eq!(guide.view().fault.unwrap().key, Key::GuideWrongPicture);
    paste(&mut guide, game.picture());
    act(&mut guide, [Action::Continue]);
    game.follow(&mut guide, 2);
    for image in [painted(200, |_, _| [9; 3]), other.screenshot()] {
        paste(&mut guide, image);
        assert_eq!(guide.step(), Step::Corners);
        act(&mut guide, [Action::Go(Step::Follow)]);
    }
    paste(&mut guide, fifteen().1);
    act(&mut guide, [Action::Restore, Action::New, Action::Restore]);
    assert_eq!(guide.follow().unwrap().done(), 2);
    game.assert_solved_by(&mut guide);
}

#[test]
fn corners_size_and_gap_can_be_given_by_hand() {
    let mut game = OtherGame::shuffled(3, 7);
    let mut guide = Guide::default();
    paste(&mut guide, game.screenshot());
    let (near, far) = (MARGIN as f32 + 2.0, (MARGIN + 3 * CELL) as f32 - 1.0);
    let place = |corners: [(f32, f32); 4]| {
        (0..4).map(move |at| Action::Corner(at, Point::new(corners[at].0, corners[at].1)))
    };
    act(&mut guide, [Action::Go(Step::Corners), Action::Size("13x13".parse().ok())]);
    assert_eq!(fault(&guide), "An image can be read up to 12×12.");
    act(&mut guide, place([(near, near), (far, far), (far, near), (near, far)]).chain([Action::Continue]));
    assert_eq!(guide.view().fault.unwrap().key, Key::GuideBadCorners);
    act(&mut guide, place([(near, near), (far, near), (far, far), (near, far)]));
    act(&mut guide, [Action::Size(Some(game.board.size())), Action::Continue]);
    for gap in [(game.board.blank() + 1) % 9, game.board.blank()] {
        act(&mut guide, [Action::Tool(Tool::Blank), Action::Tap(gap)]);
        assert_eq!(shown(&guide).find('0'), Some(2 * gap));
    }
    act(&mut guide, [Action::Image(Role::Picture, game.picture()), Action::Continue]);
    game.assert_solved_by(&mut guide);
}

#[test]
fn what_was_said_of_the_goal_outlasts_a_new_screenshot() {
    let ((_, screenshot), mut guide) = (fifteen(), Guide::default());
    paste(&mut guide, screenshot.clone());
    act(&mut guide, [Action::Go(Step::Goal), Action::Tool(Tool::Alike), Action::Tap(0), Action::Tap(1)]);
    act(&mut guide, [Action::Tool(Tool::Free), Action::Tap(14), Action::Continue, Action::Seek(4)]);
    paste(&mut guide, screenshot);
    assert_eq!(guide.puzzle().unwrap().1.to_string(), "1 1 3 4/5 6 7 8/9 10 11 12/13 14 ? 0");
    assert_eq!(guide.follow().unwrap().done(), 0);
}
