//! The variants of the game, as the window speaks of them.

use puzzle_core::play::Variant;

use crate::i18n::{Phrase, phrase};

pub fn name(variant: Variant) -> Phrase {
    match variant {
        Variant::Marathon(boards) => phrase!(VariantMarathonOf, count = usize::from(boards)),
        Variant::Relay => phrase!(VariantRelay),
        Variant::Blindfold => phrase!(VariantBlindfold),
        Variant::FirstRow => phrase!(VariantFirstRow),
        _ => phrase!(VariantFringe),
    }
}

pub fn rules(variant: Variant) -> Phrase {
    match variant {
        Variant::Marathon(boards) => phrase!(RulesMarathon, count = usize::from(boards)),
        Variant::Relay => phrase!(RulesRelay),
        Variant::Blindfold => phrase!(RulesBlindfold),
        Variant::FirstRow => phrase!(RulesFirstRow),
        _ => phrase!(RulesFringe),
    }
}
