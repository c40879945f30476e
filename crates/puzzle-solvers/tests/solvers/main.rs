//! The solvers, judged by exhaustive search and by each other.

mod exact;
mod hints;
mod inexact;
mod limits;
mod metrics;
mod patterns;
mod review;
mod stages;
mod tables;
mod textbook;
mod truth;
