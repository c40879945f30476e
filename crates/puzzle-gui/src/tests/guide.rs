//! "Solve my puzzle", beside a stand-in for the other game.

use iced::keyboard::key::Named::{ArrowLeft, ArrowRight, Escape, Space};
use image::{RgbaImage, imageops};
use puzzle_core::picture::Picture;
use puzzle_core::{BLANK, Board, Direction, Goal};

use super::pictures::drop_file;
use super::*;

/// A window of Simon Tatham's Fifteen, and the board in it.
const FIFTEEN: (&[u8], &str) =
    (include_bytes!("../../tests/fixtures/fifteen.png"), "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12");
/// A game that lacks its picture's first piece, as GNOME Taquin does.
const CATS: &str = "3 1 2/6 8 4/7 0 5";
const CELL: u32 = 100;

fn finished_picture() -> Picture {
    Picture::decode(crate::model::pictures::BUNDLED[1].2).unwrap().fitted(3 * CELL, 3 * CELL)
}

fn screenshot_of(board: &Board) -> Picture {
    let pieces = finished_picture().cut(&Goal::BlankFirst.board(board.size()), CELL);
    let mut window = RgbaImage::from_pixel(3 * CELL + 80, 3 * CELL + 80, [240, 240, 240, 255].into());
    imageops::replace(
        &mut window,
        &RgbaImage::from_pixel(3 * CELL, 3 * CELL, [20, 20, 20, 255].into()),
        40,
        40,
    );
    for (cell, &tile) in (0..).zip(board.tiles()).filter(|&(_, &tile)| tile != BLANK) {
        let piece = RgbaImage::from_raw(CELL, CELL, pieces[usize::from(tile)].rgba().to_vec()).unwrap();
        let [x, y] = [cell % 3, cell / 3].map(|place| i64::from(41 + place * CELL));
        imageops::replace(&mut window, &*imageops::crop_imm(&piece, 1, 1, CELL - 2, CELL - 2), x, y);
    }
    Picture::from_rgba(window.width(), window.height(), window.into_raw()).unwrap()
}

impl Rig {
    fn paste_image(&mut self, picture: Picture) {
        self.app.intake.clipboard = std::sync::Arc::new(move || Some(picture.clone()));
        self.command("v");
        self.settle();
    }

    fn confirm(&mut self) {
        self.click("Show me the moves");
        self.settle();
    }

    /// Clicks cells of the board that is worked on.
    fn tap(&mut self, cells: &[usize]) {
        for &cell in cells {
            let grid = *self.grids().last().unwrap();
            self.events(click_at(grid.logical(grid.cell(cell).unwrap()).center()));
        }
    }

    /// Does in the other game what the window says in words, and presses Space.
    fn follow(&mut self, other_game: &mut Board, most: usize) {
        let sentences = [
            "below the gap up",
            "above the gap down",
            "right of the gap to the left",
            "left of the gap to the right",
        ];
        for _ in 0..most {
            let text = self.text();
            let Some(way) =
                sentences.iter().position(|words| text.contains(&format!("Push the tile {words}.")))
            else {
                return;
            };
            other_game.slide(Direction::ALL[way]).unwrap();
            self.key(Space);
        }
    }

    #[track_caller]
    fn follow_to(&mut self, mut other_game: Board, goal: Goal) {
        self.follow(&mut other_game, 100);
        assert_eq!(other_game, goal.board(other_game.size()), "{}", self.text());
        self.shows("your puzzle is solved");
    }
}

#[test]
fn a_screenshot_with_numbers_takes_a_paste_and_a_confirmation() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.paste_image(Picture::decode(FIFTEEN.0).unwrap());
    rig.shows_each(&["Is this your board?", "Your image", "What was read"]);
    rig.confirm();
    rig.follow_to(FIFTEEN.1.parse().unwrap(), Goal::Standard);
    assert_eq!((&*rig.board(), rig.app.model.picture.is_some()), (FOUR_MOVES, false));
}

#[test]
fn a_screenshot_can_be_dropped_named_or_copied_as_a_file() {
    let mut rig = Rig::new(&[]);
    let path = rig.file("screen shot.png", FIFTEEN.0);
    drop_file(&mut rig, path.clone());
    rig.shows("Is this your board?");
    rig.click_each(&["New puzzle", "Play"]);
    rig.clipboard = Some(url::Url::from_file_path(&path).unwrap().into());
    rig.command("v");
    rig.settle();
    rig.shows("Is this your board?");
    rig.click("New puzzle");
    rig.restart(&[path.to_str().unwrap()]).shows("Is this your board?");
}

