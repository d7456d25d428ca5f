//! winit's keys as ours, on any layout.

use winit::event::KeyEvent;
use winit::keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::model::Direction;
use crate::view::input::{Input, Key, Modifiers};

/// What a key press means: a key, and then the text that it types.
pub fn inputs(event: &KeyEvent, held: ModifiersState) -> impl Iterator<Item = Input> + use<> {
    let control = if cfg!(target_os = "macos") { held.super_key() } else { held.control_key() };
    // Alt and the logo key belong to the desktop. AltGr reports no modifier.
    let ours = event.state.is_pressed() && !held.alt_key() && (control || !held.super_key());
    let key = key(&event.logical_key, event.physical_key)
        .filter(|&key| ours && (!event.repeat || repeats(key, control)));
    let text = event
        .text
        .as_ref()
        .filter(|text| event.state.is_pressed() && !control && !text.contains(char::is_control));
    let key = key.map(|key| Input::Key(key, Modifiers { control, shift: held.shift_key() }));
    key.into_iter().chain(text.map(|text| Input::Typed(text.to_string())))
}

/// A key held too long must not make the next player's move, or flip a switch back.
fn repeats(key: Key, control: bool) -> bool {
    match key {
        Key::Character(letter) => control && matches!(letter, 'z' | 'y'),
        Key::Enter | Key::Space | Key::Escape | Key::Function(_) => false,
        _ => true,
    }
}

fn key(logical: &Logical, physical: PhysicalKey) -> Option<Key> {
    let named = match logical {
        Logical::Named(named) => named,
        Logical::Character(text) => {
            return character(text.chars().next()?, physical).map(Key::Character);
        }
        _ => return None,
    };
    Some(match named {
        NamedKey::ArrowLeft => Key::Arrow(Direction::Left),
        NamedKey::ArrowRight => Key::Arrow(Direction::Right),
        NamedKey::ArrowUp => Key::Arrow(Direction::Up),
        NamedKey::ArrowDown => Key::Arrow(Direction::Down),
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::Space,
        NamedKey::Escape => Key::Escape,
        NamedKey::Tab => Key::Tab,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        NamedKey::F1 => Key::Function(1),
        NamedKey::F2 => Key::Function(2),
        NamedKey::F11 => Key::Function(11),
        _ => return None,
    })
}

/// The letter on the key. Only a layout with no Latin letters goes by where the key lies.
fn character(typed: char, physical: PhysicalKey) -> Option<char> {
    const END_OF_LATIN: char = '\u{24f}';
    match physical {
        PhysicalKey::Code(code) if typed > END_OF_LATIN && typed.is_alphabetic() => qwerty(code),
        _ => typed.to_lowercase().next(),
    }
}

fn qwerty(code: KeyCode) -> Option<char> {
    match code {
        KeyCode::Comma => Some(','),
        _ => format!("{code:?}").strip_prefix("Key")?.to_lowercase().parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(typed: &str, code: KeyCode) -> Option<Key> {
        key(&Logical::Character(typed.into()), PhysicalKey::Code(code))
    }

    #[test]
    fn a_hungarian_z_is_z_although_it_lies_where_y_would() {
        assert_eq!(pressed("z", KeyCode::KeyY), Some(Key::Character('z')));
        assert_eq!(pressed("Z", KeyCode::KeyY), Some(Key::Character('z')));
        assert_eq!(pressed("ő", KeyCode::BracketLeft), Some(Key::Character('ő')));
    }

    #[test]
    fn a_russian_letter_goes_by_its_place() {
        assert_eq!(pressed("ы", KeyCode::KeyS), Some(Key::Character('s')));
        assert_eq!(pressed("б", KeyCode::Comma), Some(Key::Character(',')));
        assert_eq!(pressed("ж", KeyCode::Semicolon), None);
    }
}
