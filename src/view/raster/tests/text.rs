use std::collections::HashSet;

use crate::view::raster::text::*;
use crate::view::raster::*;

fn picture(character: char) -> Vec<u32> {
    let mut canvas = Canvas::new(32, 32);
    canvas.text(&character.to_string(), Point::new(4.0, 8.0), 16.0, Color::BLACK);
    canvas.pixels().to_vec()
}

#[test]
fn every_letter_and_sign_has_a_picture_of_its_own() {
    let mut seen = HashSet::from([picture('中')]);
    for character in (' '..='~').chain("áéíóöőúüűÁÉÍÓÖŐÚÜŰæøåÆØÅ×–—…‘’“”„«»½←→↑↓·−±".chars())
    {
        assert!(has_glyph(character) && seen.insert(picture(character)), "{character}");
    }
    assert!(!has_glyph('中') && !has_glyph('\t'));
    assert_eq!(picture('中'), picture('ы'));
}

#[test]
fn letters_are_proportional_and_digits_are_not() {
    assert!(2.0 * width("i", 16.0) < width("m", 16.0));
    for number in 10..100 {
        assert_eq!(width(&number.to_string(), 16.0), width("00", 16.0));
    }
}

#[test]
fn wraps_at_spaces_and_newlines_and_inside_long_words() {
    let room = width("00 00", 16.0);
    assert_eq!(wrap("12 34  56\n\n7", 16.0, room), ["12 34", "56", "", "7"]);
    assert_eq!(wrap("1 234567890", 16.0, room), ["1", "2345", "6789", "0"]);
    assert_eq!(wrap("ő ű", 16.0, 0.0), ["ő", "ű"]);
}

#[test]
fn shortens_only_what_does_not_fit() {
    assert_eq!(shorten("őszi", 16.0, width("őszi", 16.0)), "őszi");
    assert_eq!(shorten("őszi játszma", 16.0, width("őszi …", 16.0)), "őszi…");
    assert_eq!(shorten("őszi", 16.0, 1.0), "");
}

#[test]
fn aligns() {
    let starts = [Align::Left, Align::Centre, Align::Right].map(|a| a.start(10.0, 100.0, 40.0));
    assert_eq!(starts, [10.0, 40.0, 70.0]);
}
