//! Which pattern databases there can be.

use puzzle_core::{Metric, Size};

use super::additive::{self, Catalogue};
use super::multi_tile::Colouring;
use crate::board::{Position, Spot};

/// The specification of a database, for a size and a home of the blank, both in their canonical orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spec {
    Additive(Catalogue),
    MultiTile(Colouring),
}

impl Spec {
    /// The specs for a position, from the strongest to the weakest.
    pub(crate) fn all_for(position: &Position, metric: Metric) -> Vec<Self> {
        Self::all(position.size(), position.blank_home(), metric)
    }

    pub(super) fn all(size: Size, blank_home: Spot, metric: Metric) -> Vec<Self> {
        match metric {
            Metric::Single => Catalogue::all(size, blank_home).into_iter().map(Self::Additive).collect(),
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
        let (Self::Additive(Catalogue { size, .. }) | Self::MultiTile(Colouring { size, .. })) = self;
        size
    }

    /// The cell of the blank's home.
    pub(super) fn blank(self) -> usize {
        let (Self::Additive(Catalogue { blank_home, .. }) | Self::MultiTile(Colouring { blank_home, .. })) =
            self;
        blank_home.cell(self.size())
    }

    /// The homes of the tiles in each group, or of each colour.
    pub(super) fn groups(self) -> Vec<u32> {
        match self {
            Self::Additive(catalogue) => catalogue.groups(),
            Self::MultiTile(colouring) => colouring.groups(),
        }
    }

    /// The sizes of the groups, such as `7-8`, and how many partitions there are if there are several.
    pub(super) fn label(self) -> String {
        let partitions = match self {
            Self::Additive(catalogue) => catalogue.partitions(),
            Self::MultiTile(colouring) => vec![colouring.groups()],
        };
        let sizes: Vec<String> = partitions[0].iter().map(|group| group.count_ones().to_string()).collect();
        match partitions.len() {
            1 => sizes.join("-"),
            count => format!("{} in {count} ways", sizes.join("-")),
        }
    }

    /// The entries of all tables together.
    pub(crate) fn entries(self) -> usize {
        match self {
            Self::Additive(catalogue) => catalogue.entries(),
            Self::MultiTile(colouring) => colouring.entries(),
        }
    }

    pub(super) fn bytes(self) -> usize {
        match self {
            Self::Additive(catalogue) => additive::bytes(catalogue),
            Self::MultiTile(colouring) => colouring.entries(),
        }
    }

    /// Whether it serves the same boards as another, and at least as well.
    pub(super) fn replaces(self, other: Self) -> bool {
        self.alternatives().into_iter().skip_while(|&spec| spec != self).any(|spec| spec == other)
    }

    /// The specs for the same boards, itself included, from the strongest to the weakest.
    pub(super) fn alternatives(self) -> Vec<Self> {
        Self::all(self.size(), Spot::of_cell(self.size(), self.blank()), self.metric())
    }

    /// Whether its tables are no larger than those that are built on first use. It may have more of them.
    pub(crate) fn is_quick(self) -> bool {
        match (self, self.alternatives().pop()) {
            (Self::Additive(own), Some(Self::Additive(weakest))) => {
                own.largest_group == weakest.largest_group
            }
            (_, weakest) => weakest == Some(self),
        }
    }
}
