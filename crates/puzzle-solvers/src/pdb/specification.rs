//! Which pattern databases there can be.

use puzzle_core::{Metric, Size};

use super::additive::{self, Partition};
use super::multi_tile::Colouring;
use crate::board::{Position, Spot};

/// The specification of a database, for a size and a home of the blank, both in their canonical orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spec {
    Additive(Partition),
    MultiTile(Colouring),
}

impl Spec {
    /// The specs for a position, from the strongest to the weakest.
    pub(crate) fn all_for(position: &Position, metric: Metric) -> Vec<Self> {
        Self::all(position.size(), position.blank_home(), metric)
    }

    pub(super) fn all(size: Size, blank_home: Spot, metric: Metric) -> Vec<Self> {
        match metric {
            Metric::Single => Partition::all(size, blank_home).map(Self::Additive).collect(),
            Metric::Multi => Colouring::all(size, blank_home).into_iter().map(Self::MultiTile).collect(),
        }
    }

    pub(super) fn metric(self) -> Metric {
        match self {
            Self::Additive(_) => Metric::Single,
            Self::MultiTile(_) => Metric::Multi,
        }
    }

    pub(super) fn size(self) -> Size {
        let (Self::Additive(Partition { size, .. }) | Self::MultiTile(Colouring { size, .. })) = self;
        size
    }

    /// The cell of the blank's home.
    pub(super) fn blank(self) -> usize {
        let (Self::Additive(Partition { blank_home, .. }) | Self::MultiTile(Colouring { blank_home, .. })) =
            self;
        blank_home.cell(self.size())
    }

    /// The homes of the tiles in each group, or of each colour.
    pub(super) fn groups(self) -> Vec<u32> {
        match self {
            Self::Additive(partition) => partition.groups(),
            Self::MultiTile(colouring) => colouring.groups(),
        }
    }

    /// The sizes of the groups, such as `7-8`.
    pub(super) fn label(self) -> String {
        self.groups().iter().map(|group| group.count_ones().to_string()).collect::<Vec<String>>().join("-")
    }

    /// The entries of all tables together.
    pub(crate) fn entries(self) -> usize {
        match self {
            Self::Additive(partition) => partition.entries(),
            Self::MultiTile(colouring) => colouring.entries(),
        }
    }

    pub(super) fn bytes(self) -> usize {
        match self {
            Self::Additive(partition) => additive::bytes(partition),
            Self::MultiTile(colouring) => colouring.entries(),
        }
    }

    /// Whether it is the one that is built on first use.
    pub(super) fn is_quick(self) -> bool {
        Self::all(self.size(), Spot::of_cell(self.size(), self.blank()), self.metric()).last() == Some(&self)
    }
}
