//! Imports run one way only, and the rules know no terminal, file or clock.

use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Some(path.with_extension("rs")).filter(|it| it.is_file()).into_iter().collect(),
    }
}

/// Each module in the order that `lib.rs` declares them, with each of its files and their text.
fn layers() -> Vec<(String, Vec<(PathBuf, String)>)> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = std::fs::read_to_string(source.join("lib.rs")).unwrap();
    let names = root
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    let read = |path: PathBuf| (path.clone(), std::fs::read_to_string(path).unwrap());
    let layers: Vec<_> = names
        .map(|name| {
            (name.to_owned(), Vec::from_iter(sources(&source.join(name)).into_iter().map(read)))
        })
        .collect();
    assert!(layers.len() > 10 && layers.iter().all(|(_, files)| !files.is_empty()));
    layers
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let layers = layers();
    for (index, (_, files)) in layers.iter().enumerate() {
        for ((path, text), (below, _)) in
            files.iter().flat_map(|file| layers[index + 1..].iter().map(move |it| (file, it)))
        {
            let imports =
                [format!("crate::{below}::"), format!("crate::{below};"), "crate::{".into()];
            assert!(
                !imports.iter().any(|it| text.contains(it)),
                "{} imports {below}",
                path.display()
            );
        }
    }
}

#[test]
fn only_the_outer_layers_touch_the_outside_world() {
    let outside = ["std::fs", "std::io", "std::time", "std::env", "jiff", "HashMap", "HashSet"];
    for (name, files) in layers() {
        let mut banned = if name == "tui" { vec![] } else { vec!["ratatui", "crossterm"] };
        banned.extend((!["store", "tui"].contains(&name.as_str())).then_some("crokey"));
        banned.extend(
            outside
                .iter()
                .filter(|_| !["store", "session", "tui", "cli", "bench"].contains(&name.as_str())),
        );
        let is_test =
            |path: &PathBuf| path.parent().is_some_and(|folder| folder.ends_with("tests"));
        for (path, text) in files.into_iter().filter(|(path, _)| !is_test(path)) {
            // The settings name keys. These two types are plain data, and reach no terminal.
            let key_types = "use crokey::crossterm::event::{KeyCode, KeyModifiers};";
            let is_keys = path.ends_with("store/keys.rs");
            let text = if is_keys { text.replace(key_types, "") } else { text };
            // The solver looks positions up by their keys, and never walks through its tables.
            let text = if name == "proof" { text.replace("Hash", "") } else { text };
            assert_eq!(banned.iter().find(|&it| text.contains(it)), None, "in {}", path.display());
        }
    }
}

#[test]
fn the_base_rules_come_before_the_run() {
    let names: Vec<_> = layers().into_iter().map(|(name, _)| name).collect();
    let place = |wanted| names.iter().position(|name| name == wanted).unwrap();
    assert!(place("rules") < place("run"));
}

#[test]
fn the_screen_and_the_command_line_are_given_scenes_and_never_the_world() {
    for (_, files) in layers().into_iter().filter(|(name, _)| name == "tui" || name == "cli") {
        for (path, text) in files {
            let leak =
                ["crate::rules", ".state()", ".world"].into_iter().find(|it| text.contains(it));
            assert_eq!(leak, None, "in {}", path.display());
        }
    }
}
