//! Review, Learn and explained hints.

use iced::keyboard::key::Named::{ArrowRight, End, Escape, Space};
use puzzle_core::play::{Exercise, Lesson, Unranked};
use puzzle_core::{Board, Puzzle};

use super::*;
use crate::model::Advice;

/// Solves [`FOUR_MOVES`], with its fourth move wasted.
const WASTEFUL: &str = "UULDUL";

fn review_of_a_wasteful_game(arguments: &[&str]) -> Rig {
    let mut rig = Rig::new(&[&[FOUR_MOVES], arguments].concat());
    rig.play(WASTEFUL);
    rig.letter("v");
    rig.settle();
    rig
}

impl Rig {
    fn exercise(&self) -> (Exercise, Game) {
        let Some(Page::Learn(learn)) = &self.app.page else { panic!("Learn is not open") };
        (learn.exercise().0.clone(), learn.exercise().1.clone())
    }

    /// Does the exercise as one who knows the method.
    fn do_exercise(&mut self) {
        let (exercise, game) = self.exercise();
        if exercise.lesson() == Lesson::Parity {
            return self.click(if exercise.puzzle().is_solvable() { "Yes" } else { "No" });
        }
        let (mut board, mut letters): (Board, _) = (game.board().clone(), String::new());
        while exercise.check(&board) != puzzle_core::play::Standing::Done {
            let advised = || Advice::of(&Puzzle::standard(board.clone())).unwrap().next_move();
            let direction = exercise.blank_step(&board).unwrap_or_else(advised);
            board.slide(direction).unwrap();
            letters.push(direction.letter());
        }
        self.play(&letters);
    }
}

#[test]
fn a_review_finds_the_wasted_move_and_scrubs_the_board() {
    let mut rig = review_of_a_wasteful_game(&[]);
    rig.is("Review");
    rig.shows_each(&[
        "✓ Proven",
        "Moves|6|Shortest|4|Lost|2|Best moves|83%",
        "1|Move 4|lost 2",
        "Move 0 of 6",
    ]);
    (0..4).for_each(|_| rig.key(ArrowRight));
    rig.shows_each(&["Move 4 of 6", "There was a better move. 2 moves to go."]);
    rig.key(End);
    rig.shows("as good as any. 0 moves to go.");
    rig.click("Better way");
    rig.watch();
    rig.shows("Starting at move 4, the same number of moves gets you 2 moves closer");
    rig.key(Escape);
    rig.is("Solved");
    rig.letter("n");
    rig.letter("v");
    rig.settle();
    rig.shows("Moves|6|Shortest|4");
}

#[test]
fn a_new_try_is_compared_with_the_game_after_every_move() {
    let mut rig = review_of_a_wasteful_game(&[]);
    rig.click("Try again");
    rig.play("L");
    rig.shows("✓ Better|You are 2 moves ahead of your game.|");
    rig.command("z");
    rig.play("R");
    rig.settle();
    rig.shows("The same|You are level with your game.|");
    rig.play("D");
    rig.settle();
    rig.shows("Worse|You are 2 moves behind your game.|");
    assert_eq!(rig.game().moves(), 6);
}

#[test]
fn reviewing_a_game_under_way_is_help_and_a_large_board_is_only_the_best_known() {
    let mut rig = Rig::new(&["--size", "9x9"]);
    rig.letter("v");
    rig.settle();
    rig.shows("no moves to review yet");
    rig.key(Escape);
    rig.play("ULDR");
    assert!(rig.game().ranking().is_ok());
    rig.click("Review");
    rig.settle();
    rig.shows_each(&["The game so far|Best known, not proven", "Best moves|~", "won't set a record"]);
    rig.key(End);
    rig.shows("The shortest known solution from here takes");
    assert_eq!(rig.game().ranking(), Err(Unranked::Assisted));

    let mut rig = Rig::new(&["2 1 3/4 5 6/7 0 8"]);
    rig.play("L");
    rig.letter("v");
    rig.settle();
    rig.shows("This board can't be solved");
}

#[test]
fn an_explained_hint_follows_the_moves_until_it_is_stopped() {
    let mut rig = Rig::new(&["--level", "1"]);
    rig.click("Explain");
    assert_eq!(rig.game().ranking(), Err(Unranked::Assisted));
    while let Some(advice) = rig.app.model.session.advice() {
        rig.play(&advice.next_move().letter().to_string());
    }
    rig.is("Solved");

    let mut rig = Rig::new(&["1 3 2/4 5 6/8 7 0"]);
    rig.letter("g");
    rig.shows("Row 1|This is the trap: 3 is too close to get behind 2.");
    rig.key(Escape);
    assert!(rig.app.model.session.advice().is_none());
}

