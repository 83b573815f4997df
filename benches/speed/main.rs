//! The fields and a crowded turn, timed beside `bracket-pathfinding` and a plain queue in the same
//! run; then what the other minds cost.
//!
//! `cargo bench --features bench --bench speed -- [MAP...]`. A map is a file, or a generated one
//! such as `caves:80x24`. With no maps it generates six. `--reading` times the reading of maps
//! instead.

#[path = "../common/asked.rs"]
mod asked;
mod peer;
mod queue;
mod reading;
mod solving;
mod stopwatch;
mod turns;

use std::hint::black_box;
use std::time::{Duration, Instant};

use quarry::bench::{Level, Outcome};
use quarry::pursuit::DistanceField;

use peer::Peer;
use queue::QueueFlood;
use stopwatch::Stopwatch;

/// Every figure is the best of this many, with the rivals taking turns.
const ROUNDS: usize = 25;
const CROWD_MAP_TILES: i32 = 512 * 512;
const GENERATED: [&str; 6] = [
    "caves:80x24",
    "rooms:512x512",
    "caves:512x512",
    "maze:513x513",
    "pillars:512x512",
    "pits:1024x1024",
];

/// Seconds for one call. Short work is repeated, so that the clock's grain does not show.
fn time(mut work: impl FnMut()) -> f64 {
    let watch = Stopwatch::start();
    let start = Instant::now();
    let mut calls = 0;
    while calls == 0 || start.elapsed() < Duration::from_millis(3) {
        work();
        calls += 1;
    }
    watch.seconds() / f64::from(calls)
}

/// In seconds.
struct Times {
    reachable: usize,
    ours: f64,
    peer: f64,
    queue: f64,
    crowd: Option<f64>,
}

fn measure(level: &Level) -> Outcome<Times> {
    let floor = level.floor();
    let size = level.size();
    let source = level.start();
    let mut queue = QueueFlood::new(&floor, size);
    let mut peer = Peer::new(&floor, size);
    let mut ours = DistanceField::new(floor);
    let is_large = size.0 * size.1 >= CROWD_MAP_TILES;
    let crowd = is_large.then(|| level.game("field", None, turns::CROWD).ok()).flatten();

    let mut best =
        Times { reachable: 0, ours: f64::MAX, peer: f64::MAX, queue: f64::MAX, crowd: None };
    for _ in 0..ROUNDS {
        best.ours = best.ours.min(time(|| ours.update(black_box(&[source]))));
        best.peer = best.peer.min(time(|| peer.update(black_box(source))));
        best.queue = best.queue.min(time(|| queue.update(black_box(source))));
        if let Some(crowd) = &crowd {
            best.crowd = Some(turns::time_crowd(crowd)?.min(best.crowd.unwrap_or(f64::MAX)));
        }
    }
    for at in peer::tiles(size) {
        assert_eq!(ours.get(at), peer.get(at), "the fields differ at {at:?}");
        assert_eq!(ours.get(at), queue.get(at), "the queue differs at {at:?}");
        best.reachable += usize::from(ours.get(at).is_some());
    }
    Ok(best)
}

fn level(name: &str) -> Outcome<Level> {
    let generated = || {
        let (family, size) = name.split_once(':')?;
        let (width, height) = size.split_once('x')?;
        let side = |text: &str| text.parse().ok().filter(|side| (14..=4096).contains(side));
        Some(Level::generated(family, side(width)?, side(height)?))
    };
    generated().unwrap_or_else(|| Level::read(name))
}

/// As JSON.
fn geometric_mean(values: &[f64]) -> String {
    let mean = (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp();
    if values.is_empty() { "null".into() } else { format!("{mean:.2}") }
}

fn main() -> Outcome {
    let (flags, mut names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    if let Some(job) = flags.iter().find_map(|flag| flag.strip_prefix(solving::JOB_FLAG)) {
        return solving::run_job(job);
    }
    if !asked::is_by_cargo_bench() {
        return Ok(());
    }

    if flags.iter().any(|flag| flag == "--reading") {
        return reading::report();
    }
    if names.is_empty() {
        names = GENERATED.map(String::from).into();
    }
    let levels: Vec<_> = names.iter().map(|name| level(name)).collect::<Outcome<_>>()?;
    println!(
        "map                     tiles  ours ns/tile  peer ns/tile  speed-up  queue ns/tile  speed-up  turn ms  turn/peer"
    );
    let mut speedups = Vec::new();
    let mut over_queue = Vec::new();
    let mut crowds = Vec::new();
    for (name, level) in names.iter().zip(&levels) {
        let name = name.rsplit('/').next().unwrap_or(name);
        let Times { reachable, ours, peer, queue, crowd } = measure(level)?;
        let [ours_each, peer_each, queue_each] =
            [ours, peer, queue].map(|seconds| seconds * 1e9 / reachable as f64);
        let turn =
            crowd.map_or(String::new(), |it| format!("{:>9.2}{:>11.2}", it * 1e3, it / peer));
        let speedup = peer / ours;
        print!("{name:20}{reachable:>9}{ours_each:>14.2}{peer_each:>14.2}{speedup:>10.1}");
        println!("{queue_each:>15.2}{:>10.1}{turn}", queue / ours);
        over_queue.push(queue / ours);
        speedups.push(speedup);
        crowds.extend(crowd.map(|turn| turn / peer));
    }
    turns::report_scaling()?;
    turns::report_cunning()?;
    solving::report()?;

    let worst = speedups.iter().copied().fold(f64::MAX, f64::min);
    let geomean = geometric_mean(&speedups);
    let crowd = geometric_mean(&crowds);
    let queue = geometric_mean(&over_queue);
    print!(r#"{{"field_geomean":{geomean},"field_worst":{worst:.2},"#);
    println!(r#""crowd":{crowd},"queue_geomean":{queue}}}"#);
    Ok(())
}
