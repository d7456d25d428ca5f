//! The import rules of the three layers, checked on the source.

use std::fs;
use std::path::{Path, PathBuf};

/// A folder under src, and words that no code in it may use.
const RULES: &[(&str, &[&str])] = &[
    ("words", &["model", "view", "persistence", "app", "cli"]),
    ("persistence", &["model", "view", "app", "cli"]),
    ("persistence", GRAPHICS),
    ("model", &["view", "app", "cli"]),
    ("model", GRAPHICS),
    ("model", &["fs", "Path", "PathBuf", "File", "FileStore", "write_atomically"]),
    ("view", &["persistence", "app", "cli", "fs", "File"]),
    ("view/raster", &["model", "words", "Kind", "Scene"]),
    ("view/boards", WINDOW_SYSTEM),
    ("view/screens", WINDOW_SYSTEM),
    ("view/interface", WINDOW_SYSTEM),
    ("view/console", WINDOW_SYSTEM),
];
const WINDOW_SYSTEM: &[&str] = &["winit", "softbuffer", "arboard"];
const GRAPHICS: &[&str] = &["winit", "softbuffer", "pixels", "font8x8", "png", "Rectangle"];

/// The forbidden names in a file: types anywhere, and modules where they stand in a path or an
/// import.
fn violations(file: &Path, source: &str) -> Vec<&'static str> {
    let code: Vec<_> = source.lines().filter_map(|line| line.split("//").next()).collect();
    let code = code.join(" ");
    let mut used: Vec<&str> = Vec::new();
    for statement in code.split(';') {
        let is_import = words(statement).any(|word| word == "use");
        let in_path = |word: &str| statement.contains(&format!("{word}::"));
        used.extend(
            words(statement)
                .filter(|word| is_import || in_path(word) || word.starts_with(char::is_uppercase)),
        );
    }
    let rules = RULES.iter().filter(|(folder, _)| file.starts_with(folder));
    rules.flat_map(|(_, names)| *names).copied().filter(|name| used.contains(name)).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|sign: char| !sign.is_alphanumeric() && sign != '_')
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn each_layer_uses_only_what_it_may() {
    assert!(RULES.iter().all(|(folder, _)| Path::new("src").join(folder).is_dir()));
    for file in files_under("src".as_ref()) {
        let found =
            violations(file.strip_prefix("src").unwrap(), &fs::read_to_string(&file).unwrap());
        assert_eq!(found, [""; 0], "{}", file.display());
    }
}

#[test]
fn planted_violations_are_found() {
    for (file, source, name) in [
        ("model/game.rs", "use crate::view::scene::Scene;", "view"),
        ("model/game.rs", "use crate::{\n    words,\n    view,\n};", "view"),
        ("model/games/go.rs", "fn name() -> std::path::PathBuf { name }", "PathBuf"),
        ("model/game.rs", "fn size(window: &winit::window::Window) {}", "winit"),
        (
            "view/screens/saves.rs",
            "let store = super::super::super::persistence::open();",
            "persistence",
        ),
        ("view/raster/canvas.rs", "use crate::model as games;", "model"),
        ("persistence/record.rs", "pub struct Record(crate::model::Game);", "model"),
    ] {
        assert_eq!(violations(file.as_ref(), source), [name], "{source}");
    }
    assert_eq!(violations("model/game.rs".as_ref(), "// use crate::view;\nlet view = 1;"), [""; 0]);
}
