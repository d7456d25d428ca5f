//! The integer rectangle of clips and damage boxes.

/// A rectangle of whole pixels. It starts empty, a point is 1 by 1, and the maximum is inclusive.
///
/// ```
/// use kavics::Rectangle;
///
/// let mut damage = Rectangle::new();
/// assert!(damage.add_point(13, -27));
/// assert!(damage.add_point(-11, 23));
/// assert!(!damage.add_point(0, 0));
/// assert_eq!((damage.width(), damage.height()), (25, 51));
/// assert!(damage.contains(&Rectangle::with_size(0, 0, 14, 24)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rectangle {
    // All 0 when empty, so that empty rectangles are equal.
    min_x: i32,
    min_y: i32,
    max_x: i32,
    max_y: i32,
    occupied: bool,
}

impl Rectangle {
    /// The empty rectangle.
    pub const fn new() -> Self {
        Self { min_x: 0, min_y: 0, max_x: 0, max_y: 0, occupied: false }
    }

    /// The rectangle whose top left pixel is (`x`, `y`), cut off at the end of the integer range.
    pub fn with_size(x: i32, y: i32, width: u32, height: u32) -> Self {
        if width == 0 || height == 0 {
            return Self::new();
        }
        let max_x = x.saturating_add_unsigned(width - 1);
        Self::spanning(x, y, max_x, y.saturating_add_unsigned(height - 1))
    }

    #[inline]
    pub(super) fn spanning(min_x: i32, min_y: i32, max_x: i32, max_y: i32) -> Self {
        if min_x > max_x || min_y > max_y {
            return Self::new();
        }
        Self { min_x, min_y, max_x, max_y, occupied: true }
    }

    /// The leftmost column, or 0 when empty.
    pub const fn min_x(&self) -> i32 {
        self.min_x
    }

    /// The top row, or 0 when empty.
    pub const fn min_y(&self) -> i32 {
        self.min_y
    }

    /// The rightmost column, or 0 when empty.
    pub const fn max_x(&self) -> i32 {
        self.max_x
    }

    /// The bottom row, or 0 when empty.
    pub const fn max_y(&self) -> i32 {
        self.max_y
    }

    /// The number of columns.
    pub fn width(&self) -> u64 {
        u64::from(self.max_x.abs_diff(self.min_x)) + u64::from(self.occupied)
    }

    /// The number of rows.
    pub fn height(&self) -> u64 {
        u64::from(self.max_y.abs_diff(self.min_y)) + u64::from(self.occupied)
    }

    /// Whether it holds no pixel.
    pub const fn is_empty(&self) -> bool {
        !self.occupied
    }

    /// Whether it holds the pixel (`x`, `y`).
    pub fn contains_point(&self, x: i32, y: i32) -> bool {
        self.contains(&Self::spanning(x, y, x, y))
    }

    /// Whether it holds all of `other`. False when either is empty.
    pub fn contains(&self, other: &Self) -> bool {
        other.occupied && self.intersection(other) == *other
    }

    /// Grows just enough to hold the pixel (`x`, `y`), and tells whether it changed.
    pub fn add_point(&mut self, x: i32, y: i32) -> bool {
        self.add_rectangle(&Self::spanning(x, y, x, y))
    }

    /// Grows just enough to hold `other`, and tells whether it changed.
    pub fn add_rectangle(&mut self, other: &Self) -> bool {
        let grown = self.union(other);
        std::mem::replace(self, grown) != grown
    }

    /// The smallest rectangle around both.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        match (self.occupied, other.occupied) {
            (false, _) => *other,
            (_, false) => *self,
            _ => Self::spanning(
                self.min_x.min(other.min_x),
                self.min_y.min(other.min_y),
                self.max_x.max(other.max_x),
                self.max_y.max(other.max_y),
            ),
        }
    }

    /// The pixels that are in both.
    #[must_use]
    #[inline]
    pub fn intersection(&self, other: &Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return Self::new();
        }
        Self::spanning(
            self.min_x.max(other.min_x),
            self.min_y.max(other.min_y),
            self.max_x.min(other.max_x),
            self.max_y.min(other.max_y),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn around(points: &[(i32, i32)]) -> Rectangle {
        let mut rectangle = Rectangle::new();
        for &(x, y) in points {
            assert!(rectangle.add_point(x, y));
        }
        rectangle
    }

    fn figures(r: Rectangle) -> (i32, i32, i32, i32, u64, u64) {
        (r.min_x(), r.min_y(), r.max_x(), r.max_y(), r.width(), r.height())
    }

    #[test]
    fn grows_around_points_and_rectangles() {
        assert_eq!(figures(around(&[(13, -27)])), (13, -27, 13, -27, 1, 1));
        let mut first = around(&[(13, -27), (-11, 23)]);
        let second = around(&[(15, 33), (17, -33)]);
        assert_eq!(figures(first), (-11, -27, 13, 23, 25, 51));
        assert_eq!(figures(second), (15, -33, 17, 33, 3, 67));
        assert_eq!(figures(first.union(&second)), (-11, -33, 17, 33, 29, 67));
        assert!(first.intersection(&second).is_empty());
        assert!(!first.add_point(13, 23));
        assert!(first.add_point(14, 23), "one past the maximum");
        assert!(first.add_rectangle(&second));
        assert!(!first.add_rectangle(&second));
        assert_eq!(first.intersection(&second), second);
        assert!(first.contains(&second) && !second.contains(&first));
    }

    #[test]
    fn the_empty_one_holds_nothing_and_adds_nothing() {
        let (empty, mut unit) = (Rectangle::default(), around(&[(0, 0)]));
        assert_eq!(figures(empty), (0, 0, 0, 0, 0, 0));
        assert_eq!(Rectangle::with_size(4, 5, 0, 9), empty);
        assert!(!empty.contains_point(0, 0) && unit.contains_point(0, 0));
        assert!(!empty.contains(&empty) && !empty.contains(&unit) && !unit.contains(&empty));
        assert!(!unit.add_rectangle(&empty));
    }

    #[test]
    fn reaches_the_ends_of_the_range() {
        let all = around(&[(i32::MIN, i32::MIN), (i32::MAX, i32::MAX)]);
        assert_eq!((all.width(), all.height()), (1 << 32, 1 << 32));
        assert!(all.contains_point(i32::MAX, i32::MIN));
        let cut = Rectangle::with_size(i32::MAX, i32::MIN, 9, u32::MAX);
        assert_eq!(figures(cut), (i32::MAX, i32::MIN, i32::MAX, i32::MAX - 1, 1, (1 << 32) - 1));
    }
}
