//! The commands, through the real binary.

use std::fs;

use kavics::{Game, Kind};
use serde_json::{Value, json};

use crate::program::{User, assert_says};

const SEALED: &str = "robots punch punch back back punch ready back";

fn sorted(moves: &Value) -> Vec<String> {
    let mut moves: Vec<String> = serde_json::from_value(moves.clone()).unwrap();
    moves.sort();
    moves
}

#[test]
fn show_prints_the_corner_cases_as_json() {
    let user = User::new();
    for line in include_str!("../data/cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let shown = user.run(&format!("show --json {}", case["record"].as_str().unwrap())).json();
        assert_eq!(sorted(&shown["legal"]), sorted(&case["legal"]), "{case}");
        for field in ["turn", "score", "result"] {
            assert_eq!(shown.get(field), Some(&case[field]), "{case}");
        }
    }
}

#[test]
fn show_every_prints_the_start_and_each_move() {
    let shown = User::new().run("show tic-tac-toe --every a1 b2 --json").ok();
    let positions = shown.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let counts: Vec<_> = positions.map(|position| sorted(&position["legal"]).len()).collect();
    assert_eq!(counts, [9, 8, 7]);
}

#[test]
fn a_position_is_words_a_file_or_standard_input() {
    let user = User::new();
    let expected = user.run("show --json hunt a1-a2").json();
    user.write("go", "hunt a1-a2");
    user.write("go game.txt", "hunt a1-a2");
    user.run("export --out a.kavics hunt a1-a2").ok();
    // What a file holds counts, not what it is called.
    user.write("save.txt", user.read("a.kavics"));
    user.write("text.kavics", "hunt a1-a2");
    for name in ["./go", "go game.txt", "a.kavics", "save.txt", "text.kavics", "hunt 1.a1-a2"] {
        assert_eq!(user.run_with("", ["show", "--json", name]).json(), expected, "{name}");
    }
    assert_eq!(user.pipe("hunt a1-a2", "show --json -").json(), expected);
    assert_eq!(user.pipe(user.read("a.kavics"), "show - --json").json(), expected);
    assert_eq!(sorted(&user.run("show --json go").json()["legal"]).len(), 81);
}

#[test]
fn wrong_calls_exit_with_2_and_suggest_a_word() {
    let user = User::new();
    user.write("game.txt", "go");
    for (words, reason) in [
        ("shwo go", "\"kavics show\""),
        ("gmaes", "\"kavics games\""),
        ("moris", "did you mean \"morris\""),
        ("show tictactoe", "did you mean \"tic-tac-toe\""),
        ("show go siez=5", "did you mean \"size\""),
        ("show --jsno go", "--json"),
        ("console go --second mastr", "master"),
        ("show zzzz", "kavics games"),
        ("show game.txt c3", "takes no words"),
        ("show", "POSITION"),
        ("--first easy console go", "must stand before"),
        ("best --level easy --time 5 go", "cannot be used with"),
        ("best --level human go", "beginner"),
        ("best --time 18446744073709551615 go", "is not in"),
        ("match --first human --second easy --games 1 go", "random"),
        ("match --first easy --second easy --games 0 go", "is not in"),
        ("perft --depth 4000000000 go", "is not in"),
        ("playouts --count 99999999999999999999999 go", "too large"),
        ("show go --seed 1e9", "invalid digit"),
        ("show go size=99999999999999999999", "size must be 3 to 19"),
        ("export --out game.doc go", ".kavics"),
    ] {
        user.run(words).fails(2, reason);
    }
}

#[test]
fn other_failures_exit_with_1() {
    let user = User::new();
    user.write("bad.txt", "go\nc3 c3");
    fs::create_dir(user.path("folder")).unwrap();
    for (words, reason) in [
        ("show go c3 c3", "move 2 \"c3\": that point is taken"),
        ("show bad.txt", "bad.txt: line 2, move 2"),
        ("show gone.kavics", "gone.kavics: there is no such file"),
        ("show folder", "folder: "),
        ("show -", "no game"),
        ("best push", "chance is to move"),
        ("best go rounds=1 a1 a2", "the game is over"),
        ("solve push", "chance"),
        ("solve tricky-five", "chance"),
        ("solve robots", "secrets"),
        ("export --out no/game.txt go", "its folder does not exist"),
    ] {
        user.run(words).fails(1, reason);
    }
}

#[test]
fn no_escape_code_gets_through() {
    let user = User::new();
    let nasty = "\x1b]0;x\x07\x1b[31m\u{9b}2J";
    user.write("titled.txt", format!("Title{nasty}\ngo"));
    // With colour forced on, nothing strips what the program itself lets through.
    let run = |words: &[&str]| {
        let mut command = user.command(crate::program::KAVICS);
        let input =
            format!("{nasty}\nsave {nasty}\nload\nload {nasty}\nnew {nasty}\nload {nasty}.txt");
        let run = crate::program::finish(
            command.env("CLICOLOR_FORCE", "1").args(words),
            input.as_bytes(),
        );
        let printed = run.output + &run.errors;
        assert!(printed.contains('\u{fffd}'), "{words:?}: {printed}");
        for code in ["\x1b]", "\x07", "\x1b[31m\u{9b}", "\u{9b}"] {
            assert!(!printed.contains(code), "{words:?}: {printed:?}");
        }
    };
    run(&["show", "titled.txt"]);
    run(&["console", "titled.txt"]);
    run(&[nasty]);
    run(&["show", "go", nasty]);
    run(&["show", &format!("{nasty}.txt")]);
    run(&["show", &format!("--{nasty}")]);
    run(&["show", "go", "--seed", nasty]);
    run(&["export", "go", "--out", &format!("{nasty}/a.txt")]);
}

