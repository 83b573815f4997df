//! The subcommands that run to an end.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::common::process;
use crate::maps::{self, MapFile};
use crate::table::{Binaries, head, row};

const PATIENCE: Duration = Duration::from_secs(20);

/// Seconds on the clock and of processor time. Both are infinite if it had to be stopped.
fn time(command: &mut Command) -> [f64; 2] {
    let start = Instant::now();
    let before = process::ended_children_ms();
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while start.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait().unwrap() {
            assert!(status.success(), "{command:?} failed");
            return [start.elapsed().as_secs_f64(), (process::ended_children_ms() - before) / 1e3];
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    _ = child.kill();
    _ = child.wait();
    [f64::INFINITY; 2]
}

pub fn check(binaries: &Binaries) {
    head("`check`, not to a terminal", &["Seconds", "Processor seconds"]);
    let map = MapFile::square(12);
    let job = |binary: &str| time(Command::new(binary).arg("check").args(vec![map.path(); 8000]));
    row("8,000 maps", binaries.measure(1, job));
}

pub fn solve(binaries: &Binaries) {
    head("`solve`", &["Seconds", "Processor seconds"]);
    let shapes = [
        ("room", maps::room as fn(_) -> _),
        ("maze", maps::maze),
        ("spiral", maps::spiral),
        ("corridor", maps::corridor),
    ];
    let corridor = shapes[3];
    // Five letters are the most that the largest maps allow, and sixteen the most of all.
    let mut cases = vec![(corridor, 8191, 1, "EP")];
    cases.extend(shapes.map(|shape| (shape, 10_000, 1, "EPPEP")));
    cases.push((corridor, 750, 2, "EP"));
    cases.extend(shapes.map(|shape| (shape, 750, 2, "EPPEP")));
    cases.extend([(corridor, 750, 2, "EPPPP"), (corridor, 508, 2, "EPEPEPEPEPEPEPEP")]);
    for ((name, shape), tiles, pursuers, order) in cases {
        let map = MapFile::duel(&shape(tiles), pursuers);
        let job =
            |binary: &str| time(Command::new(binary).args(["solve", map.path(), "--order", order]));
        let who = if pursuers == 1 { "One" } else { "A pair" };
        row(&format!("{who}, `{order}`, {name} of {tiles}"), binaries.measure(1, job));
    }
}
