//! The integration tests, in one binary so that they link once.

mod contract;
mod random_play;
mod records;
mod reference;
mod saves;
mod search;
mod vectors;
