use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::sync::{Arc, Once};

use puzzle_core::{Board, Goal, Metric, Puzzle};
use puzzle_solvers::{CancelToken, Context, SolveError, Solver, Strategy, TableError, Tables};

use crate::truth::*;

fn context_at(folder: &Path) -> Context {
    Context::new().with_tables(Tables::at(folder))
}

/// One of the two hardest 3×3 boards, which is not solved without tables.
fn assert_solves_hardest(context: &Context) {
    let puzzle = Puzzle::standard("8 6 7/2 5 4/3 0 1".parse().unwrap());
    let solution = Strategy::Optimal.solve(&puzzle, context).unwrap();
    assert_shortest(&puzzle, &solution, 31);
    assert!(solution.stats().peak_bytes > 181_440);
}

#[test]
fn tables_are_built_listed_and_cleared() {
    let folder = tempfile::tempdir().unwrap();
    let (tables, goal) = (Tables::at(folder.path()), Board::standard(size(5, 2)));
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    assert!(!tables.has_strongest(&goal, Context::DEFAULT_MEMORY_LIMIT));
    let built = context_at(folder.path()).build_tables(&goal).unwrap();
    assert_eq!((built.size, built.partition.as_str()), (size(2, 5), "7-2"));
    assert!(tables.has_strongest(&Goal::BlankFirst.board(size(2, 5)), Context::DEFAULT_MEMORY_LIMIT));
    assert_eq!(tables.list().unwrap(), std::slice::from_ref(&built));
    assert_eq!(tables.clear().unwrap(), [built]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn stronger_tables_give_the_same_answers_in_fewer_nodes() {
    let (quick, strong) = (Context::new().with_threads(1), Context::new().with_threads(1));
    let goal = Board::standard(size(3, 4));
    assert_eq!(strong.build_tables(&goal).unwrap().partition, "8-3");
    let mut scrambler = puzzle_core::Scrambler::new(goal, 1);
    let mut nodes = [0, 0];
    for puzzle in (0..200).map(|_| scrambler.shuffle()) {
        let solutions = [&quick, &strong].map(|context| Strategy::Optimal.solve(&puzzle, context).unwrap());
        assert_eq!(solutions[0].moves(), solutions[1].moves());
        nodes = [0, 1].map(|side| nodes[side] + solutions[side].stats().nodes);
    }
    assert!(nodes[1] < nodes[0], "{nodes:?}");
}

#[test]
fn tables_serve_long_and_large_boards() {
    for (width, height, mebibytes) in [(2, 7, 12), (5, 3, 16), (4, 5, 16), (5, 5, 64)] {
        let (with, without) = (
            Context::new().with_memory_limit(mebibytes << 20),
            Context::new().with_threads(1).with_memory_limit(1 << 20),
        );
        let goal =
            if width == height { Board::standard(size(5, 5)) } else { random_goal(size(width, height), 2) };
        with.build_tables(&goal).unwrap();
        let mut scrambler = puzzle_core::Scrambler::new(goal, 1);
        for puzzle in (0..5).map(|_| scrambler.walk(50)) {
            let [with, without] =
                [&with, &without].map(|context| Strategy::Optimal.solve(&puzzle, context).unwrap());
            assert_eq!(with.moves(), without.moves());
        }
    }
}

#[test]
fn a_hard_5x5_gets_a_catalogue_that_no_count_under_a_node_limit_depends_on() {
    let folder = tempfile::tempdir().unwrap();
    let hard =
        Puzzle::standard("2 8 21 3 5/17 12 19 10 15/7 1 4 14 0/11 9 6 18 20/16 23 13 24 22".parse().unwrap());
    let solve = |puzzle, context: Context| Strategy::Optimal.solve(puzzle, &context.with_threads(1)).unwrap();
    let counted = || solve(&hard, context_at(folder.path()).with_node_limit(1 << 30));
    let before = counted();
    solve(&hard, context_at(folder.path()).with_time_limit(None));
    let listed = Tables::at(folder.path()).list().unwrap();
    assert!(listed.iter().any(|table| table.partition.starts_with("5-5-5-5-4 in")), "{listed:?}");
    assert_eq!(counted().stats().nodes, before.stats().nodes);
    let after = solve(&hard, context_at(folder.path()).with_time_limit(None));
    assert_eq!(after.moves(), before.moves());
    assert!(after.stats().nodes < before.stats().nodes);
}

#[test]
fn a_damaged_file_is_never_believed() {
    let folder = tempfile::tempdir().unwrap();
    let path = context_at(folder.path()).build_tables(&Board::standard(size(3, 3))).unwrap().path.unwrap();
    let whole = fs::read(&path).unwrap();
    let flipped = |at: usize| {
        whole.iter().enumerate().map(|(place, byte)| byte ^ (u8::from(place == at) * 0x77)).collect()
    };
    let mut damages: Vec<Vec<u8>> = [0, 8, 12, 20, 24, 59, 60, 64, whole.len() - 1].map(flipped).into();
    damages.extend([0, 10, 64, whole.len() - 1].map(|length| whole[..length].to_vec()));
    damages.push([&whole[..], &[0]].concat());
    for damaged in damages {
        // This context has the file mapped while it is overwritten, except on Windows, which forbids that.
        let running = context_at(folder.path());
        if !cfg!(windows) {
            assert_solves_hardest(&running);
        }
        let file = force_open(&path);
        file.set_len(0).unwrap();
        (&file).write_all(&damaged).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        drop(file);
        assert_solves_hardest(&running);
        assert!(fs::read(&path).unwrap() == whole, "the file is built again");
    }
}

#[test]
fn a_file_that_is_altered_during_a_search_proves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let puzzle = Puzzle::standard("15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 0".parse().unwrap());
    let shortest = Strategy::Optimal.solve(&puzzle, &context_at(folder.path())).unwrap().length();
    let path = Tables::at(folder.path()).list().unwrap().remove(0).path.unwrap();
    let altered = Arc::new(Once::new());
    let alter = Arc::clone(&altered);
    let context = context_at(folder.path()).with_threads(1).with_progress(move |_| {
        alter.call_once(|| force_open(&path).write_all(&vec![0xff; 2 << 20]).unwrap());
    });
    assert_shortest(&puzzle, &Strategy::Optimal.solve(&puzzle, &context).unwrap(), shortest);
    assert!(altered.is_completed());
}

#[test]
fn a_file_in_the_current_format_is_used_as_it_is() {
    assert_serves(
        "2x3-blank5-slides6-v1.table",
        include_bytes!("../fixtures/2x3-blank5-slides6-v1.table"),
        Metric::Multi,
    );
}

#[test]
fn a_search_goes_on_with_the_tables_that_a_stopped_one_has_built() {
    let (folder, reference) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let hard = "11 1 2 8 3/12 7 5 9 18/17 16 13 10 0/6 23 22 4 15/21 19 24 14 20";
    let puzzle = Puzzle::standard(hard.parse().unwrap());
    let cancel = CancelToken::new();
    let stopping = context_at(folder.path()).with_threads(1).with_cancel(cancel.clone()).with_progress(
        move |progress| {
            if progress.building_tables.is_some_and(|done| done > 0.3) {
                cancel.cancel();
            }
        },
    );
    assert_eq!(Strategy::Optimal.solve(&puzzle, &stopping), Err(SolveError::Cancelled));
    assert_eq!(names_in(folder.path()), ["5x5-blank24-by5-v3.table-unfinished".to_owned()].into());

    for folder in [&folder, &reference] {
        assert_shortest(&puzzle, &Strategy::Optimal.solve(&puzzle, &context_at(folder.path())).unwrap(), 54);
    }
    let [resumed, whole] =
        [&folder, &reference].map(|folder| fs::read(folder.path().join("5x5-blank24-by5-v3.table")).unwrap());
    assert!(resumed == whole && names_in(folder.path()).len() == 1);
}

fn assert_serves(name: &str, fixture: &[u8], metric: Metric) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, fixture).unwrap();
    let (written, context) =
        (fs::metadata(&path).unwrap().modified().unwrap(), context_at(folder.path()).with_metric(metric));
    for (puzzle, distance) in distances_in(&Board::standard(size(2, 3)), metric) {
        assert_shortest(&puzzle, &Strategy::Optimal.solve(&puzzle, &context).unwrap(), distance);
    }
    assert_eq!(fs::metadata(&path).unwrap().modified().unwrap(), written);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_zero_aware_file_is_written_as_its_version_says() {
    let folder = tempfile::tempdir().unwrap();
    let path = context_at(folder.path()).build_tables(&Board::standard(size(2, 5))).unwrap().path.unwrap();
    assert_eq!(path.file_name().unwrap(), "2x5-blank9-by8-v3.table");
    assert!(fs::read(path).unwrap() == include_bytes!("../fixtures/2x5-blank9-by8-v3.table"));
}

