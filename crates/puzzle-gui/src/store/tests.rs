use std::fs;
use std::path::Path;
use std::time::Instant;

use futures_executor::block_on;
use puzzle_core::play::{Category, Game, Origin};
use puzzle_core::{Direction, Goal, Metric, Scrambler, Size};
use puzzle_solvers::Strategy;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tempfile::tempdir;

use super::*;
use crate::i18n::{Key, phrase};

const FIXTURES: [(&str, &str); 3] = [
    (Settings::FILE, include_str!("../../tests/fixtures/settings-v1.toml")),
    (Records::FILE, include_str!("../../tests/fixtures/records-v1.toml")),
    (Games::FILE, include_str!("../../tests/fixtures/game-v1.toml")),
];

fn three() -> Category {
    Category::Size(Size::new(3, 3).unwrap())
}

fn score(millis: u64) -> Score {
    Score { category: three(), time: Duration::from_millis(millis), moves: 30, slides: 20 }
}

fn open(folder: &Path) -> Store {
    Store::open(folder.to_owned()).0
}

fn stored(folder: &Path) -> Stored {
    Store::open(folder.to_owned()).1
}

fn save(store: &Store, changes: Changes) -> Receipt {
    block_on(store.save(changes)).unwrap()
}

fn add_score(store: &Store, millis: u64) {
    drop(store.save(Changes { feats: vec![Feat::Score(score(millis))], ..Changes::default() }));
}

fn save_everything(store: &Store) -> Receipt {
    let history = History::new(Game::new(
        Scrambler::new(Goal::Standard.board(Size::default()), 1).shuffle(),
        Origin::Random(1),
    ));
    let games = Some(Games::of(&history, Instant::now()));
    save(
        store,
        Changes {
            settings: Some(Settings::default()),
            games,
            guide: None,
            feats: vec![Feat::Score(score(1))],
        },
    )
}

#[test]
fn files_of_version_1_open() {
    let (folder, now) = (tempdir().unwrap(), Instant::now());
    FIXTURES.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let Stored { settings, records, history, problems, .. } = stored(folder.path());
    assert_eq!(problems, []);
    assert_eq!((settings.strategy(), settings.time_limit().as_secs()), (Strategy::WeightedAStar, 30));
    assert_eq!(settings.picture, Some(PictureSource::Bundled("Orbit".to_owned())));
    assert_eq!(records.get(&three(), Metric::Single).average(5), Some(Duration::from_millis(10_500)));
    assert_eq!(
        records.get(&Category::Level("01-first-steps".to_owned()), Metric::Single).fewest_moves,
        Some(6)
    );
    let history = history.unwrap();
    assert_eq!(history.game().board().to_string(), "1 2 3/4 5 6/0 7 8");
    assert_eq!(
        (history.game().origin(), history.game().elapsed(now).as_millis()),
        (&Origin::Random(u64::MAX), 4500)
    );
    assert_eq!(history.replaced()[0].origin(), &Origin::Level("mine".to_owned()));

    let printed = [file::print(&settings), file::print(&records), file::print(&Games::of(&history, now))];
    for (printed, (_, fixture)) in printed.into_iter().zip(FIXTURES) {
        assert_eq!(
            printed.unwrap().parse::<toml::Table>(),
            fixture.parse(),
            "no field is renamed or dropped"
        );
    }
}

#[test]
fn a_series_and_the_records_of_variants_open_and_are_written_alike() {
    use puzzle_core::play::Variant;
    let fixtures = [
        include_str!("../../tests/fixtures/game-v1-series.toml"),
        include_str!("../../tests/fixtures/records-v1-variants.toml"),
    ];
    let history = file::parse::<Games>(fixtures[0].as_bytes()).unwrap().resume().unwrap();
    let game = history.game();
    assert_eq!(
        (game.boards(), game.length(Metric::Single), game.recording().time().as_millis()),
        (3, 2, 600)
    );
    let records: Records = file::parse(fixtures[1].as_bytes()).unwrap();
    let relay = records.get(&Category::Variant(Variant::Relay, Size::default()), Metric::Multi);
    assert_eq!((relay.fewest_moves, relay.best_averages), (Some(80), [Some(Duration::from_secs(32)), None]));
    for (printed, fixture) in
        [file::print(&Games::of(&history, Instant::now())), file::print(&records)].into_iter().zip(fixtures)
    {
        assert_eq!(printed.unwrap().parse::<toml::Table>(), fixture.parse());
    }
}

