//! The game in a pseudo-terminal. Each wait is for something on the screen, and none is timed.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustix::process::{Pid, Signal, kill_process};

use crate::{BINARY, Folder};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const ROOM: (&str, &str) = ("room.txt", "#######\n#.....#\n#..@..#\n#.....#\n#######\n");

struct Window {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

fn command(folder: &Folder, args: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(BINARY);
    command.args(args.split_whitespace());
    command.cwd(folder.0.path());
    command.env("QUARRY_HOME", folder.0.path());
    command.env("TERM", "xterm-256color");
    command.env("QUARRY_ZOOM", "1");
    command.env("LC_ALL", "C.UTF-8");
    command.env_remove("COLORTERM");
    command.env_remove("NO_COLOR");
    command
}

impl Window {
    fn open(command: CommandBuilder) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..length].to_vec());
            }
        });
        let child = pty.slave.spawn_command(command).unwrap();
        let keys = pty.master.take_writer().unwrap();
        Self { child, master: pty.master, keys, output, parser: vt100::Parser::default() }
    }

    fn on_room(folder: &Folder) -> Self {
        let mut window = Self::open(command(folder, "room.txt --monsters 0"));
        window.shows("Turn 0").shows("menu");
        window
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !is_done(self.parser.screen()) {
            let bytes = self.output.recv_timeout(PATIENCE);
            self.parser.process(
                &bytes.unwrap_or_else(|_| panic!("stuck at\n{}", self.parser.screen().contents())),
            );
        }
        self
    }

    /// For text that may be wiped before the screen is next looked at. Returns all that was written.
    fn shows_in_passing(&mut self, text: &str) -> String {
        let mut written = Vec::new();
        while !String::from_utf8_lossy(&written).contains(text) {
            written.extend(self.output.recv_timeout(PATIENCE).expect("it never showed"));
        }
        String::from_utf8_lossy(&written).into()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    fn exit_code(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        ended(&mut *self.child)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}

fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Some(value) => return value,
            None => assert!(start.elapsed() < PATIENCE, "it never happened"),
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn ended(child: &mut dyn Child) -> u32 {
    eventually(|| child.try_wait().unwrap()).exit_code()
}

fn is_player_at(row: u16, column: u16) -> impl Fn(&vt100::Screen) -> bool {
    move |screen| screen.cell(row, column).is_some_and(|cell| cell.contents() == "@")
}

#[test]
fn real_escape_codes_move_the_player_and_a_paste_does_not() {
    let folder = Folder::with(&[ROOM, ("settings.toml", "chord_ms = 200")]);
    let mut window = Window::on_room(&folder);
    window
        .until(is_player_at(11, 25))
        .press("\x1b[A\x1b[C")
        .until(is_player_at(10, 27))
        .shows("Turn 1");
    window.press("\x1b[200~hhq\x1b[201~\x1b[<0;0;0M\x1b[1;2B");
    window
        .until(is_player_at(11, 25))
        .shows("Turn 2")
        .press("\x1b[<0;22;12M")
        .until(is_player_at(11, 21));
}

#[test]
fn ctrl_c_in_prove_prints_the_best_win_so_far() {
    let folder = Folder::with(&[]);
    let mut window = Window::open(command(&folder, "prove open-field --budget 9000000000000"));
    window.shows("so far").press("\x03").shows("there may be a shorter win");
    assert_eq!(window.exit_code(), 130);
}

#[test]
fn every_way_out_restores_the_terminal() {
    let folder = Folder::with(&[ROOM]);
    let ways: [fn(&mut Window) -> &mut Window; 7] = [
        |it| it.press("q"),
        |it| it.press("\x03"),
        |it| it.signal(Signal::TERM),
        |it| it.signal(Signal::HUP),
        |it| it.signal(Signal::ABORT),
        |it| it.signal(Signal::USR1),
        |it| it.signal(Signal::XCPU),
    ];
    for leave in ways {
        let mut window = Window::on_room(&folder);
        let raw = window.master.get_termios().unwrap().local_flags;
        assert_eq!(leave(&mut window).exit_code(), 0);
        let screen = window.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_ne!(window.master.get_termios().unwrap().local_flags, raw);
    }
}

#[test]
fn the_screen_is_drawn_afresh_after_a_stop_and_after_a_resize() {
    let folder = Folder::with(&[ROOM]);
    let mut window = Window::on_room(&folder);
    window.signal(Signal::STOP).parser.process(b"\x1b[2J");
    window.signal(Signal::CONT).shows("Turn 0").press("\x1a.").shows("Turn 1");
    for (cols, rows, shown) in [(28, 5, "Too small"), (80, 24, "Turn 1")] {
        window.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        window.shows(shown);
    }
}

#[test]
fn a_dumb_terminal_is_refused_and_no_color_is_obeyed() {
    let folder = Folder::with(&[ROOM]);
    let with = |name, value| {
        let mut command = command(&folder, "room.txt");
        command.env(name, value);
        Window::open(command)
    };
    assert_eq!(with("TERM", "dumb").shows("needs a terminal").exit_code(), 2);
    let mut window = with("NO_COLOR", "1");
    let screen = window.shows("menu").parser.screen();
    let mut cells =
        (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    assert!(cells.all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2]));
}

