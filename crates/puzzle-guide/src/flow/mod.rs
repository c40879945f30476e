//! The steps from a board to its last move.

mod action;
mod editing;
mod saved;
mod scanning;
mod showing;
mod solving;

use puzzle_core::{FaceBoard, Metric, Pattern};
use puzzle_scan::Grid;
use serde::{Deserialize, Serialize};

pub use self::action::{Action, Role, Step, Tool};
pub use self::saved::Saved;
use crate::draft::Draft;
use crate::words::{Key, Phrase};
use crate::{Answer, Bitmap, Follow, Reply, Request, Typed, Work};

/// Someone's way through one puzzle.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    state: State,
    /// What [`Action::Restore`] brings back.
    replaced: Option<State>,
    waiting: Option<Waiting>,
    requests_made: u64,
    tool: Tool,
    /// The first of two taps.
    selected: Option<usize>,
    /// What went wrong with the last action.
    fault: Option<Phrase>,
}

/// All that outlasts the program.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct State {
    step: Step,
    metric: Metric,
    typed: Typed,
    /// It is dropped once the moves begin: it is out of date by then, and may show a whole desktop.
    screenshot: Option<Screenshot>,
    /// The finished picture, while the goal is as it says.
    picture: Option<Bitmap>,
    draft: Option<Draft>,
    /// Whether moves have been asked for, so that another screenshot is of the same puzzle.
    is_begun: bool,
    /// It stands at the draft's board, and ends at its goal.
    follow: Option<Follow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Screenshot {
    image: Bitmap,
    grid: Grid,
    /// Whether a person placed the grid.
    is_placed: bool,
    /// How each cell looks, if a board was found.
    cells: Vec<Bitmap>,
}

#[derive(Clone, Debug)]
struct Waiting {
    request: Request,
    /// What is being done, and how far it has got.
    status: Phrase,
    /// The role of the image that a scan was started by.
    role: Role,
    /// A search's solution so far.
    found: Option<Follow>,
}

impl Guide {
    /// Does what a person asked.
    pub fn act(&mut self, action: Action) {
        let selected = self.selected.take();
        self.fault = None;
        match action {
            Action::Image(role, image) => self.take_image(role, image),
            Action::Type(text) => self.retype(|typed| typed.board = text),
            Action::TypeGoal(text) => self.retype(|typed| typed.goal = text),
            Action::Open { board, goal } => self.open(Typed { board, goal, size: None }),
            Action::Size(Some(size)) if self.step() == Step::Corners => self.resize_grid(size),
            Action::Size(size) => self.retype(|typed| typed.size = size),
            Action::Corner(corner, point) => self.move_corner(corner, point),
            Action::Tap(cell) => self.tap(cell, selected),
            Action::Tool(tool) => self.tool = tool,
            Action::Goal(goal) => self.edit_goal(|draft| {
                draft.goal = goal.board(draft.size());
                draft.free.clear();
            }),
            Action::Metric(metric) => self.set_metric(metric),
            Action::Continue => self.go_on(),
            Action::Back => self.seek(|done| done.saturating_sub(1)),
            Action::Seek(done) => self.seek(|_| done),
            Action::Go(step) => self.go(step),
            Action::Stop => self.stop(None),
            Action::New => self.replace(State::default()),
            Action::Restore => self.restore(),
        }
    }

    /// The work that is waited for. Look after each action and reply: start it if its id is new, and cancel any other.
    pub fn request(&self) -> Option<&Request> {
        self.waiting.as_ref().map(|waiting| &waiting.request)
    }

    /// Takes news of the work. That of work which is no longer wanted is ignored.
    pub fn receive(&mut self, reply: Reply) {
        if self.request().is_none_or(|request| request.id != reply.id) {
            return;
        }
        match reply.answer {
            Answer::Scanned(scan) => self.take_scan(Ok(scan)),
            Answer::NoBoard(error) => self.take_scan(Err(error)),
            Answer::Searching { bound, best } => self.note_progress(bound, best),
            Answer::Found { moves, is_shortest } => self.take_solution(&moves, is_shortest),
            Answer::Ended { memory_limit } => self.stop(Some(Phrase::limit_reached(memory_limit))),
        }
    }

