use super::look::{Look, Style};
use super::stage::{Pose, Stage};
use crate::model::{Cell, Piece, Player, Site, Snapshot, Sowing};
use crate::view::pen::{Pen, rim};
use crate::view::raster::{Area, Color, Point, Shape};
use crate::view::theme::Theme;

pub struct Awari;

const GLASS: [u32; 5] = [0x3fb8a8, 0xf2b53a, 0xe4604e, 0x5b97ec, 0xf3ead6];
/// More stones than this would only hide each other; the number says the rest.
const MOST_DRAWN: u8 = 36;
/// How far from the middle of the board the numbers stand, in cells.
const NUMBER_LINE: f32 = 1.21;

fn number_place(stage: &Stage<'_>, site: Site) -> Point {
    let south = matches!(site, Site::Store(Player::First) | Site::Cell(Cell { row: 0, .. }));
    let offset = NUMBER_LINE * stage.step * if south { 1.0 } else { -1.0 };
    Point::new(stage.centre(site).x, stage.cells.centre().y + offset)
}

/// Draws so many stones together. A sunflower's pattern fills a bowl evenly at any count.
pub(super) fn heap(stage: &mut Stage<'_>, stones: u8, pose: Pose) {
    let drawn = stones.min(MOST_DRAWN);
    let spread = (0.3 / f32::from(drawn).sqrt()).min(0.098) * stage.step;
    for stone in (0..drawn).rev() {
        let place = f32::from(stone);
        let at = pose.at + Point::polar(spread * (place + 0.4).sqrt(), place * 2.4);
        stage.figure(
            Piece::Stones((stone + stone / 4) % GLASS.len() as u8),
            Pose { at, scale: 0.2, ..pose },
        );
    }
}

impl Look for Awari {
    fn style(&self) -> Style {
        let style = Style::new(0x8a5630, 0x6a4327, ("awari size=6 stones=3", "b1"));
        Style { surface: [0x8a5630, 0x6a4327, 0x404040], margin: (1.22, 0.5), reach: 0.62, ..style }
    }

    fn ground(&self, stage: &mut Stage<'_>, snapshot: &Snapshot) {
        let (step, surface) = (stage.step, stage.surface);
        for &site in snapshot.pieces.keys() {
            let height = if matches!(site, Site::Store(_)) { 1.9 } else { 0.88 };
            for (less, lower, color) in [
                (-0.02, 0.012, stage.ink(0.25)),
                (0.0, 0.0, surface.mix(Color::BLACK, 0.58)),
                (0.06, 0.028, surface.mix(Color::BLACK, 0.4)),
            ] {
                let centre = stage.centre(site).round() + Point::new(0.0, lower * step);
                let area = Area::around(centre, (0.88 - less) * step, (height - less) * step);
                stage.scene.fill(Shape::Rounded { area, radius: area.width / 2.0 }, color);
            }
            if let Site::Store(owner) = site {
                let end = Point::new(0.0, if owner == Player::First { 0.67 } else { -0.67 } * step);
                let pose = Pose { at: stage.centre(site) + end, scale: 0.34, ..stage.pose(site) };
                stage.figure(Piece::Plain(owner), pose);
            }
        }
        let (clockwise, color) = (snapshot.setup.sowing() == Sowing::Clockwise, stage.ink(0.45));
        for cell in stage.board.cells() {
            let leftwards = clockwise == (cell.row == 0);
            let at = number_place(stage, Site::Cell(cell));
            let mut pen = stage.pen(at).mirrored(leftwards);
            pen.stroke(&[(0.48, -0.055), (0.53, 0.0), (0.48, 0.055)], 0.028, color);
        }
    }

    fn figure(&self, mut pen: Pen<'_>, piece: Piece, _: Theme) {
        let Piece::Stones(stones) = piece else {
            // A side's emblem points to its row.
            let south = piece.owner() == Some(Player::First);
            let (down, color) = if south { (1.0, GLASS[1]) } else { (-1.0, GLASS[0]) };
            pen.ball((0.0, 0.0), 0.44, Color::rgb(color));
            let arrow = [(-0.22, -0.12 * down), (0.22, -0.12 * down), (0.0, 0.25 * down)];
            return pen.polygon(&arrow, Color::rgb(0x33200f));
        };
        // One stone, whose number chooses its colour.
        pen.glow((0.04, 0.09), 0.3, 0.52, Color::BLACK.alpha(0.4));
        let glass = Color::rgb(GLASS[usize::from(stones) % GLASS.len()]);
        pen.circle((0.0, 0.0), 0.45, rim(glass));
        pen.ball((0.0, 0.0), 0.39, glass);
        pen.circle((-0.125, -0.15), 0.08, Color::WHITE.alpha(0.75));
    }

    fn piece(&self, stage: &mut Stage<'_>, site: Site, piece: Piece, pose: Pose) {
        if let Piece::Stones(stones) = piece {
            heap(stage, stones, pose);
            let (at, size) = (number_place(stage, site), (stage.step * 0.28).round());
            stage.scene.text_at(stones.to_string().into(), at, size, Color::rgb(0xfff4e0));
        }
    }

    /// What the move would add or take, beside the number that is there.
    fn preview(&self, stage: &mut Stage<'_>, site: Site, now: Option<Piece>, piece: Piece) {
        if let (Some(Piece::Stones(before)), Piece::Stones(after)) = (now, piece) {
            let at = number_place(stage, site) + Point::new(0.38 * stage.step, 0.0);
            let color = Color::rgb(if after < before { 0x8df0de } else { 0xffe9a8 });
            stage.pen(at).tile((0.0, 0.0), (0.38, 0.26), 0.1, color);
            let change = format!("{:+}", i16::from(after) - i16::from(before));
            stage.scene.text_at(
                change.into(),
                at,
                (stage.step * 0.18).round(),
                Color::rgb(0x33200f),
            );
        }
    }
}
