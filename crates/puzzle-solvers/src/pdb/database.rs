//! The tables of one specification, ready for look-ups.

use std::ops::Range;

use super::Spec;
use super::additive::{self, ZeroAware};
use super::file::{HEADER_BYTES, Source};
use super::multi_tile::AxisTable;
use crate::platform::storage::{self, Bytes};
use crate::{Search, SolveError};

/// The most that numbering the words of a colouring takes.
const BYTES_FOR_WORDS: usize = 4 << 20;

#[derive(Debug)]
pub(crate) struct Database {
    spec: Spec,
    index: Index,
    bytes: Bytes,
    /// Where among them the entries are.
    entries: Range<usize>,
    source: Option<Source>,
}

/// How a board is looked up.
#[derive(Debug)]
pub(crate) enum Index {
    ZeroAware(Box<ZeroAware>),
    /// For rows, and for columns.
    MultiTile([AxisTable; 2]),
}

impl Index {
    fn of(spec: Spec) -> Self {
        match spec {
            Spec::Additive(catalogue) => Self::ZeroAware(Box::new(ZeroAware::new(catalogue))),
            Spec::MultiTile(colouring) => Self::MultiTile(AxisTable::both(colouring)),
        }
    }
}

impl Database {
    pub(super) fn new(spec: Spec, bytes: Bytes, source: Source) -> Self {
        Self { spec, index: Index::of(spec), entries: HEADER_BYTES..bytes.len(), bytes, source: Some(source) }
    }

    /// The most memory that [`build`](Self::build) takes.
    pub(super) fn bytes_to_build(spec: Spec) -> usize {
        match spec {
            Spec::Additive(catalogue) => spec.bytes() + additive::working_bytes(catalogue),
            Spec::MultiTile(_) => spec.bytes() + BYTES_FOR_WORDS,
        }
    }

    pub(crate) fn build(search: &Search<'_>, spec: Spec) -> Result<Self, SolveError> {
        Self::resume(search, spec, &mut Vec::new())
    }

    /// Goes on from the `finished` tables of an earlier build. If it stops short too, it adds its own to them.
    pub(super) fn resume(
        search: &Search<'_>,
        spec: Spec,
        finished: &mut Vec<u8>,
    ) -> Result<Self, SolveError> {
        let _memory = search.reserve(Self::bytes_to_build(spec))?;
        let length = spec.bytes();
        let mut bytes = storage::zeroed(length).map_err(|_| search.out_of_memory())?;
        let (index, entries) = (Index::of(spec), spec.entries());
        let report = |done: usize| search.note_building_tables(Some(done as f32 / entries as f32));
        report(0);
        let mut filled = finished.len().min(length);
        bytes[..filled].copy_from_slice(&finished[..filled]);
        let ended = match (&index, spec) {
            (Index::ZeroAware(zero_aware), _) => {
                additive::fill(zero_aware, search, &mut bytes, &mut filled, report)
            }
            (Index::MultiTile([both, _]), Spec::MultiTile(colouring))
                if colouring == colouring.transposed() =>
            {
                both.fill(search, &mut bytes, report)
            }
            (Index::MultiTile(each), _) => {
                each.iter().try_for_each(|table| table.fill(search, &mut bytes, report))
            }
        };
        search.note_building_tables(None);
        if ended.is_err() && spec.is_quick() {
            *finished = bytes[..filled].to_vec();
        }
        ended?;
        let bytes = storage::freeze(bytes).map_err(|_| search.out_of_memory())?;
        Ok(Self { spec, index, bytes, entries: 0..length, source: None })
    }

    pub(crate) fn spec(&self) -> Spec {
        self.spec
    }

    pub(crate) fn index(&self) -> &Index {
        &self.index
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes[self.entries.clone()]
    }

    /// Whether nothing has written to its file since that was verified.
    pub(crate) fn is_intact(&self) -> bool {
        self.source.as_ref().is_none_or(Source::is_unchanged)
    }
}
