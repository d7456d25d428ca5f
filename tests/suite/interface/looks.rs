//! What must hold of every screen, in each theme and language.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::time::Duration;

use kavics::app::encode_png;
use kavics::model::{Kind, Piece, Player};
use kavics::view::command::Command;
use kavics::view::input::Input;
use kavics::view::painter::{self, Painter, SPRITE_LIMIT};
use kavics::view::raster::{Area, Color, Shape, text};
use kavics::view::scene::{Item, Mark, Scene};
use kavics::view::theme::Theme;
use kavics::words::Language;
use strum::VariantArray;

use super::tour::{Tour, random_record};
use super::user::User;

fn keys(language: Language) -> BTreeSet<&'static str> {
    let lines = language.source().lines().filter(|line| line.starts_with(char::is_alphabetic));
    lines.filter_map(|line| line.split_once(" =")).map(|(key, _)| key).collect()
}

#[test]
fn both_languages_have_every_message_and_the_font_every_letter() {
    assert_eq!(keys(Language::English), keys(Language::Hungarian));
    for folder in ["locales/en", "locales/hu"] {
        let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        // The console is written in the terminal's font.
        for file in files.filter(|file| !file.ends_with("console.ftl")) {
            let missing = |&letter: &char| letter != '\n' && !text::has_glyph(letter);
            assert_eq!(
                fs::read_to_string(file).unwrap().chars().filter(missing).collect::<String>(),
                ""
            );
        }
    }
    let of_go = keys(Language::English).into_iter().filter_map(|key| key.strip_suffix("-go"));
    for family in of_go.filter(|family| *family != "score") {
        for kind in Kind::ALL {
            assert!(
                keys(Language::English).contains(&*format!("{family}-{kind}")),
                "{family}-{kind}"
            );
        }
    }
}

#[test]
fn every_text_fits_and_every_control_is_on_the_screen() {
    let sizes = [
        (720, 480, 1.0),
        (1080, 720, 1.5),
        (1440, 960, 2.0),
        (960, 640, 1.0),
        (720, 1000, 1.0),
        (3840, 2160, 2.0),
    ];
    for (size, &language) in
        sizes.into_iter().flat_map(|size| Language::VARIANTS.iter().map(move |it| (size, it)))
    {
        let window = Area::new(0.0, 0.0, size.0 as f32, size.1 as f32).pixels();
        Tour { size, language, ..Tour::SMALLEST }.walk(&mut |name, user| {
            let (scene, place) =
                (user.interface.scene(), format!("{name}, {size:?}, {language:?}"));
            assert_eq!(scene.cramped, [""; 0], "{place}");
            for control in scene.controls.iter().filter(|control| control.takes_focus) {
                assert_eq!(control.area.pixels().union(&window), window, "{place}: {control:?}");
                assert!(
                    control.area.width.min(control.area.height) >= 22.0 * size.2,
                    "{place}: {control:?}"
                );
            }
            for item in &scene.items {
                let Mark::Text { text, .. } = &item.mark else { continue };
                let is_key = text.contains('-')
                    && text.len() > 8
                    && text.chars().all(|it| it == '-' || it.is_ascii_lowercase());
                assert!(
                    !is_key && !text.contains('{') && text.chars().all(text::has_glyph),
                    "{place}: {text}"
                );
                assert_eq!(item.bounds.union(&window), window, "{place}: {text}");
            }
        });
    }
}

#[test]
fn every_text_has_a_contrast_of_four_and_a_half() {
    let is_solid = |item: &&Item| {
        matches!(item.mark, Mark::Fill(Shape::Rounded { .. }, _) | Mark::Figure { .. })
    };
    for &theme in Theme::VARIANTS {
        Tour { theme, ..Tour::SMALLEST }.walk(&mut |name, user| {
            let scene = user.interface.scene();
            let items = scene
                .items
                .iter()
                .filter(|item| !matches!(item.mark, Mark::Text { .. }))
                .cloned()
                .collect();
            let ground = painter::render(&Scene { items, ..Scene::new(scene.width, scene.height) });
            for (index, Item { bounds, mark }) in scene.items.iter().enumerate() {
                let Mark::Text { text, color, .. } = mark else { continue };
                let (x, y) =
                    ((bounds.min_x() + bounds.max_x()) / 2, (bounds.min_y() + bounds.max_y()) / 2);
                let covered = scene.items[index..]
                    .iter()
                    .filter(is_solid)
                    .any(|later| later.bounds.contains_point(x, y));
                let behind = Color::rgb(ground.pixels()[(y * scene.width as i32 + x) as usize]);
                assert!(covered || color.contrast(behind) >= 4.5, "{name}, {theme:?}: {text}");
            }
        });
    }
}

