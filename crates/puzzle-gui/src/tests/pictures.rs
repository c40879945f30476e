use std::io::Cursor;

use iced::advanced::renderer::{Headless, Style};
use iced::keyboard::key::Named::{ArrowLeft, ArrowUp};
use iced::{Color, Rectangle, Renderer};
use iced_test::runtime::user_interface::{Cache, UserInterface};
use image::{GenericImageView, ImageFormat, Rgba, RgbaImage};

use super::*;
use crate::assets;

const FLAT: Rgba<u8> = Rgba([200, 30, 160, 255]);

fn flat_png() -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::DynamicImage::from(RgbaImage::from_pixel(1001, 997, FLAT))
        .write_to(&mut bytes, ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

fn drop_file(rig: &mut Rig, path: PathBuf) {
    rig.events([Event::Window(window::Event::FileDropped(path))]);
    rig.settle();
}

/// The pixels that the main board's cells cover.
fn board_pixels(rig: &Rig) -> RgbaImage {
    let (grid, scale) = (rig.grids()[0], rig.app.scale);
    let mut renderer = Renderer::new(assets::REGULAR, view::settings().default_text_size);
    let mut interface = UserInterface::build(view::main(&rig.app), rig.size, Cache::new(), &mut renderer);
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
fn a_flat_picture_shows_no_seam_pixel() {
    let png = flat_png();
    for side in [13, 40] {
        let mut rig = Rig::new(&["--size", &format!("{side}x{side}"), "--seed", "1"]);
        rig.size = Size::new(900.0, 641.0);
        let path = rig.file("flat.png", &png);
        drop_file(&mut rig, path);
        for scale in [1.0, 1.25, 1.5] {
            rig.events([Event::Window(window::Event::Rescaled(scale))]);
            let pixels = board_pixels(&rig);
            let (cell, blank) = (pixels.width() / side, rig.app.game().board().blank() as u32);
            // The blank and the outline that makes it easy to find.
            let near = |at: u32, index: u32| (at + 2).wrapping_sub(index * cell) < cell + 4;
            let in_blank = |x, y| near(x, blank % side) && near(y, blank / side);
            let seams =
                pixels.enumerate_pixels().filter(|&(x, y, &pixel)| pixel != FLAT && !in_blank(x, y)).count();
            assert_eq!((seams, cell > 8), (0, true), "{side}x{side} at {scale}");
        }
    }
}

#[test]
fn the_missing_piece_fades_in_to_complete_the_picture_exactly() {
    let mut rig = Rig::new(&["1 2 3/4 0 5"]);
    (rig.size, rig.app.scale) = (Size::new(700.0, 500.0), 1.25);
    rig.click("Picture");
    rig.settle();
    rig.click("Dusk");
    rig.settle();
    rig.shows("Whole picture");
    let plain = board_pixels(&rig);
    rig.click("Numbers over the picture");
    assert!(board_pixels(&rig) != plain);

    rig.key(ArrowLeft);
    assert_eq!(rig.app.missing_piece(), 0.0);
    rig.app.now += std::time::Duration::from_millis(400);
    assert!((0.1..0.9).contains(&rig.app.missing_piece()));
    rig.app.now += std::time::Duration::from_secs(1);
    let pixels = board_pixels(&rig);
    assert!(
        pixels.as_raw() == assets::picture("Dusk").unwrap().fitted(pixels.width(), pixels.height()).rgba()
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
        (rig.file("cut.png", &png[..png.len() / 2]), "Cannot open cut.png. The picture is damaged"),
        (rig.file("text.jpg", "1 2/0 3"), "not a PNG, JPEG"),
        (huge, "too large"),
        (rig.data.path().to_owned(), "not a file"),
        (rig.data.path().join("gone.png"), "Cannot open gone.png"),
    ] {
        drop_file(&mut rig, path);
        rig.shows(cause);
        rig.is("Playing");
        assert_eq!((rig.app.game().moves(), rig.app.files.picture.as_ref().unwrap().width()), (1, 1001));
    }
}

#[test]
fn a_picture_lasts_until_it_is_cleared() {
    let rig = Rig::new(&[]);
    let path = rig.file("flat.png", flat_png());
    let mut rig = rig.restart(&["--picture", path.to_str().unwrap()]).restart(&[]);
    assert!(rig.app.files.picture.is_some());
    rig.click("Picture");
    rig.settle();
    assert_eq!(rig.app.files.gallery.len(), assets::PICTURES.len());
    rig.click("Clear");
    assert!(rig.restart(&[]).app.files.picture.is_none());
    assert!(assets::icon().is_some());
}
