//! What is measured through `quarry bot`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use crate::common::{median, ms_between, process};
use crate::maps::{self, MapFile};
use crate::table::{Binaries, head, row};

struct Bot {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Bot {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut bot = Self { replies: BufReader::new(child.stdout.take().unwrap()), child };
        bot.read();
        bot
    }

    fn read(&mut self) {
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        assert!(reply.contains(r#""status":"playing""#), "the game stopped: {reply:.200}");
    }

    /// Waits a turn, and returns the milliseconds until the reply.
    fn wait(&mut self) -> f64 {
        let sent = Instant::now();
        self.child.stdin.as_mut().unwrap().write_all(b"{\"do\":\"wait\"}\n").unwrap();
        self.read();
        ms_between(sent, Instant::now())
    }

    fn processor_ms(&self) -> f64 {
        process::all_threads_ms(self.child.id())
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// From the launch to the end of the first move, which needs the table.
pub fn pair_table(binaries: &Binaries) {
    head("A pair's table", &["ms", "Processor ms", "Peak MiB"]);
    for (name, tiles, threads) in [
        ("420 open tiles", maps::room(420), "2"),
        ("420 open tiles, one thread", maps::room(420), "1"),
        ("420 tiles of maze", maps::maze(420), "2"),
        ("200 open tiles, one thread", maps::room(200), "1"),
    ] {
        let map = MapFile::duel(&tiles, 2);
        let job = |binary: &str| {
            let mut command = Command::new(binary);
            let start = Instant::now();
            command
                .args(["bot", map.path(), "--mind", "perfect"])
                .env("RAYON_NUM_THREADS", threads);
            let mut bot = Bot::start(&mut command);
            bot.wait();
            let wall = ms_between(start, Instant::now());
            [wall, bot.processor_ms(), process::peak_mebibytes(bot.child.id())]
        };
        row(name, binaries.measure(7, job));
    }
}

/// The median move in milliseconds, and the mean of processor time.
fn time_moves(binary: &str, map: &MapFile, moves: usize) -> [f64; 2] {
    let mut bot = Bot::start(Command::new(binary).args(["bot", map.path()]));
    bot.wait();
    let before = bot.processor_ms();
    let wall = median((0..moves).map(|_| bot.wait()));
    [wall, (bot.processor_ms() - before) / moves as f64]
}

pub fn crowds(binaries: &Binaries) {
    head("A move of `bot`", &["ms", "Processor ms"]);
    // The crowd is too far off to arrive while it is timed.
    let crowd = |near| {
        MapFile::new((300, 200), |at| match at {
            (2, 100) => '@',
            (4, 99..=101) if near => 'm',
            (200.., y) if y % 2 == 0 => 'm',
            _ => '.',
        })
    };
    let none = crowd(false);
    let three = crowd(true);
    let figures = binaries.measure(7, |binary| {
        let [[a, b], [c, d]] = [&none, &three].map(|map| time_moves(binary, map, 40));
        [a, b, c, d, c / a, d / b]
    });
    let names =
        ["10,000 mastiffs, none near", "The same, and three near", "Three near ÷ none near"];
    for (nth, name) in names.into_iter().enumerate() {
        row(name, figures.map(|side| [side[2 * nth], side[2 * nth + 1]]));
    }

    let mut left = 100_000;
    let slingers = MapFile::new((798, 238), |(x, y)| match (x, y) {
        (399, 119) => '@',
        _ if left > 0 && (x + 3 * y) % 15 < 8 => {
            left -= 1;
            's'
        }
        _ => '.',
    });
    row("100,000 slingers on 800×240", binaries.measure(3, |it| time_moves(it, &slingers, 7)));
}
