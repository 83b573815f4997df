//! The time and the bytes of a frame at 200×60, beside ratatui's own backend on the same frames.
//!
//!     cargo bench --features bench --bench frames
//!
//! A frame is drawn, compared with the last and encoded. Animation is off.

#[path = "common/asked.rs"]
mod asked;
#[path = "speed/stopwatch.rs"]
mod stopwatch;

use quarry::bench::{Outcome, Screen};
use stopwatch::Stopwatch;

const SIZE: (u16, u16) = (200, 60);
const KEYS: &str = "l l j j l j h k";
/// Each game, and whether it has fog.
const GAMES: [(&str, bool); 6] = [
    ("first-chase", false),
    ("pack", false),
    ("hunt", false),
    ("menagerie", false),
    ("pillars", true),
    ("dark", true),
];

/// For each move that changes the screen, its milliseconds and bytes: ours, and then ratatui's.
fn measure(mut screen: Screen) -> Outcome<Vec<[f64; 4]>> {
    let mut moves = Vec::new();
    // The first key only waits for the tables.
    for key in ["esc"].into_iter().chain(KEYS.split(' ')) {
        screen.press(key)?;
        let mut paint = |by_peer| {
            let watch = Stopwatch::start();
            screen.paint(by_peer).map(|bytes| [watch.seconds() * 1000.0, bytes as f64])
        };
        let [time, bytes] = paint(false)?;
        let [peer_time, peer_bytes] = paint(true)?;
        moves.extend((key != "esc" && bytes > 0.0).then_some([time, bytes, peer_time, peer_bytes]));
    }
    Ok(moves)
}

fn main() -> Outcome {
    if !asked::is_by_cargo_bench() {
        return Ok(());
    }
    println!(
        "game         fog zoom colours  frame ms  most  bytes/move   most  budget | ratatui ms   bytes"
    );
    for (game, has_fog) in GAMES {
        for (zoom, has_true_colour) in (1..=4).flat_map(|zoom| [(zoom, false), (zoom, true)]) {
            let moves = measure(Screen::open(game, has_fog, SIZE, zoom, has_true_colour)?)?;
            let [[time, longest], [bytes, most], [peer_time, _], [peer_bytes, _]] = [0, 1, 2, 3]
                .map(|part| {
                    let mut all: Vec<_> = moves.iter().map(|it| it[part]).collect();
                    all.sort_by(f64::total_cmp);
                    [all[all.len() / 2], all[all.len() - 1]]
                });
            let budget = u32::from(zoom * zoom) * if has_fog { 2500 } else { 300 };
            let fog = if has_fog { "yes" } else { "no" };
            let colours = if has_true_colour { "true" } else { "256" };
            println!(
                "{game:<12} {fog:>3} {zoom:>4} {colours:>7} {time:>9.2} {longest:>5.2} {bytes:>11} {most:>6} {budget:>7} | {peer_time:>10.2} {peer_bytes:>7}"
            );
        }
    }
    Ok(())
}
