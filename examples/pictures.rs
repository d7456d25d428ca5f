//! Draws the manual's pictures and the icon anew: `cargo run --release --example pictures`.

use std::error::Error;
use std::fs;

use kavics::app::{encode_png, picture};
use kavics::model::{History, Match, Seat};
use kavics::view::boards::Stage;
use kavics::view::interface::Appearance;
use kavics::view::raster::{Area, Canvas, Point, Shape};
use kavics::view::scene::Scene;
use kavics::view::theme::Theme;
use kavics::view::{icons, painter, phrases};
use kavics::words::Language;
use kavics::{Budget, Dice, Engine, Kind, Level, Stop, Turn};

const COLUMNS: usize = 5;
const CELL: (f32, f32) = (300.0, 324.0);

fn main() -> Result<(), Box<dyn Error>> {
    let english = |theme| Appearance { theme: Some(theme), language: Some(Language::English) };
    let chameleons =
        Match { seats: [Seat::Human, Seat::Computer(Level::Easy)], ..under_way(Kind::Chameleons) };
    let pictures: [(&str, Canvas); 4] = [
        ("docs/pictures/boards.png", painter::render(&all_boards())),
        ("docs/pictures/window.png", picture(chameleons, Some((1000, 680)), english(Theme::Light))),
        (
            "docs/pictures/dark.png",
            picture(under_way(Kind::Go), Some((1000, 680)), english(Theme::Dark)),
        ),
        ("assets/kavics.png", painter::render(&icons::logo(256))),
    ];
    for (file, canvas) in pictures {
        fs::write(file, encode_png(&canvas, png::Compression::High)?)?;
    }
    Ok(())
}

/// The middle of a game between two computer players, with the first side to move.
fn under_way(kind: Kind) -> Match {
    let mut game = Match::new(kind.into(), [Seat::Human; 2], 1);
    let (mut engine, mut dice, stop) = (Engine::default(), Dice::new(3), Stop::default());
    let mut next = |history: &History| match history.game().turn() {
        Turn::Player(_) => Some(
            engine.choose(history.game(), Budget::Level(Level::Easy), dice.roll(), &stop)?.chosen,
        ),
        _ => history.game().random_move(&mut dice),
    };
    while next(&game.history).is_some_and(|made| game.history.play(made).is_ok()) {}
    let share = match kind {
        Kind::Chameleons => 0.03,
        Kind::Awari | Kind::BlackHole => 0.25,
        Kind::Morris | Kind::Push => 0.4,
        Kind::Boxes => 0.85,
        _ => 0.7,
    };
    let positions = &game.history.positions()[..(game.history.cursor() as f32 * share) as usize];
    let first_to_move = |it: &kavics::Game| {
        it.turn() == Turn::Player(kavics::Player::First) && it.secrets().hidden == 0
    };
    game.history.seek(positions.iter().rposition(first_to_move).unwrap_or(0));
    game.history.cut();
    game
}

fn all_boards() -> Scene {
    // The two wide boards come last, and take two places each.
    let mut kinds = Kind::ALL.to_vec();
    let places = |kind| if matches!(kind, Kind::DropFour | Kind::Awari) { 2 } else { 1 };
    kinds.sort_by_key(|&kind| places(kind));
    let rows = kinds.iter().map(|&kind| places(kind)).sum::<usize>().div_ceil(COLUMNS);
    let whole = Area::new(0.0, 0.0, COLUMNS as f32 * CELL.0 + 20.0, rows as f32 * CELL.1 + 20.0);
    let (mut scene, colors, mut place) =
        (Scene::new(whole.width as u32, whole.height as u32), Theme::Light.palette(), 0);
    scene.fill(Shape::Rounded { area: whole, radius: 16.0 }, colors.background);
    for kind in kinds {
        let (x, y) =
            (10.0 + (place % COLUMNS) as f32 * CELL.0, 10.0 + (place / COLUMNS) as f32 * CELL.1);
        let room = Area::new(x, y, places(kind) as f32 * CELL.0, CELL.0).inset(14.0);
        let snapshot = under_way(kind).history.game().snapshot(None);
        Stage::new(&mut scene, Theme::Light, kind.into(), room).picture(&snapshot, &[]);
        let name = Language::English.say(&phrases::name(kind));
        scene.text_at(name, Point::new(room.centre().x, room.bottom() + 22.0), 22.0, colors.text);
        place += places(kind);
    }
    scene
}
