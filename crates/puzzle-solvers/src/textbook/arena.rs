//! Every board that a search has met: packed, indexed by hash, and counted before it is stored.

use hashbrown::HashTable;
use puzzle_core::{Direction, Size};

use super::engine::Allowance;
use crate::SolveError;
use crate::board::{Position, Spot};

pub(crate) type NodeId = u32;

/// Growing one large index would stall the search for seconds, and need its memory twice over.
const SHARDS: usize = 64;
/// For the same reasons, nodes are stored in blocks of about this many bytes.
const BLOCK_BYTES: usize = 32 << 10;
/// An entry of the index with its control byte, in a table that is at most seven eighths full.
const BYTES_PER_INDEX_SLOT: usize = 11;
/// The most that a node takes in the frontier, in a bucket that has just doubled.
const BYTES_PER_WAITING_NODE: usize = 2 * size_of::<NodeId>();

#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    pub(crate) parent: NodeId,
    pub(crate) depth: u32,
    pub(crate) estimate: u32,
    pub(crate) broken: u32,
    pub(crate) blank: Spot,
    pub(crate) expanded: bool,
}

struct Block {
    nodes: Vec<Node>,
    boards: Vec<u64>,
}

/// How the homes of a board's tiles are laid out in words. No tile straddles two.
#[derive(Clone, Copy)]
struct Packing {
    x_bits: u32,
    tile_bits: u32,
    tiles_per_word: usize,
    words: usize,
}

impl Packing {
    fn of(size: Size) -> Self {
        let bits = |side: usize| (side - 1).ilog2() + 1;
        let tile_bits: u32 = bits(size.width()) + bits(size.height());
        let tiles_per_word = (u64::BITS / tile_bits) as usize;
        let words: usize = size.cells().div_ceil(tiles_per_word);
        Self { x_bits: bits(size.width()), tile_bits, tiles_per_word, words }
    }

    fn pack(self, homes: &[Spot]) -> Vec<u64> {
        let push = |word: u64, home: &Spot| {
            word << self.tile_bits | u64::from(home.y) << self.x_bits | u64::from(home.x)
        };
        homes.chunks(self.tiles_per_word).map(|tiles| tiles.iter().rev().fold(0, push)).collect()
    }

    #[inline]
    fn unpack(self, words: &[u64], homes: &mut [Spot]) {
        for (tiles, &word) in homes.chunks_mut(self.tiles_per_word).zip(words) {
            for (place, home) in tiles.iter_mut().enumerate() {
                let code = (word >> (place as u32 * self.tile_bits)) as usize % (1 << self.tile_bits);
                *home = Spot::new(code % (1 << self.x_bits), code >> self.x_bits);
            }
        }
    }

    #[inline]
    fn swap(self, words: &mut [u64], a: usize, b: usize) {
        let locate =
            |cell: usize| (cell / self.tiles_per_word, (cell % self.tiles_per_word) as u32 * self.tile_bits);
        let ((a_word, a_shift), (b_word, b_shift)) = (locate(a), locate(b));
        let difference: u64 =
            ((words[a_word] >> a_shift) ^ (words[b_word] >> b_shift)) % (1 << self.tile_bits);
        words[a_word] ^= difference << a_shift;
        words[b_word] ^= difference << b_shift;
    }
}

#[inline]
fn hash(words: &[u64]) -> u64 {
    words.iter().fold(0, |hash, &word| {
        let product: u128 = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    })
}

