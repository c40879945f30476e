use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::Direction::{Down, Left, Right, Up};
use crate::{Board, Goal, Puzzle, Scrambler, Size};

const SECOND: Duration = Duration::from_secs(1);

/// `0 2 3/1 5 6/4 7 8`, which Up, Up, Left, Left solves.
fn four_from_home(origin: Origin) -> Game {
    let start = Board::new(Size::new(3, 3).unwrap(), [0, 2, 3, 1, 5, 6, 4, 7, 8]).unwrap();
    Game::new(Puzzle::standard(start), origin)
}

fn finish(game: &mut Game) {
    game.slide_from(6, Instant::now()).unwrap();
    game.slide_from(8, Instant::now()).unwrap();
}

/// A game after random clicks, with the board before each.
fn random_game(seed: u64, now: Instant) -> (Game, Vec<Board>) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: usize| rng.next_u64() as usize % bound;
    let size = Size::new(2 + below(6), 2 + below(6)).unwrap();
    let goal = Goal::ALL[below(3)].board(size);
    let mut game = Game::new(Scrambler::new(goal, seed).shuffle(), Origin::Random(seed));
    let mut boards = Vec::new();
    for _ in 0..200 {
        let before = game.board().clone();
        match game.slide_from(below(size.cells() + 2), now) {
            Some(slide) => {
                assert_eq!(&before.after(&vec![slide.direction; slide.tiles]).unwrap(), game.board());
                boards.push(before);
            }
            None => assert_eq!(&before, game.board()),
        }
        assert_eq!(game.is_solved(), game.board() == game.puzzle().goal());
    }
    (game, boards)
}

#[test]
fn undo_inverts_every_slide_and_redo_inverts_undo() {
    let now = Instant::now();
    for seed in 0..200 {
        let (mut game, boards) = random_game(seed, now);
        let (end, moves) = (game.board().clone(), game.moves());
        for board in boards.iter().rev() {
            game.undo(now).unwrap();
            assert_eq!(game.board(), board);
        }
        assert_eq!((game.undo(now), game.moves()), (None, 0));
        for board in &boards {
            assert_eq!(game.board(), board);
            game.redo(now).unwrap();
        }
        assert_eq!((game.redo(now), game.board(), game.moves()), (None, &end, moves));
    }
}

#[test]
fn progress_resumes_as_the_same_game() {
    let now = Instant::now();
    for seed in 0..200 {
        let (mut game, _) = random_game(seed, now);
        (0..seed % 7).for_each(|_| _ = game.undo(now));
        let progress = game.progress(now + SECOND);
        let mut resumed = Game::resume(game.puzzle().clone(), game.origin().clone(), &progress).unwrap();
        assert_eq!((resumed.board(), resumed.progress(now + 9 * SECOND)), (game.board(), progress));
        assert_eq!((resumed.redo(now), resumed.undo(now)), (game.redo(now), game.undo(now)));
    }
}

#[test]
fn impossible_progress_is_refused() {
    let resume = |moves: &str, undone| {
        let progress = Progress { moves: moves.to_owned(), undone, ..Progress::default() };
        let puzzle = four_from_home(Origin::Custom).puzzle().clone();
        Game::resume(puzzle, Origin::Custom, &progress).unwrap_err()
    };
    assert_eq!(resume("Ux", 0), ResumeError::StrayLetter('x'));
    assert_eq!(resume("u", 0), ResumeError::StrayLetter('u'));
    assert_eq!(resume("Ul", 0), ResumeError::StrayLetter('l'));
    assert_eq!(resume("Uu", 1), ResumeError::Undone);
    assert_eq!(resume("Uu", 3), ResumeError::Undone);
    assert!(matches!(resume("UuU", 1), ResumeError::Illegal(error) if error.index == 2));
}

