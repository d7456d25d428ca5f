//! The integration tests, in one binary so that they link once.

mod contract;
mod random_play;
mod reference;
mod search;
mod vectors;
