//! The main window: the board or a page in its place, the side panel, and the status line.

mod board_panel;
mod compare;
mod panel;
mod play_panel;
mod sheets;
mod stage;
mod status;
mod transport;

use iced::widget::{column, responsive, row, space};
use iced::{Element, Fill, Size, window};

use crate::app::{App, Message, keys};
use crate::widget::controls;
use crate::widget::screen::Screen;
use crate::{assets, editor};

/// The fonts, for the window and for anything that draws it without one.
pub fn settings() -> iced::Settings {
    iced::Settings {
        fonts: assets::FONTS.map(Into::into).to_vec(),
        default_font: assets::REGULAR,
        default_text_size: 13.into(),
        ..Default::default()
    }
}

pub fn window(app: &App, window: window::Id) -> Element<'_, Message> {
    match &app.editor {
        _ if window == app.main_window => main(app),
        Some((_, editor)) => {
            let content = editor.view(app.settings.colouring);
            Element::new(Screen { content, on_event: editor::on_event, wake: None }).map(Message::Editor)
        }
        // The editor is closing.
        None => space().into(),
    }
}

pub fn main(app: &App) -> Element<'_, Message> {
    let content = responsive(move |window: Size| {
        let panel_width: f32 = (window.width * 0.3).clamp(256.0, 320.0).round();
        let margin: f32 = (window.height.min(window.width) * 0.028).clamp(12.0, 24.0).round();
        let centre =
            app.sheet.map_or_else(|| stage::view(app, margin), |sheet| sheets::view(app, sheet, margin));
        let above = row![centre, controls::divider(1, Fill), panel::view(app).width(panel_width)];
        column![above, controls::divider(Fill, 1), status::view(app)].into()
    });
    let wake = app.next_frame().map(|time| (time, Message::Frame));
    Element::new(Screen { content: content.into(), on_event: keys::on_event, wake })
}