#[test]
fn the_timer_runs_from_a_move_and_stops_while_paused_and_at_the_last_move() {
    let (mut game, zero) = (four_from_home(Origin::Custom), Instant::now());
    assert_eq!((game.slide(Down, zero), game.is_running()), (None, false));
    game.slide_from(6, zero + SECOND);
    game.pause(zero + 3 * SECOND);
    assert_eq!(game.elapsed(zero + 9 * SECOND), 2 * SECOND);
    game.slide(Left, zero + 10 * SECOND);
    game.slide(Left, zero + 11 * SECOND);
    assert_eq!((game.elapsed(zero + 99 * SECOND), game.moves()), (3 * SECOND, 4));
    assert_eq!(game.slide(Right, zero + 12 * SECOND), None);
}

#[test]
fn a_new_move_forgets_what_was_undone() {
    let (mut game, now) = (four_from_home(Origin::Custom), Instant::now());
    game.slide(Up, now);
    game.undo(now);
    game.slide(Left, now);
    assert_eq!((game.redo(now), game.progress(now).moves.as_str()), (None, "L"));
}

#[test]
fn undo_brings_back_replaced_games() {
    let now = Instant::now();
    let mut history = History::new(four_from_home(Origin::Seeded(1)));
    history.game_mut().slide(Up, now);
    history.replace(four_from_home(Origin::Seeded(2)), now + SECOND);
    history.replace(four_from_home(Origin::Seeded(3)), now + SECOND);
    history.game_mut().slide(Left, now);
    assert!(matches!(history.undo(now), Some(Change::Slid(_))));
    assert_eq!([history.undo(now), history.undo(now)], [Some(Change::Switched); 2]);
    let game = history.game();
    assert_eq!(
        (game.origin(), game.moves(), game.elapsed(now + 9 * SECOND)),
        (&Origin::Seeded(1), 1, SECOND)
    );
    while history.redo(now).is_some() {}
    assert_eq!((history.game().origin(), history.game().moves()), (&Origin::Seeded(3), 1));
}

#[test]
fn a_plan_lasts_while_the_player_follows_it() {
    let (mut game, now) = (four_from_home(Origin::Custom), Instant::now());
    assert!(game.adopt(vec![Down], true).is_err());
    game.adopt(vec![Up, Up, Left, Left], true).unwrap();
    game.slide_from(6, now);
    assert_eq!(game.hint().map(|plan| (plan.next_move(), plan.remaining())), Some((Some(Left), 2)));
    game.undo(now);
    assert_eq!(game.plan().map(Plan::remaining), Some(4));
    game.slide(Left, now);
    assert_eq!(game.hint(), None);
}

#[test]
fn seeking_reaches_any_position_of_the_plan() {
    let (mut game, now) = (four_from_home(Origin::Custom), Instant::now());
    let moves = [Left, Right, Up, Up, Left, Left];
    game.adopt(moves.to_vec(), false).unwrap();
    for position in [3, 0, 6, 1, 2, 99, 5] {
        game.seek(position, now).unwrap();
        let reached = position.min(6);
        assert_eq!(game.board(), &game.puzzle().start().after(&moves[..reached]).unwrap());
        assert_eq!((game.moves(), game.is_running()), (reached, false));
    }
}

#[test]
fn playback_keeps_its_pace_whatever_the_frame_rate() {
    let (mut game, zero) = (four_from_home(Origin::Custom), Instant::now());
    game.adopt(vec![Up, Up, Left, Left], true).unwrap();
    let mut playback = Playback::default();
    assert_eq!(playback.advance(&mut game, Speed::default(), zero), None);
    playback.play(zero);
    for (millis, moves) in [(0, 1), (119, 1), (250, 3), (359, 3), (361, 4)] {
        playback.advance(&mut game, Speed::default(), zero + Duration::from_millis(millis));
        assert_eq!(game.moves(), moves);
    }
    assert!(game.is_finished() && playback.due().is_none());
    assert!(Speed::FASTEST.pace() * 4_000_000 < 30 * SECOND);
    assert_eq!((Speed::new(0), Speed::new(200)), (Speed::SLOWEST, Speed::FASTEST));
}

