//! Tells an answer file from a file of boards, by its first lines.

use std::io::{ErrorKind, Read};

use super::sheet::Header;

const HEAD_BYTES: usize = 64 << 10;
/// A header may stand below a title, and a first object below a damaged one.
const HEAD_LINES: usize = 10;

pub(super) enum Layout {
    JsonLines,
    Sheet(Header),
}

impl Layout {
    /// The first bytes of a source, and their layout. It waits for no line that it can do without, since the
    /// writer of a pipe may be waiting for an answer.
    pub(super) fn read(source: &mut impl Read) -> (Vec<u8>, Option<Self>) {
        let (mut head, mut filled) = (vec![0; HEAD_BYTES], 0);
        while filled < HEAD_BYTES {
            match source.read(&mut head[filled..]) {
                Ok(count @ 1..) => filled += count,
                Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {
                    continue;
                }
                _ => break,
            }
            let text = encoding_rs::UTF_8.decode(&head[..filled]).0;
            let whole = first_lines(&text[..text.rfind(['\n', '\r']).unwrap_or(0)]);
            if whole.last().is_some_and(|(_, line)| Header::read(line, 0).is_none()) {
                break;
            }
        }
        head.truncate(filled);
        let layout = Self::of(&encoding_rs::UTF_8.decode(&head).0);
        (head, layout)
    }

    fn of(head: &str) -> Option<Self> {
        let lines = first_lines(head);
        if lines.first()?.1.trim_start().starts_with('{') {
            return lines.iter().any(|(_, line)| is_record(line)).then_some(Self::JsonLines);
        }
        lines.iter().enumerate().find_map(|(place, (number, line))| {
            let below = lines.get(place + 1).map_or("", |(_, line)| line);
            Header::read(line, *number).filter(|header| header.heads(below)).map(Self::Sheet)
        })
    }
}

/// The first lines that are not empty, each with its number.
fn first_lines(text: &str) -> Vec<(usize, String)> {
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !line.trim().is_empty());
    lines.take(HEAD_LINES).map(|(number, line)| (number, line.to_owned())).collect()
}

/// The record of a bad board has a status, but no board. One with a start is a plain puzzle.
fn is_record(line: &str) -> bool {
    let line = line.trim().to_ascii_lowercase();
    let is_cut_short = line.len() > HEAD_BYTES / 4;
    line.starts_with('{')
        && (line.contains("\"board\"") || !(line.contains("\"start") || line.contains("\"initial")))
        && (line.ends_with('}') || is_cut_short)
        && ["\"board\"", "\"moves\"", "\"status\""].iter().any(|key| line.contains(key))
}