#[test]
fn whatever_is_saved_comes_back() {
    let now = Instant::now();
    for seed in 0..40 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let id: String = (0..6)
            .map(|_| ['a', '.', '"', '\n', '\\', ' ', 'é', '\u{7f}'][rng.next_u64() as usize % 8])
            .collect();
        let origin = [
            Origin::Random(rng.next_u64()),
            Origin::Seeded(u64::MAX),
            Origin::Level(id.clone()),
            Origin::Custom,
        ];
        let mut below = |bound: usize| rng.next_u64() as usize % bound;
        let size = Size::new(2 + below(9), 2 + below(9)).unwrap();
        let puzzle = Scrambler::new(Goal::ALL[below(3)].board(size), seed).shuffle();
        let mut game = Game::new(puzzle, origin[below(4)].clone());
        for step in 0..below(300) {
            let now = now + Duration::from_millis(step as u64);
            _ = [game.slide(Direction::ALL[below(4)], now), game.slide_from(below(size.cells()), now)];
            (0..below(3) / 2).for_each(|_| _ = game.undo(now));
        }
        let later = now + Duration::from_secs(1);
        let picture = Some(PictureSource::File(id.clone().into()));
        let settings = Settings { size, picture, speed: below(256) as u8, ..Settings::default() };

        let folder = tempdir().unwrap();
        let changes = Changes {
            settings: Some(settings.clone()),
            games: Some(Games::of(&History::new(game.clone()), later)),
            guide: None,
            feats: vec![Feat::Score(Score { category: Category::Level(id), ..score(below(1 << 30) as u64) })],
        };
        let written = save(&open(folder.path()), changes).records;
        let Stored { records, settings: found_settings, history, .. } = stored(folder.path());
        assert_eq!((records, found_settings), (written, settings));
        let found = history.unwrap().game().clone();
        assert_eq!(
            (found.puzzle(), found.origin(), found.board()),
            (game.puzzle(), game.origin(), game.board())
        );
        assert_eq!(found.progress(later), game.progress(later));
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let folder = tempdir().unwrap();
    for (round, damage) in
        ["", "version = 1\nsize = 3\nsizes = 3", "\u{0}\u{1}", "version = 0"].into_iter().enumerate()
    {
        FIXTURES.iter().for_each(|(name, _)| fs::write(folder.path().join(name), damage).unwrap());
        let (store, Stored { problems, .. }) = Store::open(folder.path().to_owned());
        assert_eq!(problems.iter().filter(|problem| problem.key == Key::FileSetAside).count(), 3);
        save_everything(&store);
        for (name, _) in FIXTURES {
            assert_eq!(
                fs::read_to_string(folder.path().join(format!("{name}.damaged-{}", round + 1))).unwrap(),
                damage
            );
        }
        assert_eq!(stored(folder.path()).records.get(&three(), Metric::Single).games, 1);
    }
}

#[test]
fn records_damaged_while_the_game_runs_are_restored_from_memory() {
    let folder = tempdir().unwrap();
    let mut store = open(folder.path());
    save_everything(&store);
    fs::write(folder.path().join(Records::FILE), "oops").unwrap();
    save(&store, Changes::default());
    add_score(&store, 9);
    store.close();
    assert_eq!(stored(folder.path()).records.get(&three(), Metric::Single).games, 2);
    assert!(folder.path().join("records.toml.damaged-1").exists());
}

#[test]
fn a_newer_file_is_left_alone_even_if_it_appears_later() {
    let (folder, newer) = (tempdir().unwrap(), "version = 2\nsizes = 'quite different'");
    let earlier = open(folder.path());
    FIXTURES.iter().for_each(|(name, _)| fs::write(folder.path().join(name), newer).unwrap());
    for store in [earlier, open(folder.path())] {
        let Receipt { records, problems } = save_everything(&store);
        assert_eq!(records.get(&three(), Metric::Single).games, 1);
        for (name, _) in FIXTURES {
            assert!(problems.contains(&phrase!(FileNewer, path = folder.path().join(name).as_path())));
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), newer);
        }
    }
}

#[test]
fn what_could_not_be_written_is_written_once_it_can_be() {
    // Permissions do not stop a test that runs as root; a file in the folder's place does.
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "").unwrap();
    let store = open(&folder);
    assert_eq!(save_everything(&store).problems[0].key, Key::CannotSave);
    fs::remove_file(&folder).unwrap();
    save(&store, Changes::default());
    let Stored { records, history, .. } = stored(&folder);
    assert_eq!((records.get(&three(), Metric::Single).games, history.is_some()), (1, true));
}

#[test]
fn copies_that_run_at_once_lose_none_of_each_others_records() {
    let folder = tempdir().unwrap();
    let copies = [(); 3].map(|()| open(folder.path()));
    (0..60).for_each(|game| add_score(&copies[game % 3], 100 + game as u64));
    drop(copies);
    let record = stored(folder.path()).records.get(&three(), Metric::Single);
    assert_eq!((record.games, record.best_time), (60, Some(Duration::from_millis(100))));
}

#[test]
fn copies_that_run_at_once_keep_each_others_settings() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(Settings::FILE), FIXTURES[0].1).unwrap();
    let [(first, before), (second, _)] = [(); 2].map(|()| Store::open(folder.path().to_owned()));
    let before = before.settings;
    let changes = |settings| Changes { settings: Some(settings), ..Changes::default() };
    save(&first, changes(Settings { picture: None, speed: 2, ..before.clone() }));
    save(&second, changes(Settings { animate: true, language: Some("zh".into()), ..before.clone() }));
    let both = Settings { picture: None, speed: 2, animate: true, language: Some("zh".into()), ..before };
    assert_eq!(stored(folder.path()).settings, both);
}

#[test]
fn the_optional_settings_of_version_1_open() {
    let settings: Settings =
        file::parse(include_bytes!("../../tests/fixtures/settings-v1-optional.toml")).unwrap();
    assert_eq!(
        (settings.language.as_deref(), settings.weights, settings.window),
        (Some("zh"), Some([10, 25, 0]), Some([1280, 800]))
    );
}

#[test]
fn no_mutation_of_a_fixture_panics_or_fails_to_round_trip() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |bound: usize| rng.next_u64() as usize % bound;
    let splices =
        ["", "9", "-", "99999999999999999999", "9223372036854775807", "\"", "u", "R", "[", "\n", "x", "0"];
    let mut accepted = 0;
    for _ in 0..3000 {
        let mut text = FIXTURES[below(3)].1.to_owned();
        let at = below(text.len() - 3);
        text.replace_range(at..at + below(3), splices[below(splices.len())]);
        accepted += usize::from(reread(text.as_bytes()) > 0);
    }
    assert!((300..2700).contains(&accepted), "{accepted}");
}
