//! One line of text that a person edits.

use crate::model::{Direction, Match};
use crate::view::command::Command;
use crate::view::input::{Key, Modifiers};
use crate::view::page::{BODY, Cut, Font, Page};
use crate::view::raster::Area;
use crate::words::printable;

#[derive(Clone, Debug)]
pub struct TextField {
    letters: Vec<char>,
    caret: usize,
    /// All of it is selected, so typing replaces it.
    selected: bool,
}

impl TextField {
    pub fn selected(text: &str) -> Self {
        let letters: Vec<_> = text.chars().collect();
        Self { caret: letters.len(), letters, selected: true }
    }

    pub fn text(&self) -> String {
        self.letters.iter().collect()
    }

    pub fn insert(&mut self, text: &str) {
        for letter in text.chars().take(Match::TITLE_LIMIT).filter(|letter| !letter.is_control()) {
            self.drop_selection();
            if self.letters.len() < Match::TITLE_LIMIT {
                self.letters.insert(self.caret, letter);
                self.caret += 1;
            }
        }
    }

    pub fn deselect(&mut self) {
        self.selected = false;
    }

    /// Whether the key belongs to the field.
    pub fn key(&mut self, key: Key, modifiers: Modifiers) -> bool {
        let end = self.letters.len();
        match key {
            Key::Character('a') if modifiers.control => *self = Self::selected(&self.text()),
            Key::Character(_) | Key::Space => return !modifiers.control,
            Key::Backspace | Key::Delete if self.selected => self.drop_selection(),
            Key::Backspace if self.caret > 0 => {
                self.caret -= 1;
                self.letters.remove(self.caret);
            }
            Key::Delete if self.caret < end => _ = self.letters.remove(self.caret),
            Key::Backspace | Key::Delete => {}
            Key::Arrow(Direction::Left) if !self.selected => {
                self.caret = self.caret.saturating_sub(1)
            }
            Key::Arrow(Direction::Right) if !self.selected => self.caret = end.min(self.caret + 1),
            Key::Home | Key::Arrow(Direction::Left) => (self.caret, self.selected) = (0, false),
            Key::End | Key::Arrow(Direction::Right) => (self.caret, self.selected) = (end, false),
            _ => return false,
        }
        true
    }

    fn drop_selection(&mut self) {
        if self.selected {
            *self = Self { letters: Vec::new(), caret: 0, selected: false };
        }
    }

    pub fn draw(&self, page: &mut Page, area: Area) {
        let colors = page.colors;
        page.card(area, colors.background, colors.line);
        page.control(area, Command::TextField, true);
        let mut line = area.middle(area.width - 20.0, 24.0);
        let text = |from: usize, to: usize| printable(&String::from_iter(&self.letters[from..to]));
        // The text scrolls so that the caret stays in view, with room for an ellipsis after it.
        let before_caret = |start| page.text_width(&text(start, self.caret), BODY);
        let starts: Vec<_> = (0..self.caret).collect();
        let start = starts.partition_point(|&start| before_caret(start) > line.width - 20.0);
        let caret = before_caret(start);
        if self.selected {
            page.fill(Area { x: line.x - 2.0, width: caret + 4.0, ..line }, 3.0, colors.accent);
        }
        let ink = if self.selected { colors.on_accent } else { colors.text };
        page.quote(line, &text(start, self.letters.len()), Font::new(BODY, ink));
        if !self.selected && page.outlook.focus == Command::TextField {
            line.cut_left(caret, 0.0);
            page.fill(line.cut_left(2.0, 0.0), 0.0, colors.accent);
        }
    }
}
