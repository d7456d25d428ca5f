//! Which parts of the window differ between two scenes.

use super::raster::Rectangle;
use super::scene::Item;

/// How far ahead to look for the place where two lists agree again.
const LOOKAHEAD: usize = 24;
/// More boxes than this cost more to walk than they save.
const MOST_BOXES: usize = 32;

/// Boxes round every item that is not in both lists. What is left is the same items in the same
/// order, so no pixel outside the boxes can differ.
pub fn between(mut old: &[Item], mut new: &[Item]) -> Vec<Rectangle> {
    while let ([old_rest @ .., old_last], [new_rest @ .., new_last]) = (old, new)
        && old_last == new_last
    {
        (old, new) = (old_rest, new_rest);
    }
    let mut boxes = Vec::new();
    while !(old.is_empty() && new.is_empty()) {
        let (gone, come) = realign(old, new).unwrap_or((old.len(), new.len()));
        for item in old[..gone].iter().chain(&new[..come]) {
            include(&mut boxes, item.bounds);
        }
        (old, new) = (old.get(gone + 1..).unwrap_or(&[]), new.get(come + 1..).unwrap_or(&[]));
    }
    boxes
}

/// The fewest items to skip in each list to reach a common one.
fn realign(old: &[Item], new: &[Item]) -> Option<(usize, usize)> {
    let mut skips = (0..=LOOKAHEAD).flat_map(|all| (0..=all).map(move |gone| (gone, all - gone)));
    skips.find(|&(gone, come)| old.get(gone).is_some_and(|item| new.get(come) == Some(item)))
}

fn include(boxes: &mut Vec<Rectangle>, mut added: Rectangle) {
    let crowded = |boxes: &[Rectangle]| boxes.len() >= MOST_BOXES;
    while let Some(index) =
        boxes.iter().position(|other| crowded(boxes) || !other.intersection(&added).is_empty())
    {
        added = added.union(&boxes.swap_remove(index));
    }
    boxes.extend((!added.is_empty()).then_some(added));
}
