//! A program in an 80×24 pseudo-terminal, with a home folder of its own.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::ms_between;

/// A reply is over once the game has been silent for this long.
const QUIET: Duration = Duration::from_millis(60);
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Window {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<(Vec<u8>, Instant)>,
    parser: vt100::Parser,
    launched: Instant,
    _master: Box<dyn MasterPty + Send>,
    home: Option<tempfile::TempDir>,
}

impl Window {
    pub fn launch(words: &[&str]) -> Self {
        Self::launch_in(tempfile::tempdir().unwrap(), words)
    }

    pub fn launch_in(home: tempfile::TempDir, words: &[&str]) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.cwd(std::env::current_dir().unwrap());
        command.env("TERM", "xterm-256color");
        command.env("QUARRY_HOME", home.path());
        command.env("QUARRY_ZOOM", "1");
        command.env_remove("NO_COLOR");
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                _ = sender.send((bytes[..length].to_vec(), Instant::now()));
            }
        });
        let keys = pty.master.take_writer().unwrap();
        let launched = Instant::now();
        let child = pty.slave.spawn_command(command).unwrap();
        let parser = Default::default();
        Self { child, keys, output, parser, launched, _master: pty.master, home: Some(home) }
    }

    /// Returns its home, with all that it has saved.
    pub fn quit(mut self) -> tempfile::TempDir {
        self.send("q");
        while self.read(PATIENCE).is_some() {}
        self.home.take().unwrap()
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// The milliseconds from the launch until the player is on the screen.
    pub fn first_frame(&mut self) -> f64 {
        self.first_showing("@")
    }

    /// The milliseconds from the launch until this is on the screen.
    pub fn first_showing(&mut self, wanted: &str) -> f64 {
        ms_between(self.launched, self.until(|text| text.contains(wanted)))
    }

    pub fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// The bytes that answer some keys, and the milliseconds until the last of them.
    pub fn press(&mut self, keys: &str) -> [f64; 2] {
        let sent = Instant::now();
        self.send(keys);
        let reply = std::iter::from_fn(|| self.read(QUIET));
        reply.fold([0.0; 2], |[sum, _], (bytes, at)| [sum + bytes as f64, ms_between(sent, at)])
    }

    /// The milliseconds from some keys until `part` of the screen's text has changed.
    pub fn time_change<T: PartialEq>(&mut self, keys: &str, part: impl Fn(&str) -> T) -> f64 {
        let before = part(&self.text());
        let sent = Instant::now();
        self.send(keys);
        ms_between(sent, self.until(|text| part(text) != before))
    }

    /// Lets time pass, and returns the bytes that were written.
    pub fn watch(&mut self, time: Duration) -> usize {
        let end = Instant::now() + time;
        std::iter::from_fn(|| self.read(end - Instant::now())).map(|(bytes, _)| bytes).sum()
    }

    fn until(&mut self, is_done: impl Fn(&str) -> bool) -> Instant {
        loop {
            let Some((_, at)) = self.read(PATIENCE) else { panic!("stuck at\n{}", self.text()) };
            if is_done(&self.text()) {
                return at;
            }
        }
    }

    fn read(&mut self, patience: Duration) -> Option<(usize, Instant)> {
        let (bytes, at) = self.output.recv_timeout(patience).ok()?;
        self.parser.process(&bytes);
        Some((bytes.len(), at))
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