#[test]
fn the_sides_never_differ_by_colour_alone() {
    for &kind in Kind::ALL {
        let scene = User::at(kind.into()).interface.scene();
        let shapes = Player::BOTH.map(|player| {
            let emblem = scene.items.iter().find_map(|item| match item.mark {
                Mark::Figure { figure, .. } if figure.piece.owner() == Some(player) => Some(figure),
                _ => None,
            });
            let drawing =
                emblem.filter(|figure| !matches!(figure.piece, Piece::Stones(_))).unwrap().scene();
            let shape =
                |item: Item| if let Mark::Fill(shape, _) = item.mark { Some(shape) } else { None };
            drawing.items.into_iter().filter_map(shape).collect::<Vec<_>>()
        });
        assert_ne!(shapes[0], shapes[1], "{kind}");
    }
}

#[test]
fn the_picker_draws_a_game_in_progress_on_every_card() {
    let scene = User::at_picker().interface.scene();
    for &kind in Kind::ALL {
        let card = scene.control(Command::Pick(kind)).unwrap().area.pixels();
        let on_card = |item: &&Item| item.bounds.union(&card) == card;
        let is_piece =
            |item: &Item| matches!(item.mark, Mark::Figure { figure, .. } if figure.kind == kind);
        assert!(scene.items.iter().filter(on_card).any(is_piece), "{kind}");
    }
}

#[test]
fn a_partial_frame_equals_a_whole_one() {
    for &kind in Kind::ALL {
        let record = random_record(kind.into(), 6, 0.5);
        let (mut user, mut painter) = (User::at(&record), Painter::default());
        user.resize(720, 480, 1.0);
        let mut check = |user: &mut User| {
            painter.paint(user.interface.scene());
            // This makes the interface build its whole scene anew.
            user.give(Input::SystemTheme(Theme::Light));
            assert!(
                painter.canvas().pixels() == painter::render(&user.interface.scene()).pixels(),
                "{record}"
            );
        };
        for _ in 0..4 {
            let Some(made) = user.referee().whole_match().history.game().legal_moves().pop() else {
                break;
            };
            user.make(&made.to_string());
            for _ in 0..4 {
                user.wait(Duration::from_millis(50));
                check(&mut user);
            }
            for (_, at) in user.interface.scene().spots.iter().take(3) {
                user.give(Input::PointerMoved(*at));
                check(&mut user);
            }
        }
    }
}

#[test]
fn the_sprites_stay_within_their_bound_while_resizing() {
    let (mut user, mut painter) = (User::at("hunt size=3"), Painter::default());
    let (mut most, mut emptied) = (0, false);
    for side in (1400..1600).step_by(7) {
        user.resize(side + 400, side, 1.0);
        painter.paint(user.interface.scene());
        emptied |= painter.sprite_bytes() < most;
        most = most.max(painter.sprite_bytes());
    }
    assert!(emptied && most <= SPRITE_LIMIT);
}

/// `KAVICS_RENEW_PICTURES=1` writes the pictures anew, to be looked at before they are committed.
#[test]
fn screens_match_their_reference_pictures() {
    let wanted = [
        (Theme::Light, "picker-go"),
        (Theme::Dark, "choose-morris"),
        (Theme::HighContrast, "choose-robots"),
    ];
    for (theme, wanted) in wanted {
        let mut drawn = None;
        Tour { theme, ..Tour::SMALLEST }.walk(&mut |name, user| {
            drawn =
                drawn.take().or((name == wanted).then(|| painter::render(&user.interface.scene())));
        });
        let (drawn, file) =
            (drawn.unwrap(), Path::new("tests/data/pictures").join(wanted).with_extension("png"));
        if std::env::var_os("KAVICS_RENEW_PICTURES").is_some() {
            fs::write(&file, encode_png(&drawn, png::Compression::High).unwrap()).unwrap();
        }
        let mut reader =
            png::Decoder::new(BufReader::new(File::open(&file).unwrap())).read_info().unwrap();
        let mut reference = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut reference).unwrap();
        // Sines differ in their last bit between platforms.
        let drawn = painter::rgba(&drawn);
        let worst = drawn.iter().zip(&reference).map(|(ours, theirs)| ours.abs_diff(*theirs)).max();
        assert!(
            drawn.len() == reference.len() && worst <= Some(2),
            "{wanted} differs by {worst:?}"
        );
    }
}
