//! The program in real windows. `.ci/run` installs what these need, and runs them.

mod desktop;

use std::fs;
use std::time::Duration;

use kavics::view::input::Key;
use kavics::{Dice, Kind};

use self::desktop::{Desktop, Process, eventually};
use crate::program::{KAVICS, User, finish};

const BACKENDS: &[&str] =
    if cfg!(feature = "gpu") { &["softbuffer", "pixels"] } else { &["softbuffer"] };

#[test]
fn with_no_display_it_names_what_works_and_touches_no_file() {
    let user = User::new();
    for stale in [
        None,
        Some(("WAYLAND_DISPLAY", user.path("gone").into_os_string())),
        Some(("DISPLAY", "nonsense".into())),
    ] {
        let run = finish(user.command(KAVICS).args(["go", "c3"]).envs(stale.clone()), b"");
        // A machine with no X libraries hears about those first.
        let has_no_x = stale.is_some() && run.errors.contains("which is not installed");
        run.fails(
            1,
            if has_no_x {
                "in the package"
            } else {
                "no display to open a window on. These work without one: kavics console"
            },
        );
    }
    assert!(!user.path("data").exists());
}

#[test]
#[cfg(not(feature = "gpu"))]
fn without_the_feature_the_flag_says_how_to_get_pixels() {
    User::new().run("--backend pixels").fails(1, "--features gpu");
}