#[test]
fn only_fresh_unassisted_games_score_and_only_once() {
    let (now, size) = (Instant::now(), Size::new(3, 3).unwrap());
    let score = |mut game: Game| {
        finish(&mut game);
        game.score()
    };
    let level = Origin::Level("first".to_owned());
    assert_eq!(score(four_from_home(level).restarted()), Ok(Category::Level("first".to_owned())));
    assert_eq!(score(four_from_home(Origin::Custom)), Err(Unranked::CustomBoard));
    assert_eq!(score(four_from_home(Origin::Random(1)).restarted()), Err(Unranked::KnownBoard));
    let snail = Scrambler::new(Goal::Snail.board(size), 1).shuffle();
    assert_eq!(Game::new(snail, Origin::Random(1)).ranking(), Err(Unranked::OtherGoal));

    let mut game = four_from_home(Origin::Random(1));
    game.adopt(vec![Up], false).unwrap();
    let (mut hinted, mut played) = (game.clone(), game.clone());
    hinted.hint();
    played.seek(1, now);
    played.seek(0, now);
    assert_eq!([score(hinted), score(played)], [const { Err(Unranked::Assisted) }; 2]);

    assert_eq!(game.score(), Err(Unranked::Unfinished));
    finish(&mut game);
    assert_eq!(game.score(), Ok(Category::Size(size)));
    game.undo(now);
    game.redo(now);
    assert_eq!(game.score(), Err(Unranked::AlreadyScored));
}

#[test]
fn averages_drop_the_best_and_the_worst() {
    let mut record = Record::default();
    for (seconds, moves) in [(1, 90), (50, 20), (10, 70), (20, 70)] {
        record.add(seconds * SECOND, moves);
    }
    assert_eq!([0, 1, 2, 5].map(|games| record.average(games)), [None; 4]);
    record.add(30 * SECOND, 70);
    assert_eq!(record.average(5), Some(20 * SECOND));
    (0..8).for_each(|_| record.add(40 * SECOND, 70));
    assert_eq!((record.average(5), record.average(12)), (Some(40 * SECOND), Some(37 * SECOND)));
    assert_eq!((record.games, record.best_time, record.fewest_moves), (13, Some(SECOND), Some(20)));
}

#[test]
fn a_recording_has_the_time_of_each_move_that_stands_and_is_logged_once() {
    let mut game = Game::new(Puzzle::standard("0 2 3/1 5 6/4 7 8".parse().unwrap()), Origin::Custom);
    let now = Instant::now();
    game.slide_from(6, now);
    game.slide(Down, now + SECOND);
    game.undo(now + 2 * SECOND);
    game.pause(now + 3 * SECOND);
    assert_eq!(game.log(), None);
    let mut game = Game::resume(game.puzzle().clone(), Origin::Custom, &game.progress(now)).unwrap();
    game.slide(Left, now + 60 * SECOND);
    game.slide(Left, now + 62 * SECOND);
    assert_eq!(game.log().unwrap().times(), [0, 0, 3, 5].map(|seconds| seconds * SECOND));
    assert_eq!([crate::Metric::Single, crate::Metric::Multi].map(|metric| game.length(metric)), [4, 2]);
    game.undo(now + 63 * SECOND);
    game.redo(now + 64 * SECOND);
    assert_eq!(game.log(), None);

    let progress = Progress { times: vec![(4, SECOND)], ..game.progress(now) };
    assert_eq!(
        Game::resume(game.puzzle().clone(), Origin::Custom, &progress).unwrap_err(),
        ResumeError::Times
    );
}

#[test]
fn an_average_of_a_hundred_leaves_out_five_at_each_end() {
    let times: Vec<_> = (0..100).map(|game| if game < 6 { 91 * SECOND } else { SECOND }).collect();
    assert_eq!(average(&times), Some(2 * SECOND));
    assert_eq!([0, 1, 2].map(|games| average(&times[..games])), [None; 3]);
}
