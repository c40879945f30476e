//! The fields that choose a size.

use iced::Element;
use iced::widget::{column, row};
use puzzle_core::Size;
use puzzle_guide::MAX_SIDE;

use crate::i18n::{Key, Language, Phrase, phrase};
use crate::model::reading;
use crate::store::playable;
use crate::widget::controls::{self, GAP};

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

    pub fn size(&self) -> Result<Size, Phrase> {
        let size: Option<Size> = self.0.join("x").parse().ok().and_then(|size| playable(size).ok());
        size.ok_or_else(|| phrase!(BadSides, least = Size::MIN_SIDE, most = MAX_SIDE))
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Typed(side, text) => self.0[side] = reading::digits(&text, 3),
            Edit::Stepped(side, by) => {
                let length: usize = self.0[side].parse::<usize>().unwrap_or(0).saturating_add_signed(by);
                self.0[side] = length.clamp(Size::MIN_SIDE, MAX_SIDE).to_string();
            }
        }
    }

    pub fn view<'a, Message: Clone + 'a>(
        &'a self,
        language: Language,
        on_edit: fn(Edit) -> Message,
        on_submit: Option<Message>,
    ) -> Element<'a, Message> {
        let side = |side: usize, id: &'static str, name: Key| {
            let field = controls::field("", &self.0[side], move |text| on_edit(Edit::Typed(side, text)));
            let step = |by: isize| Some(on_edit(Edit::Stepped(side, by)));
            let field = field.id(id).on_submit_maybe(on_submit.clone()).padding([6, 2]).align_x(iced::Center);
            column![controls::note(language.say(name)), controls::stepper(step(-1), field, step(1))]
                .spacing(4)
        };
        row![side(0, "width", Key::Width), side(1, "height", Key::Height)].spacing(GAP * 1.5).into()
    }
}
