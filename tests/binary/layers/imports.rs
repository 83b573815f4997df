//! Which file of `src` imports from which, read from text that rustfmt has laid out.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// A file, without its comments and its tests.
pub struct Module {
    /// Such as `game::rules::world`.
    pub path: String,
    /// With each `use` spelled out as whole paths.
    pub code: String,
    /// What each imported name stands for, such as `super::World`.
    imported: BTreeMap<String, String>,
}

impl Module {
    fn parse(path: String, text: &str) -> Self {
        let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines: Vec<_> = text.lines().map(|line| line.split("//").next().unwrap()).collect();
        let mut module = Self { path, code: String::new(), imported: BTreeMap::new() };
        for statement in lines.join("\n").split_inclusive(";\n") {
            let start = statement.trim_start();
            let is_export = start.starts_with("pub");
            let is_use = |before: &str| before.is_empty() || (is_export && !before.contains('\n'));
            let Some((_, tree)) = start.split_once("use ").filter(|it| is_use(it.0)) else {
                module.code += statement;
                continue;
            };
            let tree = tree.trim_end().trim_end_matches([';', '}']);
            let (stem, leaves) = tree.split_once('{').unwrap_or(("", tree));
            for leaf in leaves.split(',').map(str::trim).filter(|leaf| !leaf.is_empty()) {
                let whole = format!("{stem}{leaf}").replace("::self", "");
                // Passing a name on is no use of it.
                if !is_export {
                    module.code += &format!("{whole}\n");
                }
                module.imported.insert(whole.rsplit("::").next().unwrap().into(), whole);
            }
        }
        module
    }

    /// Every name and path in the code, in parts.
    pub fn paths(&self) -> impl Iterator<Item = Vec<&str>> {
        let words = self.code.split(|c: char| !(c.is_alphanumeric() || c == '_' || c == ':'));
        words.map(|word| word.trim_end_matches(':').split("::").collect())
    }
}

pub struct Source(BTreeMap<String, Module>);

impl Source {
    pub fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
        source
    }

    fn add(&mut self, folder: &Path, parent: &str) {
        for entry in fs::read_dir(folder).unwrap() {
            let file = entry.unwrap().path();
            let name = file.file_stem().unwrap().to_str().unwrap();
            let path = if name == "mod" { parent.into() } else { child(parent, name) };
            if ["tests", "lib", "main"].contains(&name) {
                continue;
            } else if file.is_dir() {
                self.add(&file, &path);
            } else if file.extension().is_some_and(|it| it == "rs") {
                self.0
                    .insert(path.clone(), Module::parse(path, &fs::read_to_string(file).unwrap()));
            }
        }
    }

    pub fn modules(&self) -> impl Iterator<Item = &Module> {
        self.0.values()
    }

    /// The other files that define what a file uses.
    pub fn imports(&self, module: &Module) -> Vec<&Module> {
        let homes = module.paths().filter_map(|path| self.home(&module.path, &path));
        let homes: BTreeMap<_, _> = homes.map(|home| (&home.path, home)).collect();
        homes.into_values().filter(|home| home.path != module.path).collect()
    }

    /// The file that defines what `path` names inside the module `from`.
    fn home(&self, from: &str, path: &[&str]) -> Option<&Module> {
        let (&first, rest) = path.split_first()?;
        if first == "crate" {
            return self.home("", rest);
        } else if first == "super" {
            return self.home(from.rsplit_once("::").map_or("", |it| it.0), rest);
        } else if !rest.is_empty() && self.0.contains_key(&child(from, first)) {
            return self.home(&child(from, first), rest);
        }
        let module = self.0.get(from)?;
        let Some(whole) = module.imported.get(first) else {
            // A module's bare name uses nothing in it.
            return Some(module).filter(|_| !self.0.contains_key(&child(from, first)));
        };
        let path: Vec<_> = whole.split("::").chain(rest.iter().copied()).collect();
        let is_ours =
            ["crate", "super"].contains(&path[0]) || self.0.contains_key(&child(from, path[0]));
        if is_ours { self.home(from, &path) } else { None }
    }
}

fn child(parent: &str, name: &str) -> String {
    if parent.is_empty() { name.into() } else { format!("{parent}::{name}") }
}
