//! Whole turns of the game.

use quarry::bench::{Level, Outcome, Play};

use crate::ROUNDS;
use crate::stopwatch::Stopwatch;

pub const CROWD: usize = 10_000;
/// The opening of a `cunning` game, in which its caches are cold and it has most to think about.
const CUNNING_TURNS: usize = 8;

fn time_turn(play: &mut Play) -> Outcome<f64> {
    let watch = Stopwatch::start();
    play.turn()?;
    Ok(watch.seconds())
}

/// The third turn of a fresh crowd: its buffers are warm, and it has not yet jammed into a queue.
pub fn time_crowd(crowd: &Play) -> Outcome<f64> {
    let mut crowd = crowd.clone();
    crowd.turn()?;
    crowd.turn()?;
    time_turn(&mut crowd)
}

/// How the cost of a turn grows with ten times the tiles, and with ten times the monsters.
pub fn report_scaling() -> Outcome {
    let crowd =
        |side, monsters| Level::generated("caves", side, side)?.game("field", None, monsters);
    let crowds = [crowd(324, CROWD)?, crowd(1024, CROWD)?, crowd(1024, 10 * CROWD)?];
    let mut best = [f64::MAX; 3];
    for _ in 0..ROUNDS {
        for (best, crowd) in best.iter_mut().zip(&crowds) {
            *best = best.min(time_crowd(crowd)?);
        }
    }
    let tiles = best[1] / best[0];
    let monsters = best[2] / best[1];
    println!(
        "\nA turn costs {tiles:.1}× with 10× the tiles, {monsters:.1}× with 10× the monsters."
    );
    Ok(())
}

pub fn report_cunning() -> Outcome {
    println!("\n{:30}{:>9}{:>10}", "a cunning turn", "mean ms", "worst ms");
    for (width, height) in [(28, 20), (80, 24), (128, 128)] {
        let level = Level::generated("pillars", width, height)?;
        for (who, stance, monsters) in [("pair", "chase", 2), ("evader", "evade", 1)] {
            let mut best = [f64::MAX; CUNNING_TURNS];
            for _ in 0..ROUNDS {
                let mut play = level.game("cunning", Some(stance), monsters)?;
                for best in &mut best {
                    *best = best.min(1e3 * time_turn(&mut play)?);
                }
            }
            let mean = best.iter().sum::<f64>() / CUNNING_TURNS as f64;
            let worst = best.into_iter().fold(0.0, f64::max);
            println!("{:30}{mean:>9.2}{worst:>10.2}", format!("{who}, pillars {width}×{height}"));
        }
    }
    Ok(())
}
