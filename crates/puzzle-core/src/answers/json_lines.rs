//! An object a line.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};

use serde_json::value::RawValue;

use super::row::{FIELDS, Fields, field_named};
use super::source::{self, Source};
use super::{AnswerError, AnswerRow};

pub(super) struct JsonLines<'a> {
    /// `None` once it has failed.
    source: Option<BufReader<Source<'a>>>,
    line: usize,
}

impl<'a> JsonLines<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Self { source: Some(BufReader::new(source)), line: 0 }
    }
}

impl Iterator for JsonLines<'_> {
    type Item = AnswerRow;

    fn next(&mut self) -> Option<AnswerRow> {
        let mut bytes = Vec::new();
        while bytes.trim_ascii().is_empty() {
            let source = self.source.as_mut()?;
            source.get_mut().begin_row();
            bytes.clear();
            self.line += 1;
            match source.read_until(b'\n', &mut bytes) {
                Ok(0) => return None,
                Ok(_) => {}
                Err(error) => {
                    return Some(AnswerRow::unreadable(
                        self.line,
                        self.source.take()?.get_ref().fault(&error),
                    ));
                }
            }
        }
        // Files that were joined keep their byte-order marks.
        Some(match fields(source::text(&bytes).trim_start_matches('\u{FEFF}')) {
            Ok(fields) => AnswerRow::new(self.line, fields),
            Err(error) => AnswerRow::unreadable(self.line, error),
        })
    }
}

fn fields(line: &str) -> Result<Fields<String>, AnswerError> {
    let object: BTreeMap<String, &RawValue> = serde_json::from_str(line).map_err(|_| AnswerError::NotJson)?;
    let mut fields = Fields::default();
    for (key, value) in object.into_iter().filter(|(_, value)| value.get() != "null") {
        let Some(field) = field_named(&key) else { continue };
        // The readers of boards and moves take a list just as JSON writes it.
        let text = serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned());
        if fields[field].replace(text).is_some() {
            return Err(AnswerError::Repeated(FIELDS[field]));
        }
    }
    Ok(fields)
}
