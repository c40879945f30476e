//! The flow, driven as a front end drives it, beside a stand-in for the other game.

mod images;
mod other_game;
mod saving;
mod typing;

use std::sync::mpsc::channel;

use puzzle_guide::view::Content;
use puzzle_guide::words::Language;
use puzzle_guide::{Action, Guide, Reply, Request};
use puzzle_solvers::Context;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The value after a trip to a web worker or a file.
fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn replies_to(request: &Request) -> Vec<Reply> {
    let (sender, replies) = channel();
    let context = Context::new().with_node_limit(2_000_000);
    sent(request).run(&context, move |reply| sender.send(sent(&reply)).unwrap());
    replies.try_iter().collect()
}

/// Does the actions, and all the work that each asks for.
fn act(guide: &mut Guide, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        guide.act(action);
        while let Some(request) = guide.request() {
            replies_to(request).into_iter().for_each(|reply| guide.receive(reply));
        }
        // Saying a phrase checks that it has its variables.
        let view = guide.view();
        for language in Language::all() {
            let cells =
                view.board.iter().flat_map(|board| (0..board.cells.len()).map(|cell| board.describe(cell)));
            let phrases = cells.chain([view.prompt.clone()]).chain(view.fault.clone());
            phrases.for_each(|phrase| assert!(!language.say(phrase).is_empty()));
        }
    }
}

fn opened(board: &str, goal: &str) -> Guide {
    let mut guide = Guide::default();
    act(&mut guide, [Action::Open { board: board.to_owned(), goal: goal.to_owned() }]);
    guide
}

fn fault(guide: &Guide) -> String {
    guide.view().fault.map(|fault| Language::default().say(fault)).unwrap_or_default()
}

/// The board that is shown, with `.` for a cell that is not typed yet.
fn shown(guide: &Guide) -> String {
    let board = guide.view().board.unwrap();
    let word = |content: &Content| match content {
        Content::Unknown => ".".to_owned(),
        Content::Blank => "0".to_owned(),
        Content::Face(face) => face.to_string(),
        Content::Piece(_) => "#".to_owned(),
    };
    let words: Vec<String> = board.cells.iter().map(|cell| word(&cell.content)).collect();
    words.chunks(board.size.width()).map(|row| row.join(" ")).collect::<Vec<_>>().join("/")
}
