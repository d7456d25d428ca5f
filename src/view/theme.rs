use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::raster::Color;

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
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Theme {
    #[default]
    Light,
    Dark,
    HighContrast,
}

/// The colours of everything but the boards, which each game chooses for itself.
pub struct Palette {
    pub background: Color,
    pub panel: Color,
    pub button: Color,
    pub hovered: Color,
    /// Behind what is chosen, and behind the side to move.
    pub chosen: Color,
    pub line: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub danger: Color,
    /// Text on the accent or the danger colour.
    pub on_accent: Color,
}

const LIGHT: Palette = Palette {
    background: Color::rgb(0xeeeae2),
    panel: Color::rgb(0xfcfbf8),
    button: Color::rgb(0xf4f1ea),
    hovered: Color::rgb(0xe3ddd1),
    chosen: Color::rgb(0xdcede8),
    line: Color::rgb(0xd8d1c4),
    text: Color::rgb(0x2a2622),
    muted: Color::rgb(0x635c51),
    accent: Color::rgb(0x1a665d),
    danger: Color::rgb(0xac241c),
    on_accent: Color::WHITE,
};

const DARK: Palette = Palette {
    background: Color::rgb(0x16181c),
    panel: Color::rgb(0x212429),
    button: Color::rgb(0x2e323a),
    hovered: Color::rgb(0x3b404a),
    chosen: Color::rgb(0x223e3c),
    line: Color::rgb(0x393e47),
    text: Color::rgb(0xeceae5),
    muted: Color::rgb(0xafb3bb),
    accent: Color::rgb(0x70d2c1),
    danger: Color::rgb(0xff9d93),
    on_accent: Color::rgb(0x0b201d),
};

const HIGH_CONTRAST: Palette = Palette {
    background: Color::BLACK,
    panel: Color::BLACK,
    button: Color::BLACK,
    hovered: Color::rgb(0x363636),
    chosen: Color::rgb(0x352e00),
    line: Color::WHITE,
    text: Color::WHITE,
    muted: Color::rgb(0xe4e4e4),
    accent: Color::rgb(0xffe14d),
    danger: Color::rgb(0xffa59c),
    on_accent: Color::BLACK,
};

impl Theme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
            Self::HighContrast => &HIGH_CONTRAST,
        }
    }
}
