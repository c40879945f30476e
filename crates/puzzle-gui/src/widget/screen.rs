//! The widget around a window's content, which hears its keys, moves its focus and wakes it.
//!
//! Subscriptions could hear keys too, but they drop events in a burst and do not run in tests.

use std::time::Instant;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::keyboard::{self, Key, key::Named};
use iced::{Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, mouse, touch, window};

use super::focus;

pub struct Screen<'a, Message> {
    pub content: Element<'a, Message>,
    /// Hears each event that the content does not use.
    pub on_event: fn(&Event) -> Option<Message>,
    /// A message to send with the first frame after this time.
    pub wake: Option<(Instant, Message)>,
}

/// Where the pointer was at the event in hand. iced gives every event of a batch the position after the
/// last, which would make quick clicks on different tiles all land on one.
#[derive(Default)]
struct Pointer(Option<Point>);

impl Pointer {
    fn at(&mut self, event: &Event) -> Option<mouse::Cursor> {
        match event {
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(
                touch::Event::FingerPressed { position, .. }
                | touch::Event::FingerMoved { position, .. }
                | touch::Event::FingerLifted { position, .. },
            ) => self.0 = Some(*position),
            Event::Mouse(mouse::Event::CursorLeft) => self.0 = None,
            Event::Mouse(_) => {}
            _ => return None,
        }
        self.0.map(mouse::Cursor::Available)
    }
}

impl<Message: Clone> Widget<Message, Theme, Renderer> for Screen<'_, Message> {
    super::defer_to_content!();

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Pointer>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Pointer::default())
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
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
        let cursor: mouse::Cursor = tree.state.downcast_mut::<Pointer>().at(event).unwrap_or(cursor);
        let content = self.content.as_widget_mut();
        content.update(&mut tree.children[0], event, layout, cursor, renderer, clipboard, shell, viewport);
        match event {
            Event::Window(window::Event::RedrawRequested(now)) => match &self.wake {
                Some((time, message)) if time <= now => shell.publish(message.clone()),
                Some((time, _)) => shell.request_redraw_at(*time),
                None => {}
            },
            _ if shell.is_event_captured() => {}
            Event::Keyboard(keyboard::Event::KeyPressed {
                key: Key::Named(Named::Tab), modifiers, ..
            }) if !modifiers.alt() => {
                focus::advance(modifiers.shift(), |operation| {
                    self.operate(tree, layout, renderer, operation)
                });
                shell.request_redraw();
            }
            _ => (self.on_event)(event).into_iter().for_each(|message| shell.publish(message)),
        }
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
    }
}
