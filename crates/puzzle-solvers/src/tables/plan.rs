//! Which tables there can be.

use puzzle_core::{Metric, Size};

use super::colouring::Colouring;
use super::groups;
use super::partition::Partition;
use crate::board::{Position, Spot};

/// The tables for a size and a home of the blank, both in their canonical orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    Single(Partition),
    Multi(Colouring),
}

impl Plan {
    /// The plans for a position, from the strongest to the weakest.
    pub(crate) fn all_for(position: &Position, metric: Metric) -> Vec<Self> {
        Self::all(position.size(), position.blank_home(), metric)
    }

    pub(super) fn all(size: Size, blank_home: Spot, metric: Metric) -> Vec<Self> {
        match metric {
            Metric::Single => Partition::all(size, blank_home).map(Self::Single).collect(),
            Metric::Multi => Colouring::all(size, blank_home).into_iter().map(Self::Multi).collect(),
        }
    }

    pub(super) fn metric(self) -> Metric {
        match self {
            Self::Single(_) => Metric::Single,
            Self::Multi(_) => Metric::Multi,
        }
    }

    pub(super) fn size(self) -> Size {
        let (Self::Single(Partition { size, .. }) | Self::Multi(Colouring { size, .. })) = self;
        size
    }

    /// The cell of the blank's home.
    pub(super) fn blank(self) -> usize {
        let (Self::Single(Partition { blank_home, .. }) | Self::Multi(Colouring { blank_home, .. })) = self;
        blank_home.cell(self.size())
    }

    /// The homes of the tiles in each group, or of each colour.
    pub(super) fn groups(self) -> Vec<u32> {
        match self {
            Self::Single(partition) => partition.groups(),
            Self::Multi(colouring) => colouring.groups(),
        }
    }

    /// The sizes of the groups, such as `7-8`.
    pub(super) fn label(self) -> String {
        self.groups().iter().map(|group| group.count_ones().to_string()).collect::<Vec<String>>().join("-")
    }

    /// The entries of all tables together.
    pub(crate) fn entries(self) -> usize {
        match self {
            Self::Single(partition) => partition.entries(),
            Self::Multi(colouring) => colouring.entries(),
        }
    }

    pub(super) fn bytes(self) -> usize {
        match self {
            Self::Single(partition) => groups::bytes(partition),
            Self::Multi(colouring) => colouring.entries(),
        }
    }

    /// The plan that is built in its place: itself, unless its format is only read.
    pub(super) fn current(self) -> Self {
        match self {
            Self::Single(partition) => Self::Single(partition.current()),
            Self::Multi(_) => self,
        }
    }

    /// All plans for its size, blank and metric.
    pub(super) fn alternatives(self) -> Vec<Self> {
        Self::all(self.size(), Spot::of_cell(self.size(), self.blank()), self.metric())
    }

    /// Whether it is as weak as the one that is built on first use.
    pub(super) fn is_quick(self) -> bool {
        self.alternatives().last().is_some_and(|weakest| weakest.current() == self.current())
    }
}
