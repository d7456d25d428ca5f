//! A message that floats at the top of the window for a while.

use std::time::Duration;

use super::sentence;
use crate::view::command::Command;
use crate::view::icons::Icon;
use crate::view::page::{Cut, Font, Page};
use crate::view::raster::Area;
use crate::words::Message;

pub struct Notice {
    message: Message,
    failure: bool,
    pub left: Duration,
}

impl Notice {
    pub fn done(key: &'static str) -> Self {
        Self { message: key.into(), failure: false, left: Duration::from_secs(2) }
    }

    pub fn failure(message: Message) -> Self {
        Self { message, failure: true, left: Duration::from_secs(12) }
    }

    pub fn draw(&self, page: &mut Page) {
        const SIZE: f32 = 15.0;
        let (text, colors) = (sentence(&page.say(self.message.clone())), page.colors);
        let width = (page.text_width(&text, SIZE) + 2.0).min(560.0);
        let height = page.paragraph_height(&text, SIZE, width).min(160.0);
        let sign = if self.failure { 32.0 } else { 0.0 };
        let card = Area::new(
            (page.area.width - width - sign) / 2.0 - 16.0,
            10.0,
            width + sign + 32.0,
            height + 20.0,
        );
        page.floating_card(card, if self.failure { colors.danger } else { colors.accent });
        let mut inner = card.middle(width + sign, height);
        // Good news lets clicks through to what lies under it.
        if self.failure {
            page.icon(inner.cut_left(20.0, 12.0).middle(20.0, 20.0), Icon::Warning, colors.danger);
            page.control(card, Command::DismissNotice, false);
        }
        page.paragraph(inner, &text, Font::new(SIZE, colors.text));
    }
}
