//! Carrying out actions.

use std::sync::Arc;

use iced::Task;
use puzzle_core::Puzzle;
use puzzle_core::play::{Game, Origin, Recording};

use super::{App, Message};
use crate::action::{Action, Notice};
use crate::i18n::{Key, phrase};
use crate::screen::review::Review;
use crate::screen::{OpenPage, PageMessage, Place};
use crate::session::{Command, random_game};
use crate::{calendar, reading, sizes};

impl App {
    pub(super) fn perform(&mut self, action: Action) -> Task<Message> {
        match action {
            Action::Command(command) => {
                // Space on a page goes back to a running game, and does not pause it again.
                let was_paused_for_page = self.close_page();
                if !(was_paused_for_page && matches!(command, Command::StartOrPause)) {
                    let reply = self.session.command(command, &self.shared);
                    self.remember_random_goal();
                    return self.follow(reply.map(Message::Session));
                }
            }
            Action::Open(place) => return self.open_page(place),
            Action::Close => _ = self.close_page(),
            Action::NewGame => {
                return self.perform(Action::Shuffle { goal: self.random_goal.clone(), seed: None });
            }
            Action::Shuffle { goal, seed } => {
                self.shared.settings.size = goal.size();
                return self.begin(random_game(goal, seed));
            }
            Action::PlayLevel(id) => return self.play_level(id),
            Action::PlayDaily => return self.play_daily(),
            Action::PlayCustom(puzzle) => return self.begin(Game::new(puzzle, Origin::Custom)),
            Action::Edit => return self.open_editor(),
            Action::Copy => {
                self.reveal_board();
                self.notice = Some(Notice::news(Key::BoardCopied));
                return iced::clipboard::write(self.session.game().board().to_string());
            }
            Action::Paste => return iced::clipboard::read().map(Message::Pasted),
            Action::OpenFile(path) => return self.open_file(path),
            Action::ChoosePicture(Some(source)) => return self.load_picture(source),
            Action::ChoosePicture(None) => {
                (self.shared.picture, self.shared.settings.picture, self.loading) = (None, None, None)
            }
            Action::ChooseLanguage(language) => {
                self.shared.chosen_language = language;
                self.shared.settings.language = language.map(|language| language.tag().to_owned());
            }
            Action::Set(change) => {
                let metric = self.shared.settings.metric();
                change(&mut self.shared.settings);
                if self.shared.settings.metric() != metric {
                    let reply = self.session.recount(&self.shared);
                    return self.follow(reply.map(Message::Session));
                }
            }
            Action::Keep(feat) => {
                self.shared.records.add(&feat);
                return self.save(Some(feat));
            }
            Action::Log(solve) => {
                self.shared.log.add(solve);
                return self.save(None);
            }
            Action::Assist => self.session.assist(),
            Action::ReplaceLevels(levels) => self.shared.levels = levels,
            Action::BuildTables => {
                let goal = self.session.game().puzzle().goal().clone();
                return self.shared.engine.build_tables(goal, &self.shared.settings).map(Message::Building);
            }
            Action::CancelTables => self.shared.engine.cancel_build(),
            Action::Notify(notice) => self.notice = Some(notice),
        }
        Task::none()
    }

    pub fn place(&self) -> Option<Place> {
        self.page.as_ref().map(|(page, _)| page.place())
    }

    fn open_page(&mut self, place: Place) -> Task<Message> {
        if self.place() == Some(place) {
            return Task::none();
        }
        let earlier = self.earlier_game().filter(|_| place == Place::Review);
        let was_running =
            self.page.take().is_some_and(|(_, was_running)| was_running) | self.session.look_away();
        let (page, task) = match earlier.map(|recording| Review::of(recording, &self.shared)) {
            Some((review, task)) => (OpenPage::Review(review), task.map(PageMessage::Review)),
            None => place.open(self.session.game(), &self.shared),
        };
        (self.page, self.notice) = (Some((page, was_running)), None);
        // Saving also brings in the records that other running copies have set.
        Task::batch([task.map(Message::Page), self.save(None)])
    }

    /// What Review opens in place of the game in hand: the solve on show or, before a first move, the last one.
    fn earlier_game(&self) -> Option<Arc<Recording>> {
        if let Some((OpenPage::Solves(solves), _)) = &self.page
            && let Some(solve) = solves.shown()
        {
            return Some(solve.recording.clone());
        }
        let last = self.session.history().replaced().iter().rfind(|game| game.is_finished());
        last.filter(|_| self.session.game().moves() == 0).map(|game| Arc::new(game.recording()))
    }

    /// Goes back to the game as it was. Says if that started its timer again.
    pub(super) fn close_page(&mut self) -> bool {
        self.notice = None;
        let was_running = self.page.take().is_some_and(|(_, was_running)| was_running);
        if was_running {
            self.session.uncover();
        }
        was_running
    }

    /// For whatever shows the board elsewhere, which must not happen while the timer is stopped.
    pub(super) fn reveal_board(&mut self) {
        self.close_page();
        self.session.uncover();
    }

    fn begin(&mut self, game: Game) -> Task<Message> {
        (self.page, self.notice) = (None, None);
        let reply = self.session.begin(game);
        self.remember_random_goal();
        self.follow(reply.map(Message::Session))
    }

    pub(super) fn remember_random_goal(&mut self) {
        let game = self.session.game();
        if matches!(game.origin(), Origin::Random(_) | Origin::Seeded(_)) {
            self.random_goal.clone_from(game.puzzle().goal());
        }
    }

    fn play_daily(&mut self) -> Task<Message> {
        let (daily, game) = (Game::daily(calendar::today()), self.session.game());
        let is_in_hand = game.origin() == daily.origin() && !game.is_solved();
        if is_in_hand { self.perform(Action::Close) } else { self.begin(daily) }
    }

    fn play_level(&mut self, id: String) -> Task<Message> {
        let Ok(puzzle) = self.shared.levels.find(&id).map(|level| level.puzzle().clone()) else {
            return Task::none();
        };
        match sizes::playable(puzzle.size()) {
            Ok(_) => self.begin(Game::new(puzzle, Origin::Level(id))),
            Err(cause) => self.perform(Action::Notify(Notice::trouble(phrase!(CannotPlay, cause = cause)))),
        }
    }

    pub(super) fn paste(&mut self, text: &str) -> Task<Message> {
        match reading::board_from_text(text, self.session.game().puzzle().size()) {
            Ok(board) => self.play_board(board),
            Err(cause) => {
                self.perform(Action::Notify(Notice::trouble(phrase!(NothingPasted, cause = cause))))
            }
        }
    }

    /// A board with no goal of its own keeps the one in use, unless that is a level's or of another size.
    pub(super) fn play_board(&mut self, reading::Stated { board, goal }: reading::Stated) -> Task<Message> {
        let game = self.session.game();
        let goal = goal.as_ref().or(self.shared.level(game).is_none().then_some(game.puzzle().goal()));
        let puzzle = goal.and_then(|goal| Puzzle::new(board.clone(), goal.clone()).ok());
        self.perform(Action::PlayCustom(puzzle.unwrap_or_else(|| Puzzle::standard(board))))
    }
}
