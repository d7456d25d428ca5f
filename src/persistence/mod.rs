//! Keeps games. It knows neither the rules nor the view.

mod error;
mod record;
mod store;

pub use error::StoreError;
pub use record::{Ending, Record};
pub use store::{Entry, Request, SaveId, Shelf, Store, StoreEvent};
