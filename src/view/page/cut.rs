use crate::view::raster::Area;

/// Layout by cutting strips off an area, which keeps what is left.
pub trait Cut: Sized {
    /// Takes a strip off the top, and a gap after it.
    fn cut_top(&mut self, height: f32, gap: f32) -> Area;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Area;
    fn cut_left(&mut self, width: f32, gap: f32) -> Area;
    fn cut_right(&mut self, width: f32, gap: f32) -> Area;
    /// Equal parts side by side.
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Area>;
    /// Equal parts from the top down.
    fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Area>;
    /// The middle, at most that large.
    fn middle(self, width: f32, height: f32) -> Area;
}

impl Cut for Area {
    fn cut_top(&mut self, height: f32, gap: f32) -> Area {
        let strip = Area { height, ..*self };
        (self.y, self.height) = (self.y + height + gap, self.height - height - gap);
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Area {
        let strip = Area { y: self.bottom() - height, height, ..*self };
        self.height -= height + gap;
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Area {
        let strip = Area { width, ..*self };
        (self.x, self.width) = (self.x + width + gap, self.width - width - gap);
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Area {
        let strip = Area { x: self.right() - width, width, ..*self };
        self.width -= width + gap;
        strip
    }

    fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Area> {
        let width = (self.width + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_left(width, gap))
    }

    fn rows(mut self, count: usize, gap: f32) -> impl Iterator<Item = Area> {
        let height = (self.height + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_top(height, gap))
    }

    fn middle(self, width: f32, height: f32) -> Area {
        Area::around(self.centre(), width.min(self.width), height.min(self.height))
    }
}
