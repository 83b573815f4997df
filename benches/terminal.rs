//! The real binary in an 80×24 pseudo-terminal, beside BSD robots if it is installed.
//!
//!     cargo bench --bench terminal -- [MAP...]
//!
//! Memory and processor time are read from `/proc`, so they show only on Linux.

#[path = "common/asked.rs"]
mod asked;
mod common;

use std::time::Duration;

use common::window::Window;
use common::{QUARRY, median, process};

const ROBOTS: &str = "/usr/games/robots";
const LAUNCHES: usize = 15;
const KEYS: &str = "lljjhhkk";

/// Over three seconds: the bytes written, and the input thread's share of a core in percent.
fn left_alone(game: &mut Window) -> [f64; 2] {
    game.watch(Duration::from_millis(300));
    let before = process::main_thread_ms(game.id());
    let bytes = game.watch(Duration::from_secs(3));
    [bytes as f64, (process::main_thread_ms(game.id()) - before) / 30.0]
}

fn main() {
    if !asked::is_by_cargo_bench() {
        return;
    }
    let maps: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    let mut subjects = vec![vec![ROBOTS]];
    subjects.retain(|_| std::path::Path::new(ROBOTS).exists());
    subjects.extend(["first-chase", "pack", "menagerie"].map(|map| vec![QUARRY, map]));
    subjects.extend([vec![QUARRY, "pack", "--mind", "field"], vec![QUARRY, "run", "--seed", "1"]]);
    subjects.extend(maps.iter().map(|map| vec![QUARRY, map]));

    // Launches are interleaved, so that a busy moment falls on all alike.
    let launches: Vec<Vec<_>> = (0..LAUNCHES)
        .map(|_| subjects.iter().map(|it| Window::launch(it).first_frame()).collect())
        .collect();
    println!("{:<28} launch ms  bytes/move  most  move ms  peak MiB  idle bytes  idle CPU", "");
    for (index, words) in subjects.iter().enumerate() {
        let mut game = Window::launch(words);
        game.first_frame();
        // The pause lets any table be solved, so that the peak includes it.
        left_alone(&mut game);
        let [idle_bytes, idle_share] = left_alone(&mut game);
        let moves: Vec<_> = KEYS
            .split_inclusive(|_| true)
            .map(|key| game.press(key))
            .filter(|it| it[0] > 0.0)
            .collect();
        let [bytes, time] = [0, 1].map(|part| median(moves.iter().map(|it| it[part])));
        let most = moves.iter().map(|it| it[0]).fold(0.0, f64::max);
        let launch = median(launches.iter().map(|round| round[index]));
        let peak = process::peak_mebibytes(game.id());
        let name: Vec<_> = words.iter().filter_map(|word| word.rsplit('/').next()).collect();
        println!(
            "{:<28} {launch:>9.1} {bytes:>11} {most:>5} {time:>8.2} {peak:>9.1} {idle_bytes:>11} {idle_share:>8.2}%",
            name.join(" ")
        );
    }
    let mut arena = Window::launch(&[QUARRY, "arena"]);
    for (keys, state) in [("l", "flying"), ("p", "paused")] {
        arena.send(keys);
        let [bytes, share] = left_alone(&mut arena);
        println!("arena, {state}: {share:.2}% of a core, {:.0} bytes a second", bytes / 3.0);
    }
}
