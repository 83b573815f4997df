//! Crawl's vaults, and the lines above each that change what its glyphs mean.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::fenced::{Part, between, value_of};
use super::layout::Layout;
use crate::map::read::Format;
use crate::map::read::lines::{Line, dedent};
use crate::map::read::section::{Section, Sections, Stated};

pub(super) const LAYOUT: Layout =
    Layout { format: Format::Crawl, has_keywords: true, recognises, sections };

/// A word in the name of a feature, and the glyph that is like it.
const FEATURES: [(&str, char); 8] = [
    ("floor altar fountain shallow_water arch shop", '.'),
    ("wall rock tree statue idol grate", 'x'),
    ("deep_water lava sea", 'w'),
    ("door", '+'),
    ("stairs_down hatch_down", '>'),
    ("stairs_up hatch_up", '<'),
    ("trap", '^'),
    ("gold", '$'),
];

pub(super) fn recognises(lines: &[Line]) -> bool {
    ["ENDMAP", "MAP"].iter().all(|word| lines.iter().any(|line| line.text.trim() == *word))
}

pub(super) fn part<'a>(line: &Line<'a>) -> Part<'a> {
    match (line.text.trim(), value_of(line, &["NAME", "MAZE", "LEVEL"])) {
        ("MAP", _) => Part::Open,
        ("ENDMAP", _) => Part::Close(""),
        (_, Some(name)) if line.text.starts_with(char::is_uppercase) => {
            Part::Name(name.split(',').next().unwrap_or(name).trim_matches('"'))
        }
        _ if value_of(line, &["SUBST", "KFEAT"]).is_some() => Part::Heeded,
        _ => Part::Other,
    }
}

fn sections<'a>(mut lines: &[Line<'a>]) -> Sections<'a> {
    let mut sections = between(lines, part)?;
    for section in &mut sections {
        dedent(&mut section.rows);
        let (above, rest) =
            lines.split_at(lines.partition_point(|it| it.number < section.rows[0].line));
        let start = above.iter().rposition(|it| matches!(part(it), Part::Close(_) | Part::Name(_)));
        restate(section, &above[start.unwrap_or(0)..]);
        lines = rest;
    }
    Ok(sections)
}

/// Follows each glyph through the substitutions, in their order, and then to its feature.
fn restate(section: &mut Section, lines: &[Line]) {
    let is_conditional = lines.iter().any(|it| it.text.starts_with(':') && it.text.contains("if "));
    let changes = |keys: &[&str]| {
        let values = lines.iter().filter_map(|line| value_of(line, keys));
        values.flat_map(|it| it.split(", ")).map(Change::of).collect::<Vec<_>>()
    };
    let substitutions = changes(&["SUBST", "NSUBST", "SHUFFLE"]);
    let features = changes(&["KFEAT"]);
    let named = substitutions.iter().chain(&features).flat_map(|it| it.glyphs.chars());
    let follow = |glyph| {
        let mut stated = Stated { like: glyph, is_sure: !is_conditional };
        for change in &substitutions {
            stated = change.applied_to(stated);
        }
        let feature = features.iter().find(|it| it.glyphs.contains(stated.like));
        // One that is changed twice over is no plain case.
        stated.is_sure &= stated.like == glyph || feature.is_none();
        feature.map_or(stated, |it| it.applied_to(stated))
    };
    let mut stated = BTreeMap::new();
    for glyph in named.filter(char::is_ascii_graphic) {
        stated.entry(glyph).or_insert_with(|| follow(glyph));
    }
    section.stated = Rc::new(stated);
}

/// Some glyphs, and what each of them may become.
struct Change<'a> {
    glyphs: &'a str,
    choices: Vec<char>,
}

impl<'a> Change<'a> {
    /// `AB = x:2 .`, `A = stone_wall`, or the shuffle `AB`.
    fn of(entry: &'a str) -> Self {
        let entry = entry.trim();
        let Some((at, _)) = entry.char_indices().skip(1).find(|it| "=:".contains(it.1)) else {
            return Self {
                glyphs: entry,
                choices: entry.replace([' ', '/'], "").chars().collect(),
            };
        };
        let mut choices = Vec::new();
        for choice in entry[at + 1..].split_whitespace().filter(|&it| it != "/") {
            let names = |words: &str| words.split(' ').any(|word| choice.contains(word));
            match FEATURES.iter().find(|it| names(it.0)) {
                Some(&(_, glyph)) => choices.push(glyph),
                // A feature that is not known may be anything.
                None if choice.len() > 2 && choice.contains('_') => choices.extend(['.', 'x']),
                None => choices.extend(choice.chars()),
            }
        }
        Self { glyphs: entry[..at].trim_end(), choices }
    }

    /// Chance does not matter where every choice means the same here, as rock and stone do.
    fn applied_to(&self, Stated { like, is_sure }: Stated) -> Stated {
        let Some(&first) = self.choices.first().filter(|_| self.glyphs.contains(like)) else {
            return Stated { like, is_sure };
        };
        let meaning = |glyph| Format::Crawl.dialect().listed(glyph);
        let is_plain = self.choices.iter().all(|&it| meaning(it) == meaning(first));
        let like = if self.choices.contains(&like) { like } else { first };
        Stated { like, is_sure: is_sure && is_plain }
    }
}
