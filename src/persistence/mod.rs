//! Keeps games. It knows neither the rules nor the view.

mod atomic;
mod error;
mod file_store;
mod format;
mod memory_store;
mod record;
mod store;

pub use atomic::{Existing, write_atomically};
pub use error::StoreError;
pub use file_store::FileStore;
pub use format::{EXTENSION, SIZE_LIMIT, is_save, read_limited};
pub use memory_store::MemoryStore;
pub use record::{Ending, Record};
pub use store::{Entry, Request, SaveId, Shelf, Store, StoreEvent};
