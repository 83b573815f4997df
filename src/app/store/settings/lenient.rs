//! Reading a TOML file that has slips in it.

use toml_edit::{Document, Item, TableLike};

use super::allowed::{NAMES, rule_for};

pub(super) const MOST_WARNINGS: usize = 8;

/// Blanks each line that is not TOML, so that one slip does not cost every setting.
pub(super) fn parse_sound_lines(text: &str, faults: &mut Faults) -> Document<String> {
    let mut text = text.to_owned();
    loop {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return document,
            Err(error) => error,
        };
        let offset = error.span().map_or(0, |span| span.start).min(text.len());
        let start = text.as_bytes()[..offset]
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(0, |at| at + 1);
        let line = text[start..].split('\n').next().unwrap_or_default();
        let name = line.split(['=', ':']).next().unwrap_or_default().trim();
        let is_hopeless = line.trim().is_empty() || faults.len() + 1 == MOST_WARNINGS;
        let cause = if is_hopeless {
            format!("{}; no setting is used", error.message())
        } else if NAMES.contains(&name) {
            format!("{}; {}", error.message(), rule_for(name))
        } else {
            error.message().into()
        };
        faults.push((offset, cause));
        let blanked = if is_hopeless { 0..text.len() } else { start..start + line.len() };
        text.replace_range(blanked.clone(), &" ".repeat(blanked.len()));
    }
}

/// Each with its offset in the file.
pub(super) type Faults = Vec<(usize, String)>;

/// Notes each entry that `apply` refuses, with its offset in the file.
pub(super) fn each_entry(
    table: &dyn TableLike,
    faults: &mut Faults,
    mut apply: impl FnMut(&str, &Item, &mut Faults) -> Result<(), String>,
) {
    for (name, item) in table.iter() {
        if let Err(cause) = apply(name, item, faults) {
            let offset = table.key(name).and_then(|key| key.span()).map_or(0, |span| span.start);
            faults.push((offset, cause));
        }
    }
}
