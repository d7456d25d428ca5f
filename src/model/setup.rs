use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::{Display, EnumString, IntoStaticStr};

use super::{Kind, Setting, Size};
use crate::words::{Explain, Message, english_error};

/// A game with all of its options settled. It displays as the first line of a text record.
///
/// ```
/// use kavics::{Kind, Setup};
///
/// let setup: Setup = "awari rules=classic".parse()?;
/// assert_eq!(setup.kind(), Kind::Awari);
/// assert_eq!(setup.to_string(), "awari size=12 stones=4 rules=classic");
/// # Ok::<(), kavics::RecordError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    kind: Kind,
    size: Size,
    rounds: u16,
    stones: u8,
    sowing: Sowing,
    variant: Variant,
}

/// The way round in Awari, seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Sowing {
    Clockwise,
    Counterclockwise,
}

/// Our rules, or those of the well-known game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    Standard,
    Classic,
}

/// Stated options. Those left out take their defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub size: Option<Size>,
    pub rounds: Option<u16>,
    pub stones: Option<u8>,
    pub direction: Option<Sowing>,
    pub rules: Option<Variant>,
}

/// An option that a game does not take, or not with that value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionError {
    Inapplicable(Kind, Setting),
    BadValue(Kind, Setting),
    /// Kalah could go on for ever clockwise.
    ClassicDirection,
}

impl Options {
    pub const ROUNDS: RangeInclusive<u16> = 1..=1000;
    pub const STONES: RangeInclusive<u8> = 1..=12;

    /// Sets an option from its text, in lower case.
    pub(super) fn read(&mut self, kind: Kind, setting: Setting, text: &str) -> Option<()> {
        fn value<T: FromStr>(text: &str) -> Option<T> {
            text.parse().ok().filter(|_| !text.starts_with('+'))
        }
        let oblong = kind.spec().sizes.is_some_and(|sizes| sizes.oblong);
        match (setting, text.split_once('x').filter(|_| oblong)) {
            (Setting::Size, Some((columns, rows))) => {
                self.size = Some(Size::new(value(columns)?, value(rows)?));
            }
            (Setting::Size, None) => self.size = Some(Size::square(value(text)?)),
            (Setting::Rounds, _) => self.rounds = Some(value(text)?),
            (Setting::Stones, _) => self.stones = Some(value(text)?),
            (Setting::Direction, _) => self.direction = Some(value(text)?),
            (Setting::Rules, _) => self.rules = Some(value(text)?),
        }
        Some(())
    }
}

impl Setup {
    /// Checks the options and fills in the rest.
    pub fn new(kind: Kind, options: Options) -> Result<Self, OptionError> {
        let spec = kind.spec();
        let allowed = |size| spec.sizes.as_ref().is_some_and(|sizes| sizes.allows(size));
        let stated = [
            (Setting::Size, options.size.map(allowed)),
            (Setting::Rounds, options.rounds.map(|rounds| Options::ROUNDS.contains(&rounds))),
            (Setting::Stones, options.stones.map(|stones| Options::STONES.contains(&stones))),
            (Setting::Direction, options.direction.map(|_| true)),
            (Setting::Rules, options.rules.map(|_| true)),
        ];
        for (setting, valid) in stated {
            if valid.is_some() && !spec.settings().any(|own| own == setting) {
                return Err(OptionError::Inapplicable(kind, setting));
            } else if valid == Some(false) {
                return Err(OptionError::BadValue(kind, setting));
            }
        }
        if options.rules == Some(Variant::Classic) && options.direction.is_some() {
            return Err(OptionError::ClassicDirection);
        }
        Ok(Self::settle(kind, options))
    }

    fn settle(kind: Kind, options: Options) -> Self {
        let (spec, variant) = (kind.spec(), options.rules.unwrap_or(Variant::Standard));
        let (size, stones, sowing) = match variant {
            Variant::Standard => (None, 6, Sowing::Clockwise),
            Variant::Classic => {
                (spec.sizes.and_then(|all| all.classic), 4, Sowing::Counterclockwise)
            }
        };
        let size = options.size.or(size).unwrap_or(spec.default_size);
        Self {
            kind,
            size,
            rounds: options.rounds.unwrap_or(u16::from(size.rows).pow(2) / 2),
            stones: options.stones.unwrap_or(stones),
            sowing: options.direction.unwrap_or(sowing),
            variant,
        }
    }

    /// Which game it is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The `size` option.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The columns and rows that moves can name.
    pub fn board(&self) -> Size {
        // Awari's size counts the bowls of both rows.
        if self.kind == Kind::Awari { Size::new(self.size.columns / 2, 2) } else { self.size }
    }

    /// The `rounds` option.
    pub fn rounds(&self) -> u16 {
        self.rounds
    }

    /// The `stones` option.
    pub fn stones(&self) -> u8 {
        self.stones
    }

    /// The way round that Awari is sown.
    pub fn sowing(&self) -> Sowing {
        self.sowing
    }

    /// Whether `rules=classic`.
    pub fn is_classic(&self) -> bool {
        self.variant == Variant::Classic
    }

    /// The options that apply to this game under its rules.
    pub fn settings(&self) -> impl Iterator<Item = Setting> + use<> {
        let classic = self.is_classic();
        self.kind.spec().settings().filter(move |&it| !(classic && it == Setting::Direction))
    }
}

/// The game with its default options.
impl From<Kind> for Setup {
    fn from(kind: Kind) -> Self {
        Self::settle(kind, Options::default())
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.kind)?;
        self.settings().try_for_each(|setting| {
            let value: &dyn fmt::Display = match setting {
                Setting::Size => &self.size,
                Setting::Rounds => &self.rounds,
                Setting::Stones => &self.stones,
                Setting::Direction => &self.sowing,
                Setting::Rules => &self.variant,
            };
            write!(formatter, " {setting}={value}")
        })
    }
}

/// The values that an option of a game may have, in words.
pub fn allowed_values(kind: Kind, setting: Setting) -> Message {
    let range =
        |key, least: u16, most: u16| Message::new(key).number("least", least).number("most", most);
    match (setting, kind.spec().sizes) {
        (Setting::Size, Some(sizes)) => {
            let (least, most) = sizes.sides.into_inner();
            let key = match (sizes.step, least % 2) {
                _ if sizes.oblong => "values-oblong",
                (1, _) => "values-range",
                (_, 0) => "values-even",
                _ => "values-odd",
            };
            range(key, least.into(), most.into())
        }
        (Setting::Rounds, _) => {
            range("values-range", *Options::ROUNDS.start(), *Options::ROUNDS.end())
        }
        (Setting::Stones, _) => {
            let (least, most) = Options::STONES.into_inner();
            range("values-range", least.into(), most.into())
        }
        _ => Message::of("values", setting),
    }
}

impl Explain for OptionError {
    fn explain(&self) -> Message {
        match *self {
            Self::Inapplicable(kind, setting) => {
                Message::new("option-inapplicable").text("game", kind).text("option", setting)
            }
            Self::BadValue(kind, setting) => Message::new("option-bad-value")
                .text("option", setting)
                .inner("values", allowed_values(kind, setting)),
            Self::ClassicDirection => Message::new("option-classic-direction"),
        }
    }
}

english_error!(OptionError);
