//! Choosing a near board that meets a goal: a cheapest assignment of each class's tiles to its cells (Kuhn, 1955).
//!
//! That takes cubic time. So a large class is first halved again and again, tiles and cells alike, as in a k-d tree,
//! which costs a little distance.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;
use puzzle_core::{BLANK, Board, PatternPuzzle, Puzzle, Size, Tile};

use crate::board::Spot;
use crate::{Search, SolveError};

/// The most tiles that are assigned exactly.
const MOST_EXACT: usize = 64;

/// The puzzle of reaching that board, which is solvable. Only cancellation is an error.
pub(super) fn nearest_board(search: &Search<'_>, puzzle: &PatternPuzzle) -> Result<Puzzle, SolveError> {
    let (size, start, classes) = (puzzle.size(), puzzle.start(), puzzle.classes());
    let spots_of =
        |cells: &[usize]| cells.iter().map(|&cell| Spot::of_cell(size, cell)).collect::<Vec<Spot>>();
    let (mut free, wanted): (Vec<Spot>, Vec<Spot>) =
        Spot::all(size).partition(|spot| puzzle.goal().wants()[spot.cell(size)].is_none());
    if classes[0].cells.is_empty() {
        // Solvers end their work at the blank's home, so one that is far from the wanted cells has them done first.
        let middle = middle(&wanted);
        let farthest = (0..free.len()).max_by_key(|&place| free[place].distance(middle));
        free.remove(farthest.expect("the blank has a free cell"));
    }
    let (cell_of, mut spare, mut groups) = (start.cells_by_tile(), Vec::new(), Vec::new());
    for class in &classes[1..] {
        let tiles = class.tiles.iter().map(|&tile| Spot::of_cell(size, cell_of[usize::from(tile)]));
        assign(search, tiles.collect(), spots_of(&class.cells), &mut groups, &mut spare)?;
    }
    assign(search, spare, free, &mut groups, &mut Vec::new())?;
    let mut near = aiming(start, &groups);
    if !near.is_solvable() && exchange_cheapest_pair(&mut groups) {
        near = aiming(start, &groups);
    }
    Ok(if near.is_solvable() { near } else { puzzle.to_one_board() })
}

/// Where a tile stands, and where it should go.
#[derive(Clone, Copy)]
struct Journey {
    from: Spot,
    to: Spot,
}

/// Manhattan distance. Among equal sums, many short journeys are easier than one long one.
fn cost(from: Spot, to: Spot) -> i64 {
    let distance = from.distance(to) as i64;
    distance * (4096 + distance)
}

/// Fills each cell with a tile. Journeys that were chosen together are one group, and the tiles left over are `spare`.
fn assign(
    search: &Search<'_>,
    mut tiles: Vec<Spot>,
    mut cells: Vec<Spot>,
    groups: &mut Vec<Vec<Journey>>,
    spare: &mut Vec<Spot>,
) -> Result<(), SolveError> {
    let most_candidates = if cells.is_empty() { 0 } else { (2 * cells.len()).max(MOST_EXACT) };
    if tiles.len() > most_candidates {
        let [low, high] = corners(&cells);
        tiles.sort_by_key(|tile| {
            tile.distance(Spot { x: tile.x.max(low.x).min(high.x), y: tile.y.max(low.y).min(high.y) })
        });
        spare.extend(tiles.drain(most_candidates..));
    }
    if tiles.len() > MOST_EXACT {
        let [low, high] = corners(&cells);
        let along =
            |spot: &Spot| if high.x - low.x > high.y - low.y { (spot.x, spot.y) } else { (spot.y, spot.x) };
        tiles.sort_by_key(along);
        cells.sort_by_key(along);
        let half = cells.len() / 2;
        let later_tiles = tiles.split_off(tiles.len() * half / cells.len());
        assign(search, later_tiles, cells.split_off(half), groups, spare)?;
        return assign(search, tiles, cells, groups, spare);
    }
    if !cells.is_empty() {
        search.without_limits().checkpoint(0)?;
        let costs = Matrix::from_fn(cells.len(), tiles.len(), |(cell, tile)| cost(tiles[tile], cells[cell]));
        let (_, chosen) = kuhn_munkres_min(&costs);
        groups.push(chosen.iter().zip(cells).map(|(&tile, to)| Journey { from: tiles[tile], to }).collect());
        spare.extend((0..tiles.len()).filter(|tile| !chosen.contains(tile)).map(|tile| tiles[tile]));
    }
    Ok(())
}

/// Changes the parity at the least cost. False if no group has two tiles.
fn exchange_cheapest_pair(groups: &mut [Vec<Journey>]) -> bool {
    let pairs = groups.iter().enumerate().flat_map(|(group, journeys)| {
        (0..journeys.len()).flat_map(move |a| (0..a).map(move |b| (group, a, b)))
    });
    let loss = |&(group, a, b): &(usize, usize, usize)| {
        let (a, b) = (groups[group][a], groups[group][b]);
        cost(a.from, b.to) + cost(b.from, a.to) - cost(a.from, a.to) - cost(b.from, b.to)
    };
    let Some((group, a, b)) = pairs.min_by_key(loss) else { return false };
    let journeys = &mut groups[group];
    (journeys[a].to, journeys[b].to) = (journeys[b].to, journeys[a].to);
    true
}

fn aiming(start: &Board, groups: &[Vec<Journey>]) -> Puzzle {
    let size: Size = start.size();
    let mut tiles: Vec<Tile> = vec![BLANK; size.cells()];
    for journey in groups.iter().flatten() {
        tiles[journey.to.cell(size)] = start.tiles()[journey.from.cell(size)];
    }
    let goal = Board::new(size, tiles).expect("each tile has a cell of its own");
    Puzzle::new(start.clone(), goal).expect("the goal has the start's size")
}

/// Of the smallest rectangle that holds the spots.
fn corners(spots: &[Spot]) -> [Spot; 2] {
    let (xs, ys) = (spots.iter().map(|spot| spot.x), spots.iter().map(|spot| spot.y));
    [(xs.clone().min(), ys.clone().min()), (xs.max(), ys.max())]
        .map(|(x, y)| Spot { x: x.unwrap_or(0), y: y.unwrap_or(0) })
}

fn middle(spots: &[Spot]) -> Spot {
    let mean = |part: fn(&Spot) -> u8| {
        spots.iter().map(|spot| usize::from(part(spot))).sum::<usize>() / spots.len().max(1)
    };
    Spot::new(mean(|spot| spot.x), mean(|spot| spot.y))
}
