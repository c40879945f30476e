//! An object a line.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::row::{FIELDS, Fields, field_named};
use super::source::{self, Source};
use super::{AnswerError, AnswerRow};

pub(super) fn rows(lines: Source<'_>) -> impl Iterator<Item = AnswerRow> {
    let filled = lines.filter(|(_, bytes)| !bytes.as_ref().is_ok_and(|bytes| bytes.trim_ascii().is_empty()));
    // Files that were joined keep their byte-order marks.
    filled.map(|(line, bytes)| {
        match bytes.and_then(|bytes| fields(source::text(&bytes).trim_start_matches('\u{FEFF}'))) {
            Ok(fields) => AnswerRow::new(line, fields),
            Err(error) => AnswerRow::unreadable(line, error),
        }
    })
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
