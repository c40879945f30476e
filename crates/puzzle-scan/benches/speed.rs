//! The time to read a phone's screenshot, over the time to decode it: `cargo bench -p puzzle-scan --bench speed`

#[path = "../tests/scenes/mod.rs"]
mod scenes;

use std::hint::black_box;
use std::io::Cursor;
use std::time::{Duration, Instant};

use image::{DynamicImage, ImageFormat};
use puzzle_core::picture::Picture;
use puzzle_scan::Scanner;
use scenes::{Materials, Scene, Subject, camera};

const SCENES: usize = 12;

fn main() {
    let materials = Materials::bundled();
    println!(
        "| scene | format | decoding, ms | reading, ms | median ratio | worst ratio |\n|---|---|---|---|---|---|"
    );
    for subject in [Subject::Numbers, Subject::Picture, Subject::PictureFromScreenshot, Subject::NoBoard] {
        let is_phone = |scene: &Scene| scene.screen.height() > 2000;
        let all = (0..).map(|seed| Scene::new(subject, seed, &materials));
        let scenes: Vec<Scene> = all.filter(is_phone).take(SCENES).collect();
        for format in [ImageFormat::Png, ImageFormat::Jpeg] {
            let times: Vec<(f64, f64)> = scenes.iter().map(|scene| measure(scene, format)).collect();
            let sorted = |figure: fn(&(f64, f64)) -> f64| {
                let mut figures: Vec<f64> = times.iter().map(figure).collect();
                figures.sort_by(f64::total_cmp);
                figures
            };
            let [decoding, reading] =
                [sorted(|time| time.0), sorted(|time| time.1)].map(|all| all[SCENES / 2]);
            let ratios = sorted(|time| time.1 / time.0);
            let (median, worst) = (ratios[SCENES / 2], ratios[SCENES - 1]);
            println!(
                "| {subject:?} | {format:?} | {decoding:.1} | {reading:.0} | {median:.1} | {worst:.1} |"
            );
        }
    }
}

/// The milliseconds to decode the screenshot, and to read it.
fn measure(scene: &Scene, format: ImageFormat) -> (f64, f64) {
    let mut bytes = Vec::new();
    if format == ImageFormat::Jpeg {
        bytes = camera::jpeg(&scene.screen, 90);
    } else {
        DynamicImage::from(scene.screen.clone())
            .into_rgb8()
            .write_to(&mut Cursor::new(&mut bytes), format)
            .unwrap();
    }
    let decode = || Picture::decode(&bytes).unwrap();
    let (screen, picture) = (decode().into(), scene.picture.as_ref().map(scenes::image));
    (least_time(decode), least_time(|| Scanner::new().picture(picture.as_ref()).read(&screen)))
}

fn least_time<T>(work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..2).map(time).fold(Duration::MAX, Duration::min).as_secs_f64() * 1000.0
}
