//! Stores boards, sizes and named things as the text that they display as.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notation::{GoalChoice, Notation, Order};
use crate::{Board, Direction, Face, FaceBoard, Goal, Metric, Pattern, Size};

macro_rules! as_text {
    ($type:ty) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    };
}

as_text!(Board);
as_text!(Face);
as_text!(FaceBoard);
as_text!(Pattern);
as_text!(Size);
as_text!(Direction);
as_text!(Goal);
as_text!(GoalChoice);
as_text!(Metric);
as_text!(Notation);
as_text!(Order);
