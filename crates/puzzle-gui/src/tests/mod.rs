//! The game as a player meets it, through `iced_test`: clicks and keys go in, and text and pixels come out.

mod boards;
mod editor;
mod guide;
mod keyboards;
mod lab;
mod languages;
mod layout;
mod manual;
mod pausing;
mod pictures;
mod solves;
mod solving;
mod speed;
mod studying;

use std::path::{Path, PathBuf};

use clap::Parser;
use iced::futures::executor::block_on;
use iced::futures::stream::{BoxStream, SelectAll, StreamExt};
use iced::keyboard::{self, Key, Modifiers};
use iced::{Event, Point, Size, Task, mouse, window};
use iced_test::runtime::{self, Action, clipboard};
use iced_test::selector::Candidate;
use iced_test::{Simulator, simulator};
use puzzle_core::play::Game;
use puzzle_solvers::Tables;
use tempfile::TempDir;

use crate::app::launch::Arguments;
use crate::app::{Action as Act, App, Message, Page, Place};
use crate::widget::fonts;
use crate::widget::grid::Grid;

/// Up, Up, Left, Left solves it.
const FOUR_MOVES: &str = "0 2 3/1 5 6/4 7 8";

/// The application, and a stand-in for the runtime around it.
struct Rig {
    app: App,
    size: Size,
    /// Whether input goes to the editor's window.
    in_editor: bool,
    clipboard: Option<String>,
    tasks: SelectAll<BoxStream<'static, Action<Message>>>,
    data: TempDir,
}

fn launch(arguments: &[&str], data: &Path) -> Result<(App, Task<Message>), String> {
    let arguments =
        Arguments::try_parse_from(["puzzle-gui"].iter().chain(arguments)).map_err(|e| e.to_string())?;
    Ok(App::new(arguments.launch(data.to_owned(), Tables::in_memory()).map_err(|error| error.to_string())?))
}

fn press(key: impl Into<Key>, held: Modifiers) -> Event {
    let mut event = simulator::press_key(key, None);
    if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut event {
        *modifiers = held;
    }
    event
}

fn move_to(position: Point) -> Event {
    Event::Mouse(mouse::Event::CursorMoved { position })
}

fn click_at(position: Point) -> Vec<Event> {
    [move_to(position)].into_iter().chain(simulator::click()).collect()
}

impl Rig {
    fn new(arguments: &[&str]) -> Self {
        Self::in_folder(arguments, tempfile::tempdir().unwrap())
    }

    fn in_folder(arguments: &[&str], data: TempDir) -> Self {
        let (mut app, task) = launch(arguments, data.path()).unwrap();
        // Whatever the system's language is.
        app.chosen_language.get_or_insert_default();
        let size = Size::new(1000.0, 1000.0);
        let mut rig = Self { app, size, in_editor: false, clipboard: None, tasks: SelectAll::new(), data };
        rig.tasks.extend(runtime::task::into_stream(task));
        rig.settle();
        rig
    }

    /// Closes the window and starts the program again.
    fn restart(mut self, arguments: &[&str]) -> Self {
        self.events([Event::Window(window::Event::CloseRequested)]);
        Self::in_folder(arguments, self.data)
    }

    fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.data.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    fn window(&self) -> window::Id {
        self.app.editor.as_ref().filter(|_| self.in_editor).map_or(self.app.main_window, |(id, _)| *id)
    }