fn names_in(folder: &Path) -> BTreeSet<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn files_of_an_earlier_format_are_removed_and_the_large_ones_reported() {
    let (folder, goal) = (tempfile::tempdir().unwrap(), Board::standard(size(3, 4)));
    let (other_size, later_format) = ("4x4-blank15-by8-v1.table", "3x4-blank11-by8-v99.table");
    for name in ["3x4-blank11-by7-v1.table", "3x4-blank11-by8-v2.table", other_size, later_format] {
        fs::write(folder.path().join(name), "never read").unwrap();
    }
    let tables = Tables::at(folder.path());
    let context = Context::new().with_tables(tables.clone());
    assert_eq!(tables.list().unwrap(), []);

    // An easy board would be solved without a look at the folder.
    let hard = puzzle_core::Puzzle::new("6 4 10/3 11 8/5 1 2/9 7 0".parse().unwrap(), goal.clone()).unwrap();
    Strategy::Optimal.solve(&hard, &context).unwrap();
    assert_eq!(
        names_in(folder.path()),
        ["3x4-blank11-by7-v3.table", other_size, later_format].map(String::from).into()
    );
    assert_eq!(tables.outdated().iter().map(|table| table.partition.as_str()).collect::<Vec<_>>(), ["8-3"]);

    context.build_tables(&goal).unwrap();
    assert_eq!(tables.outdated(), []);
    tables.clear().unwrap();
    assert_eq!(names_in(folder.path()), [later_format.to_owned()].into());
}

