//! The `puzzle` program: solves, checks, scrambles and draws sliding-tile puzzles.

mod answer;
mod args;
mod batch;
mod cli;
mod commands;
mod draw;
mod exit;
mod input;
mod method;
mod output;
mod replay;
mod scanning;
mod search;

use clap::{CommandFactory, FromArgMatches};
use puzzle_core::notation::printable;

use crate::cli::Cli;
use crate::exit::Exit;
use crate::input::NothingToRead;
use crate::output::Output;

fn main() {
    let matches =
        Cli::command().try_get_matches().unwrap_or_else(|error| with_printable_arguments(error).exit());
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    exit::stop_on_interrupt();
    let output = Output::start();
    let result = cli.command.run(&output);
    search::report_damaged_tables(&output);
    output.finish();
    let exit = result.unwrap_or_else(|error| {
        match matches.subcommand_name() {
            _ if exit::stopped().is_some() => return Exit::Done,
            Some(command) if error.is::<NothingToRead>() => show_help(command),
            _ => output.error(&format!("{error:#}")),
        }
        Exit::BadInput
    });
    exit::end(exit)
}

/// The same usage error, but safe to show: clap echoes an argument as it is, escape characters and all.
fn with_printable_arguments(error: clap::Error) -> clap::Error {
    let arguments = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
    match Cli::command().try_get_matches_from(arguments) {
        Err(safe) => safe,
        Ok(_) => clap::Error::new(error.kind()),
    }
}

fn show_help(command: &str) {
    let mut cli = Cli::command();
    cli.build();
    if let Some(command) = cli.find_subcommand_mut(command) {
        anstream::eprint!("{}", command.render_help().ansi());
    }
}
