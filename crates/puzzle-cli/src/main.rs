//! The `puzzle` program: solves, checks, scrambles and draws sliding-tile puzzles.

mod answer;
mod args;
mod batch;
mod commands;
mod draw;
mod exit;
mod input;
mod output;
mod search;

use std::process::ExitCode;

use clap::Parser;

use crate::args::Cli;
use crate::exit::Exit;
use crate::output::Output;

fn main() -> ExitCode {
    let cli = Cli::parse();
    exit::stop_on_interrupt();
    let output = Output::start();
    let result: anyhow::Result<Exit> = cli.command.run(&output);
    output.finish();
    let exit: Exit = exit::stopped().unwrap_or_else(|| {
        result.unwrap_or_else(|error| {
            output.error(&format!("{error:#}"));
            Exit::BadInput
        })
    });
    ExitCode::from(exit.code())
}