#[test]
fn a_picture_takes_one_more_paste_and_outlasts_a_slip_and_a_restart() {
    let (mut rig, mut cats) = (Rig::new(&[]), CATS.parse().unwrap());
    rig.paste_image(screenshot_of(&cats));
    rig.shows("Now paste the finished picture");
    rig.paste_image(finished_picture());
    rig.confirm();
    rig.follow(&mut cats, 3);
    let mut rig = rig.restart(&[]);
    rig.shows("Move 4 of");

    let meant = rig.app.model.guiding.guide().follow().unwrap().next_push().unwrap().direction;
    Direction::ALL.into_iter().find(|&way| way != meant && cats.slide(way).is_ok()).unwrap();
    rig.paste_image(screenshot_of(&cats));
    rig.follow_to(cats, Goal::BlankFirst);
}

#[test]
fn pieces_can_be_arranged_by_hand_and_a_slip_corrected_by_hand() {
    let (mut rig, mut cats): (_, Board) = (Rig::new(&[]), CATS.parse().unwrap());
    rig.paste_image(screenshot_of(&cats));
    rig.tap(&[0, 7, 3, 7, 4, 5, 6, 7, 5, 8]);
    rig.confirm();
    rig.follow(&mut cats, 2);
    let gap = cats.blank();
    Direction::ALL.into_iter().find(|&way| cats.slide(way).is_ok()).unwrap();
    rig.click("My board differs");
    rig.tap(&[gap, cats.blank()]);
    rig.confirm();
    rig.follow_to(cats, Goal::BlankFirst);
}

#[test]
fn only_an_unclear_image_is_asked_about() {
    let mut rig = Rig::new(&[]);
    let path = rig.file("bloom.jpg", crate::model::pictures::BUNDLED[3].2);
    drop_file(&mut rig, path);
    assert!(rig.app.model.picture.take().is_some() && !rig.app.intake.is_asking());

    rig.paste_image(finished_picture());
    rig.key(Escape);
    assert!(rig.app.model.picture.is_none() && !rig.app.intake.is_asking());
    rig.paste_image(finished_picture());
    rig.click("A picture to play with");
    rig.settle();
    let mut rig = rig.restart(&[]);
    assert_eq!(rig.app.model.picture.as_ref().unwrap().width(), 3 * CELL);

    rig.paste_image(finished_picture());
    rig.click("A puzzle to solve");
    rig.settle();
    rig.shows("Drag the four corners");
    let image = rig.collect(|candidate| match candidate {
        Candidate::Custom { state, .. } => state.downcast_ref::<iced::Rectangle>().copied(),
        _ => None,
    })[0];
    rig.events(click_at(Point::new(image.x + image.width * 0.9, image.y + image.height * 0.05)));
    let corner = rig.app.model.guiding.guide().corners().unwrap().1.corners[1];
    assert_eq!((corner.x.round(), corner.y.round()), (270.0, 15.0));
}

#[test]
fn a_typed_board_with_a_mistake_is_not_solved_as_it_stands() {
    let mut rig = Rig::new(&[]);
    rig.click("Solve my puzzle");
    rig.type_into("tiles", "1 2 3 4 6 5 7 0");
    rig.confirm();
    rig.shows("a tile was copied wrongly");
    rig.confirm();
    rig.tap(&[4, 5]);
    rig.confirm();
    rig.follow_to("1 2 3/4 5 6/7 0 8".parse().unwrap(), Goal::Standard);
}

#[test]
fn any_solution_can_be_followed_in_a_small_window() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.key(keyboard::key::Named::F5);
    rig.settle();
    rig.shows("Push the tile below the gap up.");
    rig.key(ArrowRight);
    rig.click("Follow step by step");
    assert!(rig.game().is_assisted());
    rig.size = Size::new(260.0, 400.0);
    rig.events([Event::Window(window::Event::Resized(rig.size))]);
    rig.letter("n");
    rig.key(ArrowRight);
    rig.key(ArrowLeft);
    rig.shows_each(&["Move 1 of 3 · proven shortest", "Full window"]);
    let window = iced::Rectangle::with_size(rig.size);
    assert!(rig.texts().iter().all(|(_, bounds)| bounds.is_within(&window)), "{:?}", rig.texts());
    assert!(rig.grids()[0].side() > 50.0 && rig.app.model.settings.window.is_none());
    rig.follow_to("1 2 3/0 5 6/4 7 8".parse().unwrap(), Goal::Standard);
}

#[test]
fn version_1_of_the_stored_flow_opens_where_it_was_left() {
    let rig = Rig::new(&[]);
    rig.file("guide.toml", include_str!("../../tests/fixtures/guide-v1.toml"));
    let mut rig = rig.restart(&[]);
    rig.shows("Move 2 of 2");
    rig.follow_to("1 2 3/4 5 6/7 0 8".parse().unwrap(), Goal::Standard);
}
