//! Imports run one way only, and the rules know no terminal, file or clock.

mod imports;

use imports::{Module, Source};

/// Each may import only from those before it.
const LAYERS: &[&str] = &[
    "text",
    "sort",
    "chance",
    "motion",
    "grid",
    "pursuit",
    "content",
    "map",
    "game::rules",
    "game::hunt",
    "game",
    "app::arena",
    "app::lab",
    "app::input",
    "app::store",
    "app::session",
    "app::tui",
    "app::cli",
    "app",
];

fn is_in(module: &Module, layer: &str) -> bool {
    module.path == layer || module.path.starts_with(&format!("{layer}::"))
}

fn layer_of(module: &Module) -> usize {
    let layer = LAYERS.iter().position(|layer| is_in(module, layer));
    layer.unwrap_or_else(|| panic!("{} is in no layer", module.path))
}

#[test]
fn a_module_imports_only_from_its_own_layer_and_those_before_it() {
    let source = Source::read();
    let mut imports = 0;
    for module in source.modules() {
        for imported in source.imports(module) {
            let is_earlier = layer_of(imported) <= layer_of(module);
            assert!(is_earlier, "{} imports {}", module.path, imported.path);
            imports += 1;
        }
    }
    assert!(imports > 1000, "only {imports} imports were understood");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let source = Source::read();
    // Whatever is left when no more can be taken away is on a circle, or imports one.
    let mut left: Vec<_> = source.modules().map(|it| (it, source.imports(it))).collect();
    loop {
        let paths: Vec<_> = left.iter().map(|(module, _)| module.path.clone()).collect();
        left.retain(|(_, imports)| imports.iter().any(|it| paths.contains(&it.path)));
        if left.len() == paths.len() {
            return assert_eq!(paths, [""; 0]);
        }
    }
}

fn assert_never(words: &[&str], applies: impl Fn(&Module) -> bool) {
    let source = Source::read();
    let modules: Vec<_> = source.modules().filter(|it| applies(it)).collect();
    assert!(!modules.is_empty());
    for module in modules {
        let found = words.iter().find(|&word| module.code.contains(word));
        assert_eq!(found, None, "in {}", module.path);
    }
}

#[test]
fn only_the_outer_layers_touch_the_outside_world() {
    let is_inner =
        |it: &Module| !is_in(it, "app") || is_in(it, "app::lab") || is_in(it, "app::arena");
    assert_never(&["std::fs", "std::io", "std::time", "std::env", "jiff"], is_inner);
    // The solver looks positions up by their keys, and never walks through its tables.
    assert_never(&["HashMap", "HashSet"], |it| is_inner(it) && !is_in(it, "game::proof"));
    assert_never(&["ratatui", "crossterm"], |it| !is_in(it, "app::tui"));
}

#[test]
fn the_screen_and_the_command_line_are_given_scenes_and_never_the_world() {
    assert_never(&["game::rules", ".state()", ".world"], |it| {
        is_in(it, "app::tui") || is_in(it, "app::cli")
    });
}

#[test]
fn the_marks_the_solver_the_saver_and_the_screen_name_no_particular_row() {
    let source = Source::read();
    let readers = ["game::view", "game::proof", "app::store", "app::tui", "app::cli::bot"];
    // A puzzle is made of particular things, and so are examples, the likeliest meanings, and the
    // runs of earlier releases.
    let choosers = [
        "game::proof::puzzle",
        "app::store::replay::older",
        "app::store::save::older",
        "app::tui::screens::help",
        "app::tui::screens::palette",
        "app::tui::screens::title::yard",
        "app::tui::widgets::gallery",
    ];
    let reads_rows = |it: &&Module| {
        let is_among = |layers: &[&str]| layers.iter().any(|layer| is_in(it, layer));
        is_among(&readers) && !is_among(&choosers)
    };
    for module in source.modules().filter(reads_rows) {
        let named = module.paths().find(|path| match path[..] {
            // Walls lie beyond the edge of a map, and floor under all that is on it.
            ["Terrain", "Wall" | "Floor"] => false,
            ["Kind" | "Terrain" | "Item" | "TaskKind" | "Site" | "Trait", name] => {
                name.starts_with(char::is_uppercase) && name != "ALL"
            }
            _ => false,
        });
        assert_eq!(named, None, "in {}", module.path);
    }
}
