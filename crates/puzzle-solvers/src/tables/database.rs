//! The tables of one partition, ready for look-ups.

use std::ops::Range;

use memmap2::{Mmap, MmapMut};

use super::build::Builder;
use super::file::{HEADER_BYTES, Source};
use super::index::{SetNumbers, factorial};
use super::plan::{Cells, Plan, placements};
use super::view::{Part, Slide, View};
use crate::{Search, SolveError};

/// An additive pattern database. An entry is half of what a group needs beyond its Manhattan distance.
#[derive(Debug)]
pub(crate) struct Database {
    plan: Plan,
    groups: Vec<Group>,
    pub(crate) views: [View; 2],
    /// The moves from each cell of the blank.
    pub(crate) slides: Vec<Vec<Slide>>,
    /// Two entries a byte, after the header if they come from a file.
    bytes: Mmap,
    source: Option<Source>,
}

/// Where the entries of one group of tiles lie.
#[derive(Debug)]
pub(crate) struct Group {
    homes: Cells,
    entries: Range<usize>,
    orders: usize,
    set_numbers: SetNumbers,
}

impl Group {
    fn all(plan: Plan) -> Vec<Self> {
        let mut end: usize = 0;
        let group = |homes: Cells| {
            let (cells, tiles, start) = (plan.size.cells(), homes.count_ones() as usize, end);
            end += placements(cells, tiles);
            Self {
                homes,
                entries: start..end,
                orders: factorial(tiles),
                set_numbers: SetNumbers::new(cells, tiles),
            }
        };
        plan.groups().into_iter().map(group).collect()
    }

    /// The entry for the group's tiles standing like that.
    #[inline]
    pub(crate) fn entry(&self, part: Part) -> usize {
        self.entries.start + self.set_numbers.of(part.cells) * self.orders + usize::from(part.order)
    }
}

/// All entries of a database.
#[derive(Clone, Copy)]
pub(crate) struct Entries<'a>(&'a [u8]);

impl Entries<'_> {
    #[inline]
    pub(crate) fn get(self, entry: usize) -> i16 {
        i16::from((self.0[entry / 2] >> (entry % 2 * 4)) % 16)
    }

    #[inline]
    pub(crate) fn prefetch(self, entry: usize) {
        crate::memory::prefetch(self.0, entry / 2);
    }
}

impl Database {
    pub(super) fn new(plan: Plan, bytes: Mmap, source: Option<Source>) -> Self {
        let views: [View; 2] = View::both(plan);
        Self { plan, groups: Group::all(plan), slides: Slide::all(plan.size, &views), views, bytes, source }
    }

    /// The most memory that [`build`](Self::build) takes.
    pub(super) fn bytes_to_build(plan: Plan) -> usize {
        let largest: Cells = plan.groups().into_iter().max_by_key(|homes| homes.count_ones()).unwrap_or(0);
        plan.entries() / 2 + Builder::new(plan.size, largest).working_bytes()
    }

    pub(crate) fn build(search: &Search<'_>, plan: Plan) -> Result<Self, SolveError> {
        let entries: usize = plan.entries();
        let _memory = search.reserve(Self::bytes_to_build(plan))?;
        let mut bytes: MmapMut = MmapMut::map_anon(entries / 2).map_err(|_| search.out_of_memory())?;
        let fill = |group: Group| {
            let report = |done: usize| {
                search.note_building_tables(Some((group.entries.start + done) as f32 / entries as f32))
            };
            report(0);
            let table: &mut [u8] = &mut bytes[group.entries.start / 2..group.entries.end / 2];
            Builder::new(plan.size, group.homes).fill(search, plan.blank_home.cell(plan.size), table, report)
        };
        let filled: Result<(), SolveError> = Group::all(plan).into_iter().try_for_each(fill);
        search.note_building_tables(None);
        filled?;
        Ok(Self::new(plan, bytes.make_read_only().map_err(|_| search.out_of_memory())?, None))
    }

    pub(crate) fn plan(&self) -> Plan {
        self.plan
    }

    pub(crate) fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub(crate) fn entries(&self) -> Entries<'_> {
        Entries(self.bytes())
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes[if self.source.is_some() { HEADER_BYTES } else { 0 }..]
    }

    /// Whether nothing has written to its file since that was verified.
    pub(crate) fn is_intact(&self) -> bool {
        self.source.as_ref().is_none_or(Source::is_unchanged)
    }
}
