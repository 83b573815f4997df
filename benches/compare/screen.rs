//! What is measured through a pseudo-terminal: from a key to the frame that shows its effect.

use std::time::Duration;

use crate::common::window::Window;
use crate::common::{median, process};
use crate::maps::MapFile;
use crate::table::{Binaries, head, row};

/// Between a frame and the next key: a quick player's.
const PACE: Duration = Duration::from_millis(120);
/// A seed, and then the keys of a run by the planning bot: a word to a move, and a line to a floor.
const RUN: &str = include_str!("run.txt");
/// At turn 38.
const SAVE: &str = include_str!("../../tests/formats/save-1.json");

/// The rest of the word that follows `label` on the screen.
fn after(label: &'static str) -> impl Fn(&str) -> Option<String> {
    move |text| Some(text.split_once(label)?.1.split_whitespace().next()?.into())
}

/// The line with the hearts and the turn. The end of a long one is cut off, but it still changes.
fn turn(text: &str) -> Option<String> {
    let line = text.lines().find(|line| line.contains("Turn "))?;
    Some(line[line.find(['♥', '♡'])?..].into())
}

fn open(words: &[&str]) -> Window {
    let mut window = Window::launch(words);
    window.first_frame();
    window.watch(PACE);
    window
}

pub fn run(binaries: &Binaries) {
    let (seed, keys) = RUN.split_once('\n').unwrap();
    let job = |binary: &str| {
        let mut window = open(&[binary, "run", "--seed", seed]);
        let mut times = Vec::new();
        for word in keys.split_whitespace() {
            times.push(match word {
                "enter" => window.time_change("\r", str::to_owned),
                // The horn takes no turn.
                "tab" => window.time_change("\t", str::to_owned),
                keys => window.time_change(keys, turn),
            });
            window.watch(PACE);
        }
        times.sort_by(f64::total_cmp);
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100])
    };
    head("A move of a run", &["Median, ms", "99th percentile", "Worst"]);
    let moves = keys.split_whitespace().count();
    let floors = keys.lines().count();
    row(&format!("{moves} moves on {floors} floors"), binaries.measure(1, job));
}

/// A saved run, given hearts enough to stand and be bitten until turn 10,000, so that its log grows.
pub fn late_move(binaries: &Binaries) {
    let job = |binary: &str| {
        let home = tempfile::tempdir().unwrap();
        let save = SAVE.replace("hearts\":3", "hearts\":99999");
        std::fs::write(home.path().join("save.json"), save).unwrap();
        let mut window = Window::launch_in(home, &[binary, "run"]);
        window.first_frame();
        window.watch(PACE);
        let mut play = |moves: u32| {
            let before = process::main_thread_ms(window.id());
            let wall = median((0..moves).map(|_| window.time_change(".", turn)));
            [wall, (process::main_thread_ms(window.id()) - before) / f64::from(moves)]
        };
        let [_, [a, b], _, [c, d]] = [20, 200, 9540, 200].map(&mut play);
        [a, b, c, d, c / a, d / b]
    };
    head("A move of a long run", &["Median, ms", "Input thread, ms"]);
    let figures = binaries.measure(1, job);
    for (nth, name) in
        ["Turns 60 to 260", "Turns 9,800 to 10,000", "Late ÷ early"].into_iter().enumerate()
    {
        row(name, figures.map(|side| [side[2 * nth], side[2 * nth + 1]]));
    }
}

pub fn paint(binaries: &Binaries) {
    const PAINTS: usize = 30;
    head(
        "A paint in the editor",
        &["Median, ms", "Input thread, ms", "MiB when open", "MiB after 30"],
    );
    for side in [64, 256, 1024, 4096] {
        let map = MapFile::square(side);
        let job = |binary: &str| {
            let mut window = open(&[binary, "edit", map.path()]);
            window.time_change("\x1b[C", str::to_owned);
            window.watch(10 * PACE);
            let id = window.id();
            let memory = process::peak_mebibytes(id);
            let time = process::main_thread_ms(id);
            let wall = median(["#", "~"].into_iter().cycle().take(PAINTS).map(|key| {
                let time = window.time_change(key, after("[2, 1] "));
                window.watch(PACE);
                time
            }));
            let time = (process::main_thread_ms(id) - time) / PAINTS as f64;
            [wall, time, memory, process::peak_mebibytes(id)]
        };
        row(&format!("{side}×{side}"), binaries.measure(1, job));
    }
}

pub fn huge_map(binaries: &Binaries) {
    const SIDE: i32 = 4096;
    head(
        "4096×4096, open",
        &["Launch, ms", "Processor ms", "Peak bytes a tile", "After four moves"],
    );
    let map = MapFile::square(SIDE);
    for (name, stance) in [("A chaser", "chase"), ("An evader", "evade")] {
        let job = |binary: &str| {
            let mut window = Window::launch(&[binary, map.path(), "--stance", stance]);
            let wall = window.first_frame();
            let id = window.id();
            let bytes =
                || process::peak_mebibytes(id) * f64::from(1 << 20) / f64::from(SIDE * SIDE);
            let time = process::all_threads_ms(id);
            let at_launch = bytes();
            window.watch(PACE);
            for key in ["l", "j", "h", "k"] {
                window.time_change(key, turn);
            }
            [wall, time, at_launch, bytes()]
        };
        row(name, binaries.measure(3, job));
    }
}
