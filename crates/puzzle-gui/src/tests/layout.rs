use iced::keyboard::key::Named::{Enter, F5, Tab};

use super::*;
use crate::i18n::Language;

impl Rig {
    pub fn texts(&self) -> Vec<(String, iced::Rectangle)> {
        self.collect(|candidate| match candidate {
            Candidate::Text { content, bounds, .. } => Some((content.to_owned(), bounds)),
            _ => None,
        })
    }
}

#[test]
fn nothing_overflows_the_smallest_window_sideways_or_is_squeezed_away() {
    for language in Language::all() {
        let mut rig = Rig::new(&["--size", "3x2", "--goal", "snail", "--language", language.tag()]);
        (rig.size, rig.app.model.settings.time_limit_ms) = (Size::new(640.0, 480.0), 100);
        rig.file("solves.jsonl", include_str!("../../tests/fixtures/solves-v1.jsonl"));
        rig.play("UDDULRRL");
        for place in [None].into_iter().chain(Place::ALL.iter().map(Some)) {
            place.inspect(|&&place| rig.open(place));
            let mut misfits = rig.texts();
            misfits.retain(|(content, bounds)| {
                let is_squeezed =
                    bounds.height < 10.0 || bounds.width < 2.5 * content.chars().count().min(20) as f32;
                is_squeezed || bounds.x < 0.0 || bounds.x + bounds.width > 640.0
            });
            assert_eq!(misfits, [], "{place:?} in {}", language.tag());
        }
    }
}

#[test]
fn any_board_draws_in_a_window_of_any_shape() {
    for board in ["2x2", "2x100", "100x2"] {
        let mut rig = Rig::new(&["--size", board, "--goal", "snail"]);
        // A tiling window manager ignores the least size.
        for (width, height) in [(1.0, 1.0), (300.0, 60.0), (270.0, 480.0), (640.0, 480.0)] {
            rig.size = Size::new(width, height);
            assert!(rig.screen().snapshot(&rig.app.theme()).is_ok());
        }
        let tray = rig.grids()[0].tray();
        assert!(tray.is_within(&iced::Rectangle::with_size(Size::new(400.0, 410.0))), "{board}: {tray:?}");
    }
}

#[test]
fn nothing_moves_when_a_search_starts_or_ends() {
    for size in [Size::new(640.0, 480.0), Size::new(1280.0, 800.0)] {
        let mut rig = Rig::new(&["8 6 7/2 5 4/3 0 1"]);
        rig.size = size;
        let places = |rig: &Rig| {
            let mut texts = rig.texts();
            texts.retain(|(content, _)| ["Start", "New game", "Edit", "Moves"].contains(&content.as_str()));
            assert_eq!(texts.len(), 4);
            (rig.grids()[0].tray(), texts)
        };
        let before = places(&rig);
        rig.key(F5);
        assert_eq!(places(&rig), before);
        rig.settle();
        assert_eq!(places(&rig), before);
    }
}

#[test]
fn tab_reaches_the_controls_and_scrolls_them_into_view() {
    let mut rig = Rig::new(&["--size", "3x3"]);
    rig.size = Size::new(640.0, 480.0);
    rig.events(
        [Tab, Tab, Tab, Tab, Tab, Tab, Tab, Tab, Tab, Enter].map(|key| press(key, Modifiers::empty())),
    );
    rig.is("Solver");

    let limit = rig.app.model.settings.memory_limit_mib;
    rig.interact(|screen| {
        assert_eq!(screen.find("Memory limit").unwrap().visible_bounds(), None);
        screen.simulate([press(Tab, Modifiers::SHIFT)]);
        assert!(screen.find("Memory limit").unwrap().visible_bounds().is_some());
        screen.simulate([press(Enter, Modifiers::empty())]);
    });
    assert_eq!(rig.app.model.settings.memory_limit_mib, 2 * limit);
}
