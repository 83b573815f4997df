//! The fields and a crowded turn, timed beside `bracket-pathfinding` in the same run.
//!
//! `cargo bench --bench speed -- [MAP...]`. With no maps it generates its own.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use bracket_pathfinding::prelude::{BaseMap, DijkstraMap, SmallVec};
use quarry::bench::{Crowd, Level};
use quarry::grid::{Floor, Pos};
use quarry::pursuit::DistanceField;

const ROUNDS: usize = 25;
const CROWD: usize = 10_000;
const CROWD_MAP_TILES: usize = 512 * 512;
const STEPS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The peer's map, with its legal moves worked out beforehand as ours are.
struct Peer {
    offsets: [isize; 8],
    masks: Vec<u8>,
}

impl Peer {
    fn new(floor: &Floor, tiles: &[Pos], width: u16) -> Self {
        let bit = |from: Pos, to: Pos| {
            STEPS.iter().position(|&step| step == (to.x - from.x, to.y - from.y))
        };
        let mask =
            |&from| floor.steps(from).filter_map(|to| bit(from, to)).map(|bit| 1 << bit).sum();
        let offsets = STEPS.map(|(dx, dy)| (dy * i32::from(width) + dx) as isize);
        Self { offsets, masks: tiles.iter().map(mask).collect() }
    }
}

impl BaseMap for Peer {
    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let (mut exits, mut mask) = (SmallVec::new(), self.masks[index]);
        while mask != 0 {
            exits.push((
                index.wrapping_add_signed(self.offsets[mask.trailing_zeros() as usize]),
                1.0,
            ));
            mask &= mask - 1;
        }
        exits
    }
}

/// Seconds for one call. Short work is repeated, so that the clock's grain does not show.
fn time(mut work: impl FnMut()) -> f64 {
    let (start, mut calls) = (Instant::now(), 0);
    while calls == 0 || start.elapsed() < Duration::from_micros(300) {
        work();
        calls += 1;
    }
    start.elapsed().as_secs_f64() / f64::from(calls)
}

/// The third turn of a fresh crowd: its buffers are warm, and it has not yet jammed into a queue.
fn time_turn(crowd: &Crowd) -> f64 {
    let mut crowd = crowd.clone();
    crowd.turn();
    crowd.turn();
    let start = Instant::now();
    crowd.turn();
    start.elapsed().as_secs_f64()
}

/// The best seconds of the interleaved rounds.
struct Times {
    reachable: usize,
    ours: f64,
    peer: f64,
    crowd: Option<f64>,
}

fn measure(level: &Level) -> Times {
    let (width, height) = level.size();
    let rows = (0..height).flat_map(|y| (0..width).map(move |x| Pos::new(x.into(), y.into())));
    let tiles: Vec<_> = rows.collect();
    let floor = Floor::new(width, height, |at| level.is_walkable(at));
    let peer_map = Peer::new(&floor, &tiles, width);
    let source = tiles.iter().position(|&at| at == level.start()).expect("the start is on the map");
    let (mut ours, mut peer) =
        (DistanceField::new(floor), DijkstraMap::new_empty(width, height, f32::MAX));
    let crowd = (tiles.len() >= CROWD_MAP_TILES).then(|| level.crowd(CROWD)).flatten();

    let mut best = Times { reachable: 0, ours: f64::MAX, peer: f64::MAX, crowd: None };
    for _ in 0..ROUNDS {
        best.ours = best.ours.min(time(|| ours.update(black_box(&[level.start()]))));
        best.peer = best.peer.min(time(|| {
            DijkstraMap::clear(&mut peer);
            DijkstraMap::build(&mut peer, black_box(&[source]), &peer_map);
        }));
        best.crowd = crowd.iter().map(time_turn).chain(best.crowd).reduce(f64::min);
    }
    // The peer gives the source tile 2, not 0.
    peer.map[source] = 0.0;
    for (&at, &theirs) in tiles.iter().zip(&peer.map) {
        assert_eq!(
            ours.get(at),
            (theirs < f32::MAX).then_some(theirs as u32),
            "the fields differ at {at:?}"
        );
        best.reachable += usize::from(theirs < f32::MAX);
    }
    best
}

/// How the cost of a turn grows with ten times the tiles, and with ten times the monsters.
fn print_scaling() -> Result<(), Box<dyn Error>> {
    let (small, large) =
        (Level::generated("caves", 324, 324)?, Level::generated("caves", 1024, 1024)?);
    let crowds = [small.crowd(CROWD), large.crowd(CROWD), large.crowd(10 * CROWD)];
    let mut best = [f64::MAX; 3];
    for _ in 0..ROUNDS {
        for (best, crowd) in best.iter_mut().zip(&crowds) {
            *best = best.min(time_turn(crowd.as_ref().ok_or("no room for the crowd")?));
        }
    }
    println!(
        "a turn costs {:.1}× with 10× the tiles, {:.1}× with 10× the monsters",
        best[1] / best[0],
        best[2] / best[1]
    );
    Ok(())
}

fn geometric_mean(values: &[f64]) -> String {
    let mean = (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp();
    if values.is_empty() { "null".into() } else { format!("{mean:.2}") }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut levels = Vec::new();
    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        levels.push((path.rsplit('/').next().unwrap_or(&path).to_owned(), Level::read(&path)?));
    }
    if levels.is_empty() {
        let generated = [
            ("caves", 80, 24),
            ("rooms", 512, 512),
            ("caves", 512, 512),
            ("maze", 513, 513),
            ("pillars", 512, 512),
            ("pits", 1024, 1024),
        ];
        for (family, width, height) in generated {
            levels.push((
                format!("{family} {width}×{height}"),
                Level::generated(family, width, height)?,
            ));
        }
    }
    println!(
        "{:24}{:>9}{:>14}{:>14}{:>10}{:>10}{:>12}",
        "map", "tiles", "ours ns/tile", "peer ns/tile", "speed-up", "turn ms", "turn/peer"
    );
    let (mut speedups, mut crowds) = (Vec::new(), Vec::new());
    for (name, level) in &levels {
        let Times { reachable, ours, peer, crowd } = measure(level);
        let [ours_each, peer_each] = [ours, peer].map(|seconds| seconds * 1e9 / reachable as f64);
        let turn = crowd
            .map_or(String::new(), |turn| format!("{:>10.2}{:>12.2}", turn * 1e3, turn / peer));
        println!(
            "{name:24}{reachable:>9}{ours_each:>14.2}{peer_each:>14.2}{:>10.1}{turn}",
            peer / ours
        );
        speedups.push(peer / ours);
        crowds.extend(crowd.map(|turn| turn / peer));
    }
    print_scaling()?;
    let worst = speedups.iter().copied().fold(f64::MAX, f64::min);
    println!(
        r#"{{"field_geomean":{},"field_worst":{worst:.2},"crowd":{}}}"#,
        geometric_mean(&speedups),
        geometric_mean(&crowds)
    );
    Ok(())
}
