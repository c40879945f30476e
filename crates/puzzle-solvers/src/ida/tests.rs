//! No heuristic overestimates on any small board, and pruning loses no board.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use puzzle_core::{Board, Puzzle, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::Context;
use crate::board::Spot;
use crate::pdb::additive::{Format, Partition};
use crate::pdb::multi_tile::Colouring;
use crate::platform::say_skipped;
use crate::search::Counters;

/// Runs `work` in a search that has no limits.
fn searching<T>(metric: Metric, work: impl FnOnce(&Search<'_>) -> T) -> T {
    static CONTEXT: LazyLock<Context> = LazyLock::new(|| Context::new().with_threads(2));
    let context = CONTEXT.clone().with_metric(metric);
    work(&Search::new(
        &Puzzle::standard(Board::standard(Size::default())),
        &Counters::start(&context, None, 0),
    ))
}

/// Each move, tile by tile, with the position that it leads to.
fn children(position: &Position, metric: Metric) -> Vec<(Vec<Direction>, Position)> {
    let mut children = Vec::new();
    for direction in Direction::ALL {
        let (mut moves, mut child) = (Vec::new(), position.clone());
        while let Some(from) = child.blank.source(direction, child.size())
            && (moves.is_empty() || metric == Metric::Multi)
        {
            child.slide_from(from);
            moves.push(direction);
            children.push((moves.clone(), child.clone()));
        }
    }
    children
}

/// Every choice of tables for a goal, and none.
fn databases(goal: &Position, metric: Metric) -> Vec<Option<Database>> {
    let (size, blank_home) = (goal.size(), goal.blank);
    let specs = |count: usize| match metric {
        Metric::Single => [Format::Plain, Format::ZeroAware]
            .map(|format| Spec::Additive(Partition { size, blank_home, largest_group: count, format }))
            .to_vec(),
        Metric::Multi => vec![Spec::MultiTile(Colouring { size, blank_home, colours: count })],
    };
    let counts = (3..size.cells()).filter(|&count| count != size.cells() - 2);
    counts
        .flat_map(specs)
        .map(|spec| searching(metric, |search| Some(Database::build(search, spec).unwrap())))
        .chain([None])
        .collect()
}

/// The positions at each distance from the goal, up to `deepest`.
fn layers(goal: Position, metric: Metric, deepest: usize) -> Vec<Vec<Position>> {
    let mut seen = HashSet::from([goal.homes.values().to_vec()]);
    let next = |layer: &Vec<Position>| {
        let children = layer.iter().flat_map(|position| children(position, metric)).map(|(_, child)| child);
        let new: Vec<Position> =
            children.filter(|child| seen.insert(child.homes.values().to_vec())).collect();
        (!new.is_empty()).then_some(new)
    };
    std::iter::successors(Some(vec![goal]), next).take(deepest + 1).collect()
}

#[test]
fn no_estimate_is_ever_too_high_and_a_table_of_all_tiles_is_exact() {
    for (width, height, blanks) in [(2, 2, 3..4), (2, 3, 0..6), (2, 4, 5..8), (3, 3, 4..6), (3, 3, 8..9)] {
        let size = Size::new(width, height).unwrap();
        for (blank, &metric) in blanks.flat_map(|blank| Metric::ALL.iter().map(move |metric| (blank, metric)))
        {
            let goal = Position::solved(size, Spot::of_cell(size, blank));
            let layers = layers(goal.clone(), metric, 99);
            assert_eq!(layers.iter().map(Vec::len).sum::<usize>(), (3..=size.cells()).product::<usize>());
            for database in databases(&goal, metric) {
                let (spec, shared) =
                    (database.as_ref().map(Database::spec), bounded_search(database.as_ref(), &goal, metric));
                let is_exact =
                    matches!(spec, Some(Spec::Additive(spec)) if spec.largest_group == size.cells() - 1);
                for (distance, layer) in layers.iter().enumerate() {
                    for position in layer {
                        let estimate = shared.estimate(position);
                        assert!(
                            estimate == distance || estimate < distance && !is_exact,
                            "{spec:?} {position:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn zero_awareness_never_lowers_an_estimate_and_raises_some() {
    let size = Size::new(3, 3).unwrap();
    let goal = Position::solved(size, Spot::last(size));
    let databases = databases(&goal, Metric::Single);
    let [plain, zero_aware] =
        [0, 1].map(|place| bounded_search(databases[place].as_ref(), &goal, Metric::Single));
    let boards = layers(goal, Metric::Single, 14).concat();
    let orderings: HashSet<Ordering> =
        boards.iter().map(|board| zero_aware.estimate(board).cmp(&plain.estimate(board))).collect();
    assert_eq!(orderings, HashSet::from([Ordering::Equal, Ordering::Greater]));
}

#[test]
fn no_heuristic_loses_a_shortest_solution_or_changes_their_order() {
    let automaton: &'static PruningAutomaton =
        Box::leak(Box::new(searching(Metric::Single, |search| PruningAutomaton::learn(search, 10).unwrap())));
    for (width, height, blank, deepest) in
        [(2, 3, 5, 99), (2, 3, 2, 99), (3, 3, 8, 7), (3, 3, 7, 7), (2, 4, 5, 9)]
    {
        let size = Size::new(width, height).unwrap();
        let goal = Position::solved(size, Spot::of_cell(size, blank));
        for &metric in Metric::ALL {
            let databases = databases(&goal, metric);
            let mut nearer = HashMap::<_, Vec<Vec<Direction>>>::new();
            for (bound, layer) in layers(goal.clone(), metric, deepest).iter().enumerate() {
                let ways_from = |start: &Position| {
                    let mut ways = if bound == 0 { vec![Vec::new()] } else { Vec::new() };
                    for (first, child) in children(start, metric) {
                        ways.extend(
                            nearer
                                .get(child.homes.values())
                                .into_iter()
                                .flatten()
                                .map(|rest| [&first[..], rest].concat()),
                        );
                    }
                    ways.sort();
                    ways
                };
                nearer =
                    layer.iter().map(|start| (start.homes.values().to_vec(), ways_from(start))).collect();
                for (start, database) in
                    layer.iter().flat_map(|start| databases.iter().map(move |tables| (start, tables)))
                {
                    let (ways, dfs) =
                        (&nearer[start.homes.values()], bounded_search(database.as_ref(), start, metric));
                    // Every fourth layer is split among threads.
                    let effort = if bound % 4 == 1 { u64::MAX } else { 0 };
                    for (automaton, wanted) in [(PruningAutomaton::plain(), usize::MAX), (automaton, 1)] {
                        let iteration = Iteration {
                            start,
                            bound,
                            automaton,
                            state: State::START,
                            effort,
                            budget: u64::MAX,
                        };
                        let solutions: Vec<_> = searching(metric, |search| {
                            let found = Solutions::new(search, wanted).unwrap();
                            assert!(iteration.run(search, &*dfs, &found).is_ok());
                            found.into_solutions().collect()
                        });
                        assert_eq!(solutions, ways[..wanted.min(ways.len())], "{metric} {start:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn simd_and_scalar_expansion_give_the_same_iteration() {
    // With groups of eight, an order's rank fills its sixteen bits.
    for (width, height, blank, largest_group) in
        [(4, 4, 15, 6), (4, 4, 14, 6), (4, 4, 10, 6), (3, 4, 7, 8), (2, 5, 9, 8)]
    {
        let size = Size::new(width, height).unwrap();
        let blank_home = Spot::of_cell(size, blank);
        let spec = Spec::Additive(Partition { size, blank_home, largest_group, format: Format::ZeroAware });
        let database = searching(Metric::Single, |search| Database::build(search, spec).unwrap());
        let (mut start, mut random) =
            (Position::solved(size, blank_home), Xoshiro256PlusPlus::seed_from_u64(1));
        let mut solutions = 0;
        for _ in 0..12 {
            for _ in 0..30 {
                let source = start.blank.source(Direction::ALL[random.next_u32() as usize % 4], size);
                start.slide_from(source.unwrap_or(start.blank));
            }
            let Some(simd) = simd_search(Some(&database), &start) else {
                return say_skipped("comparing SIMD with scalar expansion");
            };
            let outcomes =
                [heuristic::scalar_search(Some(&database), &start, Metric::Single), simd].map(|dfs| {
                    let (bound, automaton) = (dfs.estimate(&start) + 6, PruningAutomaton::plain());
                    let iteration = Iteration {
                        start: &start,
                        bound,
                        automaton,
                        state: State::START,
                        effort: u64::MAX,
                        budget: u64::MAX,
                    };
                    searching(Metric::Single, |search| {
                        let found = Solutions::new(search, usize::MAX).unwrap();
                        let nodes = iteration.run(search, &*dfs, &found).ok().unwrap();
                        (nodes, found.into_solutions().collect::<Vec<_>>())
                    })
                });
            assert_eq!(outcomes[0], outcomes[1], "{start:?}");
            solutions += outcomes[0].1.len();
        }
        assert!(solutions > 0, "{size}");
    }
}

#[test]
fn every_partition_covers_the_tiles_and_fits_a_node() {
    let sizes =
        (2..=5).flat_map(|width| (width..=25 / width).map(move |height| Size::new(width, height).unwrap()));
    for size in sizes {
        for spec in Spot::all(size).flat_map(|blank_home| Partition::all(size, blank_home)) {
            let groups = spec.groups();
            assert_eq!(
                groups.iter().sum::<u32>(),
                (1 << size.cells()) - 1 - (1 << spec.blank_home.cell(size)),
                "{spec:?}"
            );
            assert!(
                groups.iter().all(|group| (2..=spec.largest_group).contains(&(group.count_ones() as usize))),
                "{spec:?}"
            );
            assert!(groups.len() <= if size.cells() <= 16 { 3 } else { 5 }, "{spec:?}");
        }
    }
}

#[test]
fn pruning_keeps_a_shortest_path_to_every_board() {
    const DEPTH: usize = 15;
    let automaton = searching(Metric::Single, |search| PruningAutomaton::learn(search, 14).unwrap());
    for (width, height, blank) in [(2, 5, 0), (3, 3, 4), (4, 4, 15), (5, 4, 7)] {
        let size = Size::new(width, height).unwrap();
        let goal = Position::solved(size, Spot::of_cell(size, blank));
        let mut first_met = HashMap::new();
        let mut paths = vec![(goal.clone(), State::START)];
        for depth in 0..=DEPTH {
            let mut longer = Vec::new();
            for (position, state) in paths {
                for (direction, from) in position.blank.moves(size) {
                    let mut child = position.clone();
                    child.slide_from(from);
                    longer.extend(
                        state.allows(direction).then(|| (child, automaton.after(state, direction as usize))),
                    );
                }
                first_met.entry(position.homes.values().to_vec()).or_insert(depth);
            }
            paths = longer;
        }
        for (distance, layer) in layers(goal, Metric::Single, DEPTH).iter().enumerate() {
            assert!(
                layer.iter().all(|position| first_met.get(position.homes.values()) == Some(&distance)),
                "{size}"
            );
        }
    }
}