#[test]
fn export_writes_both_forms_and_replaces_only_by_force() {
    let user = User::new();
    user.run("export GO SIZE=5 1.C3 d3 --out a.kavics --second hard").ok();
    user.run("export --out a.txt a.kavics").ok();
    assert_eq!(user.read("a.txt"), b"go size=5 rounds=12\nc3 d3\n");
    user.run("export --out a.txt hunt").fails(1, "--force");
    assert_eq!(user.read("a.txt"), b"go size=5 rounds=12\nc3 d3\n");
    user.run("export --out a.txt --force hunt").ok();
    assert_eq!(user.read("a.txt"), b"hunt size=5\n");
    user.run("export --out b.kavics --first easy a.kavics").ok();
    assert_says(&user.run("show b.kavics").ok(), &["Black (Easy)", "White (Hard)"]);
    assert_eq!(fs::read_dir(user.path("")).unwrap().count(), 3);
}

#[test]
fn a_program_that_has_not_run_is_only_in_a_save() {
    let user = User::new();
    user.run(&format!("export --out a.kavics {SEALED}")).ok();
    let notice = user.run("export --out a.txt a.kavics");
    assert!(notice.status == Some(0) && notice.errors.contains("secret"), "{notice:?}");
    let text = String::from_utf8(user.read("a.txt")).unwrap();
    for printed in [text, user.run("show --every a.kavics").ok()] {
        assert!(printed.contains("secret"), "{printed}");
        assert!(!printed.contains("punch") && !printed.contains("back"), "{printed}");
    }
    let played_on = user.pipe("back back back back ready", "console a.kavics").ok();
    assert_says(&played_on, &["Pink: punch punch back back punch"]);
}

#[test]
fn best_gives_a_legal_move_in_every_game_and_repeats_under_a_seed() {
    let user = User::new();
    for &kind in Kind::ALL {
        let position = match kind {
            Kind::Push => "push size=3 a1 b1 c1 a3 b3 c3".to_owned(),
            _ => kind.to_string(),
        };
        let best = || user.run(&format!("best --level easy --seed 7 --json {position}")).json();
        let chosen = best();
        assert_eq!(chosen, best());
        assert!(chosen["nodes"].is_u64(), "{chosen}");
        let played = format!("{position} {}", chosen["move"].as_str().unwrap());
        assert!(played.parse::<Game>().is_ok(), "{played}");
    }
    assert_eq!(user.run("best --time 5 tic-tac-toe a1 b1 a2 b2").ok(), "a3\n");
}

#[test]
fn solve_prints_every_field() {
    let user = User::new();
    for (position, result, margin, length) in [
        ("tic-tac-toe", "draw", None, None),
        ("hunt size=3", "first", None, Some(7)),
        ("awari size=6 stones=3", "second", Some(-1), None),
    ] {
        let solved = user.run(&format!("solve --json {position}")).json();
        let found = ["result", "margin", "length"].map(|field| solved.get(field).unwrap());
        assert_eq!(json!(found), json!([result, margin, length]));
        assert!(solved["move"].is_string() && solved["nodes"].is_u64(), "{solved}");
        assert!(solved["seconds"].is_f64(), "{solved}");
    }
}

#[test]
fn match_counts_for_the_seat_whichever_side_it_has() {
    let user = User::new();
    // Whoever has X wins at once, unless it plays at random.
    let won = "match --json --first hard --second hard --games 10 tic-tac-toe a1 b1 a2 b2";
    let score = |words: &str| {
        let report = user.run(words).json();
        json!([report["first"], report["second"], report["draw"], report["score"]])
    };
    assert_eq!(score(won), json!([10, 0, 0, 1.0]));
    assert_eq!(score(&format!("{won} --swap")), json!([5, 5, 0, 0.5]));
    let random = "match --first random --second random --games 40 --seed 5 --json push size=3";
    let report = user.run(random).json();
    assert_eq!(report, user.run(random).json());
    assert!(report["first"] != 0 && report["second"] != 0, "the games do not vary: {report}");
    assert!((0.1..0.16).contains(&report["margin"].as_f64().unwrap()), "{report}");
}

#[test]
fn perft_and_playouts_count() {
    let user = User::new();
    for (depth, count) in [(0, "1\n"), (1, "9\n"), (9, "127872\n"), (1000, "0\n")] {
        assert_eq!(user.run(&format!("perft --depth {depth} tic-tac-toe")).ok(), count);
    }
    let report = user.run("playouts --count 5000 --seed 1 --json tic-tac-toe").json();
    let direct = Game::new(Kind::TicTacToe).playouts(5000, &mut kavics::Dice::new(1));
    let found = ["first", "second", "draw", "moves"].map(|field| report[field].as_u64().unwrap());
    assert_eq!(found, [direct.wins[0], direct.wins[1], direct.draws, direct.moves]);
}

