//! Keyboards of other layouts.

use iced::keyboard::key::Named::{ArrowLeft, ArrowRight, ArrowUp, F5};
use iced::keyboard::key::{Code, Physical};

use super::*;

impl Rig {
    /// Presses the key in this place, which has one sign on it and types another if Shift is held.
    fn press_place(&mut self, place: Code, plain: &str, shifted: Option<&str>) {
        let mut event =
            press(Key::Character(plain.into()), shifted.map_or(Modifiers::empty(), |_| Modifiers::SHIFT));
        if let Event::Keyboard(keyboard::Event::KeyPressed { physical_key, modified_key, .. }) = &mut event {
            (*physical_key, *modified_key) =
                (Physical::Code(place), Key::Character(shifted.unwrap_or(plain).into()));
        }
        self.events([event]);
    }
}

fn watching() -> Rig {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.key(F5);
    rig.settle();
    rig
}

#[test]
fn on_a_french_keyboard_the_step_keys_work_by_their_places_and_by_their_signs() {
    let mut rig = watching();
    let keys = [
        (Code::Period, ":", None),
        (Code::Comma, ";", Some(".")),
        (Code::Comma, ";", None),
        (Code::KeyM, ",", None),
    ];
    let moves = keys.map(|(place, plain, shifted)| {
        rig.press_place(place, plain, shifted);
        rig.game().moves()
    });
    assert_eq!(moves, [1, 2, 1, 0]);
    // Dvorak has a letter there, which keeps its meaning.
    rig.press_place(Code::Period, "v", None);
    rig.is("Review");
}

#[test]
fn wasd_goes_by_place_and_keys_that_were_typed_go_by_letter() {
    let mut rig = Rig::new(&[FOUR_MOVES]);
    rig.click_each(&["Options", "W A S D", "Play"]);
    for (place, letter) in [(Code::KeyW, "z"), (Code::KeyZ, "w"), (Code::KeyA, "q"), (Code::KeyQ, "a")] {
        rig.press_place(place, letter, None);
    }
    assert_eq!(rig.board(), "1 2 3/5 0 6/4 7 8");
    rig.click("Options");
    rig.type_into("↑", "z");
    rig.press_place(Code::KeyW, "z", None);
    assert_eq!(rig.board(), "1 2 3/5 7 6/4 0 8");
}

#[test]
fn while_a_solution_is_shown_the_arrows_step_through_it() {
    let mut rig = watching();
    let moves = [ArrowRight, ArrowRight, ArrowLeft, ArrowUp].map(|key| {
        rig.key(key);
        rig.game().moves()
    });
    assert_eq!((moves, rig.board().as_str()), ([1, 2, 1, 1], "1 2 3/0 5 6/4 7 8"));
    rig.shows("Remaining|3");
}
