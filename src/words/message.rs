use std::borrow::Cow;
use std::fmt;

use super::Language;

/// Something to say, not yet in any language. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(super) key: Cow<'static, str>,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Argument {
    Text(String),
    Number(i64),
    Message(Message),
}

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    /// One of a family of messages, such as `name-go`.
    pub fn of(family: &str, member: impl Into<&'static str>) -> Self {
        Self::new([family, member.into()].join("-"))
    }

    /// Fills in a text, which may come from a user: it is made [`printable`].
    pub fn text(self, name: &'static str, text: impl fmt::Display) -> Self {
        self.with(name, Argument::Text(printable(&text.to_string())))
    }

    pub fn number(self, name: &'static str, number: impl TryInto<i64>) -> Self {
        self.with(name, Argument::Number(number.try_into().unwrap_or(i64::MAX)))
    }

    pub fn inner(self, name: &'static str, message: Message) -> Self {
        self.with(name, Argument::Message(message))
    }

    fn with(mut self, name: &'static str, argument: Argument) -> Self {
        self.arguments.push((name, argument));
        self
    }
}

impl From<&'static str> for Message {
    fn from(key: &'static str) -> Self {
        Self::new(key)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::English.say(self))
    }
}

/// An error that can be told in any language.
pub trait Explain {
    fn explain(&self) -> Message;
}

/// Makes an [`Explain`] type a standard error, so that its English is written only once.
macro_rules! english_error {
    ($error:ty) => {
        impl std::fmt::Display for $error {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::words::Explain::explain(self).fmt(formatter)
            }
        }

        impl std::error::Error for $error {}
    };
}
pub(crate) use english_error;

/// The text with every character that could steer a terminal replaced.
pub fn printable(text: &str) -> String {
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, "\u{fffd}")
}
