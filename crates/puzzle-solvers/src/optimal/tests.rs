//! No heuristic overestimates on any small board, and pruning loses no board.

use std::collections::{HashMap, HashSet};

use puzzle_core::{Board, Puzzle, Size};

use super::*;
use crate::Context;
use crate::board::{Grid, Spot};
use crate::search::Tally;

fn solved(size: Size, blank: Spot) -> Position {
    Position { homes: Grid::from_fn(size, |spot| spot), blank }
}

/// The positions at each distance from the goal, up to `deepest`.
fn layers(goal: Position, deepest: usize) -> Vec<Vec<Position>> {
    let mut seen = HashSet::from([goal.homes.values().to_vec()]);
    let next = |layer: &Vec<Position>| {
        let children = layer.iter().flat_map(|position| {
            position.blank.moves(position.size()).map(|(_, from)| {
                let mut child = position.clone();
                child.slide_from(from);
                child
            })
        });
        let new: Vec<Position> =
            children.filter(|child| seen.insert(child.homes.values().to_vec())).collect();
        (!new.is_empty()).then_some(new)
    };
    std::iter::successors(Some(vec![goal]), next).take(deepest + 1).collect()
}

#[test]
fn no_table_ever_overestimates_and_a_table_of_all_tiles_is_exact() {
    let (context, puzzle) = (Context::new(), Puzzle::standard(Board::standard(Size::default())));
    let tally = Tally::start(&context, None, 0);
    for (width, height, blanks) in [(2, 2, 3..4), (2, 3, 0..6), (2, 4, 5..8), (3, 3, 4..6), (3, 3, 8..9)] {
        let size = Size::new(width, height).unwrap();
        for blank_home in blanks.map(|cell| Spot::of_cell(size, cell)) {
            let layers = layers(solved(size, blank_home), 99);
            assert_eq!(layers.iter().map(Vec::len).sum::<usize>(), (3..=size.cells()).product::<usize>());
            for largest_group in (3..size.cells()).filter(|&tiles| tiles != size.cells() - 2) {
                let plan = Plan { size, blank_home, largest_group };
                let database = Database::build(&Search::new(&puzzle, &tally), plan).unwrap();
                let explorer = by_tables::explorer(&database);
                for (distance, layer) in layers.iter().enumerate() {
                    for position in layer {
                        let estimate = explorer.estimate(position);
                        let least =
                            if largest_group == size.cells() - 1 { distance } else { position.manhattan() };
                        assert!((least..=distance).contains(&estimate), "{plan:?} {position:?}: {estimate}");
                    }
                }
            }
            for (distance, layer) in layers.iter().enumerate() {
                assert!(
                    layer.iter().all(|position| ByConflicts::new(position).estimate(position) <= distance)
                );
            }
        }
    }
}

#[test]
fn every_plan_is_a_partition_that_an_explorer_can_hold() {
    let sizes =
        (2..=5).flat_map(|width| (width..=25 / width).map(move |height| Size::new(width, height).unwrap()));
    for size in sizes {
        for plan in Spot::all(size).flat_map(|blank_home| Plan::all(size, blank_home)) {
            let groups = plan.groups();
            assert_eq!(
                groups.iter().sum::<u32>(),
                (1 << size.cells()) - 1 - (1 << plan.blank_home.cell(size)),
                "{plan:?}"
            );
            assert!(
                groups.iter().all(|group| (2..=plan.largest_group).contains(&(group.count_ones() as usize))),
                "{plan:?}"
            );
            assert!(groups.len() <= if size.cells() <= 16 { 3 } else { 5 }, "{plan:?}");
        }
    }
}

#[test]
fn pruning_keeps_a_shortest_path_to_every_board() {
    const DEPTH: usize = 13;
    for (width, height, blank) in [(2, 5, 0), (3, 3, 4), (4, 4, 15), (5, 4, 7)] {
        let size = Size::new(width, height).unwrap();
        let (goal, pruner) = (solved(size, Spot::of_cell(size, blank)), Pruner::for_effort(u64::MAX));
        let mut first_met = HashMap::new();
        let mut paths = vec![(goal.clone(), Pruner::START)];
        for depth in 0..=DEPTH {
            let mut longer = Vec::new();
            for (position, state) in paths {
                for (direction, from) in position.blank.moves(size) {
                    let mut child = position.clone();
                    child.slide_from(from);
                    longer.extend(pruner.after(state, direction).map(|state| (child, state)));
                }
                first_met.entry(position.homes.values().to_vec()).or_insert(depth);
            }
            paths = longer;
        }
        for (distance, layer) in layers(goal, DEPTH).iter().enumerate() {
            assert!(
                layer.iter().all(|position| first_met.get(position.homes.values()) == Some(&distance)),
                "{size}"
            );
        }
    }
}
