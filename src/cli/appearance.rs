use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::view::interface::Appearance;
use crate::view::theme::Theme;
use crate::words::Language;

#[derive(Args)]
pub struct Looks {
    /// The colours, for this run only
    #[arg(long, ignore_case = true, value_parser = theme_parser())]
    theme: Option<Theme>,
    /// en or hu, for this run only [default: the system's]
    #[arg(long)]
    language: Option<Language>,
}

impl From<Looks> for Appearance {
    fn from(Looks { theme, language }: Looks) -> Self {
        Self { theme, language }
    }
}

fn theme_parser() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::VARIANTS.iter().map(<&str>::from))
        .try_map(|key| key.parse::<Theme>())
}
