//! The time that each move of whole hunts takes on the input thread, by place.
//!
//!     cargo bench --features bench --bench moves -- [HUNTS]
//!
//! The planner plays each hunt beforehand. Seeds are taken from 0 up, and past the number asked for
//! if a place has not been met yet.

#[path = "common/asked.rs"]
mod asked;
#[path = "speed/stopwatch.rs"]
mod stopwatch;

use std::collections::BTreeMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

use quarry::bench::{Outcome, PlannedHunt};
use stopwatch::Stopwatch;

const USUAL_HUNTS: u64 = 6;
/// A key that is held down repeats about so often.
const BETWEEN_KEYS: Duration = Duration::from_millis(33);
const TARGET_MS: f64 = 15.0;

#[derive(Clone, Copy)]
struct Move {
    ms: f64,
    /// For a table, before the move. The input thread is free meanwhile.
    held_ms: f64,
    seed: u64,
    turn: u32,
}

fn play(seed: u64, by_place: &mut BTreeMap<&str, Vec<Move>>) -> Outcome {
    let mut hunt = PlannedHunt::new(seed)?;
    while !hunt.is_over() {
        sleep(BETWEEN_KEYS);
        let pressed = Instant::now();
        while !hunt.is_ready() {
            sleep(Duration::from_millis(1));
        }
        let held_ms = pressed.elapsed().as_secs_f64() * 1000.0;
        let place = hunt.place();
        let turn = hunt.turn();
        let watch = Stopwatch::start();
        hunt.play_one()?;
        let ms = watch.seconds() * 1000.0;
        by_place.entry(place).or_default().push(Move { ms, held_ms, seed, turn });
    }
    Ok(())
}

/// Prints a row, and returns its worst time.
fn report(name: &str, mut moves: Vec<Move>) -> f64 {
    moves.sort_by(|a, b| a.ms.total_cmp(&b.ms));
    let count = moves.len();
    let Move { ms: worst, seed, turn, .. } = moves[count - 1];
    let median = moves[count / 2].ms;
    let held = moves.iter().filter(|it| it.held_ms >= 1.0).count();
    let longest = moves.iter().map(|it| it.held_ms).fold(0.0, f64::max);
    println!(
        "{name:<11} {count:>6} {median:>10.2} {worst:>9.2} {seed:>5} {turn:>5} {held:>11} {longest:>11.0}"
    );
    worst
}

fn main() -> Outcome {
    if !asked::is_by_cargo_bench() {
        return Ok(());
    }
    let asked = std::env::args().skip(1).find(|it| !it.starts_with("--"));
    let hunts = asked.map_or(Ok(USUAL_HUNTS), |it| it.parse())?;
    let mut by_place = BTreeMap::new();
    let mut seed = 0;
    while seed < hunts || PlannedHunt::places().any(|place| !by_place.contains_key(place)) {
        play(seed, &mut by_place)?;
        seed += 1;
    }
    println!("place        moves  median ms  worst ms  seed  turn  moves held  longest ms");
    for place in PlannedHunt::places() {
        report(place, by_place[place].clone());
    }
    let worst = report("all", by_place.into_values().flatten().collect());
    let verdict = if worst < TARGET_MS { "under" } else { "NOT under" };
    println!("The worst move of {seed} hunts is {verdict} {TARGET_MS} ms.");
    Ok(())
}
