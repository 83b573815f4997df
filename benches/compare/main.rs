//! This tree's binary beside that of release 0.1.0, in the same run, as Markdown tables.
//!
//!     cargo bench --bench compare -- [--baseline=BINARY] [SECTION...]
//!
//! Without `--baseline`, the release is built from git into `target/`.

mod baseline;
mod bot;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod maps;
mod screen;
mod table;

use table::Binaries;

type Section = fn(&Binaries);

const SECTIONS: [(&str, Section); 8] = [
    ("pair", bot::pair_table),
    ("run", screen::run),
    ("crowd", bot::crowds),
    ("late", screen::late_move),
    ("editor", screen::paint),
    ("launch", screen::huge_map),
    ("check", commands::check),
    ("solve", commands::solve),
];

fn main() {
    let (flags, wanted): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    let names = SECTIONS.map(|(name, _)| name);
    assert!(wanted.iter().all(|it| names.contains(&&**it)), "the sections are {names:?}");
    let given = flags.iter().find_map(|flag| flag.strip_prefix("--baseline="));
    let binaries =
        Binaries([given.map_or_else(baseline::build, String::from), common::QUARRY.into()]);
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            section(&binaries);
        }
    }
}
