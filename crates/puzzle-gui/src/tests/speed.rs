//! For speed solvers: the figures beside the board, series, blindfold and practice.

use iced::keyboard::key::Named::{ArrowDown, Space};
use puzzle_core::Metric;
use puzzle_core::play::{Category, Variant};

use super::*;

const LOG: &str = include_str!("../../tests/fixtures/solves-v1.jsonl");

fn playing(size: &str, variant: &str) -> Rig {
    let mut rig = Rig::new(&[]);
    rig.click_each(&["More…", size, variant, "Shuffle and play"]);
    rig
}

impl Rig {
    /// After a restart, the game is under Solves and in records of its own, and in no ordinary ones.
    #[track_caller]
    fn finds_it_apart(mut self, variant: Variant, listed: &str) -> Self {
        self.is("Solved");
        self.settle();
        let size = self.game().first_puzzle().size();
        let mut rig = self.restart(&[]);
        let games = |category| rig.app.model.records.get(&category, Metric::Single).games;
        assert_eq!([Category::Variant(variant, size), Category::Size(size)].map(games), [1, 0]);
        rig.open(Place::Solves);
        rig.shows_each(&["1 solved", listed]);
        rig
    }
}

#[test]
fn a_relay_goes_down_to_2x2_under_one_clock_and_survives_a_restart() {
    let mut rig = playing("4×4", "Relay");
    rig.solve();
    rig.shows("Relay, 4×4|Board 2 of 3");
    assert!(rig.game().is_running());
    let mut rig = rig.restart(&[]);
    rig.is("Paused");
    (0..2).for_each(|_| rig.solve());
    let moves = rig.game().length(Metric::Single);
    let mut rig = rig.finds_it_apart(Variant::Relay, "4×4 · Relay");
    rig.shows_each(&[&format!("|{moves}|"), "Board 1, 4×4", "Board 3, 2×2"]);
    rig.click_each(&["Board 2, 3×3", "Review"]);
    rig.settle();
    rig.shows("3×3 in ");
}

#[test]
fn a_marathon_has_as_many_boards_as_were_chosen_and_space_starts_another() {
    let mut rig = playing("3×3", "Marathon");
    for board in 1..=5 {
        rig.shows(&format!("Board {board} of 5"));
        rig.solve();
    }
    let mut rig = rig.finds_it_apart(Variant::Marathon(5), "3×3 · Marathon of 5");
    rig.click("Play");
    rig.key(Space);
    rig.is("Ready");
    rig.shows_each(&["Marathon of 5, 3×3|Board 1 of 5", "Splits|"]);
}

#[test]
fn a_blindfold_hides_every_number_from_the_first_move_and_a_peek_is_help() {
    let ink = |rig: &Rig| {
        pictures::board_pixels(rig).pixels().filter(|pixel| pixel[0] < 100 && pixel[1] < 100).count()
    };
    let mut rig = playing("3×3", "Blindfold");
    assert!(ink(&rig) > 0);
    rig.play("UD");
    assert_eq!(ink(&rig), 0);
    rig.solve();
    rig.finds_it_apart(Variant::Blindfold, "3×3 · Blindfold");

    let peeks: [fn(&mut Rig); 3] = [
        |rig| drop(rig.copied()),
        |rig| rig.letter("e"),
        |rig| {
            rig.letter("r");
            rig.command("z");
        },
    ];
    for peek in peeks {
        let mut rig = playing("3×3", "Blindfold");
        rig.play("UDLR");
        peek(&mut rig);
        assert!(rig.game().has_begun() && rig.game().ranking().is_err());
    }
}

#[test]
fn a_fringe_ends_when_it_is_home_and_its_hints_and_par_aim_no_further() {
    let mut rig = playing("3×3", "Fringe");
    rig.solve();
    assert_eq!([0, 1, 2, 3, 6].map(|cell| rig.game().board().tiles()[cell]), [1, 2, 3, 4, 7]);
    rig.finds_it_apart(Variant::Fringe, "3×3 · Fringe");

    let mut rig = playing("3×3", "First row");
    // The fewest moves that bring the row home, by breadth-first search.
    let (mut boards, mut fewest) = (std::collections::HashSet::from([rig.game().board().clone()]), 0);
    while !boards.iter().any(|board| board.tiles()[..3] == [1, 2, 3]) {
        let next = boards.iter().flat_map(|board| puzzle_core::Direction::ALL.map(|way| board.after(&[way])));
        (boards, fewest) = (next.flatten().collect(), fewest + 1);
    }
    while !rig.game().is_solved() {
        rig.letter("h");
        rig.settle();
        rig.play(&rig.app.model.session.shown_hint().unwrap().1.letter().to_string());
    }
    rig.settle();
    rig.shows_each(&[&format!("Moves|{fewest}|"), &format!("Par (shortest)|{fewest}|")]);
}

/// Release 1.1.0's files after random 3×3 games of so many seconds, and one of 9 seconds from before its log.
fn after_games(seconds: &[u64]) -> Rig {
    let rig = Rig::new(&[]);
    let line = |seconds: &u64| LOG.lines().next().unwrap().replace("2750", &format!("{seconds}000")) + "\n";
    rig.file("solves.jsonl", seconds.iter().map(line).collect::<String>());
    let all: Vec<u64> = [9].iter().chain(seconds).map(|seconds| seconds * 1000).collect();
    let (games, best, recent) = (all.len(), all.iter().min().unwrap(), &all[all.len().saturating_sub(12)..]);
    rig.file("records.toml", format!("version = 1\n[sizes.3x3]\ngames = {games}\nbest_time_ms = {best}\nfewest_moves = 6\nrecent_ms = {recent:?}"));
    rig.restart(&["--size", "3x3"])
}

#[test]
fn beside_the_board_are_the_latest_times_and_the_best_averages_of_the_whole_log() {
    let rig = after_games(&Vec::from_iter(11..=30));
    rig.shows("Single|30.00|9.00|Average of 5|28.00|13.00|Average of 12|24.50|16.50|Latest|30.00  29.00  28.00  27.00  26.00|Splits|");
}

#[test]
fn a_solve_that_is_struck_out_leaves_every_figure_until_it_counts_again() {
    let mut rig = after_games(&[20, 21, 22, 23, 4, 24]);
    rig.shows("Single|24.00|4.00|Average of 5|22.00|");
    let before = rig.app.model.records.get(&Category::Size(rig.game().puzzle().size()), Metric::Single);
    rig.open(Place::Solves);
    rig.key(ArrowDown);
    rig.settle();
    rig.click("Strike out");
    rig.shows_each(&["Best time|0:09.00|Average of 5|0:22.00", "3×3 · Struck out|0:04.00|6|1.50"]);

    let mut rig = rig.restart(&[]);
    rig.shows_each(&["Single|24.00|9.00|", "Latest|24.00  23.00  22.00  21.00  20.00"]);
    rig.open(Place::Solves);
    rig.key(ArrowDown);
    rig.settle();
    rig.click("Count it again");
    assert_eq!(
        rig.app.model.records.get(&Category::Size(rig.game().puzzle().size()), Metric::Single),
        before
    );
}
