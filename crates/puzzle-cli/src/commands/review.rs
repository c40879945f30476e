//! `puzzle review`.

use anyhow::Result;
use clap::{Args, value_parser};
use puzzle_solvers::{ReviewError, Reviewer, SolveError};

use crate::answer::{Answer, Outcome};
use crate::args::{FormatArgs, LimitArgs, MetricArgs};
use crate::exit::Exit;
use crate::input::{Game, GameArgs, Place};
use crate::output::report::{Detail, Report};
use crate::output::{Output, record};
use crate::search::Searcher;
use crate::{batch, replay};

/// Say where a game lost moves, and what to play instead
#[derive(Args)]
#[command(
    mut_arg("time_limit", |arg| arg.help("Time for each game, or `none` [default: 60]")),
    override_usage = "puzzle review [OPTIONS] <BOARD> <MOVES>
       puzzle review [OPTIONS] --level <ID> <MOVES>
       puzzle review [OPTIONS] <ANSWER FILE>",
    after_help = "\
Examples:
  puzzle review \"4 1 3/7 2 5/0 8 6\" LRDDLULU
  puzzle solve \"8 6 7/2 5 4/3 0 1\" --solver human --json | puzzle review -"
)]
pub struct ReviewGames {
    #[command(flatten)]
    games: GameArgs,
    /// The longest stretch of moves to search for a shortcut [default: 20, or 10 with --metric multi]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=100))]
    window: Option<u8>,
    #[command(flatten)]
    counting: MetricArgs,
    #[command(flatten)]
    limits: LimitArgs,
    /// Print the board after each legal move
    #[arg(long, conflicts_with = "csv")]
    steps: bool,
    #[command(flatten)]
    format: FormatArgs,
}

impl ReviewGames {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let games = self.games.open(self.counting.metric)?;
        let metric = self.counting.metric;
        let searcher = Searcher::new(self.limits.context_for("reviewing", output).with_metric(metric));
        let detail = Detail { notation: self.games.notation(), steps: self.steps, ..Detail::default() };
        let mut report =
            Report::in_metric(metric, output, self.format, record::REVIEW_COLUMNS).with_detail(detail);
        let review = |(place, game): (Place, Result<Game, String>)| {
            let outcome = match game {
                Ok(game) => self.review(game, &searcher)?,
                Err(message) => Outcome::Invalid { message },
            };
            Some(Answer { place, outcome })
        };
        batch::run(games, searcher.threads(), review, |answer| report.print(&answer));
        Ok(report.exit())
    }

    /// `None` if the program is stopping.
    fn review(&self, game: Game, searcher: &Searcher) -> Option<Outcome> {
        let Some(puzzle) = game.puzzle.plain() else { return Some(Outcome::needs_one_goal("review")) };
        let Ok(moves) = &game.moves else {
            return Some(replay::verdict(game, self.counting.metric));
        };
        let reviewer =
            self.window.map_or_else(Reviewer::new, |moves| Reviewer::new().with_window(moves.into()));
        let reviewed = searcher.run(|context| match reviewer.review(puzzle, moves, context, |_| ()) {
            Err(ReviewError::Stopped(error)) => Err(error),
            legal_or_not => Ok(legal_or_not.ok()),
        });
        Some(match reviewed {
            Ok(Some(review)) => Outcome::Reviewed { puzzle: game.puzzle, review },
            Ok(None) => replay::verdict(game, self.counting.metric),
            Err(SolveError::Cancelled) => return None,
            Err(error) => Outcome::failure(game.puzzle, None, &error),
        })
    }
}
