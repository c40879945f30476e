//! The keys in a line, as in `start = …` or `"goal": …`, and what they say of the board after them.

use super::text::{self, OPENERS};

/// What a label calls a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Unknown,
    /// A board, and no more.
    Board,
    Start,
    Goal,
    /// It may be chance, as in `Final exam`, and counts only beside a start.
    PerhapsGoal,
    /// A start and a goal may stand side by side, and this says whether the goal is on the left.
    Both(bool),
}

const STARTS: &str = "start starting initial init begin beginning source src origin original scramble \
                      scrambled current from inicial initiale startzustand anfangszustand 初期 初始 起始 开始 初态 起点 原始 当前";
const GOALS: &str = "goal target destination dest desired objective sg objetivo objectif ziel zielzustand \
                     endzustand 目标 目標 终态 末态 终点 目的";
const ENDS: &str = "final end ending finish solved to 最终 终止 结束";
const BOARDS: &str = "board puzzle state tiles grid matrix position configuration config layout arrangement \
                      node estado état 状態 状态 狀態 棋盘 棋局 局面 矩阵 布局 节点";
const FILLERS: &str =
    "the is a our my enter self const let var int setq setf defvar defparameter define 为 是 的 如下 请输入";

impl Role {
    /// The role that some words name. A key is taken at its word; a title must say little else.
    pub(crate) fn of(label: &str, is_key: bool) -> Self {
        let words = label_words(label);
        let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
        let has = |list: &str| words.iter().any(|word| is_in(list, word));
        let is_bare =
            words.iter().all(|word| [GOALS, ENDS, BOARDS, FILLERS].iter().any(|list| is_in(list, word)));
        // In Java, `final int[][] board` is no goal, and `Final puzzle` is the last one.
        let is_end =
            has(ENDS) && !has("int puzzle solved") && words != ["the", "end"] && (words.len() > 1 || is_key);
        let first = words.iter().find(|word| is_in(STARTS, word) || is_in(GOALS, word));
        match (has(STARTS), has(GOALS)) {
            (true, true) if is_key => Self::Unknown,
            (true, true) => Self::Both(first.is_some_and(|word| is_in(GOALS, word))),
            (true, false) => Self::Start,
            (false, true) if is_bare || (is_key && !has("to of from reached")) => Self::Goal,
            _ if is_bare && is_end => Self::Goal,
            _ if has(GOALS) || has(ENDS) => Self::PerhapsGoal,
            _ if has(BOARDS) => Self::Board,
            _ => Self::Unknown,
        }
    }

    /// This role, or a later one. A vague word does not undo a clear one, as in `Goal:` above `tiles = …`.
    pub(super) fn or(self, later: Self) -> Self {
        if later.is_half() || (later != Self::Unknown && !self.is_half()) { later } else { self }
    }

    /// Whether it is sure to be half of a puzzle.
    pub(super) fn is_half(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }
}

/// The words of the label's end in small letters, with `goalState` and `目标状态` each as two.
fn label_words(label: &str) -> Vec<String> {
    let label = &label[label.ceil_char_boundary(label.len().saturating_sub(120))..];
    let mut spaced = String::new();
    for (previous, character) in " ".chars().chain(label.chars()).zip(label.chars()) {
        spaced.extend((previous.is_lowercase() && character.is_uppercase()).then_some(' '));
        spaced.extend(character.to_lowercase());
    }
    if !spaced.is_ascii() {
        let lists = [STARTS, GOALS, ENDS, BOARDS, FILLERS];
        for word in lists.iter().flat_map(|list| list.split(' ')).filter(|word| !word.is_ascii()) {
            spaced = spaced.replace(word, &format!(" {word} "));
        }
    }
    spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// More than fit in the longest line, if it is of boards.
const MAX_FIELDS: usize = 1 << 19;

/// Cuts a line into keys, each with its value. A line without any is one value, with an empty key.
pub(super) fn fields(line: &str) -> Vec<(&str, &str)> {
    let Some((mut key, mut rest)) = first_key(line.trim_start()) else { return vec![("", line)] };
    let mut fields = Vec::new();
    while let Some((before, after)) = split_key(rest).filter(|_| fields.len() < MAX_FIELDS) {
        let (value, next_key) = before.split_at(key_start(before));
        fields.push((key, value));
        (key, rest) = (next_key, after);
    }
    fields.push((key, rest));
    fields
}

/// The key of `Puzzle 2: …`, `2) …`, `goal 1 2 3 …` or `goal([1, 2, 3 …`, and what follows it.
fn first_key(line: &str) -> Option<(&str, &str)> {
    let numbered = line.split_once(')').filter(|(number, _)| text::is_digits(number));
    let keyed = || split_key(line).filter(|(key, _)| text::tiles(key) <= 2 || key.contains("]["));
    let named = || {
        let before_tiles = &line[..line.find(|c: char| c.is_ascii_digit())?];
        let name = before_tiles.trim_end_matches(|c| c == ' ' || OPENERS.contains(&c));
        let rest = &line[name.len()..];
        // Brackets may stand before the name, as in Lisp, but any other opens the board.
        let is_named = !name.trim_start_matches('(').contains(OPENERS) && Role::of(name, false).is_half();
        (is_named && (text::tiles(rest) >= 4 || text::is_like_run(rest.trim()))).then_some((name, rest))
    };
    numbered.or_else(keyed).or_else(named)
}

/// The text around the first `:` or `=`, but not that of an arrow or a rule: `=>`, `===`.
pub(super) fn split_key(text: &str) -> Option<(&str, &str)> {
    let (at, _) = text
        .match_indices([':', '='])
        .find(|&(at, _)| !text[at + 1..].starts_with(['>', '=']) && !text[..at].ends_with('='))?;
    Some((&text[..at], &text[at + 1..]))
}

/// Where the key begins that ends this text: after the last comma, bracket or tile, but not before a value.
fn key_start(text: &str) -> usize {
    let mut value = text.trim_end().trim_end_matches(|c| !" ,;[]{}()".contains(c));
    while let Some((rest, word)) = value.trim_end().rsplit_once(' ')
        && word.len() > 1
        && word.chars().all(char::is_alphabetic)
        && !rest.trim().is_empty()
    {
        value = rest;
    }
    value.len()
}
