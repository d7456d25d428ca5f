//! What people see and touch.

pub mod console;
pub mod phrases;
pub mod raster;
