//! The view of each step.

use puzzle_core::{BLANK, Board, Goal, Metric, Tile};

use super::{Action, Guide, Role, Step, Tool};
use crate::draft::Draft;
use crate::view::{BoardView, Button, CellView, Choice, Content, View};
use crate::words::{Key, Phrase, phrase};
use crate::{Follow, Push};

impl Guide {
    /// What to draw now.
    pub fn view(&self) -> View {
        let mut view = match (self.step(), &self.state.draft) {
            (Step::Corners, _) => self.corners_view(),
            (Step::Give, _) | (_, None) => self.give_view(),
            (Step::Check, Some(draft)) => self.check_view(draft),
            (Step::Goal, Some(draft)) => self.goal_view(draft),
            (Step::Follow, Some(draft)) => self.follow_view(draft),
        };
        if self.replaced.is_some() && self.step() != Step::Follow {
            view.others.push(button(Key::GuideRestore, Action::Restore));
        }
        if self.state.draft.is_some() || self.step() == Step::Corners {
            view.others.push(button(Key::GuideNew, Action::New));
        }
        if let Some(waiting) = &self.waiting {
            (view.prompt, view.main) = (waiting.status.clone(), button(Key::GuideStop, Action::Stop));
        }
        View { fault: self.fault.clone().or(view.fault), ..view }
    }

    fn plain_view(&self, prompt: impl Into<Phrase>, main: Key, is_ready: bool) -> View {
        View {
            step: self.step(),
            prompt: prompt.into(),
            fault: None,
            board: None,
            beside: None,
            main: Button { label: main.into(), action: is_ready.then_some(Action::Continue) },
            back: None,
            choices: Vec::new(),
            image: None,
            others: Vec::new(),
        }
    }

    fn give_view(&self) -> View {
        let (typed, puzzle) = (self.typed(), self.typed().puzzle());
        let board = typed.filled().ok().map(|filled| {
            let content = |cell: usize| filled.faces.get(cell).map_or(Content::Unknown, Content::from);
            let cells = (0..filled.size.cells())
                .map(|cell| CellView { content: content(cell), ..CellView::default() });
            BoardView { title: Key::GuideYourBoard, size: filled.size, cells: cells.collect() }
        });
        let main = if matches!(puzzle, Ok(Some((_, false)))) { Key::GuideToGoal } else { Key::GuideSolve };
        let view = self.plain_view(Key::GuideGive, main, matches!(puzzle, Ok(Some(_))));
        let fault = puzzle.err().map(|cause| phrase!(GuideNotYet, cause = cause));
        View { fault, board, image: Some((Key::GuideChooseImage, Role::Screenshot)), ..view }
    }

    fn corners_view(&self) -> View {
        let view = self.plain_view(Key::GuideCorners, Key::GuideRead, true);
        let others = self.state.is_begun.then(|| button(Key::GuideBackToMoves, Action::Go(Step::Follow)));
        View { image: Some((Key::GuideOtherImage, Role::Screenshot)), others: Vec::from_iter(others), ..view }
    }

    fn check_view(&self, draft: &Draft) -> View {
        let seen = self.state.screenshot.as_ref().filter(|seen| seen.cells.len() == draft.size().cells());
        let beside = seen.filter(|_| !draft.is_picture()).map(|seen| {
            let cell = |piece: &crate::Bitmap| CellView {
                content: Content::Piece(piece.clone()),
                ..CellView::default()
            };
            BoardView {
                title: Key::GuideYourImage,
                size: draft.size(),
                cells: seen.cells.iter().map(cell).collect(),
            }
        });
        let (prompt, title) = match beside {
            Some(_) if draft.doubtful.is_empty() => (Key::GuideCheck, Key::GuideAsRead),
            Some(_) => (Key::GuideCheckDoubtful, Key::GuideAsRead),
            None => (Key::GuideCorrect, Key::GuideYourBoard),
        };
        let mut view = self.editing_view(draft, prompt, board_view(draft, &draft.board, title));
        if self.lacks_goal(draft) {
            view.main = button(Key::GuideToGoal, Action::Continue);
        } else {
            view.others.insert(0, button(Key::GuideChangeGoal, Action::Go(Step::Goal)));
        }
        View { beside, image: Some((Key::GuideNewScreenshot, Role::Screenshot)), ..view }
    }

