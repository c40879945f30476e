//! The heuristics of IDA*, each with the depth-first search that suits it.
//!
//! | | single moves | slides |
//! |---|---|---|
//! | without tables | [`linear_conflicts`] | [`crossings`] |
//! | with tables | [`additive_pdb`] | [`multi_tile_pdb`] |

mod additive_pdb;
mod crossings;
mod linear_conflicts;
mod multi_tile_pdb;

use puzzle_core::Metric;

use self::crossings::CrossingsSearch;
use self::linear_conflicts::LinearConflictsSearch;
use self::multi_tile_pdb::MultiTilePdbTree;
use super::batched_dfs::BatchedDfs;
use super::iteration::BoundedSearch;
use crate::board::Position;
use crate::pdb::{Database, Index};
use crate::platform::vectors::Vectors;

/// The search with this database, or with none, for any processor.
pub(super) fn portable_search<'a>(
    database: Option<&'a Database>,
    start: &Position,
    metric: Metric,
    vectors: Vectors,
) -> Box<dyn BoundedSearch + 'a> {
    match database.map(|database| (database.index(), database.bytes())) {
        Some((Index::ZeroAware(index), entries)) => {
            additive_pdb::bounded_search(index, entries, start, vectors)
        }
        Some((Index::MultiTile(tables), entries)) => {
            Box::new(BatchedDfs(MultiTilePdbTree::new(tables, entries, start)))
        }
        None if metric == Metric::Multi => Box::new(CrossingsSearch),
        None => Box::new(LinearConflictsSearch),
    }
}
