//! The solver's time and peak memory. Each job runs in a process of its own, so that the peak is its.

use std::process::Command;

use quarry::bench::{Level, Outcome};
use quarry::pursuit::{Duel, Graph};

use crate::stopwatch::Stopwatch;

/// The flag that makes this program run one job.
pub const JOB_FLAG: &str = "--job=";

type Job = fn() -> Outcome;

const JOBS: [(&str, Job); 5] = [
    ("one pursuer, empty 80×24", || solve(empty_room(80, 24), "EP", 1)),
    ("one at 3:2, empty 80×24", || solve(empty_room(80, 24), "PEPPE", 1)),
    ("a pair, 750 tiles of cave", || solve(Level::generated("caves", 80, 24)?.graph(750), "EP", 2)),
    ("a game's tables, 420 tiles", || build_tables(420, 4)),
    ("a game's tables, 2,048 tiles", || build_tables(2048, 3)),
];

fn empty_room(width: usize, height: usize) -> Graph {
    let near = |at: usize, end: usize| at.saturating_sub(1)..end.min(at + 2);
    let edges = (0..width * height).flat_map(|node| {
        let row = move |y| near(node % width, width).map(move |x| (node, y * width + x));
        near(node / width, height).flat_map(row)
    });
    Graph::new(width * height, edges)
}

fn solve(graph: Graph, order: &str, pursuers: usize) -> Outcome {
    std::hint::black_box(Duel::solve(graph, order.parse()?, pursuers)?);
    Ok(())
}

/// In a maze, whose long chases need the most memory.
fn build_tables(tiles: usize, tables: usize) -> Outcome {
    assert_eq!(Level::generated("maze", 81, 57)?.build_tables(tiles), tables);
    Ok(())
}

/// Only Linux tells.
fn peak_mebibytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

pub fn run_job(number: &str) -> Outcome {
    let (name, job) = JOBS.get(number.parse::<usize>()?).ok_or("no such job")?;
    let watch = Stopwatch::start();
    job()?;
    let peak = peak_mebibytes().map_or("-".into(), |peak| format!("{peak:.1}"));
    println!("{name:30}{:>9.2}{peak:>10}", watch.seconds());
    Ok(())
}

pub fn report() -> Outcome {
    println!("\n{:30}{:>9}{:>10}", "solving", "seconds", "peak MiB");
    for number in 0..JOBS.len() {
        let job =
            Command::new(std::env::current_exe()?).arg(format!("{JOB_FLAG}{number}")).status();
        assert!(job?.success(), "the job failed");
    }
    Ok(())
}
