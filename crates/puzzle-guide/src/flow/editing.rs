//! Typing a board, and correcting the board or the goal by taps.

use puzzle_core::Board;

use super::{Guide, State, Step, Tool};
use crate::Typed;
use crate::draft::Draft;

impl Guide {
    pub(super) fn retype(&mut self, change: impl FnOnce(&mut Typed)) {
        change(&mut self.state.typed);
        self.go(Step::Give);
    }

    /// The puzzle in hand is kept if it is the same, so that reloading a page loses neither its pieces nor its place.
    pub(super) fn open(&mut self, typed: Typed) {
        let puzzle = typed.puzzle().ok().flatten().map(|(puzzle, _)| puzzle);
        if puzzle.is_none() || puzzle != self.state.draft.as_ref().map(Draft::puzzle) {
            self.retype(|old| *old = typed);
            self.take_typed();
        } else {
            self.go(Step::Follow);
        }
    }

    /// The typed grid was its own check, so the moves come next unless something is missing or wrong.
    pub(super) fn take_typed(&mut self) {
        let typed = self.state.typed.clone();
        if let Ok(Some((puzzle, is_goal_known))) = typed.puzzle() {
            let step = if is_goal_known { Step::Check } else { Step::Goal };
            self.replace(State { step, typed, draft: Some(Draft::of_puzzle(&puzzle)), ..State::default() });
            if is_goal_known {
                self.go(Step::Follow);
            }
        }
    }

    pub(super) fn tap(&mut self, cell: usize, selected: Option<usize>) {
        let Some(draft) = self.state.draft.as_ref().filter(|draft| cell < draft.size().cells()) else {
            return;
        };
        let tile = draft.goal.tiles()[cell];
        match (self.step(), self.tool, selected) {
            _ if self.waiting.is_some() => {}
            (Step::Give | Step::Corners, ..) => {}
            (Step::Follow, ..) => {
                if self.follow().and_then(|follow| follow.next_push()).is_some_and(|push| push.cell == cell) {
                    self.go_on();
                }
            }
            (Step::Goal, Tool::Free, _) => self.edit(|draft| {
                if !draft.free.remove(&cell) {
                    draft.free.insert(cell);
                }
            }),
            (Step::Goal, Tool::Blank, _) if draft.is_picture() => {
                self.edit_goal(|draft| draft.make_blank(tile));
                self.tool = Tool::default();
            }
            (.., None) => self.selected = Some(cell),
            (.., Some(first)) if first == cell => {}
            (Step::Check, _, Some(first)) => {
                self.edit(|draft| draft.board = exchanged(draft, false, [first, cell]))
            }
            (Step::Goal, Tool::Alike, Some(first)) => {
                self.edit(|draft| draft.toggle_alike([draft.goal.tiles()[first], tile]));
            }
            (Step::Goal, _, Some(first)) => {
                self.edit_goal(|draft| draft.goal = exchanged(draft, true, [first, cell]))
            }
        }
    }

    /// Rearranges the goal, after which the finished picture no longer describes it.
    pub(super) fn edit_goal(&mut self, change: impl FnOnce(&mut Draft)) {
        if self.step() == Step::Goal {
            self.edit(change);
            self.state.picture = None;
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        if let Some(draft) = &mut self.state.draft {
            change(draft);
            self.state.follow = None;
        }
    }
}

/// The board or the goal with two cells exchanged. A person has now looked at both tiles.
fn exchanged(draft: &mut Draft, is_goal: bool, cells: [usize; 2]) -> Board {
    let arrangement = if is_goal { &draft.goal } else { &draft.board };
    let [a, b] = cells.map(|cell| arrangement.tiles()[cell]);
    draft.doubtful.retain(|&tile| tile != a && tile != b);
    arrangement.swapped(a, b).expect("both tiles are on it")
}