/// The index keeps 32 bits of each hash, so it can grow without reading the boards.
fn widen(tag: u32) -> u64 {
    u64::from(tag).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

pub(crate) struct Arena<A> {
    size: Size,
    packing: Packing,
    /// A block holds two to this power of nodes.
    block_shift: u32,
    blocks: Vec<Block>,
    count: usize,
    /// The nodes that are marked as expanded.
    closed: usize,
    index: Vec<HashTable<(u32, NodeId)>>,
    /// The board that is about to be added.
    board: Vec<u64>,
    bytes: usize,
    memory: A,
}

impl<A: Allowance> Arena<A> {
    pub(crate) fn new(memory: A, size: Size) -> Self {
        let packing = Packing::of(size);
        Self {
            size,
            packing,
            block_shift: (BLOCK_BYTES / (size_of::<Node>() + 8 * packing.words)).max(1).ilog2(),
            blocks: Vec::new(),
            count: 0,
            closed: 0,
            index: (0..SHARDS).map(|_| HashTable::new()).collect(),
            board: Vec::new(),
            bytes: 0,
            memory,
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn closed(&self) -> usize {
        self.closed
    }

    #[inline]
    pub(crate) fn node(&self, id: NodeId) -> &Node {
        let (block, slot) = self.locate(id);
        &self.blocks[block].nodes[slot]
    }

    pub(crate) fn add_root(&mut self, position: &Position, root: Node) -> Result<NodeId, SolveError> {
        self.board = self.packing.pack(position.homes.values());
        self.push(root, hash(&self.board))
    }

    /// Adds the board that follows from `child`'s parent, and returns its id if it is to be expanded.
    ///
    /// A known board is expanded again only if `reopen` is set and the new way to it is shorter.
    #[inline]
    pub(crate) fn add_child(
        &mut self,
        parent_blank: Spot,
        child: Node,
        reopen: bool,
    ) -> Result<Option<NodeId>, SolveError> {
        let mut board: Vec<u64> = std::mem::take(&mut self.board);
        board.copy_from_slice(self.board_of(child.parent));
        let mut blank = parent_blank;
        while let Some(from) = blank.steps_toward(child.blank).next() {
            self.packing.swap(&mut board, blank.cell(self.size), from.cell(self.size));
            blank = from;
        }
        self.board = board;
        let hash: u64 = hash(&self.board);
        let (shard, tag) = split(hash);
        let is_same = |&(other_tag, id): &(u32, NodeId)| other_tag == tag && self.board_of(id) == self.board;
        match self.index[shard].find(widen(tag), is_same) {
            None => self.push(child, hash).map(Some),
            Some(&(_, id)) if reopen && child.depth < self.node(id).depth => {
                let was_closed = std::mem::replace(self.node_mut(id), child).expanded;
                self.closed -= usize::from(was_closed);
                Ok(Some(id))
            }
            Some(_) => Ok(None),
        }
    }

    /// Unpacks a node into `position` and marks it expanded, unless it is already.
    #[inline]
    pub(crate) fn open(&mut self, id: NodeId, position: &mut Position) -> Option<Node> {
        if std::mem::replace(&mut self.node_mut(id).expanded, true) {
            return None;
        }
        self.closed += 1;
        self.unpack(id, position);
        Some(*self.node(id))
    }

    #[inline]
    pub(crate) fn unpack(&self, id: NodeId, position: &mut Position) {
        self.packing.unpack(self.board_of(id), position.homes.values_mut());
        position.blank = self.node(id).blank;
    }

    pub(crate) fn path_to(&self, id: NodeId) -> Vec<Direction> {
        let mut moves: Vec<Direction> = Vec::new();
        let mut node: &Node = self.node(id);
        while node.depth > 0 {
            let parent: &Node = self.node(node.parent);
            moves.extend(std::iter::repeat_n(
                parent.blank.move_to(node.blank),
                parent.blank.distance(node.blank),
            ));
            node = parent;
        }
        moves.reverse();
        moves
    }

    fn push(&mut self, node: Node, hash: u64) -> Result<NodeId, SolveError> {
        let id = NodeId::try_from(self.count).map_err(|_| self.memory.exhausted())?;
        let ((block, _), (shard, tag)) = (self.locate(id), split(hash));
        if block == self.blocks.len() {
            self.add_block()?;
        }
        let rehash = |&(tag, _): &(u32, NodeId)| widen(tag);
        let capacity: usize = self.index[shard].capacity();
        if self.index[shard].len() == capacity {
            self.take(capacity.max(4) * BYTES_PER_INDEX_SLOT)?;
            self.index[shard].try_reserve(1, rehash).map_err(|_| self.memory.exhausted())?;
        }
        self.index[shard].insert_unique(widen(tag), (tag, id), rehash);
        self.blocks[block].nodes.push(node);
        self.blocks[block].boards.extend_from_slice(&self.board);
        self.count += 1;
        Ok(id)
    }

    fn add_block(&mut self) -> Result<(), SolveError> {
        let nodes: usize = 1 << self.block_shift;
        self.take(nodes * (size_of::<Node>() + 8 * self.packing.words + BYTES_PER_WAITING_NODE))?;
        let mut block = Block { nodes: Vec::new(), boards: Vec::new() };
        let granted = block
            .nodes
            .try_reserve_exact(nodes)
            .and(block.boards.try_reserve_exact(nodes * self.packing.words));
        granted.map_err(|_| self.memory.exhausted())?;
        self.blocks.push(block);
        Ok(())
    }

    fn take(&mut self, bytes: usize) -> Result<(), SolveError> {
        self.bytes += bytes;
        self.memory.resize(self.bytes)
    }

    fn locate(&self, id: NodeId) -> (usize, usize) {
        (id as usize >> self.block_shift, id as usize % (1 << self.block_shift))
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        let (block, slot) = self.locate(id);
        &mut self.blocks[block].nodes[slot]
    }

    fn board_of(&self, id: NodeId) -> &[u64] {
        let (block, slot) = self.locate(id);
        &self.blocks[block].boards[slot * self.packing.words..][..self.packing.words]
    }
}

/// The shard of the index that a hash belongs to, and the bits of it that are kept there.
fn split(hash: u64) -> (usize, u32) {
    ((hash >> 32) as usize % SHARDS, hash as u32)
}
