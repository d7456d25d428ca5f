use super::{Cut, Page};
use crate::view::command::Command;
use crate::view::raster::Area;
use crate::view::scene::ListView;

/// Where a list stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    pub top: usize,
    /// A person has scrolled it, so it no longer follows the current row.
    pub by_hand: bool,
}

impl Page {
    /// The rows of a list that fit, each with its place. A scroll bar is drawn if there are more.
    pub fn list(
        &mut self,
        mut area: Area,
        (rows, current): (usize, usize),
        (height, gap): (f32, f32),
        scroll: Scroll,
    ) -> Vec<(usize, Area)> {
        let shown = (((area.height + gap) / (height + gap)) as usize).max(1);
        let following = scroll.top.min(current).max((current + 1).saturating_sub(shown));
        let top =
            if scroll.by_hand { scroll.top } else { following }.min(rows.saturating_sub(shown));
        let view = ListView { top, shown, rows };
        self.scene.list = Some(view);
        if rows > shown {
            self.scroll_bar(area.cut_right(10.0, gap / 2.0), view);
        }
        (top..rows.min(top + shown)).map(|row| (row, area.cut_top(height, gap))).collect()
    }

    fn scroll_bar(&mut self, track: Area, ListView { top, shown, rows }: ListView) {
        const STOPS: usize = 24;
        let hidden = rows - shown;
        for (stop, area) in track.rows(STOPS, 0.0).enumerate() {
            self.control(
                area,
                Command::ScrollTo((hidden * stop + STOPS / 2 - 1) / (STOPS - 1)),
                false,
            );
        }
        let height = (track.height * shown as f32 / rows as f32).max(14.0);
        let y = track.y + (track.height - height) * top as f32 / hidden as f32;
        self.fill(Area::new(track.x + 4.0, y, 5.0, height), 2.5, self.colors.muted.alpha(0.6));
    }
}
