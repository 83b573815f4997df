//! `prove` on each bundled puzzle, timed beside a plain breadth-first search in the same run; then
//! how long a puzzle takes to generate.
//!
//! `cargo bench --features bench --bench proof -- [prove] [generate]`.

#[path = "common/asked.rs"]
mod asked;
#[path = "speed/stopwatch.rs"]
mod stopwatch;

use quarry::bench::{Outcome, Puzzle, generate_puzzle};
use stopwatch::Stopwatch;

/// Every solving time is the best of this many, with the two taking turns.
const ROUNDS: usize = 3;
const SEEDS: u64 = 25;

fn seconds(solve: impl FnOnce() -> Outcome<bool>) -> Outcome<f64> {
    let watch = Stopwatch::start();
    assert!(solve()?, "a bundled puzzle was not solved");
    Ok(watch.seconds())
}

fn report_proofs() -> Outcome {
    println!("{:20}{:>10}{:>10}{:>10}", "puzzle", "prove ms", "plain ms", "speed-up");
    let mut speedups = Vec::new();
    for puzzle in Puzzle::all()? {
        let mut ours = f64::MAX;
        let mut plain = f64::MAX;
        for _ in 0..ROUNDS {
            ours = ours.min(seconds(|| puzzle.prove())?);
            plain = plain.min(seconds(|| puzzle.search_plainly())?);
        }
        println!(
            "{:20}{:>10.1}{:>10.1}{:>10.1}",
            puzzle.name(),
            ours * 1e3,
            plain * 1e3,
            plain / ours
        );
        speedups.push(plain / ours);
    }
    let mean = (speedups.iter().map(|it| it.ln()).sum::<f64>() / speedups.len() as f64).exp();
    println!("geometric mean of the speed-ups: {mean:.1}\n");
    Ok(())
}

fn report_generation() -> Outcome {
    println!(
        "{:20}{:>10}{:>10}{:>10}",
        format!("{SEEDS} seeds"),
        "median s",
        "worst s",
        "mean par"
    );
    for grade in ["easy", "medium", "hard"] {
        let mut times = Vec::new();
        let mut pars = 0;
        for seed in 0..SEEDS {
            let watch = Stopwatch::start();
            pars += generate_puzzle(grade, seed)?.ok_or("the puzzle has no par")?;
            times.push(watch.seconds());
        }
        times.sort_by(f64::total_cmp);
        let median = times[times.len() / 2];
        let worst = times[times.len() - 1];
        println!("{grade:20}{median:>10.2}{worst:>10.2}{:>10.1}", f64::from(pars) / SEEDS as f64);
    }
    Ok(())
}

fn main() -> Outcome {
    if !asked::is_by_cargo_bench() {
        return Ok(());
    }
    let parts: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.contains(&part.into());
    if is_wanted("prove") {
        report_proofs()?;
    }
    if is_wanted("generate") {
        report_generation()?;
    }
    Ok(())
}
