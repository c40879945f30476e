//! What the page draws. `app` turns events into changes, and the rest are views.

mod app;
mod board;
mod controls;
mod corners;
mod give;
mod input;
mod layout;
mod moves;

use std::cell::Cell;
use std::rc::Rc;

use puzzle_guide::words::{Language, Phrase};
use puzzle_guide::{Action, Role};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::File;
use yew::Callback;

use self::app::{App, Start};
use crate::browser::store::Store;
use crate::browser::{document, fresh_seed};
use crate::model::Model;

/// Draws the page, in place of what `index.html` shows while it loads.
#[wasm_bindgen]
pub async fn start() {
    let (store, model) = match Store::open().await {
        Ok((store, model)) => (Some(Rc::new(store)), model),
        Err(_) => (None, Model::new(fresh_seed())),
    };
    let root = document().get_element_by_id("page").expect("index.html has it");
    yew::Renderer::<App>::with_root_and_props(root, Start { store, model: Cell::new(Some(model)) }).render();
}

/// What every view needs: words, and a way to act.
#[derive(Clone, PartialEq)]
struct Ui {
    language: Language,
    act: Callback<Action>,
    give_file: Callback<(Role, File)>,
}

impl Ui {
    fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.language.say(phrase)
    }

    /// A handler that does this, if it is anything.
    fn does<E: 'static>(&self, action: Option<Action>) -> Callback<E> {
        when_some(&self.act, move |_| action.clone())
    }
}

/// A handler that passes on what `read` makes of an event, if anything.
fn when_some<E: 'static, T: 'static>(
    send: &Callback<T>,
    read: impl Fn(E) -> Option<T> + 'static,
) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|value| send.emit(value)))
}
