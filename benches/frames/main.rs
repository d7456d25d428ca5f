//! Frames at 1080p. With `--ratios` it prints their rows of the table of ratios instead.

mod work;

use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use kavics::Kind;

use self::work::Work;

fn main() {
    if std::env::args().any(|word| word == "--ratios") {
        return ratios();
    }
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("frames");
    group.sampling_mode(SamplingMode::Flat);
    group.warm_up_time(Duration::from_millis(50)).measurement_time(Duration::from_millis(250));
    let mut bench = |name: String, mut work: Work| {
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|times| (0..times).map(|_| work()).sum())
        });
    };
    bench("fill".into(), work::fill());
    bench("picker".into(), work::first_frame_of_picker());
    for &kind in Kind::ALL {
        bench(format!("whole/{kind}"), work::whole(kind));
        bench(format!("pointer/{kind}"), work::pointer(kind));
        bench(format!("slowest at 4K/{kind}"), work::slowest_at_4k(kind));
        work::slide(kind).into_iter().for_each(|work| bench(format!("slide/{kind}"), work));
    }
    for kind in [Kind::TicTacToe, Kind::Go, Kind::TrickyFive] {
        for (name, work) in work::waits(work::busiest(kind)) {
            bench(format!("{name}/{kind}"), work);
        }
    }
}

/// The median of many runs, in microseconds.
fn median(mut work: Work) -> f64 {
    let mut times: Vec<_> = (0..201).map(|_| work()).collect();
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e6
}

/// Each game's figures go to standard error, and the worst game of each kind makes the row.
fn ratios() {
    let mut rows = [Vec::new(), Vec::new(), Vec::new()];
    for &kind in Kind::ALL {
        let [fill, whole, pointer] =
            [work::fill(), work::whole(kind), work::pointer(kind)].map(median);
        let slide = work::slide(kind).map(median);
        eprintln!(
            "{kind:12} fill {fill:4.0}  whole {whole:5.0}  pointer {pointer:4.0}  slide {slide:4.0?} µs"
        );
        rows[0].push((kind, whole, fill));
        rows[1].push((kind, pointer, whole));
        rows[2].extend(slide.map(|slide| (kind, slide, whole)));
    }
    let headings = [
        ("A whole frame at 1080p", "filling the buffer", "at most 10x"),
        ("A frame for a pointer move", "a whole frame", "at most 0.1x"),
        ("A frame for a sliding piece", "a whole frame", "at most 0.1x"),
    ];
    for (row, (work, measure, target)) in rows.into_iter().zip(headings) {
        let worst =
            row.into_iter().max_by(|one, other| (one.1 / one.2).total_cmp(&(other.1 / other.2)));
        let (kind, ours, theirs) = worst.unwrap();
        let ratio = ours / theirs;
        println!(
            "| {work}, worst game (`{kind}`) | {ours:.0} µs | {measure} {theirs:.0} µs | {ratio:.2}x | {target} |"
        );
    }
}
