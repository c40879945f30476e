//! Buttons, radio buttons and the like.

use puzzle_core::Size;
use puzzle_guide::view::{Button, Choice};
use puzzle_guide::words::Key;
use puzzle_guide::{Action, Bitmap, Role};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{Ui, when_some};

/// One with no action is not `disabled`, which would drop the focus.
pub fn button(ui: &Ui, button: &Button) -> Html {
    html! {
        <button
            class="button"
            aria-disabled={button.action.is_none().then_some("true")}
            onclick={ui.does(button.action.clone())}
        >
            { ui.say(button.label.clone()) }
        </button>
    }
}

pub fn choice(ui: &Ui, choice: &Choice) -> Html {
    let name = format!("{:?}", choice.label);
    let option = |(button, is_on): &(Button, bool)| {
        html! {
            <label>
                <input type="radio" name={name.clone()} checked={*is_on} onclick={let_go} onchange={ui.does(button.action.clone())} />
                { ui.say(button.label.clone()) }
            </label>
        }
    };
    html! {
        <fieldset key={name.clone()}>
            <legend>{ ui.say(choice.label) }</legend>
            <div class="segments">{ for choice.options.iter().map(option) }</div>
        </fieldset>
    }
}

/// A radio button that kept the focus after a click would take the arrow keys, which are meant for the board.
fn let_go(event: MouseEvent) {
    let is_by_pointer = event.detail() > 0;
    if is_by_pointer {
        let _ = event.target_unchecked_into::<HtmlInputElement>().blur();
    }
}

/// One button for the camera, which only a touch screen shows, and one for a file.
pub fn image_buttons(ui: &Ui, label: Key, role: Role) -> Html {
    let onchange = when_some(&ui.give_file, move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0)?;
        // So that the same file can be chosen again.
        input.set_value("");
        Some((role, file))
    });
    html! {
        <>
            <label class="button camera">
                <input type="file" accept="image/*" capture="environment" onchange={&onchange} />
                { ui.say(Key::WebCamera) }
            </label>
            <label class="button">
                <input type="file" accept="image/*" {onchange} />
                { ui.say(label) }
            </label>
        </>
    }
}

/// Lists for the columns and the rows. If `chosen` is nothing, they say Auto, and choosing one takes the other from `shown`.
pub fn size(ui: &Ui, chosen: Option<Size>, shown: Size, most: usize, offers_automatic: bool) -> Html {
    let list = |label: Key, axis: usize| {
        let sides = [shown.width(), shown.height()];
        let onchange = ui.act.reform(move |event: Event| {
            let side = event.target_unchecked_into::<HtmlSelectElement>().value().parse().ok();
            Action::Size(side.and_then(|side: usize| {
                let mut sides = sides;
                sides[axis] = side;
                Size::new(sides[0], sides[1]).ok()
            }))
        });
        let option = |side: usize| html! { <option>{ side }</option> };
        html! {
            <label class="field">
                { ui.say(label) }
                <Select {onchange} value={chosen.map(|_| sides[axis].to_string()).unwrap_or_default()}>
                    if offers_automatic {
                        <option value="">{ ui.say(Key::WebAutomatic) }</option>
                    }
                    <>{ for (Size::MIN_SIDE..=most).map(option) }</>
                </Select>
            </label>
        }
    };
    html! { <div class="pair">{ list(Key::GuideColumns, 0) }{ list(Key::GuideRows, 1) }</div> }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    value: String,
    onchange: Callback<Event>,
    children: Html,
}

/// Once a person has chosen, a list heeds its `value` and no longer its options' attributes.
#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    let (list, value) = (node.clone(), props.value.clone());
    use_effect(move || list.cast::<HtmlSelectElement>().into_iter().for_each(|list| list.set_value(&value)));
    html! { <select ref={node} onchange={&props.onchange}>{ props.children.clone() }</select> }
}

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub bitmap: Bitmap,
}

/// A component of its own, so that a long data URL is not copied each time its parent is drawn.
#[component]
pub fn Picture(props: &PictureProps) -> Html {
    html! { <img src={props.bitmap.data_url().to_owned()} alt="" draggable="false" /> }
}
