//! The product's sentences, in each language. Every layer may use it, and it uses none.

mod language;
mod message;

pub use language::Language;
pub(crate) use message::english_error;
pub use message::{Explain, Message, printable};
