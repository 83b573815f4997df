//! Proposing what the glyphs of someone else's grid mean: from its shape first, and habit second.
//!
//! A *reading* starts from one common glyph that is taken for the floor. Each other glyph, the
//! commonest first, then gets the role that the evidence favours. No answer of the player's is
//! seen here, so none can change what is proposed for another glyph.

mod census;
mod evidence;
#[cfg(test)]
mod tests;

use strum::VariantArray;

use super::Tile;
use super::glyphs::plain;
use super::largest_region::largest_region;
use crate::content::{Kind, Terrain};
use crate::grid::Grid;
use census::{Census, share};
use evidence::{Fact, Role, habit, named_tile, score};

/// How many of the commonest glyphs are tried as the floor.
const FLOORS_TRIED: usize = 4;
/// Whether a floor hangs together is judged on a corner of the map, with sides of at most this.
const CORNER: i32 = 128;
/// The costlier questions are asked of only this many of the commonest glyphs.
const STUDIED: usize = 8;
/// A meaning that leads the next best by no more than this is doubtful.
const NARROW_LEAD: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Proposal {
    pub tile: Tile,
    pub is_doubtful: bool,
}

/// A proposal for each glyph.
pub(super) type Reading = Vec<Proposal>;

/// Every reading, the best first. `cells` are indices into `texts`, and into `known`, which has
/// the meanings that are not in question.
pub(super) fn readings(texts: &[&str], cells: &Grid<u16>, known: &[Option<Tile>]) -> Vec<Reading> {
    let texts: Vec<_> = texts.iter().map(|it| in_plain_form(it)).collect();
    let texts = &Vec::from_iter(texts.iter().map(String::as_str));
    let corner =
        Grid::from_fn(cells.width().min(CORNER), cells.height().min(CORNER), |at| cells[at]);
    let proposer = Proposer {
        texts,
        known,
        corner,
        has_player: known.contains(&Some(Tile::Player)),
        census: Census::of(cells, texts.len()),
    };
    let mut scored: Vec<_> = (proposer.floors().into_iter())
        .map(|floor| {
            let reading = proposer.reading(floor);
            let likeness = floor.map_or(0.0, |floor| proposer.likeness_to_floor(floor));
            (likeness + 7.0 * proposer.wholeness(|it| reading[it].tile), reading)
        })
        .collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().map(|(_, reading)| reading).collect()
}

struct Proposer<'a> {
    texts: &'a [&'a str],
    known: &'a [Option<Tile>],
    has_player: bool,
    census: Census,
    corner: Grid<u16>,
}

