//! An object a line, or a document of objects: an array of them, or any that run over several lines.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, BufRead, ErrorKind, Read};

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::row::{FIELDS, Fields, are_labels, field_named};
use super::{AnswerError, AnswerRow, Line, MAX_ROW_BYTES, first_lines};
use crate::notation::ReadErrorKind;
use crate::notation::decode::{MISFIT, Text};

pub(super) fn are_lines(head: &str) -> bool {
    let first = head.lines().find(|line| !is_remark(line));
    first.is_some_and(|line| line.trim_start().starts_with('{'))
        && first_lines(head).any(|(_, line)| is_record(line))
}

/// An empty line, a comment, or the fence of a block of Markdown.
fn is_remark(line: &str) -> bool {
    line.trim().is_empty() || ["#", "//", "```"].iter().any(|mark| line.trim_start().starts_with(mark))
}

pub(super) fn is_document(head: &str) -> bool {
    first_object(head).is_some_and(is_record)
}

/// Whether the head is of a document, and ends before its first object does.
pub(super) fn is_unfinished(head: &str) -> bool {
    let parse = |text: &str| IgnoredAny::deserialize(&mut serde_json::Deserializer::from_str(text));
    first_object(head).is_some_and(|text| parse(text).is_err_and(|error| error.is_eof()))
}

/// The text from the first object on, unless that has a line to itself.
fn first_object(head: &str) -> Option<&str> {
    let head = head.trim_start();
    let inside =
        head.strip_prefix('[').map(str::trim_start).filter(|rest| rest.is_empty() || rest.starts_with('{'));
    inside.or(Some(head).filter(|_| head.lines().next().map(str::trim) == Some("{")))
}

/// Whether the text begins with an answer, which may be cut short. That of a bad board has only a status.
fn is_record(text: &str) -> bool {
    struct Keys<'a>(&'a mut Vec<String>);

    impl<'de> Visitor<'de> for Keys<'_> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
            while let Some(key) = object.next_key::<String>()? {
                self.0.push(key);
                object.next_value::<IgnoredAny>()?;
            }
            Ok(())
        }
    }

    let mut keys = Vec::new();
    let parsed = serde_json::Deserializer::from_str(text).deserialize_map(Keys(&mut keys));
    let is_known =
        |key: &String| ["board", "moves", "status"].iter().any(|known| known.eq_ignore_ascii_case(key));
    // Python's own way to write an object is not JSON, and is left to the reader of boards.
    parsed.err().is_none_or(|error| error.is_eof())
        && keys.iter().any(is_known)
        && !are_labels(keys.iter().map(String::as_str))
}

pub(super) fn lines(lines: impl Iterator<Item = Line>) -> impl Iterator<Item = AnswerRow> {
    let filled = lines.filter(|(_, line)| !line.as_ref().is_ok_and(|line| is_remark(line)));
    filled.flat_map(|(number, line)| match line {
        // A program that keeps a pipe open may send plain boards among its objects.
        Ok(board) if !board.trim_start().starts_with(['{', '\u{FEFF}']) => {
            vec![AnswerRow::new(number, [Some(board), None, None, None, None, None, None])]
        }
        line => rows(number, line),
    })
}

/// The objects, one at a time. One that is not JSON ends them, since nothing shows where the next begins.
pub(super) fn document(text: Text<impl Read>) -> impl Iterator<Item = AnswerRow> {
    let (mut source, mut line) = (Some(io::BufReader::new(Patient(text))), 1);
    std::iter::from_fn(move || {
        let text = source.as_mut()?;
        while let Ok(&[byte @ (b'[' | b',' | b']' | b' ' | b'\t' | b'\n'), ..]) = text.fill_buf() {
            line += usize::from(byte == b'\n');
            text.consume(1);
        }
        text.fill_buf().map_or(Some(()), |rest| rest.first().map(drop))?;
        let mut rest = text.take(MAX_ROW_BYTES as u64);
        let object = match Box::<RawValue>::deserialize(&mut serde_json::Deserializer::from_reader(&mut rest))
        {
            Ok(object) => Ok(String::from(Box::<str>::from(object))),
            Err(_) if rest.limit() == 0 => Err(AnswerError::TooLong),
            Err(error) if error.is_io() => Err(AnswerError::Io(error.to_string())),
            Err(_) => Err(AnswerError::NotJson),
        };
        let first = line;
        line += object.as_ref().map_or(0, |object| object.matches('\n').count());
        source.take_if(|_| object.is_err());
        Some(rows(first, object))
    })
    .flatten()
}

/// A source that waits through pauses.
struct Patient<R>(R);

impl<R: Read> Read for Patient<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == ErrorKind::TimedOut => {}
                result => return result,
            }
        }
    }
}

type Object<'a> = BTreeMap<String, &'a RawValue>;

/// An object is one row, unless it is a series from the game's log: that has a row for each board.
fn rows(line: usize, text: Result<String, AnswerError>) -> Vec<AnswerRow> {
    let unreadable = |error| AnswerRow::unreadable(line, error);
    let row = |object| fields(object).map_or_else(unreadable, |fields| AnswerRow::new(line, fields));
    match text.as_deref().map_err(Clone::clone).and_then(object) {
        Ok(first) => {
            let next = first.get("next").filter(|_| first.contains_key("variant"));
            let next: Option<Vec<Object<'_>>> = next.and_then(|next| serde_json::from_str(next.get()).ok());
            std::iter::once(first).chain(next.into_iter().flatten()).map(row).collect()
        }
        Err(error) => vec![unreadable(error)],
    }
}

fn object(text: &str) -> Result<Object<'_>, AnswerError> {
    if text.contains(MISFIT) {
        return Err(AnswerError::Board(ReadErrorKind::MixedEncodings.at(None)));
    }
    // Files that were joined keep their byte-order marks.
    serde_json::from_str(text.trim_start_matches('\u{FEFF}').trim_end_matches([',', ' ']))
        .map_err(|_| AnswerError::NotJson)
}

fn fields(object: Object<'_>) -> Result<Fields<String>, AnswerError> {
    let mut fields = Fields::default();
    let has_board = object.keys().any(|key| field_named(key) == Some(0));
    for (key, value) in object.into_iter().filter(|(_, value)| value.get() != "null") {
        let Some(field) = field_named(&key).or((!has_board && key == "start").then_some(0)) else { continue };
        // The readers of boards and moves take a list just as JSON writes it.
        let text = serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned());
        if fields[field].replace(text).is_some() {
            return Err(AnswerError::Repeated(FIELDS[field]));
        }
    }
    Ok(fields)
}
