//! What one word in a text of moves is.

use crate::Direction;
use crate::notation::text;

/// In the order of [`Direction::ALL`].
const NAMES: [&str; 4] = ["up", "down", "left", "right"];
const CHINESE: [char; 4] = ['上', '下', '左', '右'];
const ARROWS: [char; 8] = ['↑', '↓', '←', '→', '⬆', '⬇', '⬅', '➡'];

/// Words that programs print among moves.
const FILLERS: &str = "move moves moved step steps slide tile blank space empty go then and the to of in total \
                       solution result done end none null goal start is a ok direction action";
/// Words of a key whose value is moves.
const KEYS: &str = "move path solution step action direction answer sequence 解 步 路径 移动 方向 答案";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Moves,
    Number,
    Filler,
    Other,
}

impl Word {
    pub(super) fn of(word: &str) -> Self {
        if text::is_digits(word) {
            Self::Number
        } else if runs(word).all(|run| run.is_ok()) || word.contains(ARROWS) {
            Self::Moves
        } else if FILLERS.split(' ').any(|filler| filler.eq_ignore_ascii_case(word)) {
            Self::Filler
        } else {
            Self::Other
        }
    }
}

/// How many words of each kind a text has, in the order of [`Word`].
pub(super) fn tally(text: &str) -> [usize; 4] {
    let mut counts = [0; 4];
    split(text).for_each(|word| counts[Word::of(word) as usize] += 1);
    counts
}

/// The words of a text. Chinese sets none apart, so its words around a direction, as in `第1步向下`, end them.
pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
    const BREAKS: &str = " \t,;|>=.!\"*_[](){}\u{FE0F}⇒⟶➔➜第步共向往朝移动滑空格";
    let separates = |c: char| !c.is_ascii_alphanumeric() && BREAKS.contains(c);
    text.split(separates).map(|word| word.trim_end_matches('-')).filter(|word| !word.is_empty())
}

/// The text without its arrows, if they only join: tiles, words, or letters that they all point on from.
pub(super) fn without_joins(text: &str, is_of_tiles: bool) -> Option<String> {
    let bare = text.contains(ARROWS).then(|| text.replace(ARROWS, " "))?;
    let turns = text.contains(|c| ARROWS.contains(&c) && !matches!(c, '→' | '➡'));
    let is_joined = |word: &str| Word::of(word) == Word::Moves && (!turns || is_name(word));
    (is_of_tiles || split(&bare).any(is_joined)).then_some(bare)
}

/// Each direction of a word with its count, and last the part that is no move, if any.
pub(super) fn runs(word: &str) -> impl Iterator<Item = Result<(Direction, usize), &str>> {
    let mut rest = word;
    std::iter::from_fn(move || {
        let text = Some(std::mem::take(&mut rest)).filter(|text| !text.is_empty())?;
        let Some((direction, tail)) = split_direction(text) else { return Some(Err(text)) };
        let (digits, tail) = tail.split_at(tail.bytes().take_while(u8::is_ascii_digit).count());
        let count = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) };
        if count == 0 {
            return Some(Err(text));
        }
        rest = tail.trim_start_matches(['-', '/']);
        Some(Ok((direction, count)))
    })
}

fn split_direction(text: &str) -> Option<(Direction, &str)> {
    let first = text.chars().next()?;
    let sign =
        || ARROWS.iter().chain(&CHINESE).position(|&sign| sign == first).map(|at| Direction::ALL[at % 4]);
    let direction = Direction::from_letter(first).or_else(sign)?;
    let name = NAMES[direction as usize];
    let is_named = text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
    Some((direction, &text[if is_named { name.len() } else { first.len_utf8() }..]))
}

/// Whether a word that is no move was meant as one, like `DDLQLU`, `dwon` or `7q`.
pub(super) fn is_typo(word: &str) -> bool {
    let (word, length) = (word.to_lowercase(), word.chars().count());
    let is_like =
        |name: &&str| length.abs_diff(name.len()) <= 1 && word.matches(|c| !name.contains(c)).count() <= 1;
    let directions = word.matches(|c| "udlr".contains(c) || CHINESE.contains(&c)).count();
    let is_scrap = (word.is_ascii() && length <= 2) || text::is_numeric(&word);
    let is_time = word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with('s');
    !is_time && (2 * directions > length || NAMES.iter().any(is_like) || is_scrap)
}

pub(super) fn names_moves(key: &str) -> bool {
    let key = key.to_lowercase();
    !key.contains(char::is_alphabetic) || KEYS.split(' ').any(|word| key.contains(word))
}

pub(super) fn is_name(word: &str) -> bool {
    NAMES.iter().any(|name| name.eq_ignore_ascii_case(word)) || word.contains(CHINESE)
}
