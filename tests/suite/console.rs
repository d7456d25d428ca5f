//! The console, through a pipe.

use kavics::model::History;
use kavics::view::phrases;
use kavics::{Dice, Game, Kind, Player, Setup, Site, Turn};

use crate::contract::{every_setup, random_game};
use crate::program::{User, assert_says};

fn play(lines: &str, words: &str) -> String {
    User::new().pipe(lines.replace('|', "\n"), &format!("console {words}")).ok()
}

/// A position as a pipe gets it.
pub fn picture(game: &Game) -> String {
    format!("{game}\n")
}

#[test]
fn every_game_plays_to_its_result() {
    for &kind in Kind::ALL {
        let size = kind.spec().sizes.map(|sizes| sizes.offered[0]);
        let setup = Setup::new(kind, kavics::Options { size, ..Default::default() }).unwrap();
        let (mut game, mut lines) = (Game::new(setup), String::new());
        let mut dice = Dice::new(2);
        for number in 0.. {
            let by_chance = game.turn() == Turn::Chance;
            let dice = if by_chance { &mut Dice::for_move(9, number) } else { &mut dice };
            let Some(chosen) = game.random_move(dice) else { break };
            lines.extend((!by_chance).then(|| format!("{chosen}|")));
            game.play(chosen).unwrap();
        }
        let printed = play(&lines, &format!("{setup} --seed 9"));
        assert!(printed.ends_with(&picture(&game)) && !printed.contains("Not played"), "{printed}");
        assert!(printed.ends_with(&format!("{}\n", phrases::status(kind, game.turn()))));
    }
}

#[test]
fn a_board_changes_with_its_pieces_on_every_size() {
    let only_board = |game: &Game| picture(game).split("\n\n").next().unwrap().to_owned();
    for (setup, seed) in every_setup().into_iter().zip(0..) {
        let mut history = History::new(setup);
        random_game(setup, seed, |_, chosen, _| assert!(history.play(chosen).is_ok()));
        let last = history.cursor() - 1;
        let [before, after] = [last, last + 1].map(|at| &history.positions()[at]);
        let pieces = |game: &Game| game.snapshot(None).pieces;
        let board = only_board(after);
        assert!(pieces(before) == pieces(after) || only_board(before) != board, "{board}");
        assert!(board.lines().all(|line| line.chars().count() < 80), "{board}");
    }
}

#[test]
fn each_piece_stands_by_its_coordinates() {
    for &kind in Kind::ALL.iter().filter(|&&kind| kind != Kind::Awari) {
        let game = random_game(kind.into(), 4, |_, _, _| ());
        let picture = picture(&game);
        let lines: Vec<_> = picture.split("\n\n").next().unwrap().lines().collect();
        let mut signs = [Vec::new(), Vec::new()];
        for (site, piece) in game.snapshot(None).pieces {
            let Site::Cell(cell) = site else { continue };
            let x = lines[lines.len() - 1].find(kavics::Cell::letter(cell.column)).unwrap();
            let row = lines.iter().find(|line| line.starts_with(&format!("{:2} ", cell.row + 1)));
            let sign = row.unwrap().chars().nth(x).unwrap().to_ascii_uppercase();
            signs[piece.owner().unwrap()].push(sign);
        }
        signs.iter_mut().for_each(Vec::dedup);
        for player in Player::BOTH {
            assert!(signs[player].len() <= 1 && !signs[player].contains(&' '), "{picture}");
        }
        assert!(signs[0].is_empty() || signs[0] != signs[1], "{picture}");
    }
}

#[test]
fn results_are_announced() {
    assert!(play("a1|b1|a2|b2|a3", "tic-tac-toe").ends_with("X wins\n"));
    assert!(play("b2 a1 a2 c2 b1 b3 c1 a3 c3", "tic-tac-toe").ends_with("Draw\n"));
    assert!(play("a1 b1 a2 b2 a3", "tic-tac-toe --language hu").ends_with("X nyert\n"));
}

#[test]
fn a_bad_line_gets_its_reason_and_the_same_player_is_asked_again() {
    let printed = play("b2|b2|d4|a1-a2|a1 zz|udno|undo 3||# note| A1\r", "tic-tac-toe");
    let reasons = ["is taken", "off the board", "no such move", "not a move", "mean \"undo\""];
    assert_says(&printed, &reasons.map(|reason| [reason, "O to move"]).concat());
    assert_says(&printed, &["takes nothing after it", "O: a1"]);
    assert_eq!(printed.matches("O: ").count(), 1);
    let garbage = User::new().pipe(b"\xef\xbb\xbfb2\n\xff\x00\xfe\nc3", "console tic-tac-toe").ok();
    assert_says(&garbage, &["X: b2", "not a move", "O: c3"]);
}

