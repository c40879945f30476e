//! The one component that changes the model, and keeps the worker, the address and the store in step with it.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use puzzle_guide::words::{Key, Language, Phrase};
use puzzle_guide::{Action, Reply, Role, Step, phrase};
use web_sys::{File, HtmlElement};
use yew::prelude::*;

use super::{Ui, input, layout};
use crate::browser::store::Store;
use crate::browser::worker::Worker;
use crate::browser::{self, address, document, images, window};
use crate::model::{Link, Model, Saved, Tab};

pub enum Message {
    Act(Action),
    Show(Tab),
    Speak(Language),
    Open(Link),
    /// A key that no control has taken.
    Key(KeyboardEvent),
    /// With no role if it was pasted or dropped.
    File(Option<Role>, File),
    Complain(Phrase),
    Reply(Option<Reply>),
    Saved {
        is_stored: bool,
    },
}

#[derive(Properties)]
pub struct Start {
    pub store: Option<Rc<Store>>,
    pub model: Cell<Option<Model>>,
}

/// The root has no parent to change its properties.
impl PartialEq for Start {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

pub struct App {
    model: Model,
    ui: Ui,
    worker: Worker,
    /// What was last sent to the store.
    saved: Saved,
    is_saving: bool,
    is_stored: bool,
    /// What was last drawn.
    screen: Option<(Tab, Step)>,
    main_button: NodeRef,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = Start;

    fn create(context: &Context<Self>) -> Self {
        let (link, mut model) = (context.link(), context.props().model.take().expect("it starts once"));
        let saved = model.saved();
        if let Some(link) = address::read() {
            model.open(link);
        }
        let ui = Ui {
            language: model.language.unwrap_or_else(browser::language),
            act: link.callback(Message::Act),
            give_file: link.callback(|(role, file)| Message::File(Some(role), file)),
        };
        Self {
            model,
            ui,
            worker: Worker::new(link.callback(Message::Reply)),
            saved,
            is_saving: false,
            is_stored: context.props().store.is_some(),
            screen: None,
            main_button: NodeRef::default(),
            _listeners: input::listen(&link.callback(|message| message)),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.model.act(action),
            Message::Show(tab) => self.model.tab = tab,
            Message::Speak(language) => (self.model.language, self.ui.language) = (Some(language), language),
            Message::Open(link) => self.model.open(link),
            Message::Key(event) => match input::shortcut(&event, &self.model) {
                Some(action) => self.model.act(action),
                None => return false,
            },
            Message::File(role, file) => {
                let role = role.unwrap_or(self.model.guide().role());
                context.link().send_future(async move {
                    match images::decode(&file).await {
                        Ok(image) => Message::Act(Action::Image(role, image)),
                        Err(cause) => Message::Complain(phrase!(GuideBadImage, cause = cause)),
                    }
                });
            }
            Message::Complain(fault) => self.model.complain(fault),
            Message::Reply(reply) => self.receive(reply),
            Message::Saved { is_stored } => {
                self.is_saving = false;
                self.save(context);
                return std::mem::replace(&mut self.is_stored, is_stored) != is_stored;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        html! {
            <>
                { layout::header(&self.ui, self.model.tab, &link.callback(Message::Show)) }
                { layout::main(&self.ui, &self.model, &self.main_button) }
                { layout::footer(&self.ui, self.is_stored, &link.callback(Message::Speak)) }
            </>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.worker.keep_to(self.model.job());
        self.save(context);
        // A browser may refuse an address, and the page works without.
        let _ = address::write(self.model.link());
        document().set_title(&self.ui.say(Key::GuideTitle));
        if let Some(root) = document().document_element() {
            root.set_attribute("lang", self.ui.language.tag()).expect("a valid name");
        }
        let screen = (self.model.tab, self.model.guide().step());
        if self.screen.replace(screen).is_some_and(|last| last != screen) {
            self.greet_screen();
        }
    }
}

impl App {
    fn receive(&mut self, reply: Option<Reply>) {
        self.worker.note(reply.as_ref());
        match reply {
            Some(reply) => self.model.receive(reply),
            None if self.model.job().is_some() => {
                self.model.act(Action::Stop);
                self.model.complain(Key::WebWorkerFailed.into());
            }
            None => {}
        }
    }

    /// One write at a time, so that quick taps do not queue up megabytes.
    fn save(&mut self, context: &Context<Self>) {
        let Some(store) = context.props().store.clone().filter(|_| !self.is_saving) else { return };
        let saved = self.model.saved();
        if saved != self.saved {
            (self.saved, self.is_saving) = (saved.clone(), true);
            context
                .link()
                .send_future(async move { Message::Saved { is_stored: store.save(&saved).await.is_ok() } });
        }
    }

    /// A new screen is seen from its top. If the focused control went with the old one, the main button takes over.
    fn greet_screen(&self) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if input::is_nothing_focused()
            && let Some(button) = self.main_button.cast::<HtmlElement>()
        {
            let _ = button.focus();
        }
    }
}