#[cfg(unix)]
#[test]
fn a_file_may_be_read_by_whoever_the_umask_allows_and_written_by_nobody() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let table = context_at(folder.path()).build_tables(&Board::standard(size(2, 3))).unwrap().path.unwrap();
    let ordinary = folder.path().join("ordinary");
    fs::write(&ordinary, "").unwrap();
    let [table, ordinary] = [table, ordinary].map(|path| path.metadata().unwrap().permissions().mode());
    assert_eq!(table, ordinary & !0o222);
}

/// Opens a table's file as a careless program would, although it is read-only.
fn force_open(path: &Path) -> fs::File {
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o644)).unwrap();
    fs::OpenOptions::new().write(true).open(path).unwrap()
}

#[test]
fn a_folder_that_cannot_be_written_stops_a_build_but_no_search() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let context = context_at(&file.path().join("cache"));
    assert_solves_hardest(&context);
    for goal in [size(3, 3), size(2, 4)].map(Board::standard) {
        assert!(matches!(context.build_tables(&goal), Err(TableError::Store { .. })));
    }
}

#[test]
fn an_interrupted_build_leaves_nothing() {
    let (folder, token) = (tempfile::tempdir().unwrap(), CancelToken::new());
    let stop = token.clone();
    let context = context_at(folder.path()).with_cancel(token).with_progress(move |progress| {
        progress.building_tables.inspect(|_| stop.cancel());
    });
    let built = context.build_tables(&Board::standard(size(4, 4)));
    assert!(matches!(built, Err(TableError::Stopped(SolveError::Cancelled))));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn builds_at_once_leave_one_whole_file() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| context_at(folder.path()).build_tables(&Board::standard(size(3, 3))).unwrap());
        }
    });
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_solves_hardest(&context_at(folder.path()));
}

#[test]
fn sizes_and_limits_that_allow_no_tables_are_named() {
    let build = |side, bytes| {
        Context::new().with_memory_limit(bytes).build_tables(&Board::standard(size(side, side)))
    };
    assert!(matches!(build(6, usize::MAX), Err(TableError::Unsupported(_))));
    assert!(matches!(build(4, 1 << 20), Err(TableError::Stopped(SolveError::OutOfMemory { .. }))));
}
