//! What people see and touch.

pub mod phrases;
pub mod raster;