    fn goal_view(&self, draft: &Draft) -> View {
        let prompt = match self.tool {
            Tool::Alike => Key::GuideAlike,
            Tool::Free => Key::GuideFree,
            Tool::Blank => Key::GuideBlank,
            Tool::Exchange if self.lacks_goal(draft) => Key::GuideWantsPicture,
            Tool::Exchange if !draft.doubtful.is_empty() => Key::GuideCheckDoubtful,
            Tool::Exchange if self.state.picture.is_some() => Key::GuideMatched,
            Tool::Exchange => Key::GuideArrange,
        };
        let mut goal = board_view(draft, &draft.goal, Key::GuideTheGoal);
        goal.cells.iter_mut().enumerate().for_each(|(cell, view)| view.is_free = draft.free.contains(&cell));
        let mut view = self.editing_view(draft, prompt, goal);
        let mut tools = vec![
            (Tool::Exchange, Key::ToolExchange),
            (Tool::Alike, Key::ToolAlike),
            (Tool::Free, Key::ToolFree),
        ];
        if draft.is_picture() {
            tools.push((Tool::Blank, Key::ToolBlank));
            view.image = Some((Key::GuideChoosePicture, Role::Picture));
        } else {
            let order = |&goal: &Goal| {
                (button(Phrase::goal(Some(goal)), Action::Goal(goal)), goal.board(draft.size()) == draft.goal)
            };
            view.choices
                .insert(0, Choice { label: Key::GuideOrder, options: Goal::ALL.iter().map(order).collect() });
        }
        let tool = |(tool, label): (Tool, Key)| (button(label, Action::Tool(tool)), tool == self.tool);
        view.choices
            .insert(0, Choice { label: Key::GuideTool, options: tools.into_iter().map(tool).collect() });
        View { beside: Some(board_view(draft, &draft.board, Key::GuideYourBoard)), ..view }
    }

    /// An unsolvable board is a mistake to find. No button mends it, since its moves would fail on the real puzzle.
    fn editing_view(&self, draft: &Draft, prompt: Key, mut board: BoardView) -> View {
        let suspects = draft.suspects();
        for (cell, view) in board.cells.iter_mut().enumerate() {
            (view.is_doubtful, view.is_selected) =
                (suspects.contains(&view.tile), self.selected == Some(cell));
        }
        let fault = if self.step() == Step::Goal { Key::GuideUnsolvableGoal } else { Key::GuideUnsolvable };
        let corners = self.can_go(Step::Corners).then(|| button(Key::GuideAdjust, Action::Go(Step::Corners)));
        View {
            fault: (!draft.puzzle().is_solvable()).then(|| fault.into()),
            board: Some(board),
            choices: vec![self.metric_choice()],
            others: Vec::from_iter(corners),
            ..self.plain_view(prompt, Key::GuideSolve, self.can_go(Step::Follow))
        }
    }

    fn follow_view(&self, draft: &Draft) -> View {
        let next = self.follow().and_then(Follow::next_push);
        let mut board = board_view(draft, &draft.board, Key::GuideYourBoard);
        for arrow in self.follow().map(Follow::arrows).unwrap_or_default() {
            board.cells[arrow.cell].arrow = Some(arrow);
        }
        let can_go_back = self.follow().is_some_and(|follow| follow.done() > 0);
        let prompt = next.map_or(Key::GuideSolved.into(), Push::instruction);
        View {
            board: Some(board),
            back: Some(Button { label: Key::GuideBack.into(), action: can_go_back.then_some(Action::Back) }),
            choices: vec![self.metric_choice()],
            image: Some((Key::GuideNewScreenshot, Role::Screenshot)),
            others: vec![button(Key::GuideSlipped, Action::Go(Step::Check))],
            ..self.plain_view(prompt, Key::GuideNext, next.is_some())
        }
    }

    fn metric_choice(&self) -> Choice {
        let option =
            |(metric, label)| (button::<Key>(label, Action::Metric(metric)), metric == self.state.metric);
        let options = [(Metric::Single, Key::GuideOneTile), (Metric::Multi, Key::GuideWholeRun)];
        Choice { label: Key::GuideMetric, options: options.map(option).into() }
    }
}

fn button<T: Into<Phrase>>(label: T, action: Action) -> Button {
    Button { label: label.into(), action: Some(action) }
}

fn board_view(draft: &Draft, arrangement: &Board, title: Key) -> BoardView {
    let cell = |&tile: &Tile| CellView {
        tile,
        content: match draft.pieces.get(usize::from(tile)) {
            Some(piece) if tile != BLANK => Content::Piece(piece.clone()),
            _ => Content::from(&draft.faces[usize::from(tile)]),
        },
        alike: draft.set_of(tile).and_then(|set| ('A'..='Z').cycle().nth(set)),
        ..CellView::default()
    };
    BoardView { title, size: draft.size(), cells: arrangement.tiles().iter().map(cell).collect() }
}
