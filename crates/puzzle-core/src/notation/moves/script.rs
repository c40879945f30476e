//! Picks the moves out of what people and programs write around them.

use super::words::{self, Word};
use super::{MovesError, Notation};
use crate::notation::error::excerpt;
use crate::notation::{label, text};
use crate::{Board, Direction, Metric, Tile};

/// The moves read so far.
#[derive(Default)]
pub(super) struct Script {
    notation: Notation,
    moves: Vec<Direction>,
    /// In place of the moves, if they are numbers.
    tiles: Vec<Tile>,
    /// How many moves there may be. Each byte adds one, so it bounds only what counts expand to.
    room: usize,
    line: usize,
    /// The number of the last numbered step.
    step: Option<usize>,
    /// Whether the first tile stood alone on its line, as a count would.
    may_begin_with_count: bool,
    /// The label of the first labelled list, without its digits.
    label: Option<String>,
    /// The first word that was skipped, which is the fault if no moves come.
    skipped: Option<MovesError>,
    is_said_to_be_empty: bool,
}

impl Script {
    pub(super) fn new(notation: Notation, room: usize) -> Self {
        Self { notation, room, ..Self::default() }
    }

    pub(super) fn read_line(&mut self, line: &str, number: usize) -> Result<(), MovesError> {
        (self.line, self.room) = (number, self.room + line.len());
        let line = text::tidy(line);
        let line = Some(text::split_comment(&line).0).filter(|line| !text::is_border(line));
        for (mut key, value) in line.into_iter().flat_map(label::fields) {
            // Moves before a colon, as in `Down: 4 1 3/…`, are moves still.
            let [moves, .., others] = words::tally(key);
            if moves > 0 && others == 0 && self.notation != Notation::Numbers {
                self.read_field("", std::mem::take(&mut key))?;
            }
            self.read_field(key, value)?;
        }
        Ok(())
    }

    /// A value is moves, a fault among moves, or other output.
    fn read_field(&mut self, key: &str, value: &str) -> Result<(), MovesError> {
        let (is_numbers, is_invited) = (self.notation == Notation::Numbers, words::names_moves(key));
        let unjoined = words::without_joins(value, is_numbers);
        let value = unjoined.as_deref().unwrap_or(value);
        let [letters, numbers, fillers, others] = words::tally(value);
        let found = if is_numbers { numbers } else { letters };
        let first = |kind: Word| words::split(value).find(|word| Word::of(word) == kind);
        if others > 0
            && let Some(word) = first(Word::Other)
        {
            let is_step = key.contains(char::is_numeric) || self.is_step(words::split(value).next());
            let is_typo = (others, fillers) == (1, 0) && (is_step || words::is_typo(word));
            let is_among_moves = found >= others + if is_numbers { fillers + 1 } else { 0 };
            let rest = words::runs(word).find_map(Result::err);
            let word = rest.filter(|rest| !is_numbers && !rest.contains(char::is_lowercase)).unwrap_or(word);
            return self.refuse(word, is_invited && (is_typo || is_among_moves));
        }
        // Under any other key, a word such as `Rudd` is a name.
        let is_name = |word: &str| !words::is_name(word) && word.contains(char::is_lowercase);
        if found == 0 || (!is_invited && (is_numbers || words::split(value).any(is_name))) {
            let is_empty_list =
                !key.is_empty() && is_invited && (value.contains("[]") || value.contains("\"\""));
            self.is_said_to_be_empty |= is_empty_list || value.trim() == "0";
            let word = [Word::Moves, Word::Number, Word::Filler].into_iter().find_map(first);
            return word.map_or(Ok(()), |word| self.refuse(word, is_numbers && is_invited && letters > 0));
        }
        self.step = key.trim().parse().ok().or(self.step);
        let before = self.moves.len() + self.tiles.len();
        if is_numbers { self.read_tiles(key, value, numbers) } else { self.read_directions(value) }?;
        let label = key.replace(|c: char| !c.is_alphabetic(), "");
        let is_list = !key.is_empty() && self.moves.len() + self.tiles.len() > before + 1;
        if is_list && *self.label.get_or_insert(label.clone()) != label {
            return Err(MovesError::SeveralLists(self.line));
        }
        Ok(())
    }

