//! The tables of one plan, ready for look-ups.

use std::ops::Range;

use memmap2::Mmap;

use super::file::{HEADER_BYTES, Source};
use super::groups;
use super::lines::Lines;
use super::partition::Format;
use super::plan::Plan;
use super::unzoned::Unzoned;
use super::zoned::Zoned;
use crate::{Search, SolveError};

/// The most that numbering the words of a colouring takes.
const BYTES_FOR_WORDS: usize = 4 << 20;

#[derive(Debug)]
pub(crate) struct Database {
    plan: Plan,
    layout: Layout,
    bytes: Mmap,
    /// Where among them the entries are.
    entries: Range<usize>,
    source: Option<Source>,
}

/// How a board is looked up.
#[derive(Debug)]
pub(crate) enum Layout {
    Zoned(Box<Zoned>),
    Unzoned(Box<Unzoned>),
    /// For rows, and for columns.
    Lines([Lines; 2]),
}

impl Layout {
    fn of(plan: Plan) -> Self {
        match plan {
            Plan::Single(partition) if partition.format == Format::Unzoned => {
                Self::Unzoned(Box::new(Unzoned::new(partition)))
            }
            Plan::Single(partition) => Self::Zoned(Box::new(Zoned::new(partition))),
            Plan::Multi(colouring) => Self::Lines(Lines::both(colouring)),
        }
    }
}

impl Database {
    pub(super) fn new(plan: Plan, bytes: Mmap, source: Source) -> Self {
        Self {
            plan,
            layout: Layout::of(plan),
            entries: HEADER_BYTES..bytes.len(),
            bytes,
            source: Some(source),
        }
    }

    /// The most memory that [`build`](Self::build) takes.
    pub(super) fn bytes_to_build(plan: Plan) -> usize {
        match plan {
            Plan::Single(partition) => plan.bytes() + groups::working_bytes(partition),
            Plan::Multi(_) => plan.bytes() + BYTES_FOR_WORDS,
        }
    }

    pub(crate) fn build(search: &Search<'_>, plan: Plan) -> Result<Self, SolveError> {
        let _memory = search.reserve(Self::bytes_to_build(plan))?;
        let length = plan.bytes();
        let mut bytes = crate::memory::zeroed(length).map_err(|_| search.out_of_memory())?;
        let (layout, entries) = (Layout::of(plan), plan.entries());
        let report = |done: usize| search.note_building_tables(Some(done as f32 / entries as f32));
        report(0);
        let filled = match (&layout, plan) {
            (Layout::Zoned(zoned), _) => groups::fill(zoned.partition, search, &mut bytes, report),
            (Layout::Unzoned(unzoned), _) => groups::fill(unzoned.partition, search, &mut bytes, report),
            (Layout::Lines([both, _]), Plan::Multi(colouring)) if colouring == colouring.transposed() => {
                both.fill(search, &mut bytes, report)
            }
            (Layout::Lines(each), _) => {
                each.iter().try_for_each(|lines| lines.fill(search, &mut bytes, report))
            }
        };
        search.note_building_tables(None);
        filled?;
        let bytes = bytes.make_read_only().map_err(|_| search.out_of_memory())?;
        Ok(Self { plan, layout, bytes, entries: 0..length, source: None })
    }

    pub(crate) fn plan(&self) -> Plan {
        self.plan
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes[self.entries.clone()]
    }

    /// Whether nothing has written to its file since that was verified.
    pub(crate) fn is_intact(&self) -> bool {
        self.source.as_ref().is_none_or(Source::is_unchanged)
    }
}
