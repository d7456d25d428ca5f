//! The integration tests, in one binary so that they link once.

mod commands;
mod console;
mod contract;
mod exercise;
mod manual;
mod program;
mod random_play;
mod records;
mod referee;
mod reference;
mod saves;
mod search;
mod storage;
mod terminal;
mod vectors;
