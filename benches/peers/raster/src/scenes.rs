//! What both sides draw.

pub const WIDTH: u16 = 1920;
pub const HEIGHT: u16 = 1080;
pub const STONE_RADIUS: f32 = 25.0;

pub type Position = (f32, f32);

#[derive(Clone, Copy)]
pub enum Mark {
    Circle {
        radius: f32,
    },
    Ring {
        radius: f32,
        width: f32,
    },
    Line {
        offset: Position,
        width: f32,
    },
    Square {
        side: f32,
        radius: f32,
    },
    /// A circle on whole pixels, which our side draws once and then blits, as the window does.
    Stone,
}

pub struct Scene {
    pub name: String,
    pub target: u32,
    /// Each with its position and its colour, 0xRRGGBB.
    pub marks: Vec<(Mark, Position, u32)>,
    /// Left, top, width and height.
    pub clip: Option<[u16; 4]>,
}

/// A thousand marks, evenly scattered. `mark` gets a share from 0 to 1 to vary them by.
fn scattered(name: String, mark: impl Fn(f32) -> Mark) -> Scene {
    let place = |index: u32| {
        let share = |step: f64| (f64::from(index) * step).fract() as f32;
        let at = (100.0 + share(0.754_877_67) * 1720.0, 100.0 + share(0.569_840_29) * 880.0);
        (mark(share(0.618_033_99)), at, index.wrapping_mul(0x9E37_79B9) >> 8)
    };
    Scene {
        name: format!("1,000 {name}"),
        target: 2,
        marks: (1..=1000).map(place).collect(),
        clip: None,
    }
}

fn go_frame(stone: Mark, how: &str) -> Scene {
    let point = |column: u32, row: u32| ((474 + 54 * column) as f32, (54 + 54 * row) as f32);
    let line =
        |offset, (x, y): Position| (Mark::Line { offset, width: 1.0 }, (x + 0.5, y + 0.5), 0);
    let lines =
        (0..19).flat_map(|n| [line((972.0, 0.0), point(0, n)), line((0.0, 972.0), point(n, 0))]);
    let stones = (0..361)
        .filter(|n| n * 7 % 361 < 300)
        .map(|n| (stone, point(n % 19, n / 19), if n % 2 == 0 { 0x10_1010 } else { 0xF0_F0F0 }));

    let name = format!("A Go frame: 38 lines, 300 stones, ours {how}");
    Scene { name, target: 4, marks: lines.chain(stones).collect(), clip: None }
}

pub fn all() -> Vec<Scene> {
    let circles =
        |radius| scattered(format!("circles, radius {radius}"), |_| Mark::Circle { radius });
    let slanted = |width| {
        scattered(format!("slanted lines, 200 long, width {width}"), |share| {
            let (sin, cos) = (share * std::f32::consts::TAU).sin_cos();
            Mark::Line { offset: (200.0 * cos, 200.0 * sin), width }
        })
    };
    let straight = |width| {
        scattered(format!("straight lines, 200 long, width {width}"), |share| Mark::Line {
            offset: if share < 0.5 { (200.0, 0.0) } else { (0.0, 200.0) },
            width,
        })
    };
    let clipped = "1,000 circles, radius 24, clipped to 640 by 360".into();
    vec![
        circles(8.0),
        circles(24.0),
        circles(100.0),
        scattered("rings, radius 24, width 3".into(), |_| Mark::Ring { radius: 24.0, width: 3.0 }),
        slanted(1.0),
        slanted(4.0),
        straight(1.0),
        straight(4.0),
        scattered("rounded squares, 60 wide".into(), |_| Mark::Square { side: 60.0, radius: 10.0 }),
        Scene { name: clipped, clip: Some([641, 361, 640, 360]), ..circles(24.0) },
        go_frame(Mark::Stone, "as sprites, as in the window"),
        go_frame(Mark::Circle { radius: STONE_RADIUS }, "as circles"),
    ]
}
