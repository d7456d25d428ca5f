//! The integration tests, in one binary so that they link once.

mod commands;
mod console;
mod contract;
mod exercise;
mod interface;
mod layers;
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
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;
