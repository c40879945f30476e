use std::io::Cursor;

use iced::advanced::renderer::{Headless, Style};
use iced::keyboard::key::Named::{ArrowLeft, ArrowUp};
use iced::{Color, Rectangle, Renderer};
use iced_test::runtime::user_interface::{Cache, UserInterface};
use image::{GenericImageView, ImageFormat, Rgba, RgbaImage};

use super::*;

const FLAT: Rgba<u8> = Rgba([200, 30, 160, 255]);

fn flat_png() -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::DynamicImage::from(RgbaImage::from_pixel(1001, 997, FLAT))
        .write_to(&mut bytes, ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

pub fn drop_file(rig: &mut Rig, path: PathBuf) {
    rig.events([Event::Window(window::Event::FileDropped(path))]);
    rig.settle();
}

/// The pixels that the main board's cells cover.
pub fn board_pixels(rig: &Rig) -> RgbaImage {
    let (grid, scale) = (rig.grids()[0], rig.app.scale);
    let mut renderer = Renderer::new(fonts::REGULAR, fonts::settings().default_text_size);
    let mut interface =
        UserInterface::build(rig.app.view(rig.window()), rig.size, Cache::new(), &mut renderer);
    interface.draw(&mut renderer, &rig.app.theme(), &Style::default(), mouse::Cursor::Unavailable);
    let (width, height) = ((rig.size.width * scale) as u32, (rig.size.height * scale) as u32);
    let window = RgbaImage::from_raw(
        width,
        height,
        renderer.screenshot(Size::new(width, height), scale, Color::WHITE),
    );
    let cells: Rectangle<u32> = grid.tray().shrink(grid.rim()).snap().unwrap();
    window.unwrap().view(cells.x, cells.y, cells.width, cells.height).to_image()
}

#[test]
fn a_finished_picture_shows_no_seam_pixel() {
    let png = flat_png();
    for side in [13, 40] {
        let mut rig =
            Rig::new(&[&puzzle_core::Board::standard(format!("{side}x{side}").parse().unwrap()).to_string()]);
        rig.size = Size::new(900.0, 641.0);
        let path = rig.file("flat.png", &png);
        drop_file(&mut rig, path);
        for scale in [1.0, 1.25, 1.5] {
            rig.events([Event::Window(window::Event::Rescaled(scale))]);
            let pixels = board_pixels(&rig);
            let seams = pixels.pixels().filter(|&&pixel| pixel != FLAT).count();
            assert_eq!((seams, pixels.width() / side > 8), (0, true), "{side}x{side} at {scale}");
        }
    }
}

#[test]
fn the_missing_piece_fades_in_to_complete_the_picture_exactly() {
    let mut rig = Rig::new(&["1 2 3/4 0 5"]);
    (rig.size, rig.app.scale) = (Size::new(700.0, 500.0), 1.25);
    rig.click("Pictures");
    rig.settle();
    rig.click("Dusk");
    rig.settle();
    rig.click("Play");
    rig.shows("Whole picture");
    let plain = board_pixels(&rig);
    rig.click_each(&["Pictures", "Numbers over the picture", "Play"]);
    assert!(board_pixels(&rig) != plain);

    rig.key(ArrowLeft);
    assert_eq!(rig.app.model.session.player().missing_piece(), 0.0);
    rig.wait(400);
    assert!((0.1..0.9).contains(&rig.app.model.session.player().missing_piece()));
    rig.wait(1000);
    let pixels = board_pixels(&rig);
    assert!(
        pixels.as_raw()
            == crate::model::pictures::load(
                &crate::store::PictureSource::Bundled("Dusk".into()),
                Path::new("")
            )
            .unwrap()
            .fitted(pixels.width(), pixels.height())
            .rgba()
    );
}

#[test]
fn a_bad_file_gets_a_message_and_loses_nothing() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    let png = flat_png();
    let good = rig.file("good.png", &png);
    drop_file(&mut rig, good);
    rig.key(ArrowUp);
    let huge = rig.file("huge.png", &png);
    std::fs::File::options().write(true).open(&huge).unwrap().set_len(1 << 30).unwrap();
    for (path, cause) in [
        (rig.file("cut.png", &png[..png.len() / 2]), "Cannot open cut.png: the picture is damaged"),
        (rig.file("text.jpg", "1 2/0 3"), "not a PNG, JPEG"),
        (huge, "too large"),
        (rig.data.path().to_owned(), "not a file"),
        (rig.data.path().join("gone.png"), "Cannot open gone.png"),
    ] {
        drop_file(&mut rig, path);
        rig.shows(cause);
        rig.is("Playing");
        assert_eq!((rig.game().moves(), rig.app.model.picture.as_ref().unwrap().width()), (1, 1001));
    }
}

