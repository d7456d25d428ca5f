//! Traces a bitmap's contours, and finds the corners that are only steps of a curve or a slant.

use super::font::{Bitmap, ROWS};

/// A column and a row, or a step between two.
type Cell = (i32, i32);

/// A corner of a contour that runs clockwise round the ink.
#[derive(Clone, Copy)]
pub struct Corner {
    /// The grid point at the top left of this cell.
    pub at: Cell,
    arriving: Cell,
    leaving: Cell,
    /// Whether to cut it off, or fill it in, by half a cell.
    pub is_step: bool,
}

impl Corner {
    /// The side, across and down, on which the ink lies from its upright and from its level edge.
    pub fn ink_side(&self) -> Cell {
        (-(self.arriving.1 + self.leaving.1), self.arriving.0 + self.leaving.0)
    }

    fn is_concave(&self) -> bool {
        self.leaving != right_of(self.arriving)
    }

    fn is_next_to(&self, other: &Self) -> bool {
        (self.at.0 - other.at.0).abs() + (self.at.1 - other.at.1).abs() == 1
    }
}

fn right_of((x, y): Cell) -> Cell {
    (-y, x)
}

fn is_ink(bitmap: &Bitmap, (x, y): Cell) -> bool {
    (0..16).contains(&x) && bitmap.get(y as usize).is_some_and(|row| row >> x & 1 == 1)
}

/// The cell that touches a grid point in a diagonal direction.
fn towards((x, y): Cell, (across, down): Cell) -> Cell {
    (x + across.min(0), y + down.min(0))
}

pub fn contours(bitmap: &Bitmap) -> Vec<Vec<Corner>> {
    let mut traced = [0_u16; ROWS];
    let mut contours = Vec::new();
    for (y, x) in (0..ROWS as i32).flat_map(|y| (0..16).map(move |x| (y, x))) {
        if is_ink(bitmap, (x, y)) && !is_ink(bitmap, (x, y - 1)) && !is_ink(&traced, (x, y)) {
            let mut contour = trace(bitmap, (x, y), &mut traced);
            mark_steps(bitmap, &mut contour);
            contours.push(contour);
        }
    }
    contours
}

/// Follows the contour along the top of the cell `start`, and notes the cells whose tops it passes.
fn trace(bitmap: &Bitmap, start: Cell, traced: &mut Bitmap) -> Vec<Corner> {
    const EAST: Cell = (1, 0);
    let (mut at, mut arriving, mut corners) = (start, EAST, Vec::new());
    loop {
        if arriving == EAST {
            traced[at.1 as usize] |= 1 << at.0;
        }
        at = (at.0 + arriving.0, at.1 + arriving.1);
        let right = right_of(arriving);
        let left = (-right.0, -right.1);
        let ahead =
            |side: Cell| is_ink(bitmap, towards(at, (arriving.0 + side.0, arriving.1 + side.1)));
        let leaving = match (ahead(left), ahead(right)) {
            (true, _) => left,
            (false, true) => arriving,
            (false, false) => right,
        };
        if leaving != arriving {
            corners.push(Corner { at, arriving, leaving, is_step: false });
        }
        arriving = leaving;
        if (at, arriving) == (start, EAST) {
            return corners;
        }
    }
}

/// Where a bar meets a stem, as in H and t, the corners stay square. All others are steps.
fn mark_steps(bitmap: &Bitmap, contour: &mut [Corner]) {
    for corner in contour.iter_mut().filter(|corner| corner.is_concave()) {
        let (across, down) = corner.ink_side();
        let (x, y) = towards(corner.at, (-across, -down));
        let ink = |right: i32, below: i32| is_ink(bitmap, (x + right * across, y + below * down));
        let stem_turns = !ink(2, 1);
        let stem_widens = ink(0, 2) && !ink(-1, 1);
        corner.is_step = stem_turns || stem_widens;
    }
    for index in 0..contour.len() {
        let corner = contour[index];
        let neighbours =
            [index + 1, index + contour.len() - 1].map(|at| contour[at % contour.len()]);
        let follows =
            |other: &Corner| other.is_concave() && other.is_step && other.is_next_to(&corner);
        contour[index].is_step |= !corner.is_concave() && neighbours.iter().any(follows);
    }
}
