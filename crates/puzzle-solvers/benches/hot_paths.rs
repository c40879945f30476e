//! The hot paths, each timed through the public API and reported for one move, node or entry.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use puzzle_core::{Board, Puzzle, Scrambler, Size};
use puzzle_solvers::{Context, Solution, Solver, Strategy};

fn goal(width: usize, height: usize) -> Board {
    Board::standard(Size::new(width, height).expect("the size is in range"))
}

fn one_thread() -> Context {
    Context::new().with_threads(1).with_time_limit(None)
}

fn solve(strategy: Strategy, puzzle: &Puzzle, context: &Context) -> Solution {
    strategy.solve(black_box(puzzle), context).expect("there is no limit to hit")
}

fn moves(criterion: &mut Criterion) {
    let puzzle: Puzzle = Scrambler::new(goal(19, 19), 1).shuffle();
    let solution: Solution = solve(Strategy::Human, &puzzle, &one_thread());
    criterion
        .benchmark_group("move")
        .throughput(Throughput::Elements(solution.length() as u64))
        .bench_function("replay 19x19", |bencher| {
            bencher.iter(|| puzzle.start().after(black_box(solution.moves())))
        });
}

/// Without tables, a node of IDA* is little but heuristic updates; with them, little but look-ups.
fn nodes(criterion: &mut Criterion) {
    let (easy, hard) = (Scrambler::new(goal(4, 4), 1).walk(60), Scrambler::new(goal(4, 4), 1).shuffle());
    let (no_room_for_tables, strong) = (one_thread().with_memory_limit(1 << 20), Context::new());
    strong.build_tables(hard.goal()).expect("the tables fit the default limit");
    let mut group = criterion.benchmark_group("node");
    for (name, strategy, puzzle, context) in [
        ("heuristic update", Strategy::Optimal, &easy, no_room_for_tables),
        ("table lookup 6-6-3", Strategy::Optimal, &hard, one_thread()),
        ("table lookup 7-8", Strategy::Optimal, &hard, strong.with_threads(1)),
        ("weighted-astar", Strategy::WeightedAStar, &hard, one_thread()),
        ("beam", Strategy::Beam, &hard, one_thread().with_memory_limit(2 << 20)),
        ("human 19x19", Strategy::Human, &Scrambler::new(goal(19, 19), 1).shuffle(), one_thread()),
        ("human 100x100", Strategy::Human, &Scrambler::new(goal(100, 100), 1).shuffle(), one_thread()),
    ] {
        // The first run builds the small tables, and so counts other nodes than the rest.
        solve(strategy, puzzle, &context);
        group
            .sample_size(20)
            .throughput(Throughput::Elements(solve(strategy, puzzle, &context).stats().nodes));
        group.bench_function(name, |bencher| bencher.iter(|| solve(strategy, puzzle, &context)));
    }
}

fn table_build(criterion: &mut Criterion) {
    let build = || one_thread().build_tables(&goal(3, 4)).expect("the tables fit the default limit");
    criterion
        .benchmark_group("table build")
        .sample_size(10)
        .throughput(Throughput::Elements(8 * build().bytes))
        .bench_function("3x4", |bencher| bencher.iter(build));
}

fn main() {
    let mut criterion: Criterion = Criterion::default().configure_from_args();
    for bench in [moves, nodes, table_build] {
        bench(&mut criterion);
    }
    criterion.final_summary();
}
