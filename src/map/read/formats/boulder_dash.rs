//! Boulder Dash caves in the BDCFF format.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::fenced::{Part, between, value_of};
use super::layout::Layout;
use crate::map::read::lines::Line;
use crate::map::read::section::{Sections, Stated};
use crate::map::read::{Fault, Format};
use crate::text::count;

pub(super) const LAYOUT: Layout =
    Layout { format: Format::BoulderDash, has_keywords: true, recognises, sections };

/// A word in the name of an element, and the glyph that is like it.
const ELEMENTS: [(&str, char); 8] = [
    ("WALL", 'w'),
    ("SPACE DIRT DUMMY VOODOO", '.'),
    ("BOULDER", 'r'),
    ("DIAMOND", 'd'),
    ("INBOX", 'P'),
    ("OUTBOX", 'X'),
    ("AMOEBA SLIME", 'a'),
    ("FLY GUARD", 'q'),
];

fn is_tag(line: &Line, tag: &str) -> bool {
    line.text.trim().eq_ignore_ascii_case(tag)
}

fn recognises(lines: &[Line]) -> bool {
    let has = |tag| lines.iter().any(|line| is_tag(line, tag));
    has("[cave]") && (has("[/map]") || has("[/cave]"))
}

fn sections<'a>(lines: &[Line<'a>]) -> Sections<'a> {
    let stated = Rc::new(map_codes(lines)?);
    let mut sections = between(lines, |line| match value_of(line, &["name"]) {
        Some(name) => Part::Name(name),
        None if is_tag(line, "[map]") => Part::Open,
        None if is_tag(line, "[/map]") => Part::Close(""),
        None => Part::Other,
    })?;
    let caves = lines.iter().filter(|line| is_tag(line, "[cave]")).count();
    let drawn = count(caves.saturating_sub(sections.len()), "Boulder Dash cave");
    let cause = format!("the file has {drawn} with no `[map]`, built from objects and chance");
    match &mut sections[..] {
        [] => return Err(Fault::whole(cause, "save it as a map in a cave editor, such as GDash")),
        all if all.len() < caves => all[0].warnings.push(cause + ", which is left out"),
        _ => {}
    }
    for section in &mut sections {
        section.stated = stated.clone();
    }
    Ok(sections)
}

/// Lines such as `%=STEELWALL`.
fn map_codes(lines: &[Line]) -> Result<BTreeMap<char, Stated>, Fault> {
    let codes = lines.iter().skip_while(|it| !is_tag(it, "[mapcodes]")).skip(1);
    let mut stated = BTreeMap::new();
    for line in codes.take_while(|it| !is_tag(it, "[/mapcodes]")) {
        let mut glyphs = line.text.chars();
        if value_of(line, &["length"]).is_some_and(|length| length != "1") {
            let cause = "this Boulder Dash file has several characters to a tile";
            return Err(Fault::at(line.number, 0, cause, "save it with codes of one character"));
        } else if let Some(glyph) = glyphs.next()
            && glyphs.next() == Some('=')
        {
            let name = glyphs.as_str().to_ascii_uppercase();
            let element =
                ELEMENTS.iter().find(|it| it.0.split(' ').any(|word| name.contains(word)));
            let like = element.map_or('.', |it| it.1);
            stated.insert(glyph, Stated { like, is_sure: element.is_some() });
        }
    }
    Ok(stated)
}
