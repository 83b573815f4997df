//! The time from launch to the first frame, with ten results and with many more.
//!
//!     cargo bench --bench results

#[path = "common/asked.rs"]
mod asked;
mod common;

use std::fs;

use common::window::Window;
use common::{QUARRY, median};
use serde_json::{Value, json};

const LAUNCHES: usize = 21;
const SIZES: [usize; 3] = [10, 10_000, 100_000];
const SUBJECTS: [&[&str]; 3] = [&[QUARRY], &[QUARRY, "run"], &[QUARRY, "splash"]];

/// Half are hunts, and half are wins of generated puzzles.
fn log_of(results: usize) -> String {
    let fact = |number: usize| -> Value {
        if number.is_multiple_of(2) {
            json!({ "run": {
                "date": "2026-12-26", "seed": number.to_string(), "score": number % 5000,
                "depth": 7, "turns": 640, "won": number.is_multiple_of(10),
                "cause": "Brought down by a mastiff",
                "replay": format!("run-20261226-090025-{number:06}"), "hunter": "mason", "rank": 3,
            }})
        } else {
            json!({ "map": { "name": format!("easy/{number}"), "content": null, "turns": 9 } })
        }
    };
    let line = |number| format!(r#"{{"format":1,"id":"{number:016x}","fact":{}}}"#, fact(number));
    (0..results).map(|number| line(number) + "\n").collect()
}

fn home_with(log: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("results.jsonl"), log).unwrap();
    home
}

/// A log that the game passed over would be quick to start with.
fn ensure_read_whole(log: &str, results: usize) {
    let home = home_with(log);
    let mut scores = std::process::Command::new(QUARRY);
    let output = scores.args(["scores", "--stats", "--json"]).env("QUARRY_HOME", home.path());
    let totals: Value = serde_json::from_slice(&output.output().unwrap().stdout).unwrap();
    assert_eq!([&totals["runs"], &totals["maps"]], [results / 2; 2]);
}

fn main() {
    if !asked::is_by_cargo_bench() {
        return;
    }
    let logs = SIZES.map(log_of);
    for (log, results) in logs.iter().zip(SIZES) {
        ensure_read_whole(log, results);
    }
    println!("{:<16}{}", "ms, by results", SIZES.map(|size| format!("{size:>9}")).concat());
    for words in SUBJECTS {
        let launch = |log: &String| Window::launch_in(home_with(log), words).first_showing("help");
        // Launches are interleaved, so that a busy moment falls on all alike.
        let rounds: Vec<_> = (0..LAUNCHES).map(|_| logs.each_ref().map(launch)).collect();
        print!("{:<16}", format!("quarry {}", words[1..].concat()));
        for size in 0..SIZES.len() {
            print!("{:>9.1}", median(rounds.iter().map(|round| round[size])));
        }
        println!();
    }
}
