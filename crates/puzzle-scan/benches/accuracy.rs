//! How many seeded scenes are read: `cargo bench -p puzzle-scan --bench accuracy [-- SEED | FROM..TO]...`
//!
//! Scenes that are not read are saved under `target/tmp`. It fails if any is wrong and sure.

#[path = "../tests/scenes/mod.rs"]
mod scenes;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;

use scenes::{Materials, Outcome, Scene, Subject};

/// Debian's packages of fonts that the network has not seen, and the folder of each.
const FONTS: [(&str, &str); 16] = [
    ("fonts-cantarell", "opentype/cantarell"),
    ("fonts-clear-sans", "truetype/clear-sans"),
    ("fonts-courier-prime", "opentype/courier-prime"),
    ("fonts-crosextra-caladea", "truetype/crosextra"),
    ("fonts-go", "fonts-go"),
    ("fonts-inconsolata", "truetype/inconsolata"),
    ("fonts-inter", "opentype/inter"),
    ("fonts-jetbrains-mono", "truetype/jetbrains-mono"),
    ("fonts-karla", "truetype/karla"),
    ("fonts-manrope", "truetype/manrope"),
    ("fonts-oxygen", "truetype/oxygen"),
    ("fonts-paratype", "truetype/paratype"),
    ("fonts-quattrocento", "opentype/quattrocento"),
    ("fonts-quicksand", "truetype/quicksand"),
    ("fonts-sil-charis", "truetype/charis"),
    ("fonts-sora", "opentype/sora"),
];
/// From Debian's `mate-backgrounds`.
const PHOTOGRAPHS: &str = "/usr/share/backgrounds/mate/nature";

/// Seeds take these in turn.
const SUBJECTS: [Subject; 20] = {
    use Subject::*;
    [
        Numbers,
        Picture,
        Numbers,
        PhotographedNumbers,
        Numbers,
        PictureFromScreenshot,
        Numbers,
        NoBoard,
        Numbers,
        Picture,
        Badges,
        Numbers,
        PhotographedPicture,
        Picture,
        NoPicture,
        Numbers,
        PictureFromScreenshot,
        PhotographedNumbers,
        Numbers,
        WrongPicture,
    ]
};

fn main() -> ExitCode {
    let mut materials = Materials::bundled();
    let family = |(package, folder): (&str, &str)| {
        let folder = Path::new("/usr/share/fonts").join(folder);
        assert!(folder.is_dir(), "install {package}");
        scenes::files(&folder).filter(|path| path.extension().is_some_and(|end| end == "ttf" || end == "otf"))
    };
    materials.fonts = FONTS.map(|package| family(package).map(scenes::font).collect()).into();
    materials.pictures.extend(scenes::files(Path::new(PHOTOGRAPHS)).map(scenes::picture));

    let mut counts: BTreeMap<Subject, [u32; 4]> = BTreeMap::new();
    for seed in seeds() {
        let scene = Scene::new(SUBJECTS[seed as usize % SUBJECTS.len()], seed, &materials);
        let result = scene.read();
        let outcome = scene.judge(&result);
        counts.entry(scene.subject).or_default()[outcome as usize] += 1;
        if outcome != if scene.subject.is_readable() { Outcome::Read } else { Outcome::Declined } {
            let found = match &result {
                Ok(best) => format!("{} {:?}, right: {}", best.size(), best.doubt, scene.agrees(best)),
                Err(error) => error.to_string(),
            };
            println!("{seed}: {} {:?} is {outcome:?}: {found}", scene.goal.size(), scene.subject);
            save(&scene, seed);
        }
    }
    println!("\n| scene | read | doubtful | declined | wrong and sure |\n|---|---|---|---|---|");
    for (subject, [read, doubtful, declined, wrong]) in &counts {
        println!("| {subject:?} | {read} | {doubtful} | {declined} | {wrong} |");
    }
    ExitCode::from(u8::from(counts.values().any(|counts| counts[Outcome::WrongAndSure as usize] > 0)))
}

/// The default seeds are kept for measuring. Tune on others.
fn seeds() -> Vec<u64> {
    let number = |text: &str| text.parse::<u64>().expect("a seed is a whole number");
    let range = |text: String| match text.split_once("..") {
        Some((from, to)) => number(from)..number(to),
        None => number(&text)..number(&text) + 1,
    };
    let given: Vec<u64> = std::env::args().skip(1).filter(|text| text != "--bench").flat_map(range).collect();
    if given.is_empty() { (200_000..200_600).collect() } else { given }
}

fn save(scene: &Scene, seed: u64) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    scene.screen.save(folder.join(format!("scene-{seed}.png"))).unwrap();
    if let Some(picture) = &scene.picture {
        picture.save(folder.join(format!("scene-{seed}-picture.png"))).unwrap();
    }
}
