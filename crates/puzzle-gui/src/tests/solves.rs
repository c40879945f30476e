//! The log of solves, the daily board, the player's own keys, and the metric.

use iced::keyboard::key::Named::{ArrowDown, End, Space};
use puzzle_core::Metric;
use puzzle_core::play::{Category, Origin};

use super::*;

const LOG: &str = include_str!("../../tests/fixtures/solves-v1.jsonl");

impl Rig {
    fn log(&mut self) -> String {
        self.settle();
        std::fs::read_to_string(self.data.path().join("solves.jsonl")).unwrap()
    }
}

#[test]
fn a_finished_game_is_logged_once_and_opens_after_a_restart() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.play("UU");
    let mut rig = rig.restart(&[]);
    rig.play("LDUL");
    rig.command("z");
    rig.play("L");
    assert_eq!(rig.log().lines().count(), 1);
    rig.letter("r");
    rig.letter("g");
    rig.play("UULL");

    let mut rig = rig.restart(&["--size", "5x5"]);
    rig.letter("s");
    rig.settle();
    rig.is("Solves");
    rig.shows_each(&["2 solved", "3×3 · With help", "3×3 · Custom"]);
    rig.key(ArrowDown);
    rig.settle();
    rig.shows_each(&["Row 1|", "|1 move|The rest|", "|5 moves"]);
    rig.letter("v");
    rig.settle();
    rig.shows("Moves|6|Shortest|4");
}

#[test]
fn averages_leave_out_helped_games_and_easy_boards_and_a_long_log_makes_few_rows() {
    let line = |seconds: usize, is_helped: bool| {
        let line = LOG.lines().next().unwrap().replace("2750", &format!("{seconds}000"));
        line.replace("false", &is_helped.to_string()) + "\n"
    };
    let mut rig = Rig::new(&[]);
    let lines = (0..1000).map(|game| line(1010 - game, false)).chain([
        line(3, true),
        line(4, false).replace("random", "custom"),
        "{\"version\":1,\"da".to_owned(),
    ]);
    rig.file("solves.jsonl", LOG.to_owned() + &lines.collect::<String>());
    rig.open(Place::Solves);
    // The last five took 15 to 11 seconds, the last twelve from 22, and the last hundred from 110.
    rig.shows("Best time|0:02.75|Average of 5|0:13.00|Average of 12|0:16.50|Average of 100|1:00.50");
    rig.shows_each(&["1,003 solved", "Random boards without help", "1 line of the log is damaged"]);
    assert!(rig.text().matches("3×3 ·").count() < 40);
    rig.key(End);
    rig.settle();
    rig.shows_each(&["Random|0:02.75|6", "0:00.00 / 0:02.75"]);
    rig.key(Space);
    rig.shows("Pause");
}

#[test]
fn the_daily_board_keeps_a_streak_unless_it_was_helped() {
    let today = 20_000;
    let rig = Rig::new(&[]);
    rig.file("records.toml", format!("version = 1\ndays = [{}, {}]", today - 2, today - 1));
    let mut rig = rig.restart(&[]);
    rig.click("Daily");
    rig.shows("Daily board");
    // A day of its own, since the real one may turn while this runs.
    rig.app.model.play_daily(today);
    rig.click("Explain");
    rig.solve();
    assert_eq!(rig.app.model.records.streak(today), 2);
    rig.letter("r");
    rig.solve();
    let rig = rig.restart(&[]);
    assert_eq!((rig.app.model.records.streak(today), rig.game().origin()), (3, &Origin::Daily(today)));
    rig.shows("Daily board");
}

#[test]
fn a_move_key_wins_over_the_shortcut_which_then_takes_shift() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.click_each(&["Options", "W A S D"]);
    rig.type_into("←", "H");
    let mut rig = rig.restart(&[]);
    ["w", "w", "s", "a", "w", "h"].into_iter().for_each(|key| rig.letter(key));
    assert_eq!(rig.board(), "1 2 3/4 5 6/7 0 8");
    rig.events([press(Key::Character("s".into()), Modifiers::SHIFT)]);
    rig.is("Solves");
    rig.click("Keys");
    rig.shows_each(&["W H S D", "Shift+H, G", "V, Shift+S"]);
}

#[test]
fn the_count_hints_par_and_records_follow_the_metric() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.click_each(&["Options", "Each slide", "Play", "Hint"]);
    rig.settle();
    rig.shows("Slide 4 up|2 moves to go, proven shortest.");
    rig.play("UULDUL");
    rig.settle();
    rig.shows_each(&["Moves (slides)|5", "Par (shortest)|2", "and 5 moves."]);
    rig.click_each(&["Options", "Each tile", "Play"]);
    rig.settle();
    rig.shows_each(&["Moves|6", "Par (shortest)|4", "and 6 moves."]);
    rig.click_each(&["Restart", "Hint"]);
    rig.settle();
    rig.click_each(&["Options", "Each slide", "Play"]);
    assert_eq!(rig.app.model.session.shown_hint(), None);

    rig.file("records.toml", include_str!("../../tests/fixtures/records-v1.toml"));
    let mut rig = rig.restart(&["--level", "1"]);
    let fewest = |rig: &Rig| {
        let level = Category::Level("01-first-steps".to_owned());
        [Metric::Single, Metric::Multi].map(|metric| rig.app.model.records.get(&level, metric).fewest_moves)
    };
    assert_eq!(fewest(&rig), [Some(6), None]);
    rig.shows("Your best time is");
    rig.solve();
    let [tiles, slides] = [Metric::Single, Metric::Multi].map(|metric| rig.game().length(metric));
    assert_eq!(fewest(&rig.restart(&[])), [Some(tiles.min(6)), Some(slides)]);
}

#[test]
fn copy_takes_the_chosen_solve_and_leaves_the_page_and_the_timer_alone() {
    let mut rig = Rig::new(&["--size", "4x4"]);
    rig.play("UDLR");
    rig.file("solves.jsonl", LOG.lines().next().unwrap());
    rig.open(Place::Solves);
    let copied = rig.copied();
    assert!(
        copied.starts_with("# 3×3 in 0:02.75, 6 moves, 2.18 a second\n") && copied.contains("UULDUL"),
        "{copied}"
    );
    rig.is("Solves");
    assert!(!rig.game().is_running());
    rig.clipboard = Some(copied);
    rig.command("v");
    rig.settle();
    assert_eq!(rig.board(), FOUR_MOVES);
}
