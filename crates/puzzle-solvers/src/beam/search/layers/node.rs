//! What a beam knows of one board, and the choice of the best among many.

use puzzle_core::Direction;

use crate::board::MoveEvaluation;

/// Where turns cost, they change the hash, or a board that was reached with more would hide one with fewer.
const TURN_KEY: u64 = 0xd1b5_4a32_d192_ed03;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) hash: u64,
    /// Both are relative to the layer's base, so that no length of search overflows them.
    pub(super) score: i32,
    pub(super) rank: i32,
    pub(super) distance: u32,
    /// For a leaf, how many moves it shares with the leaf before. For a child, the place of the leaf that it is from.
    pub(super) link: u32,
    /// The moves from that leaf, a byte each, with the latest lowest. So an expansion has four plies at most.
    steps: u32,
    step_count: u8,
    /// The part of the score that was the penalty of the last board to be asked.
    penalty: u16,
}

impl Node {
    pub(super) fn root(hash: u64, distance: usize) -> Self {
        Self {
            hash,
            score: 0,
            rank: 0,
            distance: distance as u32,
            link: 0,
            steps: 0,
            step_count: 0,
            penalty: 0,
        }
    }

    /// This leaf as what children come from, if it has this place among the leaves.
    pub(super) fn as_origin(self, place: usize) -> Self {
        Self { link: place as u32, step_count: 0, ..self }
    }

    pub(super) fn step_count(&self) -> usize {
        self.step_count.into()
    }

    pub(super) fn last_step(&self) -> Direction {
        Direction::ALL[self.steps as usize % 4]
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = Direction> {
        (0..self.step_count).rev().map(|back| Direction::ALL[(self.steps >> (8 * back)) as usize % 4])
    }

    #[inline(always)]
    pub(super) fn child(
        &self,
        evaluation: MoveEvaluation,
        last_move: Option<Direction>,
        turn_cost: i32,
    ) -> Self {
        let MoveEvaluation { direction, change, prospect, farther, hash_change } = evaluation;
        let turns = Some(direction) != last_move;
        let score = self.score.wrapping_add(change).wrapping_add(i32::from(turns) * turn_cost);
        Self {
            hash: self
                .hash
                .wrapping_add(hash_change)
                .wrapping_add(u64::from(turns & (turn_cost > 0)) * TURN_KEY),
            score,
            rank: score.wrapping_add(prospect),
            distance: self.distance.wrapping_add_signed(farther.into()),
            steps: self.steps << 8 | direction as u32,
            step_count: self.step_count + 1,
            ..*self
        }
    }

    /// Takes on a penalty in place of the one before.
    pub(super) fn set_penalty(&mut self, penalty: u16, move_worth: i32) {
        let change = (i32::from(penalty) - i32::from(self.penalty)) * move_worth;
        (self.score, self.rank) = (self.score.wrapping_add(change), self.rank.wrapping_add(change));
        self.penalty = penalty;
    }
}

/// Keeps so many nodes in their order, and gives the rank of the worst. One that has reached the aim stays too.
pub(super) fn keep_best(nodes: &mut Vec<Node>, ranks: &mut Vec<i32>, count: usize) -> i32 {
    ranks.clear();
    ranks.extend(nodes.iter().map(|node| node.rank));
    let (better, &mut threshold, _) = ranks.select_nth_unstable(count - 1);
    let mut ties = count - better.iter().filter(|&&rank| rank < threshold).count();
    let mut kept = 0;
    // Whether a node stays is a coin toss, so they are sifted without a branch.
    for place in 0..nodes.len() {
        let node = nodes[place];
        let wins_tie = (node.rank == threshold) & (ties > 0);
        ties -= usize::from(wins_tie);
        nodes[kept] = node;
        kept += usize::from((node.rank < threshold) | wins_tie | (node.distance == 0));
    }
    nodes.truncate(kept);
    threshold
}
