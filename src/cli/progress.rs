//! Progress on standard error. It shows only on a terminal, and goes when it is dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use crate::model::search::Stop;

pub fn bar(length: u64, unit: &'static str) -> ProgressBar {
    let template = "{bar:30} {human_pos}/{human_len} {prefix}, {eta} left  {msg}";
    started(ProgressBar::new(length).with_prefix(unit), style(template))
}

/// Counts the positions of the search that has this handle.
pub fn spinner(stop: &Stop) -> ProgressBar {
    let stop = stop.clone();
    let nodes = move |_: &ProgressState, text: &mut dyn std::fmt::Write| {
        write!(text, "{}", indicatif::HumanCount(stop.nodes())).ok();
    };
    let style = style("{spinner} {nodes} positions in {elapsed}").with_key("nodes", nodes);
    started(ProgressBar::new_spinner(), style)
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}

fn started(progress: ProgressBar, style: ProgressStyle) -> ProgressBar {
    let progress = progress.with_style(style).with_finish(ProgressFinish::AndClear);
    if !progress.is_hidden() {
        progress.enable_steady_tick(Duration::from_millis(120));
    }
    progress
}
