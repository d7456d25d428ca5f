//! The integration tests, in one binary so that they link once.

mod contract;
mod random_play;
mod records;
mod referee;
mod reference;
mod saves;
mod search;
mod storage;
mod vectors;
