//! The first step: an image, or typed tiles.

use puzzle_core::Size;
use puzzle_guide::view::View;
use puzzle_guide::words::Key;
use puzzle_guide::{Action, MAX_SIDE, Typed};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Ui, controls};

pub fn sources(ui: &Ui, typed: &Typed, view: &View) -> Html {
    html! {
        <div class="sources">
            if let Some((label, role)) = view.image {
                <div class="buttons wanted">{ controls::image_buttons(ui, label, role) }</div>
            }
            { field(ui, Key::GuideType, &typed.board, "4 1 3 / 7 2 5 / 0 8 6", Action::Type) }
        </div>
    }
}

pub fn more(ui: &Ui, typed: &Typed, view: &View) -> Html {
    let shown = typed.size.or(view.board.as_ref().map(|board| board.size));
    let shown = shown.unwrap_or_else(|| Size::new(4, 4).expect("a valid size"));
    html! {
        <div class="more">
            { field(ui, Key::GuideTypeGoal, &typed.goal, "1 2 3 / 8 0 4 / 7 6 5", Action::TypeGoal) }
            { controls::size(ui, typed.size, shown, MAX_SIDE, true) }
        </div>
    }
}

fn field(ui: &Ui, label: Key, text: &str, example: &'static str, action: fn(String) -> Action) -> Html {
    let oninput = ui.act.reform(move |event: InputEvent| {
        action(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    html! {
        <label class="field">
            { ui.say(label) }
            <textarea
                value={text.to_owned()}
                placeholder={example}
                rows="2"
                autocapitalize="off"
                autocomplete="off"
                spellcheck="false"
                {oninput}
            />
        </label>
    }
}
