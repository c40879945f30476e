//! Boards in images.

use std::fs;

use image::{Rgb, RgbImage, imageops};
use serde_json::json;

use crate::{SMALL, Sandbox};

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/pictures/balloons.jpg");

fn drawn(board: &str, options: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&[&["render", board, "--output", "board.png"], options].concat()).code, 0);
    sandbox
}

#[test]
fn a_picture_is_read_and_solved_with_the_finished_one_and_refused_without() {
    let sandbox = drawn(SMALL, &["--picture", PICTURE]);
    let scan = sandbox.run(&["scan", "board.png", "--picture", PICTURE]);
    for run in [
        sandbox.feed(&["check", "--json"], &scan.out),
        sandbox.run(&["solve", "board.png", "--picture", PICTURE, "--json"]),
    ] {
        assert_eq!((run.code, &run.records()[0]["board"]), (0, &json!(SMALL)), "{}", run.err);
    }
    let run = sandbox.run(&["solve", "board.png"]);
    assert!(run.code == 2 && run.err.contains("--picture"), "{}", run.err);
}

#[test]
fn a_doubtful_reading_is_printed_by_scan_and_stops_solve() {
    let sandbox = drawn("1 2 3/4 5 6/8 7 0", &[]);
    let run = sandbox.run(&["scan", "board.png", "--json"]);
    let record = &run.records()[0];
    assert_eq!(
        (run.code, &record["status"], &record["board"]),
        (2, &json!("doubtful"), &json!("1 2 3/4 5 6/8 7 0"))
    );
    assert_eq!(record["doubtful"].as_array().unwrap().len(), 2);
    let run = sandbox.run(&["solve", "board.png"]);
    assert!(run.code == 2 && run.err.contains("cannot be solved"), "{}", run.err);
}

#[test]
fn corners_are_in_the_pixels_of_the_file_however_large_it_is() {
    let sandbox = drawn(SMALL, &[]);
    let board = image::open(sandbox.path("board.png")).unwrap().into_rgb8();
    let mut large = RgbImage::from_pixel(3000, 2000, Rgb([40; 3]));
    imageops::replace(&mut large, &imageops::rotate90(&imageops::thumbnail(&board, 400, 400)), 2500, 1500);
    large.save(sandbox.path("large.bmp")).unwrap();
    let run =
        sandbox.run(&["scan", "large.bmp", "--corners", "2900,1500 2900,1900 2500,1900 2500,1500", "--json"]);
    let record = &run.records()[0];
    assert_eq!((run.code, &record["board"]), (0, &json!(SMALL)));
    let left: i32 = record["corners"].as_str().unwrap().split(',').next().unwrap().parse().unwrap();
    assert!((2860..=2910).contains(&left), "{record}");
}

#[test]
fn an_image_is_known_by_its_bytes_and_not_by_its_name() {
    let sandbox = drawn(SMALL, &[]);
    fs::rename(sandbox.path("board.png"), sandbox.path("shot")).unwrap();
    sandbox.write("text.png", &format!("BM homework\n{SMALL}\n"));
    let run = sandbox.run(&["check", "shot", "text.png", "--json"]);
    assert_eq!((run.code, run.records().len()), (0, 2), "{}", run.out);
}

#[test]
fn what_cannot_be_scanned_is_refused_with_its_cause() {
    let sandbox = drawn(SMALL, &[]);
    fs::write(sandbox.path("cut.png"), &fs::read(sandbox.path("board.png")).unwrap()[..300]).unwrap();
    sandbox.write("board.txt", SMALL);
    for (arguments, cause) in [
        (&["scan", "cut.png"][..], "damaged"),
        (&["solve", "cut.png"], "is an image, not text: the picture is damaged"),
        (&["scan", "board.txt"], "not a PNG"),
        (&["scan", PICTURE], "no board"),
        (&["scan", "board.png", "--picture", "gone.png"], "gone.png"),
        (&["scan", "board.png", "--corners", "1,2 3,4"], "four corners"),
        (&["scan", "board.png", "--corners", "0,0 0,99 99,99 99,0"], "clockwise"),
        (&["scan", "board.png", "--size", "13x13"], "12x12"),
        (&["solve", "board.txt", "--picture", PICTURE], "no input is an image"),
    ] {
        let run = sandbox.run(arguments);
        assert!(run.code == 2 && run.err.contains(cause), "{arguments:?}: {}", run.err);
    }
}
