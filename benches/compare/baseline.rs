//! Building the release that this tree is measured against.

use std::path::Path;
use std::process::Command;

const COMMIT: &str = "d895609";

/// The path of its binary. It is built once, and kept.
pub fn build() -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(COMMIT);
    let binary =
        folder.join("target/release/quarry").with_extension(std::env::consts::EXE_EXTENSION);
    if !binary.exists() {
        std::fs::create_dir_all(&folder).unwrap();
        let archive = folder.join("source.tar");
        run(
            Command::new("git").args(["archive", COMMIT, "-o"]).arg(&archive),
            env!("CARGO_MANIFEST_DIR"),
        );
        run(Command::new("tar").arg("-xf").arg(&archive), &folder);
        let build = ["build", "--release", "--locked", "--target-dir", "target"];
        run(Command::new(env!("CARGO")).args(build), &folder);
    }
    binary.to_str().unwrap().into()
}

fn run(command: &mut Command, folder: impl AsRef<Path>) {
    let has_worked = command.current_dir(folder).status().is_ok_and(|status| status.success());
    assert!(has_worked, "{command:?} failed; name a binary of {COMMIT} with --baseline=BINARY");
}
