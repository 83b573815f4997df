//! Proposing what the glyphs of someone else's grid mean: from its shape first, and habit second.
//!
//! A *reading* starts from one common glyph that is taken for the floor. Each other glyph, the
//! commonest first, then gets the role that the evidence favours. No answer of the player's is
//! seen here, so none can change what is proposed for another glyph.

mod cast;
mod census;
mod evidence;
#[cfg(test)]
mod tests;

use strum::VariantArray;

use super::Tile;
use super::glyphs::plain;
use super::largest_region::largest_region;
use crate::content::{Kind, Terrain};
use crate::grid::{Dir, Grid, Pos};
use crate::sort;
use cast::{Candidate, Cast};
use census::{Census, Tally, share};
use evidence::{Fact, Role, habit, named_tile, score};

/// How many of the commonest glyphs are tried as the floor.
const FLOORS_TRIED: usize = 4;
/// Whether a floor hangs together is judged on a corner of the map, with sides of at most this.
const CORNER: i32 = 128;
/// The costlier questions are asked of only this many of the commonest glyphs.
const STUDIED: usize = 8;
/// And the cheaper ones about other glyphs, of this many.
const THINGS_STUDIED: usize = 32;
/// A meaning that leads the next best by no more than this is doubtful.
const NARROW_LEAD: i32 = 2;
/// So is each wall that the second reading takes for floor, if the first leads it by no more than this.
const NARROW_READING: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Proposal {
    pub tile: Tile,
    pub is_doubtful: bool,
}

#[derive(Clone)]
pub(super) struct Reading {
    /// By glyph.
    pub proposals: Vec<Proposal>,
    swappable: Option<[usize; 2]>,
}

/// Every reading, the best first, and no two alike. `cells` are indices into `texts`, and into
/// `known`, which has the meanings that are not in question.
pub(super) fn readings(texts: &[&str], cells: &Grid<u16>, known: &[Option<Tile>]) -> Vec<Reading> {
    let texts: Vec<_> = texts.iter().map(|it| in_plain_form(it)).collect();
    let proposer = Proposer {
        texts: texts.iter().map(String::as_str).collect(),
        known,
        has_player: known.contains(&Some(Tile::Player)),
        census: Census::of(cells, texts.len()),
        corner: Grid::from_fn(cells.width().min(CORNER), cells.height().min(CORNER), |at| {
            cells[at]
        }),
    };
    let mut scored: Vec<_> = proposer.floors().into_iter().map(|it| proposer.scored(it)).collect();
    sort::by(&mut scored, |(a, _), (b, _)| b.total_cmp(a));

    // Two floors may well give the same walls, and then the second is no alternative.
    let walls = |reading: &Reading| {
        let blocks = |&glyph: &usize| !reading.proposals[glyph].tile.terrain().is_walkable();
        Vec::from_iter(proposer.census.by_count.iter().map(blocks))
    };
    let mut readings = Vec::<Reading>::new();
    let (best, _) = scored[0];
    for (score, reading) in scored {
        if readings.iter().any(|it| walls(it) == walls(&reading)) {
            continue;
        }
        if let [first] = &mut readings[..]
            && best - score <= NARROW_READING
        {
            for (own, other) in first.proposals.iter_mut().zip(&reading.proposals) {
                own.is_doubtful |=
                    own.tile.terrain().is_walkable() != other.tile.terrain().is_walkable();
            }
        }
        readings.push(reading);
    }
    if let Some([start, exit]) = readings[0].swappable {
        let mut swapped = readings[0].clone();
        swapped.proposals.swap(start, exit);
        readings.insert(1, swapped);
    }
    readings
}

