//! What people see and touch.

pub mod raster;
