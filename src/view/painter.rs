//! Turns scenes into pixels, redrawing only what changed.

use std::collections::HashMap;
use std::rc::Rc;

use super::boards::Figure;
use super::damage;
use super::raster::{Canvas, Rectangle, Sprite};
use super::scene::{Mark, Scene};

/// The sprites of pieces are dropped when they would pass this many bytes.
pub const SPRITE_LIMIT: usize = 16 << 20;

pub struct Painter {
    canvas: Canvas,
    shown: Option<Rc<Scene>>,
    sprites: Sprites,
}

#[derive(Default)]
struct Sprites {
    drawn: HashMap<Figure, Sprite>,
    bytes: usize,
}

impl Default for Painter {
    fn default() -> Self {
        Self { canvas: Canvas::new(0, 0), shown: None, sprites: Sprites::default() }
    }
}

impl Painter {
    /// Brings the canvas up to the scene, redrawing only what changed.
    pub fn paint(&mut self, scene: Rc<Scene>) {
        if (scene.width, scene.height) != (self.canvas.width(), self.canvas.height()) {
            self.canvas = Canvas::new(scene.width, scene.height);
            self.forget();
        }
        let boxes = match &self.shown {
            Some(shown) if Rc::ptr_eq(shown, &scene) => Vec::new(),
            Some(shown) => damage::between(&shown.items, &scene.items),
            None => vec![self.canvas.bounds()],
        };
        for &clip in &boxes {
            draw(&mut self.canvas, &scene, clip, &mut self.sprites);
        }
        self.shown = Some(scene);
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn sprite_bytes(&self) -> usize {
        self.sprites.bytes
    }
}

fn draw(canvas: &mut Canvas, scene: &Scene, clip: Rectangle, sprites: &mut Sprites) {
    canvas.set_clip(clip);
    let touching: Vec<_> =
        scene.items.iter().filter(|item| !item.bounds.intersection(&clip).is_empty()).collect();
    let lowest_seen = touching.iter().rposition(|item| item.hides(clip)).unwrap_or(0);
    for item in &touching[lowest_seen..] {
        match &item.mark {
            Mark::Fill(shape, paint) => canvas.fill(shape, paint),
            Mark::Text { text, origin, size, color } => canvas.text(text, *origin, *size, *color),
            Mark::Figure { figure, opacity } => {
                let (x, y) = (item.bounds.min_x(), item.bounds.min_y());
                sprites.with(*figure, |sprite| canvas.blit(sprite, x, y, *opacity));
            }
        }
    }
}

impl Sprites {
    fn with(&mut self, figure: Figure, blit: impl FnOnce(&Sprite)) {
        if let Some(sprite) = self.drawn.get(&figure) {
            return blit(sprite);
        }
        let sprite = render(&figure.scene()).into_sprite();
        blit(&sprite);
        if self.bytes + sprite.bytes() > SPRITE_LIMIT {
            *self = Self::default();
        }
        if sprite.bytes() <= SPRITE_LIMIT {
            self.bytes += sprite.bytes();
            self.drawn.insert(figure, sprite);
        }
    }
}

/// A scene on a transparent canvas of its own.
pub fn render(scene: &Scene) -> Canvas {
    let mut canvas = Canvas::new(scene.width, scene.height);
    let whole = canvas.bounds();
    draw(&mut canvas, scene, whole, &mut Sprites::default());
    canvas
}

/// The canvas as red, green, blue and straight alpha bytes.
pub fn rgba(canvas: &Canvas) -> Vec<u8> {
    let straight = |pixel: &u32| match pixel.rotate_left(8).to_be_bytes() {
        plain @ [.., 0 | 255] => plain,
        [red, green, blue, alpha] => {
            let [red, green, blue] = [red, green, blue]
                .map(|it| (u32::from(it) * 255 / u32::from(alpha)).min(255) as u8);
            [red, green, blue, alpha]
        }
    };
    canvas.pixels().iter().map(straight).collect::<Vec<_>>().into_flattened()
}
