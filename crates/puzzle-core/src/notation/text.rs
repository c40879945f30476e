//! Tidies one line, and tells numbers from prose.

pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSERS: [char; 3] = [']', ')', '}'];

/// These look like comments, but stand where a tile was lost.
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

/// The line without its comment and quotes, and with plain digits, spaces and punctuation.
/// `None` if it is only a comment.
pub(super) fn tidy(line: String) -> Option<String> {
    if line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b',' | b'/')) {
        return Some(line);
    }
    let mut line: String = line.chars().filter_map(plain).collect();
    let is_comment = |&at: &usize| !SPREADSHEET_ERRORS.iter().any(|error| line[at..].starts_with(error));
    let comment: Option<usize> = line.match_indices('#').map(|(at, _)| at).find(is_comment);
    line.truncate(comment.unwrap_or(line.len()));
    let is_only_comment: bool =
        (comment.is_some() && line.trim().is_empty()) || line.trim_start().starts_with("//");
    (!is_only_comment).then_some(line)
}

fn plain(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    Some(match character {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{1A}' => {
            return None;
        }
        '！'..='～' => return char::from_u32(character as u32 - FULL_WIDTH_OFFSET).and_then(plain),
        '"' | '\'' | '`' | '‘'..='‟' => ' ',
        '\t' => '\t',
        '、' | '､' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '─'..='╿' | '‐'..='―' | '−' => '-',
        space if space.is_whitespace() => ' ',
        other => other,
    })
}

/// Whether the line is a drawn rule, such as `+---+---+`.
pub(super) fn is_border(line: &str) -> bool {
    const STROKES: [char; 6] = ['-', '=', '+', '*', '~', '_'];
    line.chars().all(|character| STROKES.contains(&character) || " \t|:.,;".contains(character))
        && line.matches(STROKES).count() >= 3
}

/// The board after a label, as in `start = [[…]]`, `Puzzle 2: …` or `2) …`; otherwise the whole line.
pub(super) fn without_label(line: &str) -> &str {
    let numbered = line.trim_start().split_once(')').filter(|(number, _)| is_digits(number));
    let Some((label, rest)) = numbered.or_else(|| line.split_once([':', '='])) else { return line };
    let is_label: bool = words(label).filter(|word| is_numeric(word)).count() <= 2
        && label.matches(OPENERS).count() == label.matches(CLOSERS).count();
    if is_label && starts_board(rest) { rest } else { line }
}

/// Whether the text after a label is tiles, and not the value in `Size: 3` or `Student: 20311234`.
fn starts_board(text: &str) -> bool {
    let cells: usize = words(text).flat_map(|word| word.split('/')).filter(|word| is_numeric(word)).count();
    let is_digit_run: bool = text.trim().len() == 9 && ('1'..='8').all(|digit| text.contains(digit));
    let opens_rows: bool = text.trim_end().ends_with(OPENERS) || (cells >= 2 && text.contains(OPENERS));
    (cells >= 4 || is_digit_run || opens_rows) && !is_title(text)
}

/// Whether the line is prose. One that is mostly numbers is not, so a typo in it is reported.
pub(super) fn is_title(line: &str) -> bool {
    let (mut numbers, mut prose, mut sizes): (usize, usize, usize) = (0, 0, 0);
    for word in words(line) {
        if !is_numeric(word) {
            prose += 1;
        } else if word.contains('x') && !word.contains('/') {
            // Among words, `3x3` or the middle of `3 x 3` is no tile.
            sizes += 1;
        } else {
            numbers += word.split('/').filter(|part| !part.is_empty()).count();
        }
    }
    prose > 0 && prose + sizes >= numbers
}

/// Whether a command-line argument that names no file was meant as a board.
#[cfg(feature = "files")]
pub(crate) fn looks_like_board(argument: &str) -> bool {
    let has_extension: bool = argument.rsplit_once('.').is_some_and(|(_, end)| {
        end.starts_with(char::is_alphabetic) && end.chars().all(char::is_alphanumeric)
    });
    let is_path: bool = has_extension || argument.starts_with(['/', '.', '~']);
    argument.contains(['\n', '\r'])
        || (!is_path && tidy(argument.to_owned()).is_none_or(|line| !is_title(without_label(&line))))
}

/// The words of a line, without the names before brackets, as in `array(`.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let ends_word = |c: char| matches!(c, ' ' | '\t' | ',' | ';' | '|') || CLOSERS.contains(&c);
    line.split(ends_word).filter_map(|word| word.rsplit(OPENERS).next()).filter(|word| !word.is_empty())
}

/// A tile, a blank, or a near miss such as `5q` or `-5`; but not a date, a time or `8-puzzle`.
fn is_numeric(word: &str) -> bool {
    let first: &str = word.split('/').find(|part| !part.is_empty()).unwrap_or("0");
    let starts_well: bool = first.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
        || first.chars().all(|c| c.is_ascii_digit() || is_blank_mark(c))
        || is_null(first);
    let letters: usize = first.chars().filter(|&c| c.is_alphabetic() && !is_blank_mark(c)).count();
    starts_well && (letters <= 2 || is_null(first)) && !is_date_or_time(word)
}

fn is_date_or_time(word: &str) -> bool {
    let lengths = |separators: &[char]| word.split(separators).map(str::len).take(4).collect::<Vec<usize>>();
    word.len() >= 4
        && (matches!(lengths(&['-', '/', '.'])[..], [4, 1..=2, _, ..] | [1..=2, 1..=2, 4])
            || matches!(lengths(&[':'])[..], [1..=2, 2, ..]))
}

pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_blank_mark(character: char) -> bool {
    matches!(character, 'x' | 'X' | '_')
}

/// How JSON and programming languages print an empty cell.
pub(super) fn is_null(word: &str) -> bool {
    matches!(word, "null" | "None" | "nil")
}

/// Someone's text, such as a level's name or a path, with control characters escaped so that it is safe to
/// show on one line of a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        // The two ranges reorder the text around them.
        if character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}') {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}
