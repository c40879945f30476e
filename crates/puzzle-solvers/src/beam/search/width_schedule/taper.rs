//! Narrowing a beam toward both ends of its way, so that its nodes go where they are needed.
//!
//! The board that leads to the best solution ranks worst in the middle. Toward the aim the estimates grow sure, and
//! toward the start there are few rivals, so its rank halves about every four moves.

use crate::beam::params;

/// Where a beam stands.
#[derive(Clone, Copy)]
pub(crate) struct Taper {
    pub(crate) moves_made: usize,
    /// At most.
    pub(crate) moves_left: usize,
}

impl Taper {
    pub(crate) fn after(self, moves: usize) -> Self {
        Self { moves_made: self.moves_made + moves, moves_left: self.moves_left.saturating_sub(moves) }
    }

    /// How many full layers the rest of the way is worth at most, for a beam of about this width.
    pub(crate) fn full_layers(self, width: u64) -> usize {
        let narrowing = width.max(1).saturating_pow(3).ilog2() as usize;
        self.moves_left.saturating_sub(narrowing).saturating_add(params::LAYERS_FOR_THE_END)
    }

    /// The width here, of a beam that is so wide in the middle.
    pub(crate) fn width(self, full: u64) -> u64 {
        let from_an_end = self.moves_left.min(self.moves_made + params::HEAD_START);
        if from_an_end >= u64::BITS as usize {
            return full;
        }
        ((u128::from(full) << from_an_end).isqrt().isqrt() as u64).max(params::NARROWEST_TAPERED).min(full)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_is_narrow_and_takes_no_more_than_is_set_aside() {
        for full in [1_000, 10_000, 1_000_000] {
            let at = |moves_left| Taper { moves_made: 100, moves_left };
            let nodes: u64 = (1..=90).map(|moves_left| at(moves_left).width(full)).sum();
            let planned = at(90).full_layers(full) as u64 * full;
            assert!((planned * 9 / 10..=planned).contains(&nodes), "{nodes} of {planned}");
            assert_eq!((at(10).width(full) < full / 10, at(90).width(full)), (true, full));
        }
    }

    #[test]
    fn a_narrow_beam_keeps_its_width() {
        assert_eq!(Taper { moves_made: 0, moves_left: 1 }.width(50), 50);
    }
}
