//! Times one side on every scene, and prints the side, the scene, its target and the milliseconds.
//!
//! A timed frame is 1920 by 1080, on one thread, and includes filling the background.

#[cfg(feature = "ours")]
mod ours;
#[cfg(feature = "peer")]
mod peer;
mod scenes;

use std::process::ExitCode;

use cpu_time::ThreadTime;
use scenes::Scene;

fn main() -> ExitCode {
    let side = std::env::args().nth(1).unwrap_or_default();
    let time: fn(&Scene) -> f64 = match side.as_str() {
        #[cfg(feature = "ours")]
        "ours" => ours::time,
        #[cfg(feature = "peer")]
        "peer" => peer::time,
        _ => {
            eprintln!("Give `ours` or `peer`, and build with the feature of that name.");
            return ExitCode::FAILURE;
        }
    };
    let filter = std::env::args().nth(2).unwrap_or_default();
    for scene in scenes::all().into_iter().filter(|scene| scene.name.contains(&filter)) {
        println!("{side}\t{}\t{}\t{}", scene.name, scene.target, time(&scene));
    }
    ExitCode::SUCCESS
}

/// In the thread's own CPU time, since a busy machine interrupts the slower side more often.
fn best_milliseconds(mut frame: impl FnMut()) -> f64 {
    let time = |_| {
        let start = ThreadTime::now();
        frame();
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..15).map(time).fold(f64::INFINITY, f64::min)
}