    fn read_directions(&mut self, text: &str) -> Result<(), MovesError> {
        let (before, mut previous, mut count) = (self.moves.len(), "", None);
        let mut words = words::split(text).peekable();
        while let Some(word) = words.next() {
            let is_tile = || ["tile", "move", "slide"].iter().any(|verb| previous.eq_ignore_ascii_case(verb));
            match Word::of(word) {
                Word::Number if words.peek().is_some() && self.is_step(Some(word)) => {
                    self.step = word.parse().ok()
                }
                Word::Number if !is_tile() && count.replace(word).is_some() => {
                    return self.refuse(word, true);
                }
                Word::Moves => self.push(word)?,
                _ => {}
            }
            previous = word;
        }
        // Any other number must be how many they are, or `D 2` would pass for `D`.
        let counts = [self.moves.len(), self.moves.len() - before].map(Ok);
        let is_stray = |word: &&str| !counts.contains(&word.parse()) && !text.contains(&format!("({word}"));
        count.filter(is_stray).map_or(Ok(()), |word| self.refuse(word, true))
    }

    fn push(&mut self, word: &str) -> Result<(), MovesError> {
        for run in words::runs(word) {
            let Ok((direction, count)) = run else { return self.refuse(word, true) };
            self.room = self.room.checked_sub(count).ok_or(MovesError::TooLong)?;
            self.moves.extend(std::iter::repeat_n(self.notation.orient(direction), count));
        }
        Ok(())
    }

    fn read_tiles(&mut self, key: &str, value: &str, count: usize) -> Result<(), MovesError> {
        let mut text = value.trim();
        // One number is a tile after `move` or `step 3`, but a figure in `6 moves` or `path length: 6`.
        let is_plural = words::split(text).any(|word| ["moves", "steps"].contains(&&*word.to_lowercase()));
        let is_of_list = (key.contains(['s', 'S', '步']) && !key.contains(char::is_numeric))
            || key.to_lowercase().contains("path");
        let is_count =
            |aside: &str| words::split(aside).filter_map(|word| word.parse::<usize>().ok()).eq([count - 1]);
        match (text.split_once(". "), text.rsplit_once('(')) {
            _ if count == 1 && (is_plural || text.ends_with('步') || (is_of_list && !text.contains('['))) => {
                return self.refuse(text, false);
            }
            (Some((step, tile)), _) if count == 2 && self.is_step(Some(step)) => {
                (self.step, text) = (step.parse().ok(), tile)
            }
            (_, Some((tiles, aside))) if count > 1 && is_count(aside) => text = tiles,
            _ => self.may_begin_with_count |= self.tiles.is_empty() && count == 1,
        }
        for word in words::split(text).filter(|word| Word::of(word) != Word::Filler) {
            word.parse().map(|tile| self.tiles.push(tile)).or_else(|_| self.refuse(word, true))?;
        }
        Ok(())
    }

    /// Whether the word is the number of the next step.
    fn is_step(&self, word: Option<&str>) -> bool {
        let number = word.and_then(|word| word.parse::<usize>().ok());
        number.is_some_and(|number| self.step.map_or(number <= 1, |last| number.checked_sub(1) == Some(last)))
    }

    /// Unless it is sure to be a fault, the word is one only if no moves come.
    fn refuse(&mut self, word: &str, is_sure: bool) -> Result<(), MovesError> {
        let fault = MovesError::NotAMove { line: self.line, word: excerpt(word), notation: self.notation };
        self.skipped.get_or_insert(fault.clone());
        if is_sure { Err(fault) } else { Ok(()) }
    }

    pub(super) fn finish(self, start: &Board, metric: Metric) -> Result<Vec<Direction>, MovesError> {
        match (&self.tiles[..], self.skipped) {
            ([], Some(fault)) if self.moves.is_empty() && !self.is_said_to_be_empty => Err(fault),
            ([], _) => Ok(self.moves),
            ([count, rest @ ..], _) if self.may_begin_with_count && usize::from(*count) == rest.len() => {
                slide(&self.tiles, start, metric).or_else(|_| slide(rest, start, metric))
            }
            (tiles, _) => slide(tiles, start, metric),
        }
    }
}

fn slide(tiles: &[Tile], start: &Board, metric: Metric) -> Result<Vec<Direction>, MovesError> {
    let (mut board, mut played) = (start.clone(), Vec::new());
    let (size, reach) = (start.size(), if metric == Metric::Multi { usize::MAX } else { 1 });
    for (done, &tile) in tiles.iter().enumerate() {
        let push = |way: Direction| {
            let line = std::iter::successors(board.source(way), |&cell| size.neighbour(cell, way.opposite()));
            Some((way, 1 + line.take(reach).position(|cell| board.tiles()[cell] == tile)?))
        };
        let Some((way, count)) = Direction::ALL.into_iter().find_map(push) else {
            return Err(MovesError::NotAdjacent { tile, length: played.len() + tiles.len() - done, played });
        };
        played.extend((0..count).filter_map(|_| board.slide(way).ok().and(Some(way))));
    }
    Ok(played)
}
