use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::message::{Argument, Message};

/// A language of the interface.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[strum(to_string = "en", serialize = "english")]
    English,
    #[serde(rename = "hu")]
    #[strum(to_string = "hu", serialize = "hungarian", serialize = "magyar")]
    Hungarian,
}

macro_rules! fluent_files {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../../locales/", $code, "/games.ftl")),
            include_str!(concat!("../../locales/", $code, "/errors.ftl")),
            include_str!(concat!("../../locales/", $code, "/saves.ftl")),
            include_str!(concat!("../../locales/", $code, "/window.ftl")),
            include_str!(concat!("../../locales/", $code, "/console.ftl")),
        )
    };
}

type Bundle = FluentBundle<FluentResource>;

impl Language {
    /// The system's language if we speak it, else English.
    pub fn of_system() -> Self {
        let code = |locale: String| locale.split('-').next()?.parse().ok();
        sys_locale::get_locales().find_map(code).unwrap_or_default()
    }

    /// The Fluent source of all messages.
    pub fn source(self) -> &'static str {
        match self {
            Self::English => fluent_files!("en"),
            Self::Hungarian => fluent_files!("hu"),
        }
    }

    /// The message in this language. An unknown key stands for itself.
    pub fn say(self, message: &Message) -> Cow<'static, str> {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(&message.key).and_then(|found| found.value()) else {
            return message.key.clone();
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Message(inner) => arguments.set(*name, self.say(inner)),
            }
        }
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new())
    }

    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Language::English.compile());
        static HUNGARIAN: LazyLock<Bundle> = LazyLock::new(|| Language::Hungarian.compile());
        match self {
            Self::English => &ENGLISH,
            Self::Hungarian => &HUNGARIAN,
        }
    }

    fn compile(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(<&str>::from(self).parse().into_iter().collect());
        // Direction marks would show as boxes in our font and as noise in a terminal.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    }
}
