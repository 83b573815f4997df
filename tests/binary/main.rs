//! The real binary, through pipes and through a terminal.

mod answers;
mod bot;
mod commands;
mod fog;
mod layers;
mod maps;
mod minds;
mod places;
mod plain;
mod replays;
mod results;
#[cfg(unix)]
mod terminal;

use assert_cmd::Command;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_quarry");

/// A folder that is both the current one and `QUARRY_HOME`.
struct Folder(TempDir);

struct Finished {
    code: Option<i32>,
    out: String,
    error: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn feed(&self, args: &str, input: impl Into<Vec<u8>>) -> Finished {
        let mut command = Command::new(BINARY);
        command
            .args(args.split_whitespace())
            .current_dir(self.0.path())
            .env("QUARRY_HOME", self.0.path())
            .env("LC_ALL", "C.UTF-8");
        let output = command.write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Finished {
            code: output.status.code(),
            out: text(output.stdout),
            error: text(output.stderr),
        }
    }

    fn run(&self, args: &str) -> Finished {
        self.feed(args, "")
    }
}

impl Finished {
    fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
