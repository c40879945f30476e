//! The arrangement that the pages with a board of their own share.

use iced::widget::{column, container, responsive, row};
use iced::{Element, Fill, Size};

use crate::widget::controls::GAP;

/// Beyond this, a page keeps to the middle of the window.
const LARGEST: Size = Size::new(1180.0, 620.0);

/// A square board with something `under` it, beside a panel. The board takes up to `share` of the width.
/// `parts` makes the three, given the panel's height.
pub fn board_and_panel<'a, Message: 'a>(
    share: f32,
    under: f32,
    parts: impl Fn(f32) -> [Element<'a, Message>; 3] + 'a,
) -> Element<'a, Message> {
    responsive(move |window| {
        let margin = (window.height * 0.03).clamp(12.0, 24.0).round();
        let room =
            Size::new(window.width - 2.0 * margin, window.height - 2.0 * margin).min(LARGEST).max(Size::ZERO);
        let side = (room.width * share).min(room.height - under - GAP).floor().max(0.0);
        let height = (side + GAP + under).max(room.height.min(364.0));
        let [board, below, panel] = parts(height);
        let left =
            column![container(board).height(side), container(below).height(under)].spacing(GAP).width(side);
        let page =
            row![left, container(panel).width(Fill)].spacing(margin * 1.5).width(room.width).height(height);
        container(page).center(Fill).into()
    })
    .into()
}
