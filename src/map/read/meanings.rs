//! What each of a sheet's symbols means: by its format, by the file's legend, or by a proposal.

use super::dialect::{Dialect, Format, Others};
use super::section::{Claim, Section};
use super::sense::{Basis, Meaning, Sense};
use super::sheet::{Sheet, Symbol};
use super::spacing::number_in;
use super::typed::Typed;
use crate::content::Terrain;
use crate::map::glyphs::standard_terrain;
use crate::map::legend::tile_named;
use crate::map::{Legend, Tile, propose};

const EXIT: Tile = Tile::Ground(Terrain::Exit);

/// By symbol.
pub(super) fn senses(
    sheet: &Sheet,
    section: &Section,
    dialect: &Dialect,
    claim: Claim,
) -> Vec<Sense> {
    let is_own_maze = dialect.format == Format::Maze && claim != Claim::None;
    let others = if is_own_maze { Others::Typed } else { dialect.others };
    let typed = Typed::of(sheet, section, dialect.format, claim);
    let sense =
        |symbol| stated(symbol, section, dialect).or_else(|| unlisted(symbol, others, &typed));
    let mut senses: Vec<_> = sheet.symbols.iter().map(sense).collect();
    if !senses.iter().flatten().any(Sense::is_start) {
        let is_like =
            |it: &Symbol, mark| it.glyph.map(|it| section.restated(it).like) == Some(mark);
        let find = |mark| sheet.symbols.iter().position(|it| is_like(it, mark));
        if let Some(id) = dialect.starts.chars().find_map(find) {
            senses[id] = Some(Sense::new(Meaning::Start, Basis::Rule));
        } else if let Some((id, start)) = typed.start_letter() {
            senses[id] = Some(start);
        }
    }
    let mut senses = with_proposals(sheet, senses, dialect);
    overlay(&mut senses, sheet, &section.legend, dialect, Basis::Rule);
    senses
}

/// What the file or its format says that a symbol is.
fn stated(symbol: &Symbol, section: &Section, dialect: &Dialect) -> Option<Sense> {
    if let Some(tile) = section.legend.get(&symbol.text) {
        return Some(Sense::rule(tile));
    } else if symbol.is_blank() && dialect.format != Format::Guessed {
        return Some(Sense::new(Meaning::Blank, Basis::Rule));
    }
    let stated = section.restated(symbol.glyph?);
    let tile = dialect.listed(stated.like)?;
    Some(if stated.is_sure { Sense::rule(tile) } else { Sense::guess(tile) })
}

fn unlisted(symbol: &Symbol, others: Others, typed: &Typed) -> Option<Sense> {
    match (others, number_in(&symbol.text)) {
        (Others::Proposed, _) => None,
        (Others::Likely(test, tile), _) => symbol.glyph.filter(test).map(|_| Sense::guess(tile)),
        (Others::Ground, _) => standard_terrain(symbol.glyph?)
            .filter(|it| [Terrain::Wall, Terrain::Floor, Terrain::Exit].contains(it))
            .map(|it| Sense::rule(Tile::Ground(it))),
        (Others::Cells, Some(0 | -1)) => Some(Sense::guess(Tile::FLOOR)),
        (Others::Cells, Some(_)) => Some(Sense::guess(Tile::WALL)),
        (Others::Cells, None) if symbol.glyph.is_none() => {
            tile_named(&symbol.text).ok().map(Sense::rule)
        }
        (Others::Cells | Others::Typed, _) => typed.sense(symbol),
    }
}

/// Fills in the symbols that nothing explains.
fn with_proposals(sheet: &Sheet, senses: Vec<Option<Sense>>, dialect: &Dialect) -> Vec<Sense> {
    if senses.iter().all(Option::is_some) {
        return senses.into_iter().flatten().collect();
    }
    let known = |sense: &Option<Sense>| {
        sense.as_ref().map(|sense| match sense.meaning {
            Meaning::Sure(tile) => tile,
            Meaning::Start => Tile::Player,
            Meaning::Blank | Meaning::Plus => Tile::FLOOR,
        })
    };
    let known: Vec<_> = senses.iter().map(known).collect();
    let best = propose::readings(&sheet.texts(), &sheet.cells, &known).swap_remove(0).proposals;
    let proposed = |(symbol, proposal): (&Symbol, propose::Proposal)| {
        let basis = if proposal.is_doubtful { Basis::Doubt } else { Basis::Proposal };
        Sense::new(meaning_of(proposal.tile, symbol, dialect), basis)
    };
    let proposed = sheet.symbols.iter().zip(best).map(proposed);
    senses.into_iter().zip(proposed).map(|(sense, proposed)| sense.unwrap_or(proposed)).collect()
}

/// In a guessed grid, spaces that are floor still leave out the margin.
fn meaning_of(tile: Tile, symbol: &Symbol, dialect: &Dialect) -> Meaning {
    let is_blank = symbol.is_blank() && tile == Tile::FLOOR && dialect.format == Format::Guessed;
    if is_blank { Meaning::Blank } else { Meaning::Sure(tile) }
}

/// Each entry changes its own symbol and no other, except that a new start takes that role from
/// the old one, and a new exit from one that was only a guess.
pub(super) fn overlay(
    senses: &mut [Sense],
    sheet: &Sheet,
    legend: &Legend,
    dialect: &Dialect,
    basis: Basis,
) {
    let entry = |symbol: &Symbol| legend.get(&symbol.text).filter(|_| symbol.count > 0);
    let names = |tile| sheet.symbols.iter().any(|it| entry(it) == Some(tile));
    // A typed map whose own legend makes a second player is in error.
    let moves_start =
        names(Tile::Player) && (basis == Basis::Answer || dialect.format != Format::Typed);
    let moves_exit = names(EXIT) && basis == Basis::Answer;
    for (symbol, sense) in sheet.symbols.iter().zip(senses) {
        let is_guessed_exit = sense.meaning == Meaning::Sure(EXIT) && sense.basis < Basis::Rule;
        if let Some(tile) = entry(symbol) {
            *sense = Sense::new(meaning_of(tile, symbol, dialect), basis);
        } else if (moves_start && sense.is_start()) || (moves_exit && is_guessed_exit) {
            *sense = Sense::new(Meaning::Sure(Tile::FLOOR), sense.basis);
        }
    }
}
