//! The lessons: a few words, a board that shows them, and exercises that are checked.

mod view;

use std::time::Instant;

use iced::{Element, Task};
use puzzle_core::play::{Exercise, Game, Lesson, Standing};
use puzzle_core::{Direction, Scrambler};

use super::Page;
use super::boards::{Practice, TEACHING_PACE};
use crate::action::{Action, Notice, Reply};
use crate::advice::Advice;
use crate::i18n::{Key, Phrase, phrase};
use crate::session::Command;
use crate::shared::Shared;
use crate::store::Feat;
use crate::widget::board::Run;

pub struct Learn {
    exercise: Exercise,
    practice: Practice,
    help: Help,
    /// While help is on show.
    advice: Option<Advice>,
    outcome: Option<Outcome>,
    /// The exercises of this lesson that were done without help.
    done: usize,
}

/// The help with one exercise. With any, it does not count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Help {
    None,
    /// Advice is shown, and follows the player's moves.
    Advising,
    /// The board moves by itself, next at this time.
    Showing(Instant),
    /// It was had before the exercise was restarted.
    Had,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Done,
    Helped,
    WrongAnswer,
}

#[derive(Clone)]
pub enum Message {
    Choose(Lesson),
    /// Another exercise, or the next lesson once this one is passed.
    Next,
    Another,
    Command(Command),
    Answer {
        is_solvable: bool,
    },
    Frame,
}

impl Page for Learn {
    type Message = Message;

    fn open(_: &Game, shared: &Shared) -> (Self, Task<Message>) {
        let unpassed = Lesson::ALL.iter().copied().find(|&lesson| !shared.records.has_passed(lesson));
        (Self::at(unpassed.unwrap_or(Lesson::Whole), 0), Task::none())
    }

    fn update(&mut self, message: Message, shared: &Shared) -> Reply<Message> {
        match message {
            Message::Choose(lesson) => *self = Self::at(lesson, 0),
            Message::Next => return self.go_on(),
            Message::Another => *self = Self::at(self.lesson(), self.done),
            Message::Command(command) => return self.obey(command, shared),
            Message::Answer { is_solvable } => {
                return self.end(is_solvable == self.exercise.puzzle().is_solvable());
            }
            Message::Frame => return self.advance(shared),
        }
        Reply::none()
    }

    fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, Message> {
        view::page(self, shared)
    }

    fn on_key(command: Command) -> Option<Message> {
        Some(Message::Command(command))
    }

    fn wake(&self) -> Option<(Instant, Message)> {
        let due = if let Help::Showing(due) = self.help { Some(due) } else { None };
        Some((self.practice.next_frame().or(due)?, Message::Frame))
    }

    fn status(&self) -> Notice {
        Notice::prompt(match (self.outcome, self.help) {
            (Some(_), _) => Key::LearnPromptDone,
            (None, Help::None) => Key::LearnPrompt,
            (None, _) => Key::LearnPromptHelped,
        })
    }
}

impl Learn {
    fn at(lesson: Lesson, done: usize) -> Self {
        let exercise = lesson.exercise(Scrambler::fresh_seed());
        let practice = Practice::new(exercise.puzzle().clone());
        Self { exercise, practice, help: Help::None, advice: None, outcome: None, done }
    }

    fn lesson(&self) -> Lesson {
        self.exercise.lesson()
    }

    fn is_passed(&self) -> bool {
        self.done >= self.lesson().exercises()
    }

    fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.iter().copied().skip_while(|&lesson| lesson != self.lesson()).nth(1)
    }

    /// A player who does not see the trap circles for ever. Only the last lesson leaves it to be noticed.
    fn trap_warning(&self) -> Option<Phrase> {
        let warns = matches!(self.lesson(), Lesson::RowEnd | Lesson::SecondRow | Lesson::Columns);
        let (tile, other) = Advice::of(&self.practice.game().remaining()).filter(|_| warns)?.trapped()?;
        Some(phrase!(ExerciseTrapped, tile = tile, other = other))
    }

    /// The move that help points out.
    fn advised_move(&self) -> Option<Direction> {
        let is_shown = matches!(self.help, Help::Advising | Help::Showing(_));
        let step = self.exercise.blank_step(self.practice.game().board()).filter(|_| is_shown);
        step.or(self.advice.as_ref().map(Advice::next_move))
    }

    fn go_on(&mut self) -> Reply<Message> {
        *self = match (self.is_passed(), self.next_lesson()) {
            (false, _) => Self::at(self.lesson(), self.done),
            (true, Some(next)) => Self::at(next, 0),
            (true, None) => {
                return Reply::act(Action::Shuffle {
                    goal: self.exercise.puzzle().goal().clone(),
                    seed: None,
                });
            }
        };
        Reply::none()
    }

    fn obey(&mut self, command: Command, shared: &Shared) -> Reply<Message> {
        let is_showing = matches!(self.help, Help::Showing(_));
        match command {
            Command::StartOrPause if self.outcome.is_some() => return self.go_on(),
            _ if self.outcome.is_some() => {}
            Command::Restart => {
                self.practice = Practice::new(self.exercise.puzzle().clone());
                self.help = if self.help == Help::None { Help::None } else { Help::Had };
            }
            Command::StartOrPause | Command::Hint | Command::Explain if self.lesson() == Lesson::Parity => {}
            Command::StartOrPause if !is_showing => {
                self.help = Help::Showing(Instant::now() + TEACHING_PACE * 2)
            }
            Command::StartOrPause | Command::Hint | Command::Explain => self.help = Help::Advising,
            _ => {
                if !self.practice.obey(command, shared).is_empty() && is_showing {
                    self.help = Help::Advising;
                }
            }
        }
        self.check()
    }

    fn advance(&mut self, shared: &Shared) -> Reply<Message> {
        let now = Instant::now();
        self.practice.advance(now);
        let is_due = matches!(self.help, Help::Showing(due) if due <= now);
        let source = self.advised_move().and_then(|direction| self.practice.game().board().source(direction));
        let Some(cell) = source.filter(|_| is_due) else { return Reply::none() };
        let words = self.advice.as_ref().map(Advice::words);
        self.practice.obey(Command::Slide(Run::at_rest(cell)), shared);
        let reply = self.check();
        if self.outcome.is_none() {
            // New words need time to be read.
            let paces = if words == self.advice.as_ref().map(Advice::words) { 1 } else { 4 };
            self.help = Help::Showing(now + TEACHING_PACE * paces);
        }
        reply
    }

    fn check(&mut self) -> Reply<Message> {
        let game = self.practice.game();
        if self.exercise.check(game.board()) == Standing::Done {
            return self.end(true);
        }
        let is_advised =
            matches!(self.help, Help::Advising | Help::Showing(_)) && self.lesson() != Lesson::Blank;
        self.advice = is_advised.then(|| Advice::of(&game.remaining())).flatten();
        Reply::none()
    }

    fn end(&mut self, is_right: bool) -> Reply<Message> {
        if self.outcome.is_some() {
            return Reply::none();
        }
        let (outcome, done) = match (is_right, self.help) {
            // Or guessing would pass.
            (false, _) => (Outcome::WrongAnswer, 0),
            (true, Help::None) => (Outcome::Done, self.done + 1),
            (true, _) => (Outcome::Helped, self.done),
        };
        (self.outcome, self.done, self.help, self.advice) = (Some(outcome), done, Help::Had, None);
        Reply::none().and(self.is_passed().then(|| Action::Keep(Feat::Lesson(self.lesson()))))
    }

    #[cfg(test)]
    pub fn exercise(&self) -> (&Exercise, &Game) {
        (&self.exercise, self.practice.game())
    }
}
