//! No heuristic overestimates on any small board, and pruning loses no board.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::LazyLock;

use puzzle_core::{Board, Puzzle, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::Context;
use crate::board::{Grid, Spot};
use crate::pdb::Index;
use crate::pdb::additive::{Catalogue, View, ZeroAware};
use crate::pdb::multi_tile::Colouring;
use crate::platform::bits::members;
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
    let spec = |count: usize| match metric {
        Metric::Single => Spec::Additive(Catalogue { size, blank_home, largest_group: count, base_count: 1 }),
        Metric::Multi => Spec::MultiTile(Colouring { size, blank_home, colours: count }),
    };
    let counts = (3..size.cells()).filter(|&count| count != size.cells() - 2);
    counts
        .map(spec)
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

/// The fewest moves of the tiles with these homes, from every placement of them and the blank, by a plain search.
fn moves_of_group(size: Size, blank_home: usize, homes: u32) -> HashMap<Vec<usize>, u8> {
    let goal: Vec<usize> = [blank_home].into_iter().chain(members(homes)).collect();
    let (mut moves, mut queue) = (HashMap::new(), VecDeque::from([(goal, 0)]));
    while let Some((cells, count)) = queue.pop_front() {
        if moves.contains_key(&cells) {
            continue;
        }
        for (_, next) in Spot::of_cell(size, cells[0]).moves(size) {
            let mut after = cells.clone();
            match cells.iter().position(|&cell| cell == next.cell(size)) {
                Some(tile) => {
                    after.swap(0, tile);
                    queue.push_back((after, count + 1));
                }
                None => {
                    after[0] = next.cell(size);
                    queue.push_front((after, count));
                }
            }
        }
        moves.insert(cells, count);
    }
    moves
}

#[test]
fn a_zero_aware_table_agrees_with_exhaustive_search() {
    // On 3×6 the rows are ranked, and the last group is smaller.
    for (width, height, blank) in [(3, 3, 8), (3, 6, 16)] {
        let size = Size::new(width, height).unwrap();
        let catalogue =
            Catalogue { size, blank_home: Spot::of_cell(size, blank), largest_group: 3, base_count: 1 };
        let database =
            searching(Metric::Single, |search| Database::build(search, Spec::Additive(catalogue)).unwrap());
        let Index::ZeroAware(index) = database.index() else { unreachable!() };
        for table in [index.tables[0], index.tables[index.tables.len() - 1]] {
            for (cells, moves) in moves_of_group(size, blank, table.homes) {
                let mut position = Position::solved(size, catalogue.blank_home);
                position.homes = Grid::from_fn(size, |spot| {
                    let tile = cells[1..].iter().position(|&cell| cell == spot.cell(size));
                    Spot::of_cell(size, tile.map_or(blank, |tile| members(table.homes).nth(tile).unwrap()))
                });
                position.blank = Spot::of_cell(size, cells[0]);
                let placement = View::all(catalogue)[0].placement(table.homes, &position);
                assert_eq!(index.h(database.bytes(), table, placement), moves, "{size} {cells:?}");
            }
        }
    }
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

/// Twelve boards along a random walk from the goal.
fn along_a_walk(catalogue: Catalogue, moves_apart: usize) -> impl Iterator<Item = Position> {
    let (size, mut random) = (catalogue.size, Xoshiro256PlusPlus::seed_from_u64(1));
    let mut position = Position::solved(size, catalogue.blank_home);
    (0..12).map(move |_| {
        for _ in 0..moves_apart {
            let source = position.blank.source(Direction::ALL[random.next_u32() as usize % 4], size);
            position.slide_from(source.unwrap_or(position.blank));
        }
        position.clone()
    })
}

/// The nodes of an iteration, and all its solutions.
fn iterate(dfs: &dyn BoundedSearch, start: &Position, bound: usize) -> (u64, Vec<Vec<Direction>>) {
    let automaton = PruningAutomaton::plain();
    let iteration =
        Iteration { start, bound, automaton, state: State::START, effort: u64::MAX, budget: u64::MAX };
    searching(Metric::Single, |search| {
        let found = Solutions::new(search, usize::MAX).unwrap();
        (iteration.run(search, dfs, &found).ok().unwrap(), found.into_solutions().collect())
    })
}

fn built(catalogue: Catalogue) -> Database {
    searching(Metric::Single, |search| Database::build(search, Spec::Additive(catalogue)).unwrap())
}

#[test]
fn vector_and_scalar_expansion_give_the_same_iteration() {
    if Vectors::widest() == Vectors::BASELINE {
        return say_skipped("comparing vector with scalar expansion");
    }
    // With groups of eight, an order's rank fills its sixteen bits.
    for (width, height, blank, largest_group) in
        [(4, 4, 15, 6), (4, 4, 14, 6), (4, 4, 10, 6), (3, 4, 7, 8), (2, 5, 9, 8), (5, 5, 24, 5)]
    {
        let size = Size::new(width, height).unwrap();
        let catalogue =
            Catalogue { size, blank_home: Spot::of_cell(size, blank), largest_group, base_count: 1 };
        let (database, mut solutions) = (built(catalogue), 0);
        for start in along_a_walk(catalogue, 30) {
            let scalar =
                heuristic::portable_search(Some(&database), &start, Metric::Single, Vectors::BASELINE);
            let (vector, bound) =
                (bounded_search(Some(&database), &start, Metric::Single), scalar.estimate(&start) + 6);
            let outcome = iterate(&*scalar, &start, bound);
            assert_eq!(iterate(&*vector, &start, bound), outcome, "{start:?}");
            solutions += outcome.1.len();
        }
        assert!(solutions > 0, "{size}");
    }
}

#[test]
fn a_catalogue_loses_no_solution_and_saves_nodes() {
    let size = Size::new(4, 4).unwrap();
    let of = |base_count| Catalogue { size, blank_home: Spot::last(size), largest_group: 4, base_count };
    let (databases, mut nodes) = ([1, 2, 4].map(|base_count| built(of(base_count))), [0; 3]);
    assert!(of(4).partitions().len() > 4);
    for start in along_a_walk(of(1), 10) {
        let plain = heuristic::portable_search(None, &start, Metric::Single, Vectors::BASELINE);
        let bounds = (plain.estimate(&start)..).step_by(2);
        let (bound, (_, solutions)) = bounds
            .map(|bound| (bound, iterate(&*plain, &start, bound)))
            .find(|(_, found)| !found.1.is_empty())
            .unwrap();
        for (database, nodes) in databases.iter().zip(&mut nodes) {
            let [scalar, vector] = [Vectors::BASELINE, Vectors::widest()].map(|vectors| {
                iterate(
                    &*heuristic::portable_search(Some(database), &start, Metric::Single, vectors),
                    &start,
                    bound,
                )
            });
            assert_eq!((&scalar.1, &scalar), (&solutions, &vector), "{start:?}");
            *nodes += scalar.0;
        }
    }
    assert!(nodes[0] > nodes[1] && nodes[1] > nodes[2], "{nodes:?}");
}

#[test]
fn every_partition_covers_the_tiles_and_fits_a_node() {
    let sizes =
        (2..=5).flat_map(|width| (width..=25 / width).map(move |height| Size::new(width, height).unwrap()));
    for size in sizes {
        for catalogue in Spot::all(size).flat_map(|blank_home| Catalogue::all(size, blank_home)) {
            let tiles = (1 << size.cells()) - 1 - (1 << catalogue.blank_home.cell(size));
            let most_groups = match (size.cells(), catalogue.base_count) {
                (..=16, 1) => 3,
                (..=16, _) => 4,
                _ => 5,
            };
            for groups in catalogue.partitions() {
                assert_eq!(groups.iter().sum::<u32>(), tiles, "{catalogue:?}");
                let sizes = 2..=catalogue.largest_group;
                assert!(
                    groups.iter().all(|group| sizes.contains(&(group.count_ones() as usize))),
                    "{catalogue:?}"
                );
                assert!(groups.len() <= most_groups, "{catalogue:?}");
            }
        }
        // This would panic if a size had more maps of regions than can be numbered.
        if size.cells() > 16 {
            ZeroAware::new(Catalogue::all(size, Spot::last(size))[0]);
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
