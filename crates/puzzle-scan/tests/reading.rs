//! Reads seeded scenes whose boards are known. `benches/accuracy.rs` reads many more.

mod scenes;

use std::sync::LazyLock;

use image::{Rgba, RgbaImage, imageops};
use puzzle_core::{Board, Scrambler, Size};
use puzzle_scan::{Doubt, Image, Kind, Point, Reading, ScanError, Scanner, shows_board};
use rand::{RngExt, SeedableRng};
use scenes::canvas::{Canvas, part, rect, rounded, text};
use scenes::game::Game;
use scenes::{Materials, Outcome, Random, Scene, Subject, image};

static MATERIALS: LazyLock<Materials> = LazyLock::new(Materials::bundled);

fn expect(outcome: Outcome, subject: Subject, seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let scene = Scene::new(subject, seed, &MATERIALS);
        assert_eq!(scene.judge(&scene.read()), outcome, "{subject:?} {seed}");
    }
}

fn game(size: Size) -> Game<'static> {
    Game::new(size, &MATERIALS, &mut Random::seed_from_u64(2))
}

fn read_numbers(board: &str) -> Reading {
    let board: Board = board.parse().unwrap();
    let screen = game(board.size()).with_numbers(&board, &Board::standard(board.size()));
    Scanner::new().read(&image(&screen.into_image())).unwrap()
}

/// A board of square tiles with thin gaps on a dark page, cut from the picture with no loss.
fn cut_up(picture: &RgbaImage, board: &Board) -> Image {
    let (size, side) = (board.size(), picture.width() / board.size().width() as u32);
    let corner = |cell: usize| <[usize; 2]>::from(size.position(cell)).map(|at| at as u32 * side);
    let mut screen =
        RgbaImage::from_pixel(picture.width() + 90, picture.height() + 140, Rgba([20, 20, 30, 255]));
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        let ([left, top], [x, y]) = (corner(usize::from(tile) - 1), corner(cell));
        let piece = imageops::crop_imm(picture, left + 1, top + 1, side - 2, side - 2);
        imageops::replace(&mut screen, &*piece, i64::from(x) + 41, i64::from(y) + 71);
    }
    image(&screen)
}

/// A 3×3 picture whose top row is plain sky, with a patch of this many levels in its middle piece.
fn under_plain_sky(patch: u8) -> RgbaImage {
    let mut picture = imageops::thumbnail(&MATERIALS.pictures[1], 300, 300);
    for (x, y, pixel) in picture.enumerate_pixels_mut().filter(|&(_, y, _)| y < 100) {
        let lift = if (120..180).contains(&x) && (20..80).contains(&y) { patch } else { 0 };
        *pixel = Rgba([120 + lift, 170 + lift, 230 + lift, 255]);
    }
    picture
}

#[test]
fn numbers_are_read_from_screens_badges_and_photographs() {
    expect(Outcome::Read, Subject::Numbers, 0..8);
    expect(Outcome::Read, Subject::Badges, 10..12);
    expect(Outcome::Read, Subject::PhotographedNumbers, 20..22);
}

#[test]
fn pieces_are_matched_to_a_picture() {
    expect(Outcome::Read, Subject::Picture, 32..37);
    expect(Outcome::Read, Subject::PhotographedPicture, 40..42);
}

#[test]
fn the_picture_may_be_a_screenshot_whose_surroundings_match_too() {
    expect(Outcome::Read, Subject::PictureFromScreenshot, 50..56);
}

#[test]
fn what_cannot_be_told_is_declined() {
    expect(Outcome::Declined, Subject::NoBoard, 60..63);
    expect(Outcome::Declined, Subject::NoPicture, 70..72);
    expect(Outcome::Declined, Subject::WrongPicture, 80..83);
}

#[test]
fn the_goal_has_its_blank_where_the_missing_number_belongs() {
    let (board, goal): (Board, Board) =
        ("3 1 2/4 0 5/6 7 8".parse().unwrap(), "0 1 2/3 4 5/6 7 8".parse().unwrap());
    let reading =
        Scanner::new().read(&image(&game(goal.size()).with_numbers(&board, &goal).into_image())).unwrap();
    assert_eq!((reading.kind, reading.doubt), (Kind::Numbers, None));
    assert_eq!(reading.tiles, [4, 2, 3, 5, 0, 6, 7, 8, 9]);
    assert_eq!(reading.puzzle().unwrap().goal().to_string(), "0 2 3/4 5 6/7 8 9");
}

