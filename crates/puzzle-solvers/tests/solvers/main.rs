//! The solvers, judged by exhaustive search and by each other.

mod exact;
mod inexact;
mod limits;
mod tables;
mod truth;