#[test]
fn every_command_has_help_and_completions() {
    let user = User::new();
    let (help, script) = (user.run("--help").ok(), user.run("completions bash").ok());
    for name in ["console", "show", "export", "best", "solve", "match", "perft", "playouts"] {
        assert!(help.contains(name) && script.contains(name), "{name}");
        assert_says(&user.run(&format!("{name} --help")).ok(), &["Example", "kavics", name]);
    }
    let offers = script.lines().filter(|line| line.contains("opts=") && line.contains(" hunt "));
    assert_eq!(offers.count(), 9, "the window and eight commands take a game");
    let games = user.run("games").ok();
    assert_says(&games, &Kind::ALL.iter().map(Into::into).collect::<Vec<&str>>());
}

#[cfg(target_os = "linux")]
mod system {
    use std::ffi::OsStr;
    use std::io;
    use std::os::unix::ffi::OsStrExt;

    use super::*;
    use crate::program::{KAVICS, finish};

    #[test]
    fn arguments_need_not_be_utf_8() {
        let user = User::new();
        let run = |words: &[&[u8]]| user.run_with("", words.iter().map(|it| OsStr::from_bytes(it)));
        run(&[b"export", b"--out", b"\xe9.txt", b"hunt"]).ok();
        assert!(run(&[b"show", b"\xe9.txt"]).ok().starts_with("Hunt"));
        run(&[b"\xff\xfe\xfd"]).fails(2, "no such game");
        run(&[b"show", b"go", b"\xff"]).fails(1, "not a move");
        run(&[b"show", b"go", b"--seed", b"\xff"]).fails(2, "invalid");
    }

    #[test]
    fn a_closed_pipe_ends_quietly_and_a_full_disk_does_not() {
        let user = User::new();
        for words in ["games", "show --json go", "console go", "completions zsh", "--help"] {
            let (_, closed) = io::pipe().unwrap();
            finish(user.command(KAVICS).args(words.split(' ')).stdout(closed), b"").ok();
            user.script(&format!("\"$0\" {words} > /dev/full")).fails(1, "No space left");
        }
        assert_eq!(user.script("\"$0\" show nonsense 2> /dev/full").status, Some(2));
    }

    #[test]
    fn an_endless_file_is_refused_under_a_memory_cap() {
        let user = User::new();
        for words in ["show /dev/zero", "show /dev/urandom", "show - < /dev/zero"] {
            user.script(&format!("ulimit -v 65536; \"$0\" {words}")).fails(1, "over 1 MiB");
        }
        let endless_line = "ulimit -v 65536; \"$0\" console go < /dev/zero > /dev/null";
        user.script(endless_line).fails(1, "over 1 MiB");
    }

    #[test]
    fn an_export_that_fails_midway_keeps_the_earlier_file() {
        let user = User::new();
        user.write("a.txt", "hunt");
        let no_room = "trap '' XFSZ; ulimit -f 0; \"$0\" export --force --out a.txt go";
        user.script(no_room).fails(1, "a.txt: File too large");
        assert_eq!(user.read("a.txt"), b"hunt");
        assert_eq!(fs::read_dir(user.path("")).unwrap().count(), 1);
    }

    #[test]
    #[ignore = "mounts a file system, for which it needs unshare and user namespaces"]
    fn a_full_or_read_only_disk_is_named_and_play_goes_on() {
        let user = User::new();
        user.write(
            "steps",
            "mkdir data; mount -t tmpfs -o size=16k none data
            \"$1\" export --out data/a.txt hunt
            cat /dev/zero > data/filler 2> /dev/null
            for trouble in full read-only; do
                \"$1\" export --force --out data/a.txt go
                printf 'save\\nb2\\n' | \"$1\" console tic-tac-toe
                cat data/a.txt
                mount -o remount,bind,ro data
            done",
        );
        let printed = user.script("unshare -rm sh steps \"$0\" 2>&1").ok();
        let told = |cause| ["a.txt: ", cause, "Not saved: ", cause, "X: b2", "hunt size=5"];
        assert_says(&printed, &[told("the disk is full"), told("the disk is read-only")].concat());
    }
}

#[test]
fn a_picture_has_the_size_and_the_theme_asked_for_and_shows_no_secret() {
    let user = User::new();
    let picture = |words: &str| {
        user.run(&format!("export --force --out game.png --pixels 720x481 {words}")).ok();
        user.read("game.png")
    };
    let light = picture("robots fire fire");
    let size = png::Decoder::new(std::io::Cursor::new(&light)).read_info().unwrap().info().size();
    assert_eq!(size, (720, 481));
    assert!(
        light == picture("robots back left") && light != picture("robots back left --theme dark")
    );
    user.run("export --out game.png go").fails(1, "--force replaces it");
    user.run("export --out wide.png --pixels 9000x9 go").fails(2, "from 1 to 8192");
}
