//! How far a search goes for its tables.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LoadPolicy {
    /// Only those that are in memory already.
    InMemory,
    Load,
    LoadOrBuild,
}
