//! The lessons: a few words, a board that shows them, and exercises that are checked.

mod view;

use std::time::{Duration, Instant};

use puzzle_core::play::{Exercise, Lesson, Standing};
use puzzle_core::{Board, Direction, Scrambler};

pub use self::view::view;
use crate::i18n::{Key, Phrase, phrase};
use crate::model::{Advice, Command, Env, Notice, Player};
use crate::store::Records;

/// The time of a move that is shown to be followed.
const PACE: Duration = Duration::from_millis(550);

pub struct Learn {
    exercise: Exercise,
    player: Player,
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
    /// The board moves by itself.
    Showing,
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
}

pub enum Event {
    Passed(Lesson),
    /// The course is over, and a real game toward this goal is wanted.
    Play(Board),
}

impl Learn {
    /// At the first lesson that is not passed.
    pub fn open(records: &Records, env: Env<'_>) -> Self {
        let unpassed = Lesson::ALL.iter().copied().find(|&lesson| !records.has_passed(lesson));
        Self::at(unpassed.unwrap_or(Lesson::Whole), 0, env)
    }

    pub fn update(&mut self, message: Message, env: Env<'_>) -> Option<Event> {
        match message {
            Message::Choose(lesson) => *self = Self::at(lesson, 0, env),
            Message::Next => return self.go_on(env),
            Message::Another => *self = Self::at(self.lesson(), self.done, env),
            Message::Command(command) => return self.obey(command, env),
            Message::Answer { is_solvable } => {
                return self.end(is_solvable == self.exercise.puzzle().is_solvable());
            }
        }
        None
    }

    pub fn tick(&mut self, env: Env<'_>) -> Option<Event> {
        let (made, words) = (self.player.game().moves(), self.advice.as_ref().map(Advice::words));
        self.player.tick(env);
        if self.player.game().moves() == made {
            return None;
        }
        let event = self.check();
        // New words need time to be read.
        let paces = if words == self.advice.as_ref().map(Advice::words) { 1 } else { 4 };
        self.show_next_move(env.now + PACE * paces);
        event
    }

    pub fn wake(&self) -> Option<Instant> {
        self.player.next_frame()
    }

    pub fn board(&self) -> &Board {
        self.player.game().board()
    }

    pub fn status(&self) -> Notice {
        Notice::prompt(match (self.outcome, self.help) {
            (Some(_), _) => Key::LearnPromptDone,
            (None, Help::None) => Key::LearnPrompt,
            (None, _) => Key::LearnPromptHelped,
        })
    }

    fn at(lesson: Lesson, done: usize, env: Env<'_>) -> Self {
        let exercise = lesson.exercise(Scrambler::fresh_seed());
        let player = Player::of(exercise.puzzle().clone(), env.now);
        Self { exercise, player, help: Help::None, advice: None, outcome: None, done }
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
        let (tile, other) = Advice::of(&self.player.game().remaining()).filter(|_| warns)?.trapped()?;
        Some(phrase!(ExerciseTrapped, tile = tile, other = other))
    }

    /// The move that help points out.
    fn advised_move(&self) -> Option<Direction> {
        let is_shown = matches!(self.help, Help::Advising | Help::Showing);
        let step = self.exercise.blank_step(self.player.game().board()).filter(|_| is_shown);
        step.or(self.advice.as_ref().map(Advice::next_move))
    }

    fn go_on(&mut self, env: Env<'_>) -> Option<Event> {
        *self = match (self.is_passed(), self.next_lesson()) {
            (false, _) => Self::at(self.lesson(), self.done, env),
            (true, Some(next)) => Self::at(next, 0, env),
            (true, None) => return Some(Event::Play(self.exercise.puzzle().goal().clone())),
        };
        None
    }

    fn obey(&mut self, command: Command, env: Env<'_>) -> Option<Event> {
        let is_showing = self.help == Help::Showing;
        match command {
            Command::StartOrPause if self.outcome.is_some() => return self.go_on(env),
            _ if self.outcome.is_some() => {}
            Command::Restart => {
                self.player = Player::of(self.exercise.puzzle().clone(), env.now);
                self.help = if self.help == Help::None { Help::None } else { Help::Had };
            }
            Command::StartOrPause | Command::Hint | Command::Explain if self.lesson() == Lesson::Parity => {}
            Command::StartOrPause if !is_showing => self.help = Help::Showing,
            Command::StartOrPause | Command::Hint | Command::Explain => self.help = Help::Advising,
            _ => {
                if self.player.handle(command, env).is_some() && is_showing {
                    self.help = Help::Advising;
                }
            }
        }
        let event = self.check();
        self.show_next_move(env.now + PACE * 2);
        event
    }

    /// Has the board make the advised move at this time, if it is to move by itself.
    fn show_next_move(&mut self, due: Instant) {
        match self.advised_move().filter(|_| self.help == Help::Showing) {
            Some(direction) => {
                self.player.load(vec![direction], false);
                self.player.play_at(due);
            }
            None => self.player.pause(),
        }
    }

    fn check(&mut self) -> Option<Event> {
        let game = self.player.game();
        if self.exercise.check(game.board()) == Standing::Done {
            return self.end(true);
        }
        let is_advised =
            matches!(self.help, Help::Advising | Help::Showing) && self.lesson() != Lesson::Blank;
        self.advice = is_advised.then(|| Advice::of(&game.remaining())).flatten();
        None
    }

    fn end(&mut self, is_right: bool) -> Option<Event> {
        if self.outcome.is_some() {
            return None;
        }
        let (outcome, done) = match (is_right, self.help) {
            // Or guessing would pass.
            (false, _) => (Outcome::WrongAnswer, 0),
            (true, Help::None) => (Outcome::Done, self.done + 1),
            (true, _) => (Outcome::Helped, self.done),
        };
        (self.outcome, self.done, self.help, self.advice) = (Some(outcome), done, Help::Had, None);
        self.is_passed().then(|| Event::Passed(self.lesson()))
    }

    #[cfg(test)]
    pub fn exercise(&self) -> (&Exercise, &puzzle_core::play::Game) {
        (&self.exercise, self.player.game())
    }
}
