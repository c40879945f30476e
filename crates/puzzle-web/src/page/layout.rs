//! The frame of every screen. The message, the board and the main button keep their places in it.

use puzzle_guide::view::View;
use puzzle_guide::words::{Key, Language};
use puzzle_guide::{Action, Guide, Role, Step};
use yew::prelude::*;

use super::board::{Board, Taps};
use super::corners::{self, Corners};
use super::moves::{self, CopyLink};
use super::{Ui, controls, give};
use crate::model::{Model, Tab};

pub fn header(ui: &Ui, shown: Tab, show: &Callback<Tab>) -> Html {
    let tab = |(tab, label): (Tab, Key)| {
        html! {
            <button aria-current={(tab == shown).then_some("page")} onclick={show.reform(move |_| tab)}>
                { ui.say(label) }
            </button>
        }
    };
    html! {
        <header>
            <h1><img src="icon.png" alt="" />{ ui.say(Key::GuideTitle) }</h1>
            <nav aria-label={ui.say(Key::WebSections)}>
                { for [(Tab::Solve, Key::WebSolve), (Tab::Play, Key::WebPlay)].map(tab) }
            </nav>
        </header>
    }
}

pub fn footer(ui: &Ui, is_stored: bool, speak: &Callback<Language>) -> Html {
    let language = |language: Language| {
        html! {
            <button lang={language.tag()} onclick={speak.reform(move |_| language)}>
                { language.say(Key::LanguageName) }
            </button>
        }
    };
    html! {
        <footer>
            if !is_stored {
                <p class="unsaved" role="alert">{ ui.say(Key::WebNotSaved) }</p>
            }
            <span>{ ui.say(Key::WebPrivate) }</span>
            <a href="licences.txt">{ ui.say(Key::WebLicences) }</a>
            { for Language::all().filter(|&other| other != ui.language).map(language) }
        </footer>
    }
}

pub fn main(ui: &Ui, model: &Model, main_button: &NodeRef) -> Html {
    let (view, is_busy) = (model.view(), model.job().is_some());
    let guide = (model.tab == Tab::Solve).then(|| model.guide());
    let screen = match guide.map(Guide::step) {
        None => "play",
        Some(Step::Give) => "give",
        Some(Step::Corners) => "corners",
        Some(Step::Check) => "check",
        Some(Step::Goal) => "goal",
        Some(Step::Follow) => "follow",
    };
    html! {
        <main data-screen={screen} class={classes!(is_busy.then_some("busy"))}>
            if let Some(guide) = guide {
                { steps(ui, guide) }
            } else {
                <p class="steps count">{ ui.say(model.play().progress()) }</p>
            }
            { message(ui, &view, is_busy) }
            if let Some(guide) = guide.filter(|guide| guide.step() == Step::Give) {
                { give::sources(ui, guide.typed(), &view) }
            }
            <div class="stage">{ stage(ui, guide, &view) }</div>
            <div class="dock">
                if let Some(back) = &view.back {
                    { controls::button(ui, back) }
                }
                <button
                    class="main"
                    ref={main_button}
                    aria-disabled={view.main.action.is_none().then_some("true")}
                    onclick={ui.does(view.main.action.clone())}
                >
                    { ui.say(view.main.label.clone()) }
                </button>
            </div>
            <div class="rest">{ rest(ui, guide, &view) }</div>
        </main>
    }
}

fn steps(ui: &Ui, guide: &Guide) -> Html {
    let step = |step: Step| {
        html! {
            <button
                aria-current={(step.name() == guide.step().name()).then_some("step")}
                disabled={!guide.can_go(step)}
                onclick={ui.does(Some(Action::Go(step)))}
            >
                { ui.say(step.name()) }
            </button>
        }
    };
    html! { <nav class="steps" aria-label={ui.say(Key::WebSteps)}>{ for Step::LISTED.map(step) }</nav> }
}

/// A fault takes the prompt's place, so that the board stays where it is.
fn message(ui: &Ui, view: &View, is_busy: bool) -> Html {
    html! {
        <div class="message">
            // Each report of a search would interrupt the last.
            <p class="prompt" role="status" aria-busy={is_busy.to_string()}>
                if view.fault.is_none() {
                    { ui.say(view.prompt.clone()) }
                }
            </p>
            <p class="fault" role="alert">{ for view.fault.clone().map(|fault| ui.say(fault)) }</p>
        </div>
    }
}

fn stage(ui: &Ui, guide: Option<&Guide>, view: &View) -> Html {
    let taps = match view.step {
        Step::Give | Step::Corners => Taps::None,
        Step::Check | Step::Goal => Taps::Choose,
        Step::Follow => Taps::Slide,
    };
    html! {
        if let Some((image, &grid)) = guide.and_then(Guide::corners) {
            <Corners ui={ui.clone()} image={image.clone()} {grid} />
        } else if let Some(board) = view.board.clone() {
            <Board ui={ui.clone()} board={std::rc::Rc::new(board)} {taps} />
        }
    }
}

fn rest(ui: &Ui, guide: Option<&Guide>, view: &View) -> Html {
    let (is_giving, follow) = (view.step == Step::Give, guide.and_then(Guide::follow));
    html! {
        <>
            if view.fault.is_some() && !is_giving {
                <p class="displaced">{ ui.say(view.prompt.clone()) }</p>
            }
            if let Some((label, Role::Picture)) = view.image {
                <div class="buttons wanted">{ controls::image_buttons(ui, label, Role::Picture) }</div>
            }
            if let Some(follow) = follow {
                { moves::list(ui, follow) }
            }
            if let Some(guide) = guide.filter(|_| is_giving) {
                { give::more(ui, guide.typed(), view) }
            }
            if let Some((_, grid)) = guide.and_then(Guide::corners) {
                { corners::size(ui, grid.size) }
            }
            if let Some(beside) = view.beside.clone() {
                <figure>
                    <figcaption>{ ui.say(beside.title) }</figcaption>
                    <Board ui={ui.clone()} board={std::rc::Rc::new(beside)} taps={Taps::None} />
                </figure>
            }
            <div class="choices">{ for view.choices.iter().map(|choice| controls::choice(ui, choice)) }</div>
            <div class="buttons">
                if let Some((label, Role::Screenshot)) = view.image.filter(|_| !is_giving) {
                    { controls::image_buttons(ui, label, Role::Screenshot) }
                }
                <>{ for view.others.iter().map(|button| controls::button(ui, button)) }</>
                if follow.is_some() {
                    <CopyLink ui={ui.clone()} />
                }
            </div>
        </>
    }
}
