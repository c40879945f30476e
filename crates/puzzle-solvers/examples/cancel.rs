//! Watches a long search from another thread, and cancels it.

use std::sync::mpsc;
use std::thread;

use puzzle_core::{Board, Scrambler, Size};
use puzzle_solvers::{CancelToken, Context, Progress, Solver, Strategy};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Scrambler::new(Board::standard(Size::new(7, 7)?), 1).shuffle();
    let (token, (sender, reports)) = (CancelToken::new(), mpsc::channel::<Progress>());
    let context =
        Context::new().with_time_limit(None).with_cancel(token.clone()).with_progress(move |progress| {
            // Nobody listens after the fifth report.
            let _ = sender.send(progress);
        });

    let search = thread::spawn(move || Strategy::Optimal.solve(&puzzle, &context));
    for Progress { stats, .. } in reports.iter().take(5) {
        println!("{:.1?}: {} nodes, at least {} moves", stats.elapsed, stats.nodes, stats.lower_bound);
    }
    token.cancel();
    match search.join().expect("a search does not panic") {
        Ok(solution) => println!("solved in {} moves", solution.length()),
        Err(error) => println!("{error}"),
    }
    Ok(())
}