    /// Shows why something that the front end tried has failed, such as decoding an image. Nothing else changes.
    pub fn complain(&mut self, fault: Phrase) {
        self.fault = Some(fault);
    }

    /// Where the person is.
    pub fn step(&self) -> Step {
        self.state.step
    }

    /// What a pasted or dropped image is taken for.
    pub fn role(&self) -> Role {
        let State { step, picture, draft, .. } = &self.state;
        let lacks_picture = picture.is_none() && draft.as_ref().is_some_and(Draft::is_picture);
        if *step == Step::Goal && lacks_picture { Role::Picture } else { Role::Screenshot }
    }

    /// The text fields of the first step.
    pub fn typed(&self) -> &Typed {
        &self.state.typed
    }

    /// In [`Step::Corners`], the image and the grid to draw over it.
    pub fn corners(&self) -> Option<(&Bitmap, &Grid)> {
        let screenshot = self.state.screenshot.as_ref().filter(|_| self.step() == Step::Corners)?;
        Some((&screenshot.image, &screenshot.grid))
    }

    /// In [`Step::Follow`], the solution, once there is one.
    pub fn follow(&self) -> Option<&Follow> {
        self.state.follow.as_ref().filter(|_| self.step() == Step::Follow)
    }

    /// The board as it stands and its goal. Printed, they are what [`Action::Open`] takes.
    pub fn puzzle(&self) -> Option<(FaceBoard, Pattern)> {
        self.state.draft.as_ref().map(Draft::printed)
    }

    /// Whether [`Action::Go`] would lead there.
    pub fn can_go(&self, step: Step) -> bool {
        let State { screenshot, draft, .. } = &self.state;
        match step {
            Step::Give => true,
            Step::Corners => screenshot.is_some(),
            Step::Check | Step::Goal => draft.is_some(),
            Step::Follow => {
                draft.as_ref().is_some_and(|draft| draft.puzzle().is_solvable() && !self.lacks_goal(draft))
            }
        }
    }

    /// Pieces that are still as they were found make a goal that nobody means.
    fn lacks_goal(&self, draft: &Draft) -> bool {
        draft.is_picture() && self.state.picture.is_none() && !self.state.is_begun && draft.is_solved()
    }

    fn go(&mut self, step: Step) {
        if !self.can_go(step) {
            return;
        }
        (self.state.step, self.waiting, self.tool, self.selected) = (step, None, Tool::default(), None);
        if step == Step::Follow {
            self.begin();
        }
    }

    fn go_on(&mut self) {
        match self.step() {
            _ if self.waiting.is_some() => {}
            Step::Give => self.take_typed(),
            Step::Corners => self.scan_between_corners(),
            Step::Check if self.state.draft.as_ref().is_some_and(|draft| self.lacks_goal(draft)) => {
                self.go(Step::Goal);
            }
            Step::Check | Step::Goal => self.go(Step::Follow),
            Step::Follow => self.seek(|done| done + 1),
        }
    }

    fn ask(&mut self, work: Work, role: Role, status: Key) {
        self.requests_made += 1;
        let request = Request { id: self.requests_made, work };
        self.waiting = Some(Waiting { request, status: status.into(), role, found: None });
    }

    /// Sets the puzzle in hand aside for another. How the game slides is remembered.
    fn replace(&mut self, state: State) {
        let state = State { metric: self.state.metric, ..state };
        let is_worth_keeping = self.state.draft.as_ref().is_some_and(|draft| !self.lacks_goal(draft));
        let earlier = std::mem::replace(&mut self.state, state);
        if is_worth_keeping {
            self.replaced = Some(State { screenshot: None, ..earlier });
        }
        (self.waiting, self.tool, self.selected) = (None, Tool::default(), None);
    }

    fn restore(&mut self) {
        if let Some(earlier) = self.replaced.take() {
            self.replace(State::default());
            self.resume(earlier);
        }
    }

    /// Goes to the state's step, or to the nearest that is still open.
    fn resume(&mut self, state: State) {
        let step = state.step;
        self.state = State { step: Step::Give, ..state };
        self.go(if self.can_go(step) { step } else { Step::Check });
    }
}
