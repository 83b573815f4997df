//! The real binary in an 80×24 pseudo-terminal, beside BSD robots if it is installed.
//!
//!     cargo bench --bench terminal -- [MAP...]
//!
//! Memory and processor time are read from `/proc`, so they show only on Linux.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const QUARRY: &str = env!("CARGO_BIN_EXE_quarry");
const ROBOTS: &str = "/usr/games/robots";
const LAUNCHES: usize = 15;
/// A reply is over once the game has been silent for this long.
const QUIET: Duration = Duration::from_millis(60);
const KEYS: &str = "lljjhhkk";

struct Game {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<(Vec<u8>, Instant)>,
    launched: Instant,
    _master: Box<dyn MasterPty + Send>,
    _home: tempfile::TempDir,
}

impl Game {
    fn launch(words: &[&str]) -> Self {
        let (pty, home) = (
            native_pty_system().openpty(PtySize::default()).unwrap(),
            tempfile::tempdir().unwrap(),
        );
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.cwd(std::env::current_dir().unwrap());
        command.env("TERM", "xterm-256color");
        command.env("QUARRY_HOME", home.path());
        command.env_remove("NO_COLOR");
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                _ = sender.send((bytes[..length].to_vec(), Instant::now()));
            }
        });
        let (keys, launched) = (pty.master.take_writer().unwrap(), Instant::now());
        let child = pty.slave.spawn_command(command).unwrap();
        Self { child, keys, output, launched, _master: pty.master, _home: home }
    }

    /// The milliseconds from the launch until the player is on the screen.
    fn first_frame(&self) -> f64 {
        let (_, at) = self.output.iter().find(|(bytes, _)| bytes.contains(&b'@')).expect("a frame");
        (at - self.launched).as_secs_f64() * 1e3
    }

    /// The bytes that answer some keys, and the milliseconds until the last of them.
    fn press(&mut self, keys: &str) -> [f64; 2] {
        let sent = Instant::now();
        self.keys.write_all(keys.as_bytes()).unwrap();
        let reply = std::iter::from_fn(|| self.output.recv_timeout(QUIET).ok());
        reply.fold([0.0; 2], |[sum, _], (bytes, at)| {
            [sum + bytes.len() as f64, (at - sent).as_secs_f64() * 1e3]
        })
    }

    fn proc_file(&self, name: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{name}", self.child.process_id().unwrap()))
            .unwrap_or_default()
    }

    fn peak_mebibytes(&self) -> f64 {
        let status = self.proc_file("status");
        let kibibytes = status
            .split("VmHWM:")
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next()?.parse().ok());
        kibibytes.unwrap_or(f64::NAN) / 1024.0
    }

    /// Over three seconds: the bytes written, and the input thread's share of a core in percent.
    fn left_alone(&self) -> [f64; 2] {
        let nanoseconds = || {
            self.proc_file("schedstat")
                .split(' ')
                .next()
                .and_then(|it| it.parse().ok())
                .unwrap_or(f64::NAN)
        };
        std::thread::sleep(Duration::from_millis(300));
        self.output.try_iter().for_each(drop);
        let before = nanoseconds();
        std::thread::sleep(Duration::from_secs(3));
        [
            self.output.try_iter().map(|(bytes, _)| bytes.len()).sum::<usize>() as f64,
            (nanoseconds() - before) / 3e7,
        ]
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

fn main() {
    let maps: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    let mut subjects = vec![vec![ROBOTS]];
    subjects.retain(|_| std::path::Path::new(ROBOTS).exists());
    subjects.extend(["first-chase", "pack", "menagerie"].map(|map| vec![QUARRY, map]));
    subjects.extend([vec![QUARRY, "pack", "--mind", "field"], vec![QUARRY, "run", "--seed", "1"]]);
    subjects.extend(maps.iter().map(|map| vec![QUARRY, map]));

    // Launches are interleaved, so that a busy moment falls on all alike.
    let launches: Vec<Vec<_>> = (0..LAUNCHES)
        .map(|_| subjects.iter().map(|it| Game::launch(it).first_frame()).collect())
        .collect();
    println!("{:<28} launch ms  bytes/move  most  move ms  peak MiB  idle bytes  idle CPU", "");
    for (index, words) in subjects.iter().enumerate() {
        let mut game = Game::launch(words);
        game.first_frame();
        // The pause lets any table be solved, so that the peak includes it.
        game.left_alone();
        let [idle_bytes, idle_share] = game.left_alone();
        let moves: Vec<_> = KEYS
            .split_inclusive(|_| true)
            .map(|key| game.press(key))
            .filter(|it| it[0] > 0.0)
            .collect();
        let [bytes, time] = [0, 1].map(|part| median(moves.iter().map(|it| it[part])));
        let most = moves.iter().map(|it| it[0]).fold(0.0, f64::max);
        let (launch, peak) =
            (median(launches.iter().map(|round| round[index])), game.peak_mebibytes());
        let name: Vec<_> = words.iter().filter_map(|word| word.rsplit('/').next()).collect();
        println!(
            "{:<28} {launch:>9.1} {bytes:>11} {most:>5} {time:>8.2} {peak:>9.1} {idle_bytes:>11} {idle_share:>8.2}%",
            name.join(" ")
        );
    }
    let mut arena = Game::launch(&[QUARRY, "arena"]);
    for (keys, state) in [("l", "flying"), ("p", "paused")] {
        arena.keys.write_all(keys.as_bytes()).unwrap();
        let [bytes, share] = arena.left_alone();
        println!("arena, {state}: {share:.2}% of a core, {:.0} bytes a second", bytes / 3.0);
    }
}
