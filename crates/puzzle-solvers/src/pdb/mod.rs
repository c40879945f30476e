//! Pattern databases, or PDBs (Culberson and Schaeffer, 1998). Users know them as *tables*.
//!
//! A PDB simplifies the puzzle, by ignoring most tiles or by making many alike, until every board of it can be solved
//! beforehand. No real board needs fewer moves than its simplified one, so the stored distance is an admissible
//! heuristic: the *h-value*.
//!
//! [`additive`] counts single moves, [`multi_tile`] counts slides, and [`non_additive`] serves goals that many boards
//! meet. The rest specifies, stores and caches them.

pub(crate) mod additive;
mod cache;
mod database;
mod file;
mod load_policy;
pub(crate) mod multi_tile;
mod non_additive;
mod specification;
mod tables;

pub(crate) use self::database::{Database, Index};
pub(crate) use self::load_policy::LoadPolicy;
pub(crate) use self::non_additive::{Abstraction, NonAdditivePdb};
pub(crate) use self::specification::Spec;
pub use self::tables::{TableError, TableInfo, Tables};
