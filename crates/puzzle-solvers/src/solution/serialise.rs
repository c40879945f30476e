//! A solution as serde stores it.

use puzzle_core::{Direction, Metric};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::{Solution, Stats};

#[derive(Deserialize)]
#[serde(rename = "Solution")]
struct Stored {
    moves: String,
    stats: Stats,
}

pub(super) fn letters<S: Serializer>(moves: &[Direction], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&moves.iter().map(|direction| direction.letter()).collect::<String>())
}

pub(super) fn is_single(metric: &Metric) -> bool {
    *metric == Metric::Single
}

impl<'de> Deserialize<'de> for Solution {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { moves, stats } = Stored::deserialize(deserializer)?;
        let direction = |letter| {
            Direction::from_letter(letter)
                .ok_or_else(|| D::Error::custom(format!("{letter:?} is not a move")))
        };
        let moves: Vec<_> = moves.chars().map(direction).collect::<Result<_, _>>()?;
        if stats.metric.length(&moves) < stats.lower_bound {
            return Err(D::Error::custom("the moves are fewer than the lower bound"));
        }
        Ok(Self { moves, stats })
    }
}
