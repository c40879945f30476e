//! The editor's window.

use iced::widget::{Row, column, container, row, space, text};
use iced::{Bottom, Center, Element, Fill, Shrink};
use puzzle_core::{Goal, Tile};

use super::{Draft, Editor, Message, Side};
use crate::assets::BOLD;
use crate::store::Colouring;
use crate::widget::board::{BoardView, Pointer, Scene};
use crate::widget::controls::{self, GAP, Kind, Role};

impl Editor {
    pub fn view(&self, colouring: Colouring) -> Element<'_, Message> {
        let heading = column![
            controls::title("Edit the board"),
            controls::note("Drag a tile onto another, click two to swap them, or type."),
        ];
        let size = container(self.size.view(Message::Size, None)).width(232);
        let sides =
            row![self.side(Side::Start, colouring), self.side(Side::Goal, colouring)].spacing(GAP * 3.0);
        let top = row![heading.spacing(2).width(Fill), size].spacing(GAP).align_y(Bottom);
        column![top, sides, self.verdict(), self.buttons()].spacing(GAP * 1.5).padding(GAP * 2.0).into()
    }

    fn side(&self, side: Side, colouring: Colouring) -> Element<'_, Message> {
        let draft: &Draft = self.draft(side);
        // While the sizes differ, the start has no homes to be coloured by but its own.
        let goal =
            Some(&self.goal.board).filter(|goal| goal.size() == draft.board.size()).unwrap_or(&draft.board);
        let scene =
            Scene { marked: self.marked(side), ..Scene::new(&draft.board, goal, self.scale, colouring) };
        let board = BoardView::new(scene).draggable().on_pointer(move |pointer| match pointer {
            Pointer::Pressed(cell) => Some(Message::Pressed(side, cell)),
            Pointer::Dropped { from, to } => Some(Message::Dropped { side, from, to }),
            Pointer::Over(_) => None,
        });
        let field = controls::field("Type or paste, such as 1,2,3,4,0,5,6,7,8", &draft.text, move |text| {
            Message::Typed(side, text)
        });
        let field = field.on_paste(move |_| Message::Paste(side)).on_submit(Message::Keep).id(name(side));
        let heading = row![text(name(side)).font(BOLD).width(Fill), self.shortcuts(side)].align_y(Center);
        column![heading, board, field].spacing(GAP).into()
    }

    fn marked(&self, side: Side) -> Vec<Tile> {
        match self.chosen {
            Some((chosen, cell)) if chosen == side => {
                self.draft(side).board.tiles().get(cell).copied().into_iter().collect()
            }
            None if side == Side::Start => self.mending_swap().into_iter().flatten().collect(),
            _ => Vec::new(),
        }
    }

    fn shortcuts(&self, side: Side) -> Row<'_, Message> {
        let named: Option<Goal> = Goal::identify(&self.goal.board);
        let goal =
            |&goal: &Goal| controls::chip(goal.name(), Shrink, named == Some(goal), Message::Goal(goal));
        let chips: Row<'_, Message> = match side {
            Side::Start => row![
                controls::chip("Shuffle", Shrink, false, Message::Shuffle),
                controls::chip("Same as goal", Shrink, false, Message::Solve),
            ],
            Side::Goal => Row::with_children(Goal::ALL.iter().map(goal)),
        };
        chips.spacing(4)
    }

    fn verdict(&self) -> Element<'_, Message> {
        let (headline, reason, wash): (&str, String, Role) = match &self.verdict {
            Ok(verdict) if verdict.is_solvable() => {
                ("The start reaches the goal", verdict.to_string(), |colours| colours.tinted(colours.accent))
            }
            Ok(verdict) => ("The start cannot reach the goal", verdict.to_string(), |colours| {
                colours.tinted(colours.mark)
            }),
            Err(fault) => {
                ("This is not a puzzle yet", fault.clone(), |colours| colours.tinted(colours.danger))
            }
        };
        // A fixed height, so that the boards hold still under the pointer as the verdict changes.
        let words = column![text(headline).font(BOLD), text(reason).size(12)].spacing(2);
        controls::card(words, wash).padding([0.0, GAP * 1.5]).width(Fill).center_y(84).clip(true).into()
    }

    fn buttons(&self) -> Element<'_, Message> {
        let mend = |[a, b]: [Tile; 2]| {
            controls::snug_button(format!("Swap {a} and {b} to mend it"), Kind::Primary, Message::Mend)
        };
        let (keep, kind): (&str, Kind) = match self.mending_swap() {
            Some(_) => ("Keep anyway", Kind::Plain),
            None => ("Play this board", Kind::Primary),
        };
        let keep = controls::button(keep, kind, self.verdict.is_ok().then_some(Message::Keep));
        let cancel = controls::snug_button("Cancel", Kind::Plain, Message::Cancel);
        row![self.mending_swap().map(mend), space::horizontal(), cancel, container(keep).width(128)]
            .spacing(GAP)
            .into()
    }
}

fn name(side: Side) -> &'static str {
    if side == Side::Start { "Start" } else { "Goal" }
}
