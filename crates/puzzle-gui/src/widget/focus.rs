//! Keyboard focus for buttons, which iced gives only to text fields.

use iced::advanced::widget::operation::{Focusable, Outcome, Scrollable, focusable, scrollable};
use iced::advanced::widget::{Id, Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, renderer};
use iced::keyboard::{self, Key, key::Named};
use iced::{Color, Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, border, mouse, touch};

use super::theme::Colours;

/// Content that Tab can reach and Enter presses. Space is left to the game.
pub struct Focus<'a, Message> {
    pub content: Element<'a, Message>,
    /// With `None`, Tab passes by.
    pub on_enter: Option<Message>,
}

#[derive(Default)]
struct Focused(bool);

impl Focusable for Focused {
    fn is_focused(&self) -> bool {
        self.0
    }

    fn focus(&mut self) {
        self.0 = true;
    }

    fn unfocus(&mut self) {
        self.0 = false;
    }
}

impl<Message: Clone> Widget<Message, Theme, Renderer> for Focus<'_, Message> {
    super::defer_to_content!();

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Focused>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Focused::default())
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let focused: &mut Focused = tree.state.downcast_mut();
        // One that lost its use while focused keeps its place, so that Tab goes on from there.
        if self.on_enter.is_some() || focused.0 {
            operation.focusable(None, layout.bounds(), focused);
        }
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let focused: &mut Focused = tree.state.downcast_mut();
        match event {
            _ if !focused.0 => {}
            Event::Keyboard(keyboard::Event::KeyPressed { key: Key::Named(Named::Enter), .. }) => {
                self.on_enter.iter().for_each(|message| shell.publish(message.clone()));
                shell.capture_event();
            }
            Event::Keyboard(keyboard::Event::KeyPressed { key: Key::Named(Named::Escape), .. })
            | Event::Mouse(mouse::Event::ButtonPressed(_))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                focused.unfocus();
                shell.request_redraw();
            }
            _ => {}
        }
        let content = self.content.as_widget_mut();
        content.update(&mut tree.children[0], event, layout, cursor, renderer, clipboard, shell, viewport);
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(&tree.children[0], renderer, theme, style, layout, cursor, viewport);
        if tree.state.downcast_ref::<Focused>().0 {
            let border = border::rounded(10).width(2).color(Colours::of(theme).mark);
            let ring = renderer::Quad { bounds: layout.bounds().expand(2.0), border, ..Default::default() };
            renderer.fill_quad(ring, Color::TRANSPARENT);
        }
    }
}

/// Moves the focus on or back, and scrolls it into view. `operate` runs an operation over the window.
pub fn advance(backward: bool, mut operate: impl FnMut(&mut dyn Operation)) {
    let mut step: Box<dyn Operation> =
        if backward { Box::new(focusable::focus_previous()) } else { Box::new(focusable::focus_next()) };
    operate(step.as_mut());
    while let Outcome::Chain(next) = step.finish() {
        step = next;
        operate(step.as_mut());
    }
    // A scrollable is visited before its content, so one pass finds the focus and a second reveals it.
    let mut reveal = Reveal(None);
    operate(&mut reveal);
    operate(&mut reveal);
}

/// Holds the bounds of what has the focus.
struct Reveal(Option<Rectangle>);

impl Operation for Reveal {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        if state.is_focused() {
            self.0 = Some(bounds);
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        by: Vector,
        state: &mut dyn Scrollable,
    ) {
        if let Some(focus) = self.0.filter(|focus| content.contains(focus.center())) {
            let focus: Rectangle = focus.expand(32.0);
            let top: f32 = focus.y - view.y;
            let y: f32 = by.y.max(top + focus.height - view.height).min(top).max(0.0);
            state.scroll_to(scrollable::AbsoluteOffset { x: None, y: Some(y) });
        }
    }
}
