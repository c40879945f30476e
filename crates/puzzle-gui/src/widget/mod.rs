//! The parts that the screens are made of.

pub mod board;
pub mod chart;
pub mod controls;
pub mod corners;
mod faces;
mod focus;
pub mod fonts;
pub mod grid;
mod hand;
pub mod pen;
pub mod print;
pub mod screen;
pub mod scrolled;
pub mod theme;
mod tiles;

/// The methods that a widget around one `content` element leaves to it.
macro_rules! defer_to_content {
    () => {
        fn children(&self) -> Vec<Tree> {
            vec![Tree::new(&self.content)]
        }

        fn diff(&self, tree: &mut Tree) {
            tree.diff_children(&[&self.content]);
        }

        fn size(&self) -> Size<Length> {
            self.content.as_widget().size()
        }

        fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
            self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
        }

        fn mouse_interaction(
            &self,
            tree: &Tree,
            layout: Layout<'_>,
            cursor: mouse::Cursor,
            viewport: &Rectangle,
            renderer: &Renderer,
        ) -> mouse::Interaction {
            self.content.as_widget().mouse_interaction(&tree.children[0], layout, cursor, viewport, renderer)
        }

        fn overlay<'b>(
            &'b mut self,
            tree: &'b mut Tree,
            layout: Layout<'b>,
            renderer: &Renderer,
            viewport: &Rectangle,
            translation: iced::Vector,
        ) -> Option<iced::advanced::overlay::Element<'b, Message, Theme, Renderer>> {
            self.content.as_widget_mut().overlay(
                &mut tree.children[0],
                layout,
                renderer,
                viewport,
                translation,
            )
        }
    };
}
use defer_to_content;

/// The methods of a widget that fills its room, and keeps a state of this type.
macro_rules! fill_with_state {
    ($state:ty) => {
        fn tag(&self) -> tree::Tag {
            tree::Tag::of::<$state>()
        }

        fn state(&self) -> tree::State {
            tree::State::new(<$state>::default())
        }

        fn size(&self) -> Size<Length> {
            Size::new(Length::Fill, Length::Fill)
        }

        fn layout(&mut self, _: &mut tree::Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
            layout::atomic(limits, Length::Fill, Length::Fill)
        }
    };
}
pub(crate) use fill_with_state;
