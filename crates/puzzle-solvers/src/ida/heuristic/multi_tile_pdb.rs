//! The tree of slides, pruned by the pattern databases for rows and columns.
//!
//! Slides alternate between the axes. A board is looked up once, in the table for the axis of its next slide.

use puzzle_core::{Direction, Size};

use crate::board::{Position, Spot, Symmetry, axis};
use crate::ida::batched_dfs::{PathPrefix, Tree};
use crate::ida::iteration::{Branch, Iteration};
use crate::pdb::multi_tile::{AxisTable, Rotation};
use crate::platform::memory::prefetch;

pub(super) struct MultiTilePdbTree<'a> {
    size: Size,
    /// By the axis of the next slide.
    tables: [&'a AxisTable; 2],
    entries: &'a [u8],
    /// By the axis, then the blank's cell; from the blank outward.
    slides: [Vec<Vec<Slide>>; 2],
    goal: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// Four bits a cell, which are zero for the blank.
    board: u64,
    /// For the table of each axis.
    words: [u64; 2],
    prefix: PathPrefix,
    blank: u8,
    /// Of the next slide.
    axis: u8,
    slides_left: u8,
}

#[derive(Clone, Copy)]
struct Slide {
    /// The tiles that move, and how far their bits turn.
    tiles: u64,
    turn: u8,
    /// What the last of them does to the word of the other axis, after the slide before if it is not the first.
    rotation: Rotation,
    is_first: bool,
    blank: u8,
    /// The blank's row or column, whichever has changed.
    line: u8,
    /// Its place among its siblings, the first last.
    place: u8,
}

/// A child whose entry is on its way from memory.
#[derive(Clone, Copy, Default)]
pub(super) struct Child {
    word: u64,
    entry: u32,
    parent: u8,
    slide: u8,
    /// The highest entry with which it stays.
    allowed: u8,
}

impl<'a> MultiTilePdbTree<'a> {
    pub(super) fn new([rows, columns]: &'a [AxisTable; 2], entries: &'a [u8], start: &Position) -> Self {
        let size = start.size();
        let from = |along: usize, blank: Spot| {
            let mut slides = Vec::new();
            for (place, (direction, end)) in (0..).zip(blank.slides(size, along).rev()) {
                let before = end.source(direction.opposite(), size).expect("the blank came from there");
                let between = Spot::all(size)
                    .filter(|&spot| blank.distance(spot) + spot.distance(end) == blank.distance(end));
                let (rotation, line) = if along == 0 {
                    (rows.rotation(before, end), end.y)
                } else {
                    (columns.rotation(before.transposed(), end.transposed()), end.x)
                };
                let slide = Slide {
                    tiles: between.map(|spot| 15 << (4 * spot.cell(size))).sum(),
                    turn: ((64 + 4 * before.cell(size) - 4 * end.cell(size)) % 64) as u8,
                    rotation,
                    is_first: before == blank,
                    blank: end.cell(size) as u8,
                    line,
                    place,
                };
                slides.push(((direction, blank.distance(end)), slide));
            }
            slides.sort_by_key(|&(outward, _)| outward);
            slides.into_iter().map(|(_, slide)| slide).collect()
        };
        let slides = [0, 1].map(|along| Spot::all(size).map(|blank| from(along, blank)).collect());
        let goal = packed(&Position::solved(size, start.blank_home()));
        Self { size, tables: [columns, rows], entries, slides, goal }
    }

    /// The words of a position, and its entry for each axis.
    fn look_up(&self, position: &Position) -> ([u64; 2], [u8; 2]) {
        let words =
            [self.tables[0].word(&Symmetry::TRANSPOSE.apply(position)), self.tables[1].word(position)];
        let blank_lines = [position.blank.x, position.blank.y];
        (words, [0, 1].map(|axis| self.entries[self.tables[axis].entry(words[axis], blank_lines[axis])]))
    }
}

fn packed(position: &Position) -> u64 {
    let (size, blank_home) = (position.size(), position.blank_home().cell(position.size()));
    position
        .tiles()
        .map(|(spot, home)| ((home.cell(size) ^ blank_home) as u64) << (4 * spot.cell(size)))
        .sum()
}

impl Tree for MultiTilePdbTree<'_> {
    type Node = Node;
    type Scratch = Vec<Child>;
    const MOVE_BITS: u32 = 4;

    fn estimate(&self, start: &Position) -> usize {
        let (_, [upright, sideways]) = self.look_up(start);
        if packed(start) == self.goal { 0 } else { usize::from(upright.min(sideways)) }
    }

    fn roots(&self, position: &Position, branch: &Branch, slides_left: usize) -> Vec<Node> {
        let ((words, entries), barred) = (self.look_up(position), branch.moves.last().copied().map(axis));
        let root = |axis: usize| Node {
            board: packed(position),
            words,
            prefix: PathPrefix::EMPTY,
            blank: position.blank.cell(self.size) as u8,
            axis: axis as u8,
            slides_left: slides_left as u8,
        };
        let is_open = |&axis: &usize| barred != Some(axis) && usize::from(entries[axis]) <= slides_left;
        [1, 0].into_iter().filter(is_open).map(root).collect()
    }

    fn expand(&self, _: &Iteration<'_>, parents: &[Node], children: &mut Vec<Child>, stack: &mut Vec<Node>) {
        children.resize(children.len().max(parents.len() * self.size.height()), Child::default());
        let mut count = 0;
        for (parent, node) in (0..).zip(parents) {
            let along = usize::from(node.axis % 2);
            let (slides, table) = (&self.slides[along][usize::from(node.blank)], self.tables[1 - along]);
            // The goal shares its entry with the boards that are one slide from it.
            let (mut word, allowed) = (0, (node.slides_left - 1).max(1));
            for (number, slide) in (0..).zip(slides) {
                word = slide.rotation.apply(std::hint::select_unpredictable(
                    slide.is_first,
                    node.words[1 - along],
                    word,
                ));
                let entry = table.entry(word, slide.line);
                prefetch(self.entries, entry);
                children[count + usize::from(slide.place)] =
                    Child { word, entry: entry as u32, parent, slide: number, allowed };
            }
            count += slides.len();
        }
        let mut staying = 0;
        for place in 0..count {
            let child = children[place];
            children[staying] = child;
            staying += usize::from(self.entries[child.entry as usize] <= child.allowed);
        }
        for child in &children[..staying] {
            let parent = &parents[usize::from(child.parent)];
            let along = usize::from(parent.axis % 2);
            let slide = &self.slides[along][usize::from(parent.blank)][usize::from(child.slide)];
            let board =
                parent.board & !slide.tiles | (parent.board & slide.tiles).rotate_left(slide.turn.into());
            if parent.slides_left > 1 || board == self.goal {
                let pick =
                    |of: usize| std::hint::select_unpredictable(of == along, parent.words[of], child.word);
                stack.push(Node {
                    board,
                    words: [pick(0), pick(1)],
                    prefix: parent.prefix.then(slide.blank, Self::MOVE_BITS),
                    blank: slide.blank,
                    axis: parent.axis ^ 1,
                    slides_left: parent.slides_left - 1,
                });
            }
        }
    }

    #[inline]
    fn is_goal(node: &Node) -> bool {
        node.slides_left == 0
    }

    fn prefix(node: &Node) -> PathPrefix {
        node.prefix
    }

    fn decode(&self, code: u8, blank: Spot) -> (Direction, Spot) {
        let end = Spot::of_cell(self.size, usize::from(code));
        (blank.move_to(end), end)
    }
}
