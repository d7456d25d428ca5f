//! How each game's sides look in a terminal. They differ in shape, so colour is never needed.

use anstyle::AnsiColor::{self, Blue, Cyan, Green, Magenta, Red, Yellow};
use anstyle::Style;

use crate::model::{Kind, Player};

#[derive(Clone, Copy)]
pub struct Emblem {
    pub sign: char,
    pub style: Style,
}

impl Emblem {
    pub fn of(kind: Kind, player: Player) -> Self {
        let plain = |sign| Self { sign, style: Style::new().bold() };
        let tinted = |sign, colour: AnsiColor| Self { sign, style: colour.on_default().bold() };
        let both = match kind {
            Kind::Go => [plain('●'), plain('○')],
            Kind::Morris | Kind::Push => [plain('○'), plain('●')],
            Kind::Enclosure | Kind::Boxes => [tinted('B', Blue), tinted('O', Yellow)],
            Kind::Robots => [tinted('P', Magenta), tinted('T', Cyan)],
            Kind::Chameleons => [tinted('R', Red), tinted('G', Green)],
            Kind::BlackHole => [tinted('▲', Yellow), tinted('▽', Blue)],
            Kind::Hunt => [tinted('H', Red), tinted('F', Green)],
            Kind::Awari => [tinted('▼', Yellow), tinted('▲', Cyan)],
            _ => [tinted('X', Red), tinted('O', Cyan)],
        };
        both[player]
    }

    /// The side's colour, for what lies under or around its pieces.
    pub fn tint(self) -> Style {
        Style::new().fg_color(self.style.get_fg_color())
    }
}
