//! Picks the moves out of what people and programs write around them.

use super::words::{self, ARROWS, Word};
use super::{MovesError, Notation};
use crate::notation::error::excerpt;
use crate::notation::label::{self, Field};
use crate::notation::text;
use crate::{Board, Direction, Tile};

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

/// How many words of each kind a field has, by [`Word`].
struct Tally([usize; 5]);

impl Tally {
    fn of(text: &str) -> Self {
        let mut counts = [0; 5];
        words::split(text).for_each(|word| counts[Word::of(word) as usize] += 1);
        Self(counts)
    }

    fn get(&self, kind: Word) -> usize {
        self.0[kind as usize]
    }
}

impl Script {
    pub(super) fn new(notation: Notation, room: usize) -> Self {
        Self { notation, room, ..Self::default() }
    }

    pub(super) fn read_line(&mut self, line: &str, number: usize) -> Result<(), MovesError> {
        (self.line, self.room) = (number, self.room + line.len());
        let line = text::tidy(line);
        let line = text::split_comment(&line).0;
        if text::is_border(line) {
            return Ok(());
        }
        let fields = label::fields(line);
        for field in &fields {
            match field.key {
                // Moves before a colon, as in `Down: 4 1 3/…`, are moves still.
                Some(key)
                    if self.notation != Notation::Numbers
                        && Tally::of(key).0[..2] != [0, 0]
                        && Tally::of(key).get(Word::Other) == 0 =>
                {
                    self.read_field(&Field { key: None, value: key })?;
                    self.read_field(&Field { key: None, value: field.value })?;
                }
                _ => self.read_field(field)?,
            }
        }
        Ok(())
    }

    fn read_field(&mut self, field: &Field) -> Result<(), MovesError> {
        let tally = Tally::of(field.value);
        let is_numbers = self.notation == Notation::Numbers;
        let directions = tally.get(Word::Moves) + tally.get(Word::Arrows);
        let (found, others) =
            (if is_numbers { tally.get(Word::Number) } else { directions }, tally.get(Word::Other));
        let is_invited = field.key.is_none_or(words::names_moves);
        let first = |kind: Word| words::split(field.value).find(|word| Word::of(word) == kind);
        if let Some(word) = first(Word::Other).filter(|_| others > 0) {
            let is_step = field.key.is_some_and(|key| key.contains(char::is_numeric))
                || self.is_step(words::split(field.value).next());
            let is_typo = others == 1
                && tally.get(Word::Filler) == 0
                && (is_step || (words::is_typo(word) && !is_figure(word)));
            let is_among_moves = found >= others + if is_numbers { tally.get(Word::Filler) + 1 } else { 0 };
            let rest = words::runs(word)
                .find_map(Result::err)
                .filter(|rest| !is_numbers && !rest.contains(char::is_lowercase));
            let fault = self.fault(rest.unwrap_or(word));
            return if is_invited && (is_typo || is_among_moves) { Err(fault) } else { self.skip(fault) };
        }
        // Under any other key, a word such as `Rudd` is a name.
        let is_name = || {
            words::split(field.value).any(|word| !words::is_name(word) && word.contains(char::is_lowercase))
        };
        if found == 0 || (!is_invited && (is_numbers || is_name())) {
            self.is_said_to_be_empty |= field.value.trim() == "0"
                || (field.key.is_some()
                    && is_invited
                    && ["[]", "\"\""].iter().any(|none| field.value.contains(none)));
            return match first(Word::Moves).or(first(Word::Number)).or(first(Word::Filler)) {
                Some(word) if is_numbers && is_invited && directions > 0 => Err(self.fault(word)),
                Some(word) => self.skip(self.fault(word)),
                None => Ok(()),
            };
        }
        self.step = field.key.and_then(|key| key.trim().parse().ok()).or(self.step);
        let before = self.moves.len() + self.tiles.len();
        if is_numbers {
            self.read_tiles(field, &tally)?
        } else {
            self.read_directions(field.value, &tally)?
        }
        let label = field.key.filter(|_| self.moves.len() + self.tiles.len() > before + 1);
        match label.map(|key| key.replace(|c: char| !c.is_alphabetic(), "")) {
            Some(label) if *self.label.get_or_insert(label.clone()) != label => {
                Err(MovesError::SeveralLists(self.line))
            }
            _ => Ok(()),
        }
    }