struct Proposer<'a> {
    texts: Vec<&'a str>,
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
        let second = free().find(|&it| it != census.by_count[0] && !self.looks_like_the_start(it));
        if !self.has_player && floors.iter().all(|&it| it == Some(census.by_count[0])) {
            floors.extend(second.map(Some));
        }
        if floors.is_empty() { vec![None] } else { floors }
    }

    /// Above 0 it is more like floor than like wall.
    fn likeness_to_floor(&self, glyph: usize) -> f32 {
        let census = &self.census;
        let tally = &census.tallies[glyph];
        let text = self.texts[glyph];
        let outline = census.share_of_outline(glyph);
        let inside = census.share_of_inside(glyph);
        // Seen from the side, the sky is at the top and the ground at the bottom.
        let height =
            share(tally.in_top_row, census.width) - share(tally.in_bottom_row, census.width);
        let is_scattered =
            |it| census.share_of_area(it) < 0.02 && census.share_beside_itself(it) < 0.1;
        let marks = || {
            census.by_count.iter().filter(|&&it| census.tallies[it].count <= 4 || is_scattered(it))
        };
        let beside: f32 = marks().map(|&mark| census.share_beside(mark, |it| it == glyph)).sum();
        let beside_marks = beside / marks().count().max(1) as f32;
        // A dungeon may be dug in so much rock that only its things show where the floor is.
        let is_deserted = marks().next().is_some()
            && marks().all(|&mark| census.share_beside(mark, |it| it == glyph) <= 0.75);
        let closes_the_map = outline > 0.9 && (inside < 0.8 || is_deserted);
        let inside = if closes_the_map { inside.min(0.7) } else { inside };
        let by_habit = habit(Role::Floor, text) - habit(Role::Wall, text);

        0.6 * by_habit as f32 + 10.0 * inside - 5.0 * outline + 5.0 * height + 4.0 * beside_marks
            - if closes_the_map { 4.0 } else { 0.0 }
    }

    /// The common glyph that is least like floor, which is most often the wall.
    fn opposite_of(&self, floor: Option<usize>) -> Option<usize> {
        let common = self.census.by_count.iter().copied().take(FLOORS_TRIED);
        let count = |glyph: usize| self.census.tallies[glyph].count;
        let others: Vec<_> = common.filter(|&it| Some(it) != floor && count(it) > 2).collect();
        let most = count(*others.first()?);
        let unlikeness = |&glyph: &usize| {
            15.0 * self.census.share_of_area(glyph) - self.likeness_to_floor(glyph)
        };
        others
            .into_iter()
            .filter(|&it| 5 * count(it) >= most)
            .max_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
    }

    /// The reading that starts from this floor, and how good it is.
    fn scored(&self, floor: Option<usize>) -> (f32, Reading) {
        let reading = self.reading(floor);
        let likeness = floor.map_or(0.0, |floor| self.likeness_to_floor(floor));
        (likeness + 9.0 * self.wholeness(|it| reading.proposals[it].tile), reading)
    }

    fn reading(&self, floor: Option<usize>) -> Reading {
        let mut tiles = self.known.to_vec();
        let mut proposals = vec![Proposal { tile: Tile::WALL, is_doubtful: false }; tiles.len()];
        if let Some(floor) = floor {
            let ground = if self.are_pellets(floor) { Terrain::Loot } else { Terrain::Floor };
            tiles[floor].get_or_insert(Tile::Ground(ground));
        }
        // Spaces that hardly touch the floor are the outside, which tells walls from corridors.
        for &glyph in &self.census.by_count {
            if self.texts[glyph] == " "
                && self.census.share_beside(glyph, |it| Some(it) == floor) < 0.03
            {
                tiles[glyph].get_or_insert(Tile::WALL);
            }
        }
        let opposite = self.opposite_of(floor);
        let is_for_quarry = self.is_for_quarry();
        let mut lone = Vec::new();
        for &glyph in &self.census.by_count {
            let text = self.texts[glyph];
            let Tally { count, depth, .. } = self.census.tallies[glyph];
            let named = named_tile(text).filter(|&it| it != Tile::Player);
            if let Some(tile) = tiles[glyph].or(named) {
                proposals[glyph].tile = tile;
            } else if let Some(tile) =
                own_monster(text).filter(|_| is_for_quarry && self.is_rare(glyph))
            {
                let is_doubtful = count == 1 && habit(Role::Exit, text) > NARROW_LEAD;
                proposals[glyph] = Proposal { tile, is_doubtful };
            } else {
                let facts = self.facts(glyph, &tiles, floor, opposite);
                proposals[glyph] = self.best_role(glyph, &facts, opposite);
                if count == 1 {
                    lone.push(Candidate { glyph, text, facts, depth });
                }
            }
            tiles[glyph] = Some(proposals[glyph].tile);
        }
        let is_open =
            |role: Role| self.census.by_count.iter().all(|&it| proposals[it].tile != role.tile());
        let cast = Cast::of(&lone, is_open);
        for (role, glyph, is_doubtful) in cast.roles {
            proposals[glyph] = Proposal { tile: role.tile(), is_doubtful };
        }
        Reading { proposals, swappable: cast.swappable }
    }

    /// Leaves out the start, and the exit if the glyph occurs once: other glyphs compete for those.
    fn best_role(&self, glyph: usize, facts: &[Fact], opposite: Option<usize>) -> Proposal {
        // However much it looks like floor, a map needs something to stop the player.
        let is_ground =
            habit(Role::Grass, self.texts[glyph]) > 0 || [" ", "."].contains(&self.texts[glyph]);
        let least = if is_ground || self.is_a_thing(glyph) || facts.contains(&Fact::Corridor) {
            0.2
        } else {
            0.05
        };
        let must_block = opposite == Some(glyph) && self.census.share_of_area(glyph) > least;
        let is_open = |role: &&Role| match role {
            Role::Start => false,
            Role::Wall | Role::Water => true,
            Role::Exit => !must_block && !facts.contains(&Fact::Once),
            _ => !must_block,
        };
        let mut roles: Vec<_> = (Role::VARIANTS.iter().filter(is_open))
            .map(|&role| (score(role, self.texts[glyph], facts), role))
            .collect();
        sort::by_key(&mut roles, |&(score, _)| -score);
        // Nothing tells a tile set's rare wall from its chest or its door.
        let is_rare_tile =
            facts.contains(&Fact::OfTileSet) && self.census.tallies[glyph].count <= 4;
        let (best, role) = roles[0];
        let (second, _) = roles[1];
        Proposal { tile: role.tile(), is_doubtful: is_rare_tile || best - second <= NARROW_LEAD }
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
        let Tally { count, on_outline, .. } = census.tallies[glyph];
        let text = self.texts[glyph];
        let studied = || census.by_count.iter().copied().take(STUDIED);
        let common = || studied().take(FLOORS_TRIED);
        let has = |role: Role| studied().any(|it| tiles[it] == Some(role.tile()));
        let blocks = |other: usize| tiles[other].is_some_and(|it| !it.terrain().is_walkable());
        let is_opposite = opposite == Some(glyph);
        let is_letter = text.chars().all(char::is_alphabetic);

        let on_itself = census.share_beside_itself(glyph);
        let on_walls = census.share_beside(glyph, blocks);
        let on_outside = census.share_beside(glyph, |it| self.texts[it] == " " && blocks(it));
        let on_floor = census.share_beside(glyph, |it| Some(it) == floor);
        let floors = common().filter(|&it| tiles[it] == Some(Tile::FLOOR));
        let is_closed = floors.map(|it| census.share_of_outline(it)).sum::<f32>() < 0.2;
        let is_on_outline = 2 * on_outline > count || census.share_of_outline(glyph) > 0.3;
        // A corner has wall on only two sides.
        let in_wall = if habit(Role::Wall, text) > 0 && on_itself == 0.0 { 0.5 } else { 0.6 };

        let is_dozens = count >= 24 || (count > 8 && census.share_of_area(glyph) > 0.15);
        // Ghosts wait side by side, and coins lie in rows.
        let is_huddle = count < 7 && self.is_a_thing(glyph) && !is_opposite && !is_on_outline;
        let is_like_wall = is_number(text) && opposite.is_some_and(|it| is_number(self.texts[it]));
        let is_in_lines =
            on_itself >= 0.25 && !is_huddle && (count > 3 || (count == 3 && is_like_wall));
        let is_among_numbers = common().take(2).all(|it| is_number(self.texts[it]));
        let is_tile_set = (studied().filter(|&it| blocks(it)).count() > 1 && count > 1)
            || studied().any(|it| self.texts[it].len() > 1)
            || census.by_count.len() > 12;
        let may_cut = (is_in_lines || count > 12)
            && !is_opposite
            && on_outside < 0.1
            && studied().any(|it| it == glyph);
        let is_under = |start: usize| {
            self.looks_like_the_start(start)
                && census.share_beside(start, |it| it == glyph) >= 0.75
                && census.share_beside(start, |it| Some(it) == floor) == 0.0
        };
        let is_at_an_end = on_walls >= 0.75 || (on_outline == 1 && is_closed);
        let may_be_door = habit(Role::Door, text) > 0 && on_itself < 0.2;
        let is_buried = census.share_beside(glyph, |it| !blocks(it)) == 0.0;
        let has_a_few = |letter: &str| {
            let is_it = |&it: &usize| self.texts[it].eq_ignore_ascii_case(letter);
            census
                .by_count
                .iter()
                .take(THINGS_STUDIED)
                .any(|it| is_it(it) && census.tallies[*it].count <= 4)
        };
        let is_of_a_pair =
            |own: &str, other| text.eq_ignore_ascii_case(own) && count <= 4 && has_a_few(other);
        let facts = [
            (Fact::Once, count == 1),
            (Fact::OneOfTwo, count == 1 && census.by_count.len() <= 4 && !self.has_player),
            (Fact::AtAnEnd, count == 1 && is_at_an_end && text.chars().all(char::is_alphanumeric)),
            (Fact::Handful, count > 1 && !is_dozens && !is_in_lines),
            (Fact::Dozens, is_dozens),
            (Fact::Lines, is_in_lines),
            (Fact::Patches, is_in_lines && !is_opposite && on_outline == 0 && has(Role::Wall)),
            (Fact::Cuts, may_cut && self.cuts(glyph, tiles)),
            (Fact::Corridor, is_in_lines && on_floor < 0.1 && on_outside > 0.2 && on_itself < 0.6),
            (Fact::InDoorways, may_be_door && self.is_in_doorways(glyph, tiles)),
            (Fact::UnderTheStart, is_in_lines && !is_opposite && studied().any(is_under)),
            (
                Fact::AmongPellets,
                count == 1 && is_letter && floor.is_some_and(|it| self.are_pellets(it)),
            ),
            (Fact::OnOutline, count > 1 && is_on_outline && is_closed),
            (Fact::InWall, count > 1 && on_walls > 0.15 && on_walls + on_itself >= in_wall),
            (Fact::Buried, is_buried && !self.looks_like_the_start(glyph)),
            (Fact::FloorsOpposite, is_opposite),
            (Fact::OfTileSet, is_among_numbers && is_tile_set),
            (Fact::Pellets, self.are_pellets(glyph)),
            (
                Fact::LootIsTaken,
                count > 1 && has(Role::Loot) && !has(Role::Monster) && habit(Role::Loot, text) == 0,
            ),
            (Fact::KeyOfALock, is_of_a_pair("k", "l")),
            (Fact::LockOfAKey, is_of_a_pair("l", "k") && on_walls >= 0.5),
            (Fact::Letter, is_letter),
            (Fact::LoneDigit, is_number(text) && !is_among_numbers),
        ];
        facts.into_iter().filter_map(|(fact, holds)| holds.then_some(fact)).collect()
    }

    fn looks_like_the_start(&self, glyph: usize) -> bool {
        self.census.tallies[glyph].count == 1 && habit(Role::Start, self.texts[glyph]) > 4
    }

    fn is_a_thing(&self, glyph: usize) -> bool {
        let text = self.texts[glyph];
        habit(Role::Monster, text).max(habit(Role::Loot, text)) > habit(Role::Wall, text) + 2
    }

    /// Its meaning so far, or else what habit alone would make of it: wall or floor.
    fn ground(&self, glyph: usize, tiles: &[Option<Tile>]) -> Tile {
        let is_wall = || habit(Role::Wall, self.texts[glyph]) > 4;
        tiles[glyph].unwrap_or_else(|| if is_wall() { Tile::WALL } else { Tile::FLOOR })
    }

    fn cuts(&self, glyph: usize, tiles: &[Option<Tile>]) -> bool {
        let ground: Vec<_> = (0..tiles.len()).map(|it| self.ground(it, tiles)).collect();
        let with = |tile| self.wholeness(|it| if it == glyph { tile } else { ground[it] });
        with(Tile::FLOOR) - with(Tile::WALL) > 0.25
    }

    fn is_in_doorways(&self, glyph: usize, tiles: &[Option<Tile>]) -> bool {
        let is_open = |at| {
            let other = self.corner.get(at).map(|&it| usize::from(it)).filter(|&it| it != glyph);
            other.is_some_and(|it| self.ground(it, tiles).terrain().is_walkable())
        };
        let is_doorway = |&at: &Pos| {
            let sides = [Dir::N, Dir::S, Dir::W, Dir::E].map(|dir| is_open(at + dir));
            matches!(sides, [true, true, false, false] | [false, false, true, true])
        };
        let places = || self.corner.find(|&it| usize::from(it) == glyph);
        3 * places().filter(is_doorway).count() > 2 * places().count()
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