#[test]
fn a_picture_lasts_until_it_is_cleared() {
    let rig = Rig::new(&[]);
    let path = rig.file("flat.png", flat_png());
    let mut rig = rig.restart(&["--picture", path.to_str().unwrap()]).restart(&[]);
    assert!(rig.app.model.picture.is_some());
    rig.click("Pictures");
    rig.settle();
    rig.click("Numbers");
    assert!(rig.restart(&[]).app.model.picture.is_none());
}

#[test]
fn while_playing_tile_edges_and_the_blank_show_on_white_and_on_black() {
    for (shade, is_dark) in [(252, false), (8, true)] {
        let mut rig = Rig::new(&[FOUR_MOVES]);
        rig.app.model.settings.dark = Some(is_dark);
        let path = rig.data.path().join("flat.png");
        image::GrayImage::from_pixel(64, 64, [shade].into()).save(&path).unwrap();
        drop_file(&mut rig, path);
        let pixels = board_pixels(&rig);
        let side = pixels.width() / 3;
        let contrast = |xs: std::ops::Range<u32>, y| {
            xs.map(|x| pixels.get_pixel(x, y)[1].abs_diff(shade)).max().unwrap()
        };
        assert!(contrast(2 * side - 2..2 * side + 2, side * 3 / 2) > 40, "an edge on {shade}");
        assert!(contrast(4..side - 4, side / 2) > 100, "the blank on {shade}");
    }
}

#[test]
fn a_picture_does_not_hide_an_unusual_goal() {
    let mut rig = Rig::new(&["--size", "3x3", "--goal", "snail"]);
    let path = rig.file("flat.png", flat_png());
    drop_file(&mut rig, path);
    rig.shows("Whole picture|Goal");
    assert_eq!(rig.grids().len(), 2);
}

#[test]
fn an_imported_picture_outlives_its_file_and_so_does_one_that_an_earlier_release_pointed_to() {
    for is_earlier in [false, true] {
        let mut rig = Rig::new(&[]);
        let path = rig.file("flat.png", flat_png());
        if is_earlier {
            rig.file("settings.toml", format!("version = 1\n[picture]\nfile = '{}'", path.display()));
            rig = rig.restart(&[]);
        } else {
            drop_file(&mut rig, path.clone());
        }
        std::fs::remove_file(path).unwrap();
        let mut rig = rig.restart(&[]);
        assert!(rig.app.model.picture.is_some());
        rig.open(Place::Pictures);
        rig.click_each(&["Numbers", "Your own"]);
        rig.settle();
        assert!(rig.app.model.picture.is_some());
    }
}

#[test]
fn a_hint_on_a_picture_names_no_number_unless_the_numbers_are_shown() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    let path = rig.file("flat.png", flat_png());
    drop_file(&mut rig, path);
    let badge = |rig: &Rig| board_pixels(rig).pixels().filter(|pixel| pixel.0 == [255; 4]).count();
    rig.letter("h");
    rig.settle();
    rig.shows("Slide the outlined piece up");
    assert_eq!(badge(&rig), 0);
    rig.letter("g");
    assert!(badge(&rig) > 0, "an explanation names tiles, so they show their numbers");
}

#[test]
fn with_no_file_dialog_the_other_ways_in_are_offered() {
    let mut rig = Rig::new(&[]);
    rig.command("o");
    assert!(!rig.text().contains("If no dialog opened"));
    rig.settle();
    rig.shows("If no dialog opened, type the file's path below");
}