#[test]
fn commands_do_what_help_says() {
    let lines =
        "help|rules|undo|moves|b1|undo|redo|redo|record|hint|new|new go size=3 b2|new og|QUIT|a1";
    let printed = play(lines, "tic-tac-toe a1 a2");
    let parts = [
        "list the legal moves",
        "Three in a line win",
        "O to move",
        "a2 a3 b1 b2 b3 c1 c2 c3\n",
        "O: b1",
        "O to move",
        "X to move",
        "nothing to redo",
        "tic-tac-toe\na1 b1\n",
        "Hint: ",
        "Tic-tac-toe (",
        "Capture Go (go size=3 rounds=4)",
        "White to move",
    ];
    assert_says(&printed, &parts);
    assert!(printed.ends_with("did you mean \"go\"?\n"), "{printed}");
}

#[test]
fn every_game_has_its_rules_in_both_languages() {
    let lines: String = Kind::ALL.iter().map(|kind| format!("new {kind}|rules|help|")).collect();
    for language in ["en", "hu"] {
        let printed = play(&lines, &format!("go --language {language}"));
        // A missing message shows as its key, and a missing argument in braces.
        for leftover in ["console-", "rules-", "twist-", "notation-", "{"] {
            assert!(!printed.contains(leftover), "{leftover} in {printed}");
        }
    }
}

#[test]
fn the_computer_takes_any_seat() {
    let answered = play("a2|undo|record", "tic-tac-toe a1 b2 --second hard");
    assert_says(&answered, &["X: a2", "O: a3", "tic-tac-toe\na1 b2\n"]);
    let seated = play("first nobody|first hard", "tic-tac-toe a1 b1 a2 b2");
    assert_says(&seated, &["A seat is one of", "X: a3", "X wins"]);
    let alone = "tic-tac-toe --first easy --second easy --seed 3";
    assert_eq!(play("", alone), play("", alone));
    assert!(!play("", alone).ends_with("to move\n"));
    let held = play("undo|undo||", alone);
    assert_says(
        &held,
        &["The computer waits", "The computer waits", play("", alone).lines().last().unwrap()],
    );
}

#[test]
fn programs_show_only_once_they_have_run() {
    let sealed = "punch back|punhc|back back punch punch|ready|board|record|undo|redo|";
    let printed = play(sealed, "robots");
    assert_says(&printed, &["not a move", "already has five", "Hand over to Teal", "secret"]);
    // The notation's own list is the same for everybody.
    let notation = kavics::words::Message::of("notation", Kind::Robots).to_string();
    let printed = printed.replace(&notation, "");
    assert!(!printed.contains("pun") && !printed.contains("back"), "{printed}");
    let printed = play(&format!("{sealed}left left left left left ready"), "robots");
    let programs = "Pink: punch back back back punch\nTeal: left left left left left\n";
    assert_says(&printed, &[programs, "Hand over to Pink"]);
}

#[test]
fn files_are_saved_and_loaded_by_name() {
    let user = User::new();
    user.write("bad.kavics", b"\x89KV\0\x01");
    let lines = "c3\nsave a.kavics\nsave \"my game.txt\"\nd3\nsave a.kavics\nsave no/a.txt\n\
        load bad.kavics\nload gone.txt\nrecord\nload a.kavics\nrecord\nb2\nsave! a.kavics";
    let parts = [
        "Saved as \"a.kavics\"",
        "Saved as \"my game.txt\"",
        "already exists",
        "its folder does not exist",
        "the save is damaged",
        "no such file",
        "\nc3 d3\n",
        "\nc3\n",
    ];
    assert_says(&user.pipe(lines, "console go").ok(), &parts);
    assert_eq!(user.read("my game.txt"), b"go size=9 rounds=40\nc3\n");
    assert_says(&user.run("show a.kavics").ok(), &["Move 2: b2"]);
}

#[cfg(target_os = "linux")]
#[test]
fn titles_name_saves_in_the_data_folder_and_a_pipe_leaves_no_autosave() {
    let user = User::new();
    let lines = "load\nc3\nsave\nsave\nsave ../Ödön\nd3\nsave ../Ödön\nsave! ../Ödön";
    let parts =
        ["no saves", "\"Capture Go\"", "\"Capture Go (2)\"", "Ödön\".", "exists", "Ödön\"."];
    assert_says(&user.pipe(lines, "console go").ok(), &parts);
    assert_eq!(user.recent(), []);
    assert_eq!(std::fs::read_dir(user.path("data/kavics")).unwrap().count(), 3);
    user.write("data/kavics/broken.kavics", "?");
    let lines = "load\nload 4\nload 5\nload 3\nrecord\nload ../Ödön\nrecord";
    let parts = [
        "broken: the save is damaged",
        "\"../Ödön\": Capture Go, move 2, Black to move",
        "Not opened: the save is damaged",
        "no save or file has that name",
        "\nc3\n",
        "\nc3 d3\n",
    ];
    assert_says(&user.pipe(lines, "console hunt").ok(), &parts);
}
