//! What reaches the page as a whole: keys, pastes, drops and a changed address.

use gloo_events::{EventListener, EventListenerOptions};
use puzzle_core::Direction;
use puzzle_guide::{Action, Step};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element, HashChangeEvent};
use yew::prelude::*;

use super::app::Message;
use crate::browser::{document, window};
use crate::model::{Link, Model, Tab};

pub fn listen(send: &Callback<Message>) -> Vec<EventListener> {
    let on = |kind: &'static str, handle: fn(&Event) -> Option<Message>| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), kind, options, move |event| {
            if let Some(message) = handle(event) {
                send.emit(message);
            }
        })
    };
    vec![
        // By the time of this event, a render may have put the old puzzle back into the address bar.
        on("hashchange", |event| {
            Link::find(&event.dyn_ref::<HashChangeEvent>()?.new_url()).map(Message::Open)
        }),
        on("keydown", |event| {
            event.dyn_ref().cloned().filter(|_| !event.default_prevented()).map(Message::Key)
        }),
        on("paste", |event| given(event, &event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?)),
        on("drop", |event| given(event, &event.dyn_ref::<DragEvent>()?.data_transfer()?)),
        // Without this the browser would leave the page to show a dropped file.
        on("dragover", |event| {
            event.prevent_default();
            None
        }),
    ]
}

/// A field keeps the text that it is given. A spreadsheet's cells come as text and as an image, and the text is exact.
fn given(event: &Event, data: &DataTransfer) -> Option<Message> {
    let text = data.get_data("text/plain").unwrap_or_default();
    let is_cells = text.contains('\t');
    let message = match (data.files().and_then(|files| files.get(0)), Link::find(text.trim())) {
        (Some(file), _) if !is_cells => Message::File(None, file),
        (_, Some(link)) => Message::Open(link),
        _ if text.trim().is_empty() || is_on(event, "textarea") => return None,
        _ => Message::Act(Action::Open { board: text, goal: String::new() }),
    };
    event.prevent_default();
    Some(message)
}

/// What a key does, wherever the focus is.
pub fn shortcut(event: &KeyboardEvent, model: &Model) -> Option<Action> {
    let is_following = model.tab == Tab::Solve && model.guide().step() == Step::Follow;
    let action = match event.key().as_str() {
        _ if event.is_composing() || event.alt_key() => None,
        "Enter" if event.ctrl_key() || event.meta_key() => model.view().main.action,
        _ if event.ctrl_key() || event.meta_key() => None,
        "Escape" => model.job().map(|_| Action::Stop),
        _ if is_on(event, "textarea, select, input:not([type=file])") => None,
        " " | "Enter" if is_following && is_nothing_focused() => Some(Action::Continue),
        _ => model.arrow_key(arrow(event)?),
    }?;
    event.prevent_default();
    Some(action)
}

pub fn arrow(event: &KeyboardEvent) -> Option<Direction> {
    match event.key().as_str() {
        "ArrowUp" => Some(Direction::Up),
        "ArrowDown" => Some(Direction::Down),
        "ArrowLeft" => Some(Direction::Left),
        "ArrowRight" => Some(Direction::Right),
        _ => None,
    }
}

/// One step to the right and down.
pub fn offset(direction: Direction) -> (i8, i8) {
    match direction {
        Direction::Up => (0, -1),
        Direction::Down => (0, 1),
        Direction::Left => (-1, 0),
        Direction::Right => (1, 0),
    }
}

pub fn is_nothing_focused() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

fn is_on(event: &Event, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| target.matches(selector) == Ok(true))
}