    fn screen(&self) -> Simulator<'_, Message> {
        Simulator::with_size(fonts::settings(), self.size, self.app.view(self.window()))
    }

    fn send(&mut self, message: Message) {
        let task = self.app.update(message);
        self.tasks.extend(runtime::task::into_stream(task));
    }

    fn interact(&mut self, act: impl FnOnce(&mut Simulator<'_, Message>)) {
        let mut screen = self.screen();
        act(&mut screen);
        let messages: Vec<Message> = screen.into_messages().collect();
        messages.into_iter().for_each(|message| self.send(message));
    }

    /// Delivers events in one batch, as when they come faster than frames.
    fn events(&mut self, events: impl IntoIterator<Item = Event>) {
        self.interact(|screen| drop(screen.simulate(events)));
    }

    fn key(&mut self, key: impl Into<Key>) {
        self.events([press(key, Modifiers::empty())]);
    }

    fn letter(&mut self, letter: &str) {
        self.key(Key::Character(letter.into()));
    }

    /// Presses the arrow key of each letter.
    fn play(&mut self, letters: &str) {
        use keyboard::key::Named::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
        let arrow = |letter| [ArrowUp, ArrowDown, ArrowLeft, ArrowRight]["UDLR".find(letter).unwrap()];
        self.events(letters.chars().map(|letter| press(arrow(letter), Modifiers::empty())));
    }

    fn command(&mut self, letter: &str) {
        self.events([press(Key::Character(letter.into()), Modifiers::COMMAND)]);
    }

    fn click(&mut self, label: &str) {
        self.interact(|screen| drop(screen.click(label).unwrap()));
    }

    fn click_each(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    /// Replaces the text of the field with this id.
    fn type_into(&mut self, id: &'static str, text: &str) {
        self.interact(|screen| {
            screen.click(iced::widget::Id::from(id)).unwrap();
            let hold = |modifiers| Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers));
            let select_all = press(Key::Character("a".into()), Modifiers::COMMAND);
            screen.simulate([hold(Modifiers::COMMAND), select_all, hold(Modifiers::empty())]);
            screen.typewrite(text);
        });
    }

    /// Runs tasks until the condition holds or none is left.
    fn run_until(&mut self, done: impl Fn(&App) -> bool) {
        while !done(&self.app) {
            match block_on(self.tasks.next()) {
                Some(Action::Output(message)) => self.send(message),
                Some(Action::Clipboard(clipboard::Action::Read { channel, .. })) => {
                    drop(channel.send(self.clipboard.clone()))
                }
                Some(Action::Clipboard(clipboard::Action::Write { contents, .. })) => {
                    self.clipboard = Some(contents)
                }
                Some(_) => {}
                None => return,
            }
        }
    }

    /// Runs until every job's thread has ended.
    fn settle(&mut self) {
        self.run_until(|_| false);
    }

    /// What `pick` finds among the widgets, in order.
    fn collect<T: Send>(&self, mut pick: impl FnMut(Candidate<'_>) -> Option<T> + Send) -> Vec<T> {
        let mut found = Vec::new();
        let _ = self.screen().find(|candidate: Candidate<'_>| {
            found.extend(pick(candidate));
            None::<()>
        });
        found
    }

    fn grids(&self) -> Vec<Grid> {
        self.collect(|candidate| match candidate {
            Candidate::Custom { state, .. } => state.downcast_ref().copied(),
            _ => None,
        })
    }

    /// The centre of a cell of the first board in the window.
    fn centre(&self, cell: usize) -> Point {
        let grid = self.grids()[0];
        grid.logical(grid.cell(cell).unwrap()).center()
    }

    /// All the text in the window, with `|` between the pieces.
    fn text(&self) -> String {
        let pieces = self.collect(|candidate| match candidate {
            Candidate::Text { content, .. } => Some(content.to_owned()),
            _ => None,
        });
        pieces.join("|")
    }

    #[track_caller]
    fn shows(&self, wanted: &str) {
        self.shows_each(&[wanted]);
    }

    #[track_caller]
    fn shows_each(&self, pieces: &[&str]) {
        let text = self.text();
        for wanted in pieces {
            assert!(text.contains(wanted), "{wanted:?} is not in {text:?}");
        }
    }

    #[track_caller]
    fn is(&self, state: &str) {
        let title = self.app.title(self.app.main_window);
        assert!(title.ends_with(&format!(" — {state}")), "{title}");
    }

    fn game(&self) -> &Game {
        self.app.model.session.game()
    }

    fn wait(&mut self, millis: u64) {
        let session = &mut self.app.model.session;
        session.set_time(session.now() + std::time::Duration::from_millis(millis));
    }

    fn open(&mut self, place: Place) {
        self.send(Message::Act(Act::Open(place)));
        self.settle();
    }

    /// Lets the page's clock run until nothing more moves by itself.
    fn watch(&mut self) {
        while let Some(time) = self.app.page.as_ref().and_then(|page| page.wake(&self.app.model)) {
            std::thread::sleep(time.saturating_duration_since(std::time::Instant::now()));
            self.send(Message::Tick);
            self.settle();
        }
    }

    /// What Ctrl+C puts on the clipboard.
    fn copied(&mut self) -> String {
        self.command("c");
        self.settle();
        self.clipboard.take().unwrap()
    }

    /// Plays the board to its goal, row by row.
    fn solve(&mut self) {
        let stages = puzzle_solvers::Stages::new(&self.game().remaining()).unwrap();
        self.play(
            &stages.flat_map(|stage| stage.moves).map(|direction| direction.letter()).collect::<String>(),
        );
    }

    fn board(&self) -> String {
        self.game().board().to_string()
    }
}
