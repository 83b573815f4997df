//! What a player waits for, at one size and at ten times that size, in the real binary.
//!
//!     cargo bench --bench growth

#[path = "common/asked.rs"]
mod asked;
mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use common::window::Window;
use common::{QUARRY, median, ms_between};
use tempfile::NamedTempFile;

/// Between a frame and the next key: a quick player's.
const PACE: Duration = Duration::from_millis(120);
const END: &str = "\x1b[F";
const LEFT: &str = "\x1b[D";
const SAVE: &str = include_str!("../tests/formats/save-3.json");

/// Gives milliseconds, for a size.
type Scene = fn(usize) -> f64;

/// Each with the smaller of its sizes.
const SCENES: [(&str, usize, Scene); 7] = [
    ("A move of `bot`, by mastiffs", 1000, move_in_a_crowd),
    ("A move of a hunt, by turns played", 1000, late_move),
    ("A move on 1024 × 1024, by turns played", 100, |turns| after_pacing(turns, ["l", "h"])),
    ("An undo there, by turns played", 100, |turns| after_pacing(turns, ["z", "z"])),
    ("A step back in its replay, by turns played", 100, step_back),
    ("A paint in the editor, by tiles", 1_600_000, paint),
    ("The launch of a map, by tiles", 1_600_000, launch),
];

/// A walled map whose inside is `glyph` of each tile. The player has hearts to spare.
fn map_file(width: usize, height: usize, glyph: impl Fn(usize, usize) -> char) -> NamedTempFile {
    let wall = "#".repeat(width + 2);
    let row = |y| format!("#{}#\n", String::from_iter((0..width).map(|x| glyph(x, y))));
    let rows = String::from_iter((0..height).map(row));
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(format!("hearts: 99999\n\n{wall}\n{rows}{wall}\n").as_bytes()).unwrap();
    file
}

fn open_square(tiles: usize) -> NamedTempFile {
    map_file(tiles.isqrt(), tiles.isqrt(), |x, y| match (x, y) {
        (0, 0) => '@',
        (9, 9) => 'm',
        _ => '.',
    })
}

/// Three are near, so there are marks to make. The rest are too far off to arrive while it is timed.
fn move_in_a_crowd(mastiffs: usize) -> f64 {
    let map = map_file(300, 200, |x, y| match (x, y) {
        (2, 100) => '@',
        (4, 99..=101) => 'm',
        (200.., _) if y.is_multiple_of(2) && (x - 200) * 100 < mastiffs => 'm',
        _ => '.',
    });
    let mut command = Command::new(QUARRY);
    command.arg("bot").arg(map.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut bot = command.spawn().unwrap();
    let mut requests = bot.stdin.take().unwrap();
    let mut replies = BufReader::new(bot.stdout.take().unwrap()).lines();
    replies.next();
    let time = median((0..40).map(|_| {
        let sent = Instant::now();
        requests.write_all(b"{\"do\":\"wait\"}\n").unwrap();
        assert!(replies.next().unwrap().unwrap().contains(r#""status":"playing""#));
        ms_between(sent, Instant::now())
    }));
    drop(requests);
    bot.wait().unwrap();
    time
}

/// The line with the turn and the hearts. Its end may be cut off, but the hearts still change.
fn status(text: &str) -> Option<String> {
    text.lines().find(|line| line.contains("Turn ")).map(String::from)
}

/// The player stands and is bitten, so that the log grows.
fn late_move(turns: usize) -> f64 {
    let home = tempfile::tempdir().unwrap();
    let mut save: serde_json::Value = SAVE.parse().unwrap();
    for field in ["hearts", "max_hearts"] {
        save["player"][field] = 99_999.into();
    }
    std::fs::write(home.path().join("save.json"), save.to_string()).unwrap();
    std::fs::write(home.path().join("settings.toml"), "confirm_marks = false").unwrap();
    let mut window = Window::launch_in(home, &[QUARRY, "run"]);
    window.first_frame();
    window.watch(PACE);
    let times = Vec::from_iter((0..turns).map(|_| window.time_change(".", status)));
    median(times.into_iter().rev().take(200))
}

/// The player has paced to and fro, with a mastiff on the way.
fn paced(turns: usize) -> Window {
    let map = map_file(1022, 1022, |x, y| match (x, y) {
        (0, 0) => '@',
        (1021, 1021) => 'm',
        _ => '.',
    });
    let mut window = Window::launch(&[QUARRY, map.path().to_str().unwrap()]);
    window.first_frame();
    for key in ["l", "h"].into_iter().cycle().take(turns) {
        window.time_change(key, status);
    }
    window
}

/// These keys take turns.
fn after_pacing(turns: usize, keys: [&str; 2]) -> f64 {
    let mut window = paced(turns);
    median(keys.into_iter().cycle().take(20).map(|key| window.time_change(key, status)))
}

fn step_back(turns: usize) -> f64 {
    let mut window = Window::launch_in(paced(turns).quit(), &[QUARRY, "replay"]);
    window.first_frame();
    window.send(END);
    window.first_showing(&format!("{turns}/{turns}"));
    window.watch(PACE);
    median((0..20).map(|_| window.time_change(LEFT, status)))
}

fn paint(tiles: usize) -> f64 {
    let map = open_square(tiles);
    let mut window = Window::launch(&[QUARRY, "edit", map.path().to_str().unwrap()]);
    window.first_frame();
    window.time_change("\x1b[C", str::to_owned);
    window.watch(10 * PACE);
    median(["#", "~"].into_iter().cycle().take(30).map(|key| {
        let time = window.time_change(key, str::to_owned);
        window.watch(PACE);
        time
    }))
}

fn launch(tiles: usize) -> f64 {
    let map = open_square(tiles);
    median((0..5).map(|_| Window::launch(&[QUARRY, map.path().to_str().unwrap()]).first_frame()))
}

fn main() {
    if !asked::is_by_cargo_bench() {
        return;
    }
    println!("| Scene | Size | ms | At ten times the size | Ratio |\n|---|---|---|---|---|");
    for (name, size, scene) in SCENES {
        let small = scene(size);
        let large = scene(10 * size);
        println!("| {name} | {size} | {small:.2} | {large:.2} | {:.1} |", large / small);
    }
}
