//! The puzzles that the arguments stand for.

use std::ffi::{OsStr, OsString};
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Result, anyhow};
use clap::CommandFactory;
use puzzle_core::files::{self, Levels};
use puzzle_core::notation::{GoalChoice, Reader};
use puzzle_core::{Board, Puzzle, Size};

use crate::args::{Cli, InputArgs, PuzzleArgs};
use crate::exit::{self, Exit};

/// The argument for standard input.
pub const STDIN: &str = "-";

/// Where in the input a board is.
#[derive(Clone)]
pub struct Place {
    /// From 1, through all inputs.
    pub index: usize,
    /// Its file, when there are several.
    pub file: Option<Arc<str>>,
}

impl Place {
    pub const FIRST: Self = Self { index: 1, file: None };
}

/// A puzzle, or why the text in its place is none.
pub type Parsed = Result<Puzzle, String>;

type Puzzles = Box<dyn Iterator<Item = Parsed> + Send>;

impl InputArgs {
    /// Every puzzle of the input, as it comes. With nothing to read, it shows the help of `command` instead.
    pub fn open(&self, command: &str) -> Result<impl Iterator<Item = (Place, Parsed)> + Send + use<>> {
        if self.inputs.is_empty() && self.puzzle.level.is_none() && io::stdin().is_terminal() {
            exit_with_help(command);
        }
        let level: Option<Parsed> = self.puzzle.level()?.map(Ok);
        let (goal, size): (GoalChoice, Option<Size>) =
            (self.puzzle.goal.read(self.puzzle.size)?, self.puzzle.size);
        let sources: Vec<OsString> = if level.is_some() { Vec::new() } else { self.sources() };
        let are_several: bool = sources.len() > 1;
        let read = sources.into_iter().flat_map(move |source| {
            let file: Option<Arc<str>> = file_name(&source).filter(|_| are_several).map(Arc::from);
            puzzles(&source, goal.clone(), size).map(move |parsed| (file.clone(), parsed))
        });
        let all = level.map(|parsed| (None, parsed)).into_iter().chain(read);
        let placed = (1..).zip(all).map(|(index, (file, parsed))| (Place { index, file }, parsed));
        Ok(placed.take_while(|_| exit::stopped().is_none()))
    }

    /// The one puzzle of the input.
    pub fn single(&self, command: &str) -> Result<Puzzle> {
        only(self.open(command)?.map(|(_, parsed)| parsed)).map_err(|message| anyhow!(message))
    }

    /// The shell splits a board that was typed without quotes; this joins it again.
    fn sources(&self) -> Vec<OsString> {
        let is_fragment = |input: &OsString| {
            let is_cells = |word: &str| word.chars().all(|c| c.is_ascii_digit() || "xX_,/".contains(c));
            input.to_str().is_some_and(is_cells) && !Path::new(input).is_file()
        };
        match &self.inputs[..] {
            [] => vec![STDIN.into()],
            [first, _, ..]
                if self.inputs.iter().all(is_fragment)
                    && first.to_string_lossy().parse::<Board>().is_err() =>
            {
                vec![self.inputs.join(OsStr::new(" "))]
            }
            inputs => inputs.to_vec(),
        }
    }
}

impl PuzzleArgs {
    /// The one puzzle that a board argument stands for.
    pub fn single(&self, board: &OsStr) -> Result<Parsed> {
        Ok(only(puzzles(board, self.goal.read(self.size)?, self.size)))
    }

    /// The puzzle of `--level`, if that is given.
    pub fn level(&self) -> Result<Option<Puzzle>> {
        let Some(id) = &self.level else { return Ok(None) };
        Ok(Some(Levels::load(files::data_dir().as_deref()).find(id)?.puzzle().clone()))
    }
}

fn exit_with_help(command: &str) -> ! {
    let mut cli = Cli::command();
    cli.build();
    if let Some(command) = cli.find_subcommand_mut(command) {
        anstream::eprint!("{}", command.render_help().ansi());
    }
    std::process::exit(Exit::BadInput.code().into())
}

fn only(mut puzzles: impl Iterator<Item = Parsed>) -> Parsed {
    let first: Puzzle = puzzles.next().ok_or("no board found")??;
    puzzles
        .next()
        .transpose()?
        .map_or(Ok(first), |_| Err("there are several boards, but this takes only one".to_owned()))
}

fn file_name(source: &OsStr) -> Option<String> {
    (source != STDIN && Path::new(source).exists()).then(|| source.to_string_lossy().into_owned())
}

fn puzzles(source: &OsStr, goal: GoalChoice, size: Option<Size>) -> Puzzles {
    let bytes: Box<dyn Read + Send> = match open(source) {
        Ok(bytes) => bytes,
        Err(error) => return Box::new(iter::once(Err(error.to_string()))),
    };
    let prefix: String = file_name(source).map(|name| format!("{name}: ")).unwrap_or_default();
    let mut reader = Reader::new(bytes).with_size(size);
    Box::new(iter::from_fn(move || {
        Some(match reader.next()? {
            Ok(board) => {
                goal.puzzle(board).map_err(|error| format!("{prefix}line {}: {error}", reader.line()))
            }
            Err(error) => Err(format!("{prefix}{error}")),
        })
    }))
}

fn open(source: &OsStr) -> Result<Box<dyn Read + Send>, files::FileError> {
    if source == STDIN {
        if io::stdin().is_terminal() {
            anstream::eprintln!("Type boards, with an empty line after each grid. Ctrl-D ends.");
        }
        return Ok(Box::new(Pausing::new(io::stdin())));
    }
    let bytes: Box<dyn Read + Send> = files::open_boards(source)?;
    let is_pipe: bool = Path::new(source).metadata().is_ok_and(|metadata| !metadata.is_file());
    Ok(if is_pipe { Box::new(Pausing::new(bytes)) } else { bytes })
}

/// A source that times out once whenever its writer pauses, so that the reader answers what it has.
struct Pausing {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    has_paused: bool,
}

impl Pausing {
    const PAUSE: Duration = Duration::from_millis(150);

    fn new(mut source: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut buffer: Vec<u8> = vec![0; 64 << 10];
            loop {
                let chunk: io::Result<Vec<u8>> =
                    source.read(&mut buffer).map(|count| buffer[..count].to_vec());
                if chunk.as_ref().is_ok_and(Vec::is_empty) || sender.send(chunk).is_err() {
                    break;
                }
            }
        });
        Self { chunks, chunk: Cursor::default(), has_paused: true }
    }
}

impl Read for Pausing {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let next = self.chunks.recv_timeout(if self.has_paused { Duration::MAX } else { Self::PAUSE });
            self.has_paused = next.is_err();
            match next {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => return Err(io::ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}
