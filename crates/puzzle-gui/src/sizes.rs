//! The sizes that the window plays, and the fields that choose one.

use iced::Element;
use iced::widget::{column, row};
use puzzle_core::Size;

use crate::widget::controls::{self, GAP};
use crate::words;

pub const MAX_SIDE: usize = 100;

pub fn playable(size: Size) -> Result<Size, String> {
    if size.width().max(size.height()) > MAX_SIDE {
        return Err(format!(
            "the board is {}, and the window plays at most {MAX_SIDE} a side",
            words::size(size)
        ));
    }
    Ok(size)
}

/// A width and a height as they are being typed, which need not be a size yet.
#[derive(Clone, Debug)]
pub struct SizeFields([String; 2]);

#[derive(Clone, Debug)]
pub enum Edit {
    Typed(usize, String),
    Stepped(usize, isize),
}

impl SizeFields {
    pub fn of(size: Size) -> Self {
        Self([size.width().to_string(), size.height().to_string()])
    }

    pub fn size(&self) -> Result<Size, String> {
        let size: Option<Size> = self.0.join("x").parse().ok().and_then(|size| playable(size).ok());
        size.ok_or_else(|| format!("Width and height go from {} to {MAX_SIDE}.", Size::MIN_SIDE))
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Typed(side, text) => {
                self.0[side] = text.chars().filter(char::is_ascii_digit).take(3).collect()
            }
            Edit::Stepped(side, by) => {
                let length: usize = self.0[side].parse::<usize>().unwrap_or(0).saturating_add_signed(by);
                self.0[side] = length.clamp(Size::MIN_SIDE, MAX_SIDE).to_string();
            }
        }
    }

    pub fn view<'a, Message: Clone + 'a>(
        &'a self,
        on_edit: fn(Edit) -> Message,
        on_submit: Option<Message>,
    ) -> Element<'a, Message> {
        let side = |side: usize, name: &'static str| {
            let field = controls::field("", &self.0[side], move |text| on_edit(Edit::Typed(side, text)));
            let step = |by: isize| Some(on_edit(Edit::Stepped(side, by)));
            let field = field.on_submit_maybe(on_submit.clone()).padding([6, 2]).align_x(iced::Center);
            column![controls::note(name), controls::stepper(step(-1), field, step(1))].spacing(4)
        };
        row![side(0, "Width"), side(1, "Height")].spacing(GAP * 1.5).into()
    }
}
