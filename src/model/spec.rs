use std::ops::RangeInclusive;

use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Move, Size};

/// What the catalog knows of a game besides its rules.
#[derive(Clone, Debug)]
pub struct Spec {
    /// The sizes, unless the board is fixed.
    pub sizes: Option<Sizes>,
    /// The options besides the size.
    pub options: &'static [Setting],
    /// Whether the window starts the next game by itself.
    pub restarts: bool,
    pub(super) default_size: Size,
    forms: &'static [Form],
}

/// The name of an option.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Size,
    Rounds,
    Stones,
    Direction,
    Rules,
}

/// The shape of a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    At,
    Pair,
    Remove,
    Drop,
    Push,
    Instruct,
    Ready,
    Pass,
}

impl Spec {
    pub(super) fn new(sizes: Sizes, forms: &'static [Form]) -> Self {
        let default_size = sizes.offered[1];
        Self { sizes: Some(sizes), default_size, ..Self::fixed(0, forms) }
    }

    pub(super) fn fixed(side: u8, forms: &'static [Form]) -> Self {
        Self { sizes: None, options: &[], restarts: false, default_size: Size::square(side), forms }
    }

    pub(super) fn options(self, options: &'static [Setting]) -> Self {
        Self { options, ..self }
    }

    pub(super) fn restarting(self) -> Self {
        Self { restarts: true, ..self }
    }

    /// Every option of the game, in the order in which records write them.
    pub fn settings(&self) -> impl Iterator<Item = Setting> + use<> {
        self.sizes.as_ref().map(|_| Setting::Size).into_iter().chain(self.options.iter().copied())
    }

    /// Whether the game has moves of this shape.
    pub fn writes(&self, example: Move) -> bool {
        self.forms.contains(&match example {
            Move::At(_) => Form::At,
            Move::Pair(..) => Form::Pair,
            Move::Remove(_) => Form::Remove,
            Move::Drop(_) => Form::Drop,
            Move::Push(..) => Form::Push,
            Move::Instruct(_) => Form::Instruct,
            Move::Ready => Form::Ready,
            Move::Pass => Form::Pass,
        })
    }
}

/// The values that a game's `size` may have.
#[derive(Clone, Debug)]
pub struct Sizes {
    /// Small, the default, and large.
    pub offered: [Size; 3],
    /// The default under classic rules, where they have their own.
    pub classic: Option<Size>,
    /// The shortest and the longest side.
    pub sides: RangeInclusive<u8>,
    /// 2 where a side must be even, or odd, like the shortest one.
    pub step: u8,
    /// Whether columns and rows may differ.
    pub oblong: bool,
}

impl Sizes {
    pub(super) fn new(offered: [Size; 3], sides: RangeInclusive<u8>) -> Self {
        Self { offered, classic: None, sides, step: 1, oblong: false }
    }

    pub(super) fn by_twos(self) -> Self {
        Self { step: 2, ..self }
    }

    pub(super) fn oblong(self) -> Self {
        Self { oblong: true, ..self }
    }

    pub(super) fn classic(self, size: Size) -> Self {
        Self { classic: Some(size), ..self }
    }

    /// Whether the game may have this size.
    pub fn allows(&self, size: Size) -> bool {
        let fits = |side| {
            self.sides.contains(&side) && (side - self.sides.start()).is_multiple_of(self.step)
        };
        fits(size.columns) && fits(size.rows) && (self.oblong || size.columns == size.rows)
    }

    /// Every allowed size.
    pub fn all(&self) -> impl Iterator<Item = Size> {
        let sides = || self.sides.clone();
        let sizes = sides().flat_map(move |rows| sides().map(move |at| Size::new(at, rows)));
        sizes.filter(|&size| self.allows(size))
    }
}
