//! The `key: value` lines above a map.

use std::rc::Rc;

use super::section::{Line, Row, Section};
use super::{Fault, Legend};
use crate::map::{Header, MAX_HEARTS, Tile};
use crate::text::excerpt;

const KEYS: [&str; 7] = ["name", "hint", "hearts", "flips", "par", "legend", "grid"];

/// What has been said about the next map. A legend holds for the rest of the file.
#[derive(Clone, Default)]
pub(super) struct Preamble {
    pub header: Header,
    pub legend: Rc<Legend>,
    pub literal: bool,
    pub notes: Vec<String>,
}

impl Preamble {
    /// Takes in `line` if it is a header line, and returns whether it was.
    pub fn absorb(&mut self, line: Line) -> Result<bool, Fault> {
        let Some((key, value)) = line.text.split_once([':', '=', '：']) else { return Ok(false) };
        let (key, value) = (key.trim(), value.trim());
        let Some(&key) = KEYS.iter().find(|known| known.eq_ignore_ascii_case(key)) else {
            if key.len() > 2
                && key.len() < 9
                && key.chars().all(char::is_alphabetic)
                && value.parse::<u32>().is_ok()
            {
                self.notes.push(format!("`{key}` is not a header key, so that line is ignored"));
            }
            return Ok(false);
        };
        let column = line.text.chars().count() - value.chars().count();
        let fault = |cause: String, cure: String| Fault::at(line.number, column, cause, cure);
        let number = |least: u32, most: u32| {
            // What follows the number may be a comment.
            let digits = value
                .split([' ', '\t', '#', ';'])
                .next()
                .unwrap_or(value)
                .trim_matches(['"', '\'']);
            let number = digits.parse().ok().filter(|number| (least..=most).contains(number));
            let cause = format!(
                "`{key}` is `{}`, not a whole number from {least} to {most}",
                excerpt(value, 20)
            );
            number.map(Some).ok_or_else(|| fault(cause, format!("write, for example, `{key}: 3`")))
        };
        let words = |limit| (!value.is_empty()).then(|| excerpt(value, limit));
        match key {
            "name" => self.header.name = words(80),
            "hint" => self.header.hint = words(300),
            "hearts" => self.header.hearts = number(1, MAX_HEARTS)?,
            "flips" if ["none", "unlimited"].contains(&value.to_lowercase().as_str()) => {
                self.header.flips = None
            }
            "flips" => self.header.flips = number(0, u32::MAX)?,
            "par" => self.header.par = number(0, u32::MAX)?,
            "legend" if value.contains('=') => {
                Rc::make_mut(&mut self.legend).extend(value).map_err(|cause| {
                    let names: Vec<_> = Tile::all().map(Tile::name).collect();
                    fault(
                        cause,
                        format!("write `legend: X=wall o=ermine`, using {}", names.join(", ")),
                    )
                })?;
            }
            "grid" if value.is_empty() => self.literal = true,
            // Without `=` a legend is a note to the reader.
            _ => {}
        }
        Ok(true)
    }

    /// The map that `rows` make, leaving the preamble ready for the next.
    pub fn section<'a>(&mut self, rows: Vec<Row<'a>>) -> Section<'a> {
        let next = Self { legend: self.legend.clone(), ..Self::default() };
        let Self { header, legend, literal, notes } = std::mem::replace(self, next);
        Section { header, legend, rows, literal, notes, ..Section::default() }
    }
}