#[test]
fn without_the_mouse_the_wheel_sends_no_arrows_and_is_left_as_it_was() {
    let folder = Folder::with(&[ROOM, ("settings.toml", "mouse = false")]);
    for (answer, was_on) in [("\x1b[?1007;1$y", true), ("\x1b[?1007;2$y", false), ("", false)] {
        let mut window = Window::open(command(&folder, "room.txt"));
        window.shows_in_passing("\x1b[?1007$p\x1b[?1007l");
        let written = window.press(answer).press("q").shows_in_passing("\x1b[?1049l");
        assert_eq!(written.contains("\x1b[?1007h"), was_on, "{answer:?}");
    }
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_until_it_is_continued() {
    let folder = Folder::with(&[ROOM]);
    for stop in [Signal::TSTP, Signal::TTOU] {
        let mut window = Window::on_room(&folder);
        window.signal(stop).until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
        // One that came before the stop itself would be missed.
        let drawn = eventually(|| window.signal(Signal::CONT).output.try_recv().ok());
        window.parser.process(&drawn);
        window.shows("Turn 0");
    }
}

#[test]
fn a_lone_esc_is_the_key_and_a_tail_that_comes_after_it_is_nothing() {
    let folder = Folder::with(&[ROOM]);
    let mut window = Window::on_room(&folder);
    window.press("x").shows("travel there").press("\x1b").shows("flip all");
    window.press("[B").press(".").shows("Turn 1").until(is_player_at(11, 25));
}

#[test]
fn a_terminal_with_no_size_is_taken_for_80_by_24() {
    let folder = Folder::with(&[ROOM]);
    let mut window = Window::on_room(&folder);
    window.master.resize(PtySize { rows: 0, cols: 0, ..PtySize::default() }).unwrap();
    window.press("\x1b[E").shows("Turn 1").until(is_player_at(11, 25));
}

#[test]
fn an_old_terminal_gets_ascii_and_eight_colours() {
    let folder = Folder::with(&[ROOM]);
    let mut command = command(&folder, "room.txt --monsters 0");
    command.env("LC_ALL", "C");
    command.env("TERM", "screen");
    let screen = Window::open(command).shows("menu").parser.screen().clone();
    let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let mut inks = cells.filter_map(|(row, column)| Some(screen.cell(row, column)?.fgcolor()));
    assert!(screen.contents().is_ascii() && inks.clone().any(|ink| ink != vt100::Color::Default));
    assert!(inks.all(|ink| matches!(ink, vt100::Color::Default | vt100::Color::Idx(..8))));
}

#[test]
fn a_printed_frame_is_ascii_on_a_terminal_without_utf_8() {
    let folder = Folder::with(&[ROOM]);
    folder.feed("bot room.txt --record game.jsonl", r#"{"do":"wait"}"#);
    for (locale, is_ascii) in [("C", true), ("C.UTF-8", false)] {
        let mut command = command(&folder, "replay game.jsonl --text");
        command.env("LC_ALL", locale);
        let mut window = Window::open(command);
        assert_eq!(window.exit_code(), 0);
        let printed = window.parser.screen().contents();
        assert_eq!((printed.contains('@'), printed.is_ascii()), (true, is_ascii), "{printed}");
    }
}

#[test]
fn ctrl_c_leaves_past_a_pipe_for_any_file_and_past_an_unfinished_paste() {
    let folder = Folder::with(&[]);
    let names =
        "settings.toml save.json save.lock results.jsonl results.lock hunts.json".split(' ');
    let made =
        std::process::Command::new("mkfifo").args(names).current_dir(folder.0.path()).status();
    assert!(made.unwrap().success());
    let mut window = Window::open(command(&folder, "run"));
    window.shows("not a plain file").press("\x1b[200~hhh");
    eventually(|| {
        _ = window.keys.write_all(b"\x03");
        window.child.try_wait().unwrap()
    });
}

#[test]
fn a_limit_on_the_size_of_files_is_told_and_play_goes_on() {
    let folder = Folder::with(&[]);
    let mut limited = command(&folder, "");
    *limited.get_argv_mut() =
        ["sh", "-c", "ulimit -f 1; exec \"$0\" run --seed 3", BINARY].map(Into::into).into();
    Window::open(limited).shows("Cannot write the save").press(".").shows("Turn 1");
}

fn saved_turn(folder: &Folder) -> Option<u64> {
    let bytes = std::fs::read(folder.0.path().join("save.json")).ok()?;
    serde_json::from_slice::<serde_json::Value>(&bytes).expect("a save is whole at every moment")["turn"].as_u64()
}

#[test]
fn closing_the_window_ends_the_game_and_keeps_the_hunt() {
    let folder = Folder::with(&[]);
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(command(&folder, "run --seed 3")).unwrap();
    eventually(|| saved_turn(&folder));
    drop(pty);
    assert_eq!(ended(&mut *child), 0);
    Window::open(command(&folder, "run")).shows("Turn 0");
}

#[test]
fn killing_the_game_at_random_moments_never_loses_the_hunt() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..20 {
        // A player who only waits does not last long, so each kill has a hunt of its own.
        let folder = Folder::with(&[]);
        let mut window = Window::open(command(&folder, "run --seed 3"));
        // One move is known to be stored. The kill lands among the writes of the next few.
        window.shows("Turn 0").press(".");
        eventually(|| saved_turn(&folder).filter(|&saved| saved > 0));
        window.press(".5.5");
        std::thread::sleep(Duration::from_micros(dice.random_range(0..8000)));
        window.signal(Signal::KILL).exit_code();
        let saved = saved_turn(&folder).unwrap();
        assert!((1..=5).contains(&saved));
        let mut window = Window::open(command(&folder, "run"));
        let screen = window.shows(&format!("Turn {saved}")).parser.screen().contents();
        assert!(!screen.contains("damaged"));
    }
}

#[test]
fn solve_shows_its_progress_only_in_a_terminal() {
    let folder = Folder::with(&[("long.txt", &format!("#m{}@#", ".".repeat(300)))]);
    Window::open(command(&folder, "solve long.txt")).shows_in_passing("of positions won");
    assert_eq!(folder.run("solve long.txt").error, "");
}

#[test]
fn plain_takes_single_keys_on_a_dumb_terminal_and_writes_no_escape_code() {
    let folder = Folder::with(&[ROOM]);
    let mut command = command(&folder, "room.txt --monsters 0 --plain");
    command.env("TERM", "dumb");
    let mut window = Window::open(command);
    let opening = window.shows_in_passing("Turn 0");
    let moved = window.press("\x1b[C").shows_in_passing("You step east. Turn 1.\r\n");
    assert!(!(opening + &moved).contains('\x1b'));
    assert_eq!(window.press("q").exit_code(), 0);
}
