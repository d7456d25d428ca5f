use super::enclosure::{SIDES, pip};
use super::look::{Entrance, Look, Style};
use super::stage::{Pose, Stage};
use crate::model::{Direction, Piece, Player, Site, Snapshot};
use crate::view::pen::Pen;
use crate::view::picker::Spot;
use crate::view::raster::{Area, Color, Shape};
use crate::view::theme::Theme;

pub struct Boxes;

impl Look for Boxes {
    fn style(&self) -> Style {
        let before = "boxes size=4 a1-b1 a1-a2 a2-b2 b1-b2 c3-d3 c3-c4 b3-c3 b2-b3 d1-d2 c2-c3";
        let style = Style::new(0xfffcf3, 0x272b33, (before, "b2-c2"));
        Style { margin: (-0.1, -0.1), reach: 0.4, entrance: Entrance::Grow, ..style }
    }

    fn ground(&self, stage: &mut Stage<'_>, _: &Snapshot) {
        stage.grid(stage.cells.inset(stage.step / 2.0), stage.ink(0.1));
    }

    fn figure(&self, mut pen: Pen<'_>, piece: Piece, _: Theme) {
        let Some(owner) = piece.owner() else { return };
        pen.tile((0.0, 0.0), (0.78, 0.78), 0.08, SIDES[owner].alpha(0.28));
        pip(&mut pen, owner, (0.0, 0.0), 0.19, SIDES[owner]);
    }

    fn piece(&self, stage: &mut Stage<'_>, site: Site, piece: Piece, pose: Pose) {
        let (Site::Line(start, end), Some(owner)) = (site, piece.owner()) else {
            return stage.figure(piece, pose);
        };
        let length = stage.step * 0.9 * pose.scale;
        let mut bar = |width: f32, color: Color| {
            let width = (stage.step * width / 2.0).round().max(0.5) * 2.0;
            let (across, down) =
                if start.row == end.row { (length, width) } else { (width, length) };
            let area = Area::around(pose.at.round(), across, down).round();
            stage.scene.fill(Shape::Rounded { area, radius: 0.0 }, color.alpha(pose.opacity));
        };
        bar(0.1, SIDES[owner]);
        // The second side draws double lines.
        if owner == Player::Second {
            bar(0.025, Color::rgb(0xffe9cf));
        }
    }

    fn overlay(&self, stage: &mut Stage<'_>, _: &Snapshot) {
        let ink = stage.ink(0.8);
        for dot in stage.board.cells() {
            stage.pen(stage.at(dot)).circle((0.0, 0.0), 0.09, ink);
        }
    }

    fn spots(&self, snapshot: &Snapshot) -> Vec<Spot> {
        let board = snapshot.setup.board();
        let lines = board
            .cells()
            .flat_map(|dot| [Direction::Right, Direction::Up].map(|way| (dot, dot.step(way))));
        lines
            .filter(|&(_, end)| board.contains(end))
            .map(|(start, end)| Spot::Line(start, end))
            .collect()
    }
}