#[test]
fn the_course_can_be_passed_and_is_remembered() {
    let mut rig = Rig::new(&["--size", "3x3"]);
    rig.letter("t");
    for &lesson in Lesson::ALL {
        for _ in 0..lesson.exercises() {
            assert_eq!(
                (rig.exercise().0.lesson(), rig.app.model.records.has_passed(lesson)),
                (lesson, false)
            );
            rig.do_exercise();
            rig.key(Space);
        }
        if lesson == Lesson::Walk {
            rig = rig.restart(&[]);
            rig.letter("t");
        }
    }
    rig.is("Ready");
    rig.shows("Random 4×4");
    assert!(Lesson::ALL.iter().all(|&lesson| rig.app.model.records.has_passed(lesson)));
}

#[test]
fn help_a_disturbed_tile_and_a_wrong_answer_do_not_count() {
    let mut rig = Rig::new(&[]);
    rig.click_each(&["Learn", "Show me"]);
    rig.watch();
    rig.shows("Now try one without help.|0 of 3");

    rig.click("3");
    rig.play("DDDRRR");
    rig.shows("You moved 1, which was already in place.");
    rig.letter("h");
    rig.shows("Move 1 to the cell marked 1");
    rig.letter("r");
    rig.do_exercise();
    rig.shows("Now try one without help.|0 of 2");

    rig.click("9");
    rig.do_exercise();
    rig.shows("1 of 4");
    rig.key(Space);
    let is_solvable = rig.exercise().0.puzzle().is_solvable();
    rig.click(if is_solvable { "No" } else { "Yes" });
    rig.shows_each(&["Not quite. Clockwise", "0 of 4"]);
}

#[test]
fn a_review_and_a_new_try_count_slides_in_that_metric() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.app.model.settings.multi_tile = true;
    rig.play("LRUULL");
    rig.letter("v");
    rig.settle();
    rig.shows_each(&["✓ Proven", "Moves|4|Shortest|2|Lost|2", "Move 0 of 4"]);
    rig.click("Try again");
    // Half a slide, and then the whole.
    for _ in 0..2 {
        rig.play("U");
        rig.settle();
        rig.shows("You are 2 moves ahead of your game.");
    }
}

#[test]
fn a_beginner_who_strays_into_the_trap_early_is_told_the_way_out() {
    let mut rig = Rig::new(&[]);
    rig.click_each(&["Learn", "4"]);
    // With 3 and 4 exchanged in the goal, the method leads straight into it.
    let trap = Board::standard(puzzle_core::Size::default()).swapped(3, 4).unwrap().swapped(14, 15).unwrap();
    let mut stages =
        puzzle_solvers::Stages::new(&Puzzle::new(rig.exercise().1.board().clone(), trap).unwrap()).unwrap();
    while rig.exercise().1.board().tiles()[2..4] != [4, 3] {
        rig.play(&stages.next().unwrap().moves.iter().map(|way| way.letter()).collect::<String>());
    }
    rig.shows("the trap: 4 is too close to get behind 3.");
    rig.do_exercise();
    rig.shows("1 of 3");
}

#[test]
fn after_a_restart_the_last_finished_game_is_still_there_to_review() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.play(WASTEFUL);
    rig.letter("n");
    let mut rig = rig.restart(&[]);
    rig.letter("v");
    rig.settle();
    rig.shows("Moves|6|Shortest|4");
    rig.key(ArrowRight);
    assert_eq!(rig.copied(), "1 2 3/0 5 6/4 7 8");
    rig.is("Review");
}

#[test]
fn hints_and_explanations_stand_beside_the_board() {
    for (key, words) in [("h", "Slide 1 up"), ("g", "Row 1")] {
        let mut rig = Rig::new(&[FOUR_MOVES]);
        rig.size = Size::new(640.0, 480.0);
        rig.letter(key);
        rig.settle();
        let (tray, words) =
            (rig.grids()[0].tray(), rig.screen().find(words).unwrap().visible_bounds().unwrap());
        assert!(words.x > tray.x + tray.width && words.y < tray.y + tray.height, "{words:?}");
    }
}
