//! Which pattern databases to build for a goal.

use std::ops::Range;
use std::sync::Arc;

use puzzle_core::Metric;

use super::Classes;
use crate::board::Position;
use crate::pdb::{Abstraction, NonAdditivePdb};
use crate::{Search, SolveError};

/// The most entries of one table, from those that take a few milliseconds to build to those that take half a second.
pub(super) const LEVELS: [usize; 3] = [150_000, 1_200_000, 8_000_000];
/// Only the highest value counts, so further tables add little.
const MOST_WINDOWS: usize = 4;

/// The colour that a table sees on each class of tiles.
type Colours = Vec<u8>;

pub(super) struct Plan(Vec<(Colours, Abstraction)>);

#[derive(Default)]
pub(super) struct PatternTables(Vec<(Colours, Arc<NonAdditivePdb>)>);

impl PatternTables {
    /// Tables that each tell a few neighbouring classes apart, and two that see only two colours.
    pub(super) fn plan(classes: &Classes, metric: Metric, most_entries: usize) -> Plan {
        let (size, all) = (classes.start().size(), classes.all());
        let mut wanted: Vec<usize> = (1..all.len()).filter(|&class| !all[class].cells.is_empty()).collect();
        wanted.sort_by_key(|&class| all[class].cells[0]);
        let table = |window: Range<usize>, is_merged: bool| {
            let mut colours: Colours = vec![1; all.len()];
            for (place, &class) in wanted[window].iter().enumerate() {
                colours[class] = if is_merged { 2 } else { 2 + place as u8 };
            }
            colours[0] = 0;
            let tiles =
                all.iter().zip(&colours).flat_map(|(class, &colour)| class.tiles.iter().map(move |_| colour));
            let wants = classes.wants().iter().map(|want| want.map(|class| colours[class]));
            let abstraction = Abstraction::new(size, metric, tiles, wants)?;
            (abstraction.entries() <= most_entries).then_some((colours, abstraction))
        };
        let fits = |window: Range<usize>| table(window, false).is_some();
        let mut tables = Vec::new();
        let mut first = 0;
        while first < wanted.len() && tables.len() < MOST_WINDOWS && size.cells() <= Abstraction::MOST_CELLS {
            let end =
                (first + 1..=wanted.len()).take_while(|&end| fits(first..end)).last().unwrap_or(first + 1);
            let start = (0..first).rev().take_while(|&start| fits(start..end)).last().unwrap_or(first);
            tables.extend(table(start..end, false));
            first = end;
        }
        let merged = [wanted.len() / 2, wanted.len()]
            .into_iter()
            .filter(|&end| end > 1 && end < all.len() - 1 && !fits(0..end));
        tables.extend(merged.filter_map(|end| table(0..end, true)));
        Plan(tables)
    }

    pub(super) fn estimate(&self, position: &Position) -> usize {
        let (size, classes) = (position.size(), position.homes.values());
        let value = |(colours, table): &(Colours, Arc<NonAdditivePdb>)| {
            table.h_value(classes.iter().map(|class| colours[class.cell(size)]), position.blank.cell(size))
        };
        self.0.iter().map(value).max().map_or(0, usize::from)
    }
}

impl Plan {
    pub(super) fn entries(&self) -> usize {
        self.0.iter().map(|(_, abstraction)| abstraction.entries()).sum()
    }

    /// Whether an earlier search has left these tables, and this one may gain by that.
    pub(super) fn is_in_memory(&self, search: &Search<'_>) -> bool {
        let context = search.context();
        !context.is_repeatable
            && self.0.iter().all(|(_, abstraction)| context.tables.cache.for_pattern(abstraction).is_some())
    }

    pub(super) fn fetch(&self, search: &Search<'_>) -> Result<PatternTables, SolveError> {
        let cache = &search.context().tables.cache;
        let tables = self.0.iter().map(|(colours, abstraction)| {
            Ok((colours.clone(), cache.fetch_for_pattern(search, abstraction)?))
        });
        let tables = tables.collect::<Result<_, SolveError>>()?;
        search.note_tables_in_use(self.entries());
        Ok(PatternTables(tables))
    }
}
