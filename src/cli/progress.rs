//! Progress on stderr. It shows only in a terminal, and clears itself.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar whose length is set as the work goes.
pub fn bar() -> ProgressBar {
    start("{msg:9} {bar:36} {percent:>3}%  {elapsed}")
}

/// For work of unknown length.
pub fn spinner(message: &'static str) -> ProgressBar {
    start("{spinner} {msg}  {elapsed}").with_message(message)
}

/// Counts rows.
pub fn counter() -> ProgressBar {
    start("{spinner} {human_pos} rows  {elapsed}")
}

fn start(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates above are valid");
    let bar = ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
