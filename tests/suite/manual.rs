//! Runs the manual's examples: each `$` line of a `console` block that calls `kavics`.
//!
//! The lines below it are what it prints, with `…` for anything. A page's examples share one
//! empty folder, and have no display.

#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::program::User;

struct Example<'a> {
    command: &'a str,
    shown: &'a str,
}

fn examples(page: &str) -> impl Iterator<Item = Example<'_>> {
    let blocks = page.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
    let entries = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    let entries = entries.map(|entry| entry.split_once('\n').unwrap_or((entry, "")));
    entries
        .filter(|(command, _)| command.split("| ").any(|part| part.starts_with("kavics")))
        .map(|(command, shown)| Example { command, shown: shown.trim_end() })
}

fn fits(printed: &str, shown: &str) -> bool {
    let Some((start, later)) = shown.split_once('…') else { return printed == shown };
    printed.strip_prefix(start).is_some_and(|rest| {
        (0..=rest.len()).filter_map(|skipped| rest.get(skipped..)).any(|rest| fits(rest, later))
    })
}

#[test]
fn only_an_ellipsis_lets_an_example_differ() {
    assert!(fits("a\nb", "a\nb") && fits("a ő b c", "a…b…") && fits("ab", "a…b"));
    assert!(!fits("a\nb", "a") && !fits("a", "") && !fits("a b c", "a…b") && !fits("a", "a…a"));
}

#[test]
fn the_manual_shows_what_the_commands_print() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [root.to_owned(), root.join("docs")].map(|folder| fs::read_dir(folder).unwrap());
    let files = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in files.filter(|path| path.extension() == Some("md".as_ref())) {
        let user = User::new();
        for Example { command, shown } in examples(&fs::read_to_string(&page).unwrap()) {
            let script = format!("kavics() {{ \"$0\" \"$@\"; }}; exec 2>&1; {command}");
            let run = user.script(&script);
            let context = format!("{}:\n$ {command}\n{}", page.display(), run.output);
            assert!(fits(run.output.trim_end(), shown), "{context}");
            assert_eq!(run.status == Some(0), !shown.starts_with("error"), "{context}");
            count += 1;
        }
    }
    assert!(count >= 15, "only {count} examples were found");
}

#[test]
fn every_use_case_names_a_test_that_exists() {
    let sources =
        crate::layers::files_under("tests/suite".as_ref()).into_iter().map(fs::read_to_string);
    let sources: String = sources.map(Result::unwrap).collect();
    let page = fs::read_to_string("docs/use-cases.md").unwrap();
    let cases: Vec<_> = page.lines().filter(|line| line.starts_with("| ")).skip(1).collect();
    assert!(cases.len() > 10);
    for case in cases {
        let name = case.rsplit('`').nth(1).unwrap();
        assert!(sources.contains(&format!("#[test]\nfn {name}()")), "{case}");
    }
}