impl Proposer<'_> {
    /// The glyphs that could be the floor. There is none in a grid of nothing but wall.
    fn floors(&self) -> Vec<Option<usize>> {
        let census = &self.census;
        let is_free = |&glyph: &usize| {
            self.known[glyph].or(named_tile(self.texts[glyph])).is_none_or(|it| it == Tile::FLOOR)
        };
        let is_likely = |&glyph: &usize| {
            let is_common = census.tallies[glyph].count > 1 && census.share_of_area(glyph) >= 0.08;
            habit(Role::Floor, self.texts[glyph]) > 4 || (is_common && census.by_count.len() > 1)
        };
        let free = || census.by_count.iter().copied().take(STUDIED).filter(is_free);
        let mut floors: Vec<_> = free().filter(is_likely).take(FLOORS_TRIED).map(Some).collect();
        // However rare it is, whatever is not the commonest glyph gives a reading with some floor.
        let second = free().find(|&it| it != census.by_count[0]);
        if !self.has_player && floors.iter().all(|&it| it == Some(census.by_count[0])) {
            floors.extend(second.map(Some));
        }
        if floors.is_empty() { vec![None] } else { floors }
    }

    /// Above 0 it is more like floor than like wall.
    fn likeness_to_floor(&self, glyph: usize) -> f32 {
        let census = &self.census;
        let tally = &self.census.tallies[glyph];
        let text = self.texts[glyph];
        let outline = census.share_of_outline(glyph);
        let inside = census.share_of_inside(glyph);
        let closes_the_map = outline > 0.9 && inside < 0.8;
        // Seen from the side, the sky is at the top and the ground at the bottom.
        let height =
            share(tally.in_top_row, census.width) - share(tally.in_bottom_row, census.width);
        let marks = || census.by_count.iter().filter(|&&it| census.tallies[it].count <= 4);
        let beside_marks: f32 =
            marks().map(|&mark| census.share_beside(mark, |it| it == glyph)).sum();
        let by_habit = habit(Role::Floor, text) - habit(Role::Wall, text);

        0.6 * by_habit as f32 + 10.0 * inside - 5.0 * outline
            + 5.0 * height
            + 4.0 * beside_marks / marks().count().max(1) as f32
            - if closes_the_map { 4.0 } else { 0.0 }
    }

    /// The common glyph that is least like floor, which is most often the wall.
    fn opposite_of(&self, floor: Option<usize>) -> Option<usize> {
        let common = self.census.by_count.iter().copied().take(FLOORS_TRIED);
        let others = common.filter(|&it| Some(it) != floor && self.census.tallies[it].count > 2);
        let unlikeness = |&glyph: &usize| {
            15.0 * self.census.share_of_area(glyph) - self.likeness_to_floor(glyph)
        };
        others.max_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
    }

    fn reading(&self, floor: Option<usize>) -> Reading {
        let mut tiles = self.known.to_vec();
        let mut reading = vec![Proposal { tile: Tile::WALL, is_doubtful: false }; tiles.len()];
        if let Some(floor) = floor {
            let ground = if self.are_pellets(floor) { Terrain::Loot } else { Terrain::Floor };
            tiles[floor].get_or_insert(Tile::Ground(ground));
        }
        let opposite = self.opposite_of(floor);
        let is_for_quarry = self.is_for_quarry();
        let mut lone = Vec::new();
        for &glyph in &self.census.by_count {
            let text = self.texts[glyph];
            let quarrys = own_monster(text).filter(|_| is_for_quarry && self.is_rare(glyph));
            let named = named_tile(text).filter(|&it| it != Tile::Player);
            if let Some(tile) = tiles[glyph].or(quarrys).or(named) {
                reading[glyph].tile = tile;
            } else {
                let facts = self.facts(glyph, &tiles, floor, opposite);
                reading[glyph] = self.best_role(glyph, &facts, opposite);
                if facts.contains(&Fact::Once) {
                    lone.push((glyph, facts));
                }
            }
            tiles[glyph] = Some(reading[glyph].tile);
        }
        self.cast_start_and_exit(&mut reading, lone);
        reading
    }

    /// Leaves out the start, and the exit if the glyph occurs once: other glyphs compete for those.
    fn best_role(&self, glyph: usize, facts: &[Fact], opposite: Option<usize>) -> Proposal {
        // However much it looks like floor, a map needs something to stop the player.
        let must_block = opposite == Some(glyph) && self.census.share_of_area(glyph) > 0.2;
        let is_open = |role: &&Role| match role {
            Role::Start => false,
            Role::Wall | Role::Water => true,
            Role::Exit => !must_block && !facts.contains(&Fact::Once),
            _ => !must_block,
        };
        let mut roles: Vec<_> = (Role::VARIANTS.iter().filter(is_open))
            .map(|&role| (score(role, self.texts[glyph], facts), role))
            .collect();
        roles.sort_by_key(|&(score, _)| -score);
        Proposal { tile: roles[0].1.tile(), is_doubtful: roles[0].0 - roles[1].0 <= NARROW_LEAD }
    }

    /// Gives each of the two roles to the lone glyph that suits it best, unless another role suits that better.
    fn cast_start_and_exit(&self, reading: &mut Reading, lone: Vec<(usize, Vec<Fact>)>) {
        let mut bids = Vec::new();
        for (glyph, facts) in &lone {
            let of = |role| score(role, self.texts[*glyph], facts);
            let ordinary =
                Role::VARIANTS.iter().filter(|it| ![Role::Start, Role::Exit].contains(it));
            let otherwise = ordinary.map(|&role| of(role)).max().unwrap_or(0);
            bids.extend(
                [Role::Start, Role::Exit]
                    .map(|role| (of(role), of(role) - otherwise, *glyph, role)),
            );
        }
        bids.retain(|&(_, lead, ..)| lead > 0);
        bids.sort_by_key(|&(score, ..)| -score);
        let mut taken: Vec<_> = self.census.by_count.iter().map(|&it| reading[it].tile).collect();
        taken.retain(|&tile| tile == Role::Start.tile() || tile == Role::Exit.tile());
        let mut cast = None;
        for (_, lead, glyph, role) in bids {
            if cast != Some(glyph) && !taken.contains(&role.tile()) {
                reading[glyph] =
                    Proposal { tile: role.tile(), is_doubtful: lead <= NARROW_LEAD + 1 };
                taken.push(role.tile());
                cast = Some(glyph);
            }
        }
    }

    /// `tiles` has the meanings so far.
    fn facts(
        &self,
        glyph: usize,
        tiles: &[Option<Tile>],
        floor: Option<usize>,
        opposite: Option<usize>,
    ) -> Vec<Fact> {
        let census = &self.census;
        let tally = &self.census.tallies[glyph];
        let text = self.texts[glyph];
        let blocks = |other: usize| tiles[other].is_some_and(|it| !it.terrain().is_walkable());
        let on_itself = census.share_beside_itself(glyph);
        let on_walls = census.share_beside(glyph, blocks);
        let common = || census.by_count.iter().copied().take(FLOORS_TRIED);
        let open_outline: f32 = common()
            .filter(|&it| tiles[it] == Some(Tile::FLOOR))
            .map(|it| census.share_of_outline(it))
            .sum();
        let is_on_outline =
            2 * tally.on_outline > tally.count || census.share_of_outline(glyph) > 0.3;
        let is_dozens =
            tally.count >= 24 || (tally.count > 8 && census.share_of_area(glyph) > 0.15);
        let is_among_numbers = common().take(2).all(|it| is_number(self.texts[it]));
        let walls = census.by_count.iter().take(STUDIED).filter(|&&it| blocks(it)).count();
        let has_long_numbers =
            census.by_count.iter().take(STUDIED).any(|&it| self.texts[it].len() > 1);
        let is_tile_set =
            (walls > 1 && tally.count > 1) || has_long_numbers || census.by_count.len() > 12;
        let is_in_lines = on_itself >= 0.25 && tally.count > 3;
        let is_apart = census.share_beside(glyph, |it| Some(it) == floor) == 0.0;
        let cuts = is_in_lines && opposite != Some(glyph) && self.cuts(glyph, tiles);
        let rare = census.by_count.iter().skip(2).take(3).count();
        let facts = [
            (Fact::Once, tally.count == 1),
            (Fact::OneOfTwo, tally.count == 1 && rare <= 2 && !self.has_player),
            (Fact::Handful, tally.count > 1 && !is_dozens && !is_in_lines),
            (Fact::Dozens, is_dozens),
            (Fact::Lines, is_in_lines),
            (Fact::Cuts, cuts),
            (Fact::Corridor, cuts && is_apart),
            (Fact::Outside, text.trim().is_empty() && is_apart),
            (Fact::OnOutline, tally.count > 1 && is_on_outline && open_outline < 0.2),
            (Fact::InWall, tally.count > 1 && on_walls > 0.0 && on_walls + on_itself >= 0.6),
            (Fact::Buried, census.share_beside(glyph, |it| !blocks(it)) == 0.0),
            (Fact::FloorsOpposite, opposite == Some(glyph)),
            (Fact::OfTileSet, is_among_numbers && is_tile_set),
            (Fact::Pellets, self.are_pellets(glyph)),
            (Fact::Letter, text.chars().all(char::is_alphabetic)),
            (Fact::LoneDigit, is_number(text) && !is_among_numbers),
        ];
        facts.into_iter().filter(|it| it.1).map(|it| it.0).collect()
    }

    fn cuts(&self, glyph: usize, tiles: &[Option<Tile>]) -> bool {
        let with = |tile| {
            self.wholeness(|it| if it == glyph { tile } else { tiles[it].unwrap_or(Tile::FLOOR) })
        };
        self.census.by_count.iter().take(STUDIED).any(|&it| it == glyph)
            && with(Tile::FLOOR) - with(Tile::WALL) > 0.25
    }

    /// The share of all that can be walked on which lies in one region.
    fn wholeness(&self, tile_of: impl Fn(usize) -> Tile) -> f32 {
        let terrain = self.corner.map(|&glyph| tile_of(glyph.into()).terrain());
        share(largest_region(&terrain).count(), terrain.find(|it| it.is_walkable()).count())
    }

    /// Dots are loot where they run in thin lines among spaces, which are floor too.
    fn are_pellets(&self, glyph: usize) -> bool {
        self.texts[glyph] == "."
            && self.census.tallies[glyph].count > 12
            && self.census.share_beside_itself(glyph) < 0.55
            && self.census.share_beside(glyph, |it| self.texts[it] == " ") > 0.0
    }

    fn is_rare(&self, glyph: usize) -> bool {
        let tally = &self.census.tallies[glyph];
        tally.count <= 2 || (tally.count < 24 && tally.sides_on_itself < tally.count)
    }

    /// Whether it has a `P` or an `S`, and otherwise no letters but the small ones of Quarry's monsters.
    fn is_for_quarry(&self) -> bool {
        let census = &self.census;
        let is_rare_letter =
            |&&it: &&usize| self.texts[it].chars().all(char::is_alphabetic) && self.is_rare(it);
        let letters = census.by_count.iter().filter(is_rare_letter);
        let others: Vec<_> = letters.filter(|&&it| own_monster(self.texts[it]).is_none()).collect();
        matches!(others[..], [&it] if ["P", "S"].contains(&self.texts[it]) && census.tallies[it].count == 1)
    }
}

/// `2.0` and a full-width `2` are both `2`.
fn in_plain_form(text: &str) -> String {
    let text: String = text.chars().map(plain).collect();
    let number = text.replace('−', "-").parse().ok().filter(|it: &f64| it.is_finite());
    number.map_or(text, |number| number.to_string())
}

fn own_monster(text: &str) -> Option<Tile> {
    text.parse().ok().filter(char::is_ascii_lowercase).and_then(Kind::lettered).map(Tile::monster)
}

fn is_number(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit()) && !text.contains(char::is_alphabetic)
}
