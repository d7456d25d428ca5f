//! Pieces in motion.

use std::f32::consts::PI;

use super::stage::{Pose, Stage, screen_way};
use super::{Entrance, Exit, awari, robots};
use crate::model::{Effect, Piece, Site};
use crate::view::animator::Moment;
use crate::view::raster::Point;

fn ease(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// The site whose piece an effect takes over the drawing of.
fn source(effect: Effect) -> Option<Site> {
    match effect {
        Effect::Remove(site) | Effect::Change(site, _) => Some(site),
        Effect::Slide(from, _) | Effect::Fall(from, _) => Some(Site::Cell(from)),
        Effect::Carry { from, .. } => Some(from),
        _ => None,
    }
}

impl Stage<'_> {
    /// Draws the pieces at one instant of a move.
    pub fn act(&mut self, Moment { shown, effects, progress, .. }: Moment<'_>) {
        self.pieces(shown, |site| !effects.iter().any(|&effect| source(effect) == Some(site)));
        // A jumping piece is reported before the one under it, and must be drawn after it.
        for &effect in effects.iter().rev() {
            let standing = source(effect).and_then(|site| Some((site, *shown.pieces.get(&site)?)));
            match (effect, standing) {
                (Effect::Put(site, piece), _) => self.enter(site, piece, progress),
                (Effect::Shot { .. } | Effect::Punch { .. }, _) => {
                    robots::strike(self, effect, (progress * PI).sin().sqrt());
                }
                (_, Some((site, piece))) => self.alter(effect, site, piece, progress),
                _ => {}
            }
        }
    }

    fn enter(&mut self, site: Site, piece: Piece, progress: f32) {
        let (rest, eased) = (self.pose(site), ease(progress));
        let pose = match self.style.entrance {
            Entrance::Settle => Pose { scale: 1.25 - 0.25 * eased, opacity: eased.sqrt(), ..rest },
            Entrance::Grow => Pose { scale: 0.3 + 0.7 * eased, opacity: eased.sqrt(), ..rest },
            Entrance::Drop => {
                let top = Point::new(rest.at.x, self.cells.y + self.step * 0.3);
                Pose { at: top.lerp(rest.at, progress * progress), ..rest }
            }
        };
        self.look.piece(self, site, piece, pose);
    }

    fn alter(&mut self, effect: Effect, site: Site, piece: Piece, progress: f32) {
        let (rest, eased, look) = (self.pose(site), ease(progress), self.look);
        let pose = match (effect, piece) {
            (Effect::Slide(_, to), _) => Pose { at: rest.at.lerp(self.at(to), eased), ..rest },
            (Effect::Fall(_, way), _) => Pose {
                at: rest.at + screen_way(way) * (self.step * eased * 0.9),
                scale: 1.0 - 0.4 * eased * eased,
                opacity: 1.0 - eased.powi(3),
                ..rest
            },
            (Effect::Change(_, Piece::Robot(_, facing)), Piece::Robot(_, faced)) => {
                Pose { turn: eased * if faced.turned(1) == facing { -90.0 } else { 90.0 }, ..rest }
            }
            (Effect::Change(_, new), _) => {
                look.piece(self, site, new, Pose { opacity: eased.sqrt(), ..rest });
                Pose { opacity: 1.0 - eased, ..rest }
            }
            (Effect::Carry { to, stones, .. }, Piece::Stones(held)) => {
                look.piece(self, site, Piece::Stones(held.saturating_sub(stones)), rest);
                let lift = Point::new(0.0, -0.3 * self.step * (progress * PI).sin());
                let at = rest.at.lerp(self.centre(to), eased) + lift;
                return awari::heap(self, stones, Pose { at, ..rest });
            }
            _ => match self.style.exit {
                Exit::Shrink => Pose { scale: 1.0 - 0.5 * eased, opacity: 1.0 - eased, ..rest },
                Exit::Fade => Pose {
                    scale: 1.0 + 0.25 * (progress * PI).sin(),
                    opacity: 1.0 - 0.8 * eased,
                    ..rest
                },
                Exit::Spiral => Pose {
                    at: rest.at
                        + Point::polar(
                            0.2 * self.step * (progress * PI).sin(),
                            progress * 3.0 * PI,
                        ),
                    scale: 1.0 - eased,
                    turn: 620.0 * progress,
                    ..rest
                },
            },
        };
        look.piece(self, site, piece, pose);
    }
}