    fn read_directions(&mut self, text: &str, tally: &Tally) -> Result<(), MovesError> {
        // Among words or letters, arrows that all point on only join them.
        let do_arrows_join = tally.get(Word::Moves) > 0
            && tally.get(Word::Arrows) > 0
            && (!text.contains(|c| ARROWS.contains(&c) && !matches!(c, '→' | '➡'))
                || words::split(text).any(words::is_name));
        let (before, mut previous, mut count) = (self.moves.len(), "", None);
        let mut words = words::split(text).peekable();
        while let Some(word) = words.next() {
            match Word::of(word) {
                Word::Number if words.peek().is_some() && self.is_step(Some(word)) => {
                    self.step = word.parse().ok()
                }
                Word::Number
                    if ["tile", "move", "slide"].iter().any(|verb| previous.eq_ignore_ascii_case(verb)) => {}
                Word::Number if count.is_none() => count = Some(word),
                Word::Number => return Err(self.fault(word)),
                Word::Arrows if do_arrows_join => {}
                Word::Moves | Word::Arrows => self.push(word)?,
                Word::Filler | Word::Other => {}
            }
            previous = word;
        }
        // Any other number must be how many they are, or `D 2` would pass for `D`.
        let is_count =
            |word: &&str| [self.moves.len(), self.moves.len() - before].map(Ok).contains(&word.parse());
        let is_aside = |word: &&str| text.contains(&format!("({word}"));
        count.filter(|word| !is_count(word) && !is_aside(word)).map_or(Ok(()), |word| Err(self.fault(word)))
    }

    fn push(&mut self, word: &str) -> Result<(), MovesError> {
        for (direction, count) in words::runs(word).flatten() {
            self.room = self.room.checked_sub(count).ok_or(MovesError::TooLong)?;
            self.moves.extend(std::iter::repeat_n(self.notation.orient(direction), count));
        }
        Ok(())
    }

    fn read_tiles(&mut self, field: &Field, tally: &Tally) -> Result<(), MovesError> {
        let (mut text, mut count) = (field.value.trim(), tally.get(Word::Number));
        if let Some((number, tile)) =
            text.split_once(". ").filter(|&(number, _)| count == 2 && self.is_step(Some(number)))
        {
            (self.step, text) = (number.parse().ok(), tile);
        } else if let Some((tiles, aside)) = text
            .rsplit_once('(')
            .filter(|(_, aside)| words::split(aside).next().is_some_and(|word| word.parse() == Ok(count - 1)))
        {
            (text, count) = if count > 1 && Tally::of(aside).get(Word::Number) == 1 {
                (tiles, count - 1)
            } else {
                (text, count)
            };
        }
        // One number is a tile after `move` or `step 3`, but a figure in `6 moves` or `path length: 6`.
        let is_figure = |text: &str| text.contains(['s', 'S', '步']) && !text.contains(char::is_numeric);
        let is_plural = words::split(text)
            .any(|word| ["moves", "steps"].iter().any(|noun| word.eq_ignore_ascii_case(noun)))
            || text.ends_with('步');
        let is_of_list = field.key.is_some_and(|key| is_figure(key) || key.to_lowercase().contains("path"));
        if count == 1 && (is_plural || (is_of_list && !text.contains('['))) {
            return self.skip(self.fault(text));
        }
        self.may_begin_with_count |= self.tiles.is_empty() && count == 1;
        for word in words::split(text) {
            match (word.parse(), Word::of(word)) {
                (Ok(tile), _) => self.tiles.push(tile),
                (_, Word::Filler | Word::Arrows) => {}
                _ => return Err(self.fault(word)),
            }
        }
        Ok(())
    }

    /// Whether the word is the number of the next step.
    fn is_step(&self, word: Option<&str>) -> bool {
        let number = word.and_then(|word| word.parse::<usize>().ok());
        number.is_some_and(|number| self.step.map_or(number <= 1, |last| number == last + 1))
    }

    fn fault(&self, word: &str) -> MovesError {
        MovesError::NotAMove { line: self.line, word: excerpt(word), notation: self.notation }
    }

    fn skip(&mut self, fault: MovesError) -> Result<(), MovesError> {
        self.skipped.get_or_insert(fault);
        Ok(())
    }

    pub(super) fn finish(self, start: &Board) -> Result<Vec<Direction>, MovesError> {
        match (&self.tiles[..], self.skipped) {
            ([], Some(fault)) if self.moves.is_empty() && !self.is_said_to_be_empty => Err(fault),
            ([], _) => Ok(self.moves),
            ([count, rest @ ..], _) if self.may_begin_with_count && usize::from(*count) == rest.len() => {
                slide(&self.tiles, start).or_else(|_| slide(rest, start))
            }
            (tiles, _) => slide(tiles, start),
        }
    }
}

/// Whether the word is a figure with its unit, as in `12ms`.
fn is_figure(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with('s')
}

fn slide(tiles: &[Tile], start: &Board) -> Result<Vec<Direction>, MovesError> {
    let (mut board, mut played) = (start.clone(), Vec::new());
    for &tile in tiles {
        let moves_it =
            |&direction: &Direction| board.source(direction).is_some_and(|cell| board.tiles()[cell] == tile);
        match Direction::ALL.into_iter().find(moves_it) {
            Some(direction) if board.slide(direction).is_ok() => played.push(direction),
            _ => return Err(MovesError::NotAdjacent { tile, length: tiles.len(), played }),
        }
    }
    Ok(played)
}
