//! The editor's window.

use iced::widget::{Row, column, container, row, space, text};
use iced::{Bottom, Center, Element, Fill, Shrink};
use puzzle_core::{Goal, PatternVerdict, Tile};

use super::{Draft, Editor, Message, Side};
use crate::i18n::{Key, Language, Phrase, phrase};
use crate::screen::parts::{Look, boards};
use crate::widget::board::{BoardView, Pointer, Scene};
use crate::widget::controls::{self, GAP, Kind, Role};
use crate::widget::fonts::BOLD;

impl Editor {
    pub fn view(&self, look: Look) -> Element<'_, Message> {
        let (look, language) = (Look { scale: self.scale, ..look }, look.language);
        let heading = column![
            controls::title(language.say(Key::EditorHeading)),
            controls::note(language.say(Key::EditorHow)),
        ];
        let size = container(self.size.view(language, Message::Size, None)).width(232);
        let sides = row![self.side(Side::Start, look), self.side(Side::Goal, look)].spacing(GAP * 3.0);
        let top = row![heading.spacing(2).width(Fill), size].spacing(GAP).align_y(Bottom);
        column![top, sides, self.verdict(language), self.buttons(language)]
            .spacing(GAP * 1.5)
            .padding(GAP * 2.0)
            .into()
    }

    fn side(&self, side: Side, look: Look) -> Element<'_, Message> {
        let (draft, language): (&Draft, _) = (self.draft(side), look.language);
        let ((board, faces), wants) = (&draft.drawn, draft.shown().wants());
        let sign = if draft.unfinished.is_some() { "" } else { "?" };
        let scene = Scene {
            marked: self.marked(side),
            labels: Some(faces),
            covered: (0..wants.len())
                .filter(|&cell| wants[cell].is_none())
                .map(|cell| (cell, sign))
                .collect(),
            ..look.scene(board, board)
        };
        let board = BoardView::new(match &self.verdict {
            Ok((puzzle, _)) if puzzle.is_plain() => Scene { goal: &self.goal.drawn.0, ..scene },
            Ok((puzzle, _)) if side == Side::Start => boards::with_faces(scene, puzzle),
            Ok(_) => Scene { bands: None, ..scene },
            Err(_) => Scene { at_home: Some(Vec::new()), ..scene },
        });
        let board = match draft.unfinished {
            Some(_) => board,
            None => board.rearrangeable().on_pointer(move |pointer| match pointer {
                Pointer::Pressed(cell) => Some(Message::Pressed(side, cell)),
                Pointer::Dropped { from, to } => Some(Message::Dropped { side, from, to }),
                _ => None,
            }),
        };
        let field = controls::field(&language.say(Key::EditorPlaceholder), &draft.text, move |text| {
            Message::Typed(side, text)
        });
        let (id, name) = if side == Side::Start { ("start", Key::EditorStart) } else { ("goal", Key::Goal) };
        let field = field.on_paste(move |_| Message::Paste(side)).on_submit(Message::Keep).id(id);
        let heading = row![text(language.say(name)).font(BOLD).width(Fill), self.shortcuts(side, language)]
            .align_y(Center);
        column![heading, board, field].spacing(GAP).into()
    }

    fn marked(&self, side: Side) -> Vec<Tile> {
        match self.chosen {
            Some((chosen, cell)) if chosen == side => {
                self.draft(side).drawn.0.tiles().get(cell).copied().into_iter().collect()
            }
            None if side == Side::Start => self.mending_swap().into_iter().flatten().collect(),
            _ => Vec::new(),
        }
    }

    fn shortcuts(&self, side: Side, language: Language) -> Row<'_, Message> {
        let named: Option<Goal> = self.named_goal();
        let goal = |&goal: &Goal| {
            controls::chip(
                language.say(Phrase::goal(Some(goal))),
                Shrink,
                named == Some(goal),
                Message::Goal(goal),
            )
        };
        let chips: Row<'_, Message> = match side {
            Side::Start => row![
                controls::chip(language.say(Key::Shuffle), Shrink, false, Message::Shuffle),
                controls::chip(language.say(Key::SameAsGoal), Shrink, false, Message::Solve),
            ],
            Side::Goal => Row::with_children(Goal::ALL.iter().map(goal)),
        };
        chips.spacing(4)
    }

    fn verdict(&self, language: Language) -> Element<'_, Message> {
        let unfinished = self.start.unfinished.as_ref().or(self.goal.unfinished.as_ref());
        let (headline, reason, wash): (Key, Phrase, Role) = match &self.verdict {
            _ if let Some(grid) = unfinished => {
                let (size, count, typed) =
                    (grid.size(), grid.size().cells(), grid.wants().iter().flatten().count());
                (Key::KeepTyping, phrase!(TypedSoFar, typed = typed, count = count, size = size), |colours| {
                    colours.panel
                })
            }
            Ok((puzzle, _)) if puzzle.verdict() == PatternVerdict::Interchangeable => {
                (Key::Reaches, Key::WhyInterchangeable.into(), |colours| colours.tinted(colours.accent))
            }
            Ok((_, verdict)) if verdict.is_solvable() => {
                (Key::Reaches, phrase!(WhySolvable, count = verdict.inversions() as usize), |colours| {
                    colours.tinted(colours.accent)
                })
            }
            Ok((_, verdict)) => {
                (Key::ReachesNot, phrase!(WhyUnsolvable, count = verdict.inversions() as usize), |colours| {
                    colours.tinted(colours.mark)
                })
            }
            Err(fault) => (Key::NotAPuzzle, fault.clone(), |colours| colours.tinted(colours.danger)),
        };
        // A fixed height, so that the boards hold still under the pointer as the verdict changes.
        let words =
            column![text(language.say(headline)).font(BOLD), text(language.say(reason)).size(12)].spacing(2);
        controls::card(words, wash).padding([0.0, GAP * 1.5]).width(Fill).center_y(84).clip(true).into()
    }

    fn buttons(&self, language: Language) -> Element<'_, Message> {
        let mend = |swap: [Tile; 2]| {
            let [first, second] = swap.map(|tile| self.start.drawn.1[usize::from(tile)].as_str());
            controls::snug_button(
                language.say(phrase!(Mend, first = first, second = second)),
                Kind::Primary,
                Message::Mend,
            )
        };
        let (keep, kind) = match self.mending_swap() {
            Some(_) => (Key::KeepAnyway, Kind::Plain),
            None => (Key::PlayThis, Kind::Primary),
        };
        let keep = controls::button(language.say(keep), kind, self.playable().map(|_| Message::Keep));
        let cancel = controls::snug_button(language.say(Key::Cancel), Kind::Plain, Message::Cancel);
        row![self.mending_swap().map(mend), space::horizontal(), cancel, container(keep).width(128)]
            .spacing(GAP)
            .into()
    }
}
