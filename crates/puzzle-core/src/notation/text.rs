//! Tidies one line, and tells numbers from prose.

pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSERS: [char; 3] = [']', ')', '}'];
pub(super) const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];

pub(super) const ARROWS: [&str; 6] = ["-->", "==>", "->", "=>", "→", "⇒"];
pub(super) const BULLETS: [&str; 4] = ["- ", "* ", "+ ", "• "];

/// After `#` these look like comments, but stand where a tile was lost.
const SPREADSHEET_ERRORS: [&str; 6] = ["N/A", "DIV/0!", "NAME?", "NUM!", "REF!", "VALUE!"];

/// The line with plain digits, spaces and punctuation.
pub(super) fn tidy(line: &str) -> String {
    line.chars().filter_map(plain).collect()
}

fn plain(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    Some(match character {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{1A}' => {
            return None;
        }
        '！'..='～' => return char::from_u32(character as u32 - FULL_WIDTH_OFFSET).and_then(plain),
        '\'' | '`' | '‘'..='‟' => ' ',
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

/// The line before its comment, and the comment, which may be empty.
pub(super) fn split_comment(line: &str) -> (&str, &str) {
    let indent = line.len() - line.trim_start_matches([' ', '\t', '"']).len();
    let mut is_quoted = false;
    let comment = line.char_indices().find(|&(at, character)| {
        is_quoted ^= character == '"';
        let after = |mark: &str| line[at..].strip_prefix(mark).map(str::trim_start);
        let is_cell = |rest: &str| {
            SPREADSHEET_ERRORS.iter().any(|error| rest.starts_with(error))
                || (at > indent && (rest.starts_with(',') || rest.starts_with(CLOSERS)))
        };
        let is_prose =
            |rest: &str| at == indent || rest.starts_with(|c: char| c.is_alphabetic() && !is_mark(c));
        (!is_quoted || at == indent)
            && (after("#").is_some_and(|rest| !is_cell(rest)) || after("//").is_some_and(is_prose))
    });
    line.split_at(comment.map_or(line.len(), |(at, _)| at))
}

/// Whether the line is a drawn rule, such as `+---+---+`. But `_,_,_` is a row of blanks.
pub(super) fn is_border(line: &str) -> bool {
    const STROKES: [char; 6] = ['-', '=', '+', '*', '~', '_'];
    line.chars().all(|character| STROKES.contains(&character) || " \t|:.,;".contains(character))
        && line.matches(STROKES).count() >= 3
        && (line.contains("|-") || !words(line).all(|word| word.len() <= 2 && is_blank(word)))
}

/// How many words of a text are like tiles. `3x3` is not.
pub(super) fn tiles(text: &str) -> usize {
    words(text).filter(|word| is_numeric(word) && !word.contains('x')).count()
}

/// The line without a list's bullet or number, where what follows shows that it is no cell: `- 1,2,3,0`.
pub(super) fn without_bullet(line: &str) -> &str {
    let numbered =
        line.trim().split_once(". ").filter(|&(number, rest)| is_digits(number) && !rest.ends_with('.'));
    let rest =
        BULLETS.iter().find_map(|bullet| line.trim().strip_prefix(bullet)).or(numbered.map(|line| line.1));
    let is_apart = |rest: &&str| match rest.trim_start().split_once(' ') {
        Some((first, _)) => first.contains([',', ';']) || first.contains(OPENERS),
        None => rest.len() > 3,
    };
    rest.filter(is_apart).unwrap_or(line)
}

/// A line that is mostly numbers is not prose, so a typo in it is reported.
pub(super) fn is_prose(text: &str) -> bool {
    words(text).any(|word| !is_numeric(word) && !is_blank(word) && !["b", "B", "E"].contains(&word))
        && words(text).count() >= 2 * tiles(text)
}

/// The words of a line, without the names before brackets, as in `array(`.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let ends_word = |c: char| SEPARATORS.contains(&c) || CLOSERS.contains(&c) || c == '"';
    let words = line.split(ends_word).filter_map(|word| word.rsplit(OPENERS).next());
    words.flat_map(|word| word.split(if has_rows(word) { '/' } else { ' ' })).filter(|word| !word.is_empty())
}

/// Whether a `/` parts rows in this text between separators. It does not in a date, or where a tile was lost.
pub(super) fn has_rows(word: &str) -> bool {
    word.contains('/') && !is_date(word) && !matches!(word, "n/a" | "#N/A" | "#DIV/0!")
}

/// A tile, or a near miss such as `5q`, `-5` or `q13725086`; but not a date, a time or `8-puzzle`.
pub(super) fn is_numeric(word: &str) -> bool {
    let is_number =
        word.trim_start_matches(|c| is_mark(c) || c == '+').starts_with(|c: char| c.is_ascii_digit());
    let letters = word.chars().filter(|&c| c.is_alphabetic() && !is_mark(c)).count();
    (is_number && letters <= 2 && !is_date(word)) || matches!(word, "x" | "X" | "_") || is_like_run(word)
}

/// Whether the word has as many different digits as only a board would.
pub(super) fn is_like_run(word: &str) -> bool {
    (9..=18).contains(&word.len())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || is_mark(c))
        && different_digits(word) >= 8
        && (word.len() <= 11 || word.contains(['a', 'A']))
}

pub(super) fn different_digits(word: &str) -> usize {
    ('0'..='9').filter(|&digit| word.contains(digit)).count()
}

/// Whether the word is a date or a time of day.
fn is_date(word: &str) -> bool {
    let lengths = |separator: char| word.split(separator).map(str::len).take(4).collect::<Vec<usize>>();
    let is_day = |separator| matches!(lengths(separator)[..], [4, 1..=2, _, ..] | [1..=2, 1..=2, 4]);
    word.len() >= 4 && (['-', '/', '.'].into_iter().any(is_day) || matches!(lengths(':')[..], [1..=2, 2, ..]))
}

pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The two numbers of `4x3`.
pub(super) fn sides(word: &str) -> Option<(usize, usize)> {
    let (width, height) = word.split_once(['x', 'X']).filter(|&(a, b)| is_digits(a) && is_digits(b))?;
    width.parse().ok().zip(height.parse().ok())
}

/// Whether the character stands for the blank. The list is closed, so that a typo is never one.
pub(super) fn is_mark(character: char) -> bool {
    matches!(character, 'x' | 'X' | '_' | '*' | '.' | '-' | '?' | '#' | '·' | '□' | '■' | '⬜' | '空')
}

/// Whether the word stands for the blank.
pub(super) fn is_blank(word: &str) -> bool {
    const WORDS: [&str; 12] =
        ["-1", "null", "none", "nil", "nan", "na", "<na>", "blank", "empty", "space", "空格", "空白"];
    word.chars().all(is_mark) || WORDS.iter().any(|blank| word.eq_ignore_ascii_case(blank))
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
