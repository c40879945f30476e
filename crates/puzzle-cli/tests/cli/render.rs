use std::fs::File;
use std::io::BufReader;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Rgb, RgbImage, RgbaImage};

use crate::{SMALL, Sandbox};

fn png(sandbox: &Sandbox, options: &[&str]) -> RgbaImage {
    sandbox
        .run(&[&["render", "--output", "out.png", "--tile-size", "48"], options].concat())
        .assert(0, "out.png");
    image::open(sandbox.path("out.png")).unwrap().into_rgba8()
}

/// The share of pixels that differ by more than a GIF's palette explains.
fn difference(a: &RgbaImage, b: &RgbaImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let differ =
        a.pixels().zip(b.pixels()).filter(|(a, b)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 40));
    differ.count() as f64 / a.pixels().len() as f64
}

#[test]
fn a_gif_runs_from_the_start_to_the_goal() {
    let sandbox = Sandbox::new();
    let (start, goal) = (png(&sandbox, &[SMALL]), png(&sandbox, &["1 2 3/4 5 6/7 8 0"]));
    assert_eq!(png(&sandbox, &[SMALL, "--moves", "DRU2L2"]), goal);
    sandbox.run(&["render", SMALL, "--output", "out.GIF", "--tile-size", "48"]).assert(0, "6 moves");
    let decoder = GifDecoder::new(BufReader::new(File::open(sandbox.path("out.GIF")).unwrap())).unwrap();
    let frames = decoder.into_frames().collect_frames().unwrap();
    assert!(frames.len() > 6 && difference(&start, &goal) > 0.1);
    assert!(difference(frames[0].buffer(), &start) < 0.001);
    assert!(difference(frames.last().unwrap().buffer(), &goal) < 0.001);
}

#[test]
fn each_tile_carries_its_piece_of_the_picture() {
    let sandbox = Sandbox::new();
    let quarters = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]];
    let picture = RgbImage::from_fn(80, 80, |x, y| Rgb(quarters[(y / 40 * 2 + x / 40) as usize]));
    picture.save(sandbox.path("quarters.png")).unwrap();
    let drawn = png(&sandbox, &["3 1/0 2", "--picture", "quarters.png"]);
    let centres = [(28, 28), (76, 28), (76, 76)].map(|(x, y)| drawn.get_pixel(x, y).0[..3].to_vec());
    assert_eq!(centres, [quarters[2], quarters[0], quarters[1]]);
}

#[test]
fn a_refusal_leaves_the_old_file_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("old.gif", "old");
    for (options, code, words) in [
        (&["2 1/3 0"][..], 1, "--nearest"),
        (&[SMALL, "--moves", "DD"], 2, "move 2 is illegal"),
        (&[SMALL, "--picture", "old.gif"], 2, "not a PNG"),
        (&[SMALL, SMALL], 2, "several boards"),
        (&["--level", "century", "--tile-size", "1000"], 2, "at most 819"),
        (&[SMALL, "--moves", &"LR".repeat(10_001)], 2, "too many"),
    ] {
        sandbox.run(&[&["render", "--output", "old.gif"], options].concat()).assert(code, words);
        assert_eq!(std::fs::read_to_string(sandbox.path("old.gif")).unwrap(), "old");
    }
    sandbox.run(&["render", SMALL, "--output", "board.svg"]).assert(2, ".png or .gif");
}