#[test]
#[ignore = "needs Xvfb"]
fn play_save_quit_start_load_and_play_on() {
    for backend in BACKENDS {
        let desktop = Desktop::new();
        let window = desktop.open(&format!("go size=5 --backend {backend}"));
        window.await_picture_of("go size=5");
        window.click("go size=5", "c3 d3");
        window.await_picture_of("go size=5 c3 d3");
        window.keys("ctrl+s");
        desktop.tool("xdotool type 'My game'");
        window.keys("Return");
        window.click("go size=5", "a1");
        window.quit().ok();

        let window = desktop.open(&format!("--backend {backend}"));
        window.await_picture_of("go size=5 c3 d3 a1");
        window.keys("ctrl+o Return");
        window.click("go size=5", "e5");
        desktop.await_moves("c3 d3 e5");
        assert_eq!(desktop.user.recent()[0].title, "My game");
        assert_eq!(
            desktop.tool(&format!("xdotool getwindowname {}", window.id)),
            "Capture Go – Kavics\n"
        );
        window.quit().ok();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn every_game_is_played_by_mouse_and_then_to_its_end_by_keyboard() {
    for kind in Kind::ALL {
        let desktop = Desktop::new();
        let window = desktop.open(&format!("{kind} --seed 1"));
        let (mut twin, mut dice) = (window.twin(kind.into()), Dice::new(1));
        for _ in 0..4 {
            let made = twin.referee().whole_match().history.game().random_move(&mut dice).unwrap();
            twin.make(&made.to_string());
        }
        window.copy_clicks(&twin);
        desktop.await_moves(&twin.moves());

        let mut keys = String::new();
        while !twin.referee().is_finished() {
            twin.press(Key::Enter);
            keys += "Return ";
        }
        window.keys(&keys);
        desktop.await_moves(&twin.moves());
        window.quit().ok();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn sixty_quick_resizes_one_pixel_and_minimising_do_no_harm() {
    for backend in BACKENDS {
        let desktop = Desktop::new();
        let window = desktop.open(&format!("go size=9 --backend {backend}"));
        let resize = |step: u32| {
            format!(
                "windowsize {} {} {} sleep 0.01",
                window.id,
                300 + step * 137 % 1200,
                200 + step * 89 % 700
            )
        };
        desktop.tool(&format!("xdotool {}", (0..60).map(resize).collect::<Vec<_>>().join(" ")));
        window.resize(1, 1);
        window.resize(900, 600);
        desktop.tool(&format!(
            "xdotool windowminimize --sync {0} windowactivate --sync {0}",
            window.id
        ));
        window.await_picture_of("go size=9");
        window.click("go size=9", "e5");
        window.await_picture_of("go size=9 e5");
        window.quit().ok();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn shortcuts_work_on_hungarian_and_russian_layouts() {
    // X key codes: 29 is Y on an English keyboard and 52 is Z; 39 is S, and 24 is Q.
    for (layout, undo, redo) in [("hu", 29, 52), ("ru", 52, 29)] {
        let desktop = Desktop::new();
        // The first faked key would put the server's own layout back.
        desktop.tool(&format!("xdotool key Shift_L && setxkbmap {layout}"));
        let window = desktop.open("go size=5 c3 d3");
        window.keys(&format!("ctrl+{undo}"));
        desktop.await_moves("c3");
        window.keys(&format!("ctrl+{redo}"));
        desktop.await_moves("c3 d3");
        window.keys("ctrl+39 34 Return");
        let title = if layout == "hu" { "ő" } else { "х" };
        eventually(title, || (desktop.user.recent()[0].title == title).then_some(()));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_size_follows_the_board_and_the_scale_within_the_screen() {
    let desktop = Desktop::new();
    let window = desktop.open("go size=5");
    let small = window.size();
    desktop.tool("printf 'go size=19 k10' | xclip -selection clipboard >/dev/null 2>&1");
    window.keys("ctrl+v");
    eventually("a larger window", || (window.size().1 > small.1).then_some(()));
    window.keys("ctrl+c F11");
    eventually("the full screen", || (window.size() == (1600, 1000)).then_some(()));
    assert!(desktop.tool("xclip -o -selection clipboard").ends_with("\nk10\n"));
    window.quit().ok();

    for (scale, size) in [("1.5", (small.0 * 3 / 2, small.1 * 3 / 2)), ("3", (1552, 736))] {
        let window = desktop.open_with(
            desktop.command(KAVICS).args(["go", "size=5"]).env("WINIT_X11_SCALE_FACTOR", scale),
        );
        assert!(
            window.size().0.abs_diff(size.0) <= 1 && window.size().1.abs_diff(size.1) <= 1,
            "{:?}",
            window.size()
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn at_rest_no_thread_wakes() {
    let desktop = Desktop::new();
    let window = desktop.open("go size=5 --second beginner");
    window.click("go size=5", "c3");
    eventually("the reply", || {
        desktop.user.recent().first().filter(|it| it.moves.len() == 2).map(drop)
    });
    let switches = || {
        desktop.tool(&format!("grep ctxt_switches /proc/{}/task/*/status", window.process.0.id()))
    };
    eventually("a second with no wake-up", || {
        let before = switches();
        std::thread::sleep(Duration::from_secs(1));
        (switches() == before).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stale_wayland_display_gives_way_to_x11() {
    let desktop = Desktop::new();
    let window = desktop
        .open_with(desktop.command(KAVICS).arg("hunt").env("WAYLAND_DISPLAY", "wayland-gone"));
    window.await_picture_of("hunt");
    window.quit().ok();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_named_with_its_package() {
    let desktop = Desktop::new();
    for (library, package) in
        [("libxkbcommon-x11.so", "libxkbcommon-x11-0"), ("libXcursor.so", "libxcursor1")]
    {
        // An empty file early on the search path makes the library fail to load.
        fs::create_dir(desktop.user.path(package)).unwrap();
        ["", ".0", ".1"]
            .into_iter()
            .for_each(|version| desktop.user.write(&format!("{package}/{library}{version}"), ""));
        finish(desktop.command(KAVICS).env("LD_LIBRARY_PATH", desktop.user.path(package)), b"")
            .fails(1, package);
    }
}

#[test]
#[cfg(feature = "gpu")]
#[ignore = "needs Xvfb"]
fn a_failing_gpu_gives_way_to_softbuffer_with_one_line() {
    let desktop = Desktop::new();
    let mut command = desktop.command(KAVICS);
    let window = desktop
        .open_with(command.args(["hunt", "--backend", "pixels"]).env("WGPU_BACKEND", "metal"));
    window.await_picture_of("hunt");
    let run = window.quit();
    assert_eq!((run.status, run.errors.lines().count()), (Some(0), 1), "{run:?}");
    assert!(run.errors.contains("so softbuffer does"), "{run:?}");
}

#[test]
#[ignore = "needs weston"]
fn it_starts_and_draws_under_weston() {
    let desktop = Desktop::new();
    let wayland = |program| {
        let mut command = desktop.command(program);
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "private");
        command
    };
    let arguments = [
        "--backend=headless-backend.so",
        "--use-pixman",
        "--debug",
        "--socket=private",
        "--width=1400",
        "--height=1000",
    ];
    let _weston = wayland("weston").args(arguments).spawn().map(Process).unwrap();
    eventually("weston", || desktop.user.path("private").exists().then_some(()));
    let _window = wayland(KAVICS).arg("go").spawn().map(Process).unwrap();
    let count_wood = "rm -f wayland-*.png; weston-screenshooter && convert wayland-*.png -fill black +opaque '#e6c185' -format '%[fx:mean]' info:";
    eventually("the board's wood", || {
        let share: f32 = finish(wayland("sh").args(["-c", count_wood]), b"").output.parse().ok()?;
        (share > 0.1).then_some(())
    });
}