#[test]
fn a_board_that_cannot_be_solved_is_doubted_and_not_mended() {
    let reading = read_numbers("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    assert_eq!((reading.doubt, reading.doubtful().len()), (Some(Doubt::Unsolvable), 2));
    assert_eq!(reading.tiles[12..], [13, 15, 14, 0]);
}

#[test]
fn a_board_that_is_partly_out_of_sight_is_never_sure() {
    let size = Size::new(4, 4).unwrap();
    let (game, goal) = (game(size), Board::standard(size));
    for seed in 0..3 {
        let mut screen = game.with_numbers(Scrambler::new(goal.clone(), seed).shuffle().start(), &goal);
        let (board, share) = (game.board, 0.25 * (seed + 1) as f32);
        let dialog = rect(board.left(), board.top(), board.width() * share, board.height() / 2.0);
        screen.fill(&rounded(dialog, 0.0), [200; 3]);
        assert!(
            !Scanner::new().read(&image(&screen.into_image())).is_ok_and(|reading| reading.is_sure()),
            "{seed}"
        );
    }
}

#[test]
fn a_zero_is_the_blank_only_if_no_cell_is_empty() {
    let is_sure = |labels: &str| {
        let mut canvas = Canvas::new(400, 400, [250; 3]);
        for (cell, label) in labels.split(' ').enumerate().filter(|&(_, label)| label != "_") {
            let place = (100.0 * (cell % 3 + 1) as f32, 100.0 * (cell / 3 + 1) as f32);
            canvas.fill(&text(&MATERIALS.fonts[0][0], label, 36.0, place), [0; 3]);
        }
        Scanner::new().read(&image(&canvas.into_image())).unwrap().is_sure()
    };
    assert!(is_sure("4 1 3 7 2 5 0 8 6") && !is_sure("4 1 3 7 2 5 0 _ 6"));
}

#[test]
fn a_few_numbers_in_the_corner_of_a_page_are_no_board() {
    let mut canvas = Canvas::new(900, 700, [250; 3]);
    for (label, place) in [("1", (40.0, 40.0)), ("2", (70.0, 40.0)), ("3", (70.0, 70.0))] {
        canvas.fill(&text(&MATERIALS.fonts[0][0], label, 12.0, place), [0; 3]);
    }
    let page = canvas.into_image();
    assert_eq!(Scanner::new().read(&image(&page)), Err(ScanError::NoBoard));
    let alone = Scanner::new().read(&image(&part(&page, rect(15.0, 15.0, 80.0, 80.0)))).unwrap();
    assert_eq!((alone.doubt, alone.tiles), (None, vec![1, 2, 0, 3]));
}

#[test]
fn a_solved_board_is_read_unless_it_is_small_enough_to_be_a_preview() {
    let goal = Board::standard(Size::new(3, 3).unwrap());
    let game = game(goal.size());
    let board = part(&game.with_numbers(&goal, &goal).into_image(), game.board);
    let small = imageops::thumbnail(&board, 200, 200);
    let mut screen = RgbaImage::new(800, 600);
    imageops::replace(&mut screen, &small, 560, 60);
    let is_sure = |screen: &RgbaImage| Scanner::new().read(&image(screen)).unwrap().is_sure();
    assert!(is_sure(&small) && !is_sure(&screen));
}

#[test]
fn tiles_are_identical_only_if_nothing_tells_them_apart() {
    let board: Board = "4 1 3/7 2 5/0 8 6".parse().unwrap();
    let read = |patch: u8| {
        let picture = under_plain_sky(patch);
        let reading = Scanner::new().picture(&image(&picture)).read(&cut_up(&picture, &board)).unwrap();
        assert!(reading.is_sure(), "{reading:?}");
        (reading.tiles, reading.goal)
    };
    assert_eq!(read(0), (vec![4, 1, 1, 7, 1, 5, 0, 8, 6], vec![1, 1, 1, 4, 5, 6, 7, 8, 0]));
    assert_eq!(read(2), (vec![4, 1, 1, 7, 2, 5, 0, 8, 6], vec![1, 2, 1, 4, 5, 6, 7, 8, 0]));
}

#[test]
fn the_picture_may_stand_beside_the_board_in_the_same_screenshot() {
    let picture = imageops::thumbnail(&MATERIALS.pictures[1], 300, 300);
    let board = cut_up(&picture, &"4 1 3/7 2 5/0 8 6".parse().unwrap());
    let mut screen = RgbaImage::from_pixel(640, board.height(), Rgba([20, 20, 30, 255]));
    imageops::replace(
        &mut screen,
        &RgbaImage::from_raw(board.width(), board.height(), board.rgba().into()).unwrap(),
        0,
        0,
    );
    imageops::replace(&mut screen, &imageops::thumbnail(&picture, 160, 160), 420, 110);
    let screen = image(&screen);
    let reading = Scanner::new().picture(&screen).read(&screen).unwrap();
    assert_eq!((reading.doubt, reading.tiles), (None, vec![4, 1, 3, 7, 2, 5, 0, 8, 6]));
}

#[test]
fn a_missing_piece_that_looks_like_another_leaves_the_goal_in_doubt() {
    let picture = imageops::flip_vertical(&under_plain_sky(0));
    let screen = cut_up(&picture, &"4 1 3/7 2 5/0 8 6".parse().unwrap());
    let reading = Scanner::new().picture(&image(&picture)).read(&screen).unwrap();
    assert_eq!((reading.doubt, reading.doubtful()), (Some(Doubt::MissingPiece), vec![6]));
    assert_eq!(reading.goal, [1, 2, 3, 4, 5, 6, 7, 7, 0]);
}

#[test]
fn tiles_that_are_not_read_come_with_their_grid_and_images() {
    let picture = imageops::thumbnail(&MATERIALS.pictures[1], 400, 400);
    let screen = cut_up(&picture, &"5 1 2 4/9 6 3 8/0 10 7 11/13 14 15 12".parse().unwrap());
    let Err(ScanError::NoNumbers(grid)) = Scanner::new().read(&screen) else { panic!("no grid") };
    assert_eq!((grid.size, grid.likely_blank(&screen)), (Size::new(4, 4).unwrap(), 8));
    for (found, (x, y)) in
        grid.corners.iter().zip([(40.0, 70.0), (440.0, 70.0), (440.0, 470.0), (40.0, 470.0)])
    {
        assert!((found.x - x).abs() < 2.0 && (found.y - y).abs() < 2.0, "{grid:?}");
    }
    // Tile 1 is in the second cell.
    let cell = &grid.cut(&screen)[1];
    let middle = 4 * (50 * cell.width() as usize + 50);
    assert!(cell.rgba()[middle..].iter().zip(picture.get_pixel(50, 50).0).all(|(a, b)| a.abs_diff(b) < 12));
    assert!(shows_board(&screen) && !shows_board(&image(&picture)));
}

#[test]
fn no_image_or_corners_cause_a_panic_or_a_sure_reading() {
    let mut random = Random::seed_from_u64(1);
    let mut noise = || {
        let [width, height] = [(); 2].map(|()| 2.0_f32.powf(random.random_range(0.0..8.0)) as u32);
        let (grain, seed) = (random.random_range(1..40), random.random::<u32>());
        let level = |x: u32, y: u32| {
            ((x / grain * 7919 + y / grain * 104_729) ^ seed).wrapping_mul(2_654_435_761) >> 24
        };
        image(&RgbaImage::from_fn(width, height, |x, y| {
            Rgba([level(x, y) as u8, level(y, x) as u8, 90, 255])
        }))
    };
    let pairs: Vec<[Image; 2]> = (0..120).map(|_| [noise(), noise()]).collect();
    for [screen, picture] in &pairs {
        let (width, height) = (screen.width() as f32, screen.height() as f32);
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| {
            Point::new(
                (x + random.random_range(-0.5..0.5)) * width,
                (y + random.random_range(-0.5..0.5)) * height,
            )
        });
        let size = Size::new(random.random_range(1..14), random.random_range(1..14)).ok();
        let scanner = Scanner::new()
            .picture(random.random_bool(0.6).then_some(picture))
            .corners(random.random_bool(0.5).then_some(corners))
            .size(size.filter(|_| random.random()));
        match scanner.read(screen) {
            Ok(reading) => assert!(!reading.is_sure(), "{scanner:?}"),
            Err(error) => {
                assert!(error.grid().is_none_or(|grid| grid.likely_blank(screen) < grid.size.cells()))
            }
        }
    }
}

#[test]
fn unsound_corners_and_sizes_are_named() {
    let screen = image(&RgbaImage::new(100, 100));
    let with = |corners: [(f32, f32); 4]| {
        Scanner::new().corners(corners.map(|(x, y)| Point::new(x, y))).read(&screen)
    };
    assert_eq!(with([(0.0, 0.0), (0.0, 90.0), (90.0, 90.0), (90.0, 0.0)]), Err(ScanError::BadCorners));
    assert_eq!(with([(0.0, 0.0), (900.0, 0.0), (90.0, 90.0), (0.0, 90.0)]), Err(ScanError::BadCorners));
    assert_eq!(with([(f32::NAN, 0.0), (90.0, 0.0), (90.0, 90.0), (0.0, 90.0)]), Err(ScanError::BadCorners));
    assert_eq!(Scanner::new().size(Size::new(13, 3).ok()).read(&screen), Err(ScanError::TooManyCells));
}
