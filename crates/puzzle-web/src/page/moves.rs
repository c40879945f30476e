//! The list of moves, and how far along it someone is.

use puzzle_guide::words::Key;
use puzzle_guide::{Action, Follow, Push, phrase};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Ui, when_some};
use crate::browser::address;

/// How many moves are listed at once. A large board has hundreds of thousands.
const LISTED: usize = 120;

pub fn list(ui: &Ui, follow: &Follow) -> Html {
    let (pushes, done) = (follow.pushes(), follow.done());
    let first = done.min(pushes.len().saturating_sub(1)) / LISTED * LISTED;
    let seek = when_some(&ui.act, |event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value().parse().ok().map(Action::Seek)
    });
    let item = |(index, push): (usize, &Push)| {
        html! {
            <li>
                // The slider does the same for a keyboard, in one stop.
                <button
                    tabindex="-1"
                    class={classes!((index < done).then_some("done"))}
                    aria-current={(index == done).then_some("step")}
                    aria-label={ui.say(phrase!(WebGoToMove, number = index + 1, push = push.instruction()))}
                    onclick={ui.does(Some(Action::Seek(index)))}
                >
                    { push.symbol() }
                </button>
            </li>
        }
    };
    html! {
        <>
            <div class="progress">
                // Two moves in a row can have the same words, so this is what tells a screen reader of the second.
                <p role="status">{ ui.say(follow.progress()) }</p>
                <input
                    type="range"
                    aria-label={ui.say(Key::WebMovesMade)}
                    max={pushes.len().to_string()}
                    value={done.to_string()}
                    oninput={seek}
                />
            </div>
            <ol class="moves">{ for pushes.iter().enumerate().skip(first).take(LISTED).map(item) }</ol>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyLinkProps {
    pub ui: Ui,
}

/// An installed page has no address bar to share from.
#[component]
pub fn CopyLink(props: &CopyLinkProps) -> Html {
    let is_copied = use_state_eq(|| false);
    let label = if *is_copied { Key::WebLinkCopied } else { Key::WebCopyLink };
    let setter = is_copied.setter();
    let onclick = move |_| {
        let setter = setter.clone();
        yew::platform::spawn_local(async move { setter.set(address::copy().await.is_ok()) });
    };
    html! {
        if address::can_copy() {
            <button class="button" {onclick} onblur={move |_| is_copied.set(false)}>{ props.ui.say(label) }</button>
        }
    }
}
