//! The rooms that puzzles are made from: drawn at random, changed, and made simpler.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Grade;
use crate::chance::Dice;
use crate::content::{Breed, Kind, Stance, Terrain, Trait, Traits};
use crate::game::{Game, Options, State};
use crate::grid::{Grid, Pos, Region};
use crate::map::{Draft, Header, Tile};
use crate::sort;
use crate::text::Named;

const WALLS_IN_A_HUNDRED: u32 = 33;
const LEAST_TILES: usize = 16;
/// With none, the monsters are to be caught.
const GOALS: [&[Terrain]; 6] = [
    &[],
    &[Terrain::Exit],
    &[Terrain::Exit, Terrain::Loot],
    &[Terrain::Exit, Terrain::Loot, Terrain::Loot],
    &[Terrain::Exit, Terrain::Loot],
    &[Terrain::Loot, Terrain::Loot],
];
const HAZARDS: [Terrain; 3] = [Terrain::Water, Terrain::Water, Terrain::Snare];

#[derive(Clone, PartialEq)]
pub(super) struct Room(Grid<Tile>);

impl Room {
    pub fn header(flips: u32) -> Header {
        Header { hearts: Some(1), flips: Some(flips), ..Header::default() }
    }

    /// `None` if it came out too small.
    pub fn draw(grade: Grade, dice: &mut Dice) -> Option<Self> {
        let width = dice.random_range(8..=10);
        let height = dice.random_range(5..=7);
        let is_inside = |at: Pos| (1..width - 1).contains(&at.x) && (1..height - 1).contains(&at.y);
        let ground = |at| {
            if is_inside(at) && dice.random_range(0..100) >= WALLS_IN_A_HUNDRED {
                Tile::FLOOR
            } else {
                Tile::WALL
            }
        };
        let mut tiles = Grid::from_fn(width, height, ground);
        let mut free: Vec<_> = tiles.find(|&tile| tile == Tile::FLOOR).collect();
        free.shuffle(dice);

        let goal = *GOALS.choose(dice)?;
        let mut things = vec![Tile::Player];
        things.extend(goal.iter().copied().map(Tile::Ground));
        // Most tricks need a hazard in just the right place. The idle ones are stripped out later.
        for _ in 0..dice.random_range(3..=5) {
            things.push(Tile::Ground(*HAZARDS.choose(dice)?));
        }
        let mut pair = pair(grade, dice)?;
        // If every monster fled from one Tab, the way to any goal would then be clear.
        let is_mixed = pair.iter().any(|it| {
            it.kind == Kind::Ermine || it.traits.has(Trait::Twinned) || it.traits.has(Trait::Deaf)
        });
        if !goal.is_empty() && !is_mixed {
            pair[1] = match pair[1].kind {
                Kind::Mastiff => Breed::of(Kind::Ermine),
                _ => Breed { stance: Some(Stance::Evade), ..pair[1] },
            };
        }
        things.extend(pair.map(Tile::Monster));
        for (thing, at) in things.into_iter().zip(free) {
            tiles[at] = thing;
        }
        Self::joined(tiles).filter(|room| room.open_tiles().count() >= LEAST_TILES)
    }

    /// With any floor that is cut off from the player filled in. `None` if anything else is.
    fn joined(mut tiles: Grid<Tile>) -> Option<Self> {
        let start = tiles.find(|&tile| tile == Tile::Player).next()?;
        let reach = Region::around(&tiles, start, |tile| tile.terrain().is_walkable());
        for at in tiles.positions().filter(|&at| !reach.contains(at)) {
            match tiles[at] {
                Tile::FLOOR => tiles[at] = Tile::WALL,
                Tile::Ground(Terrain::Wall | Terrain::Water) => {}
                _ => return None,
            }
        }
        Some(Self(tiles))
    }

    fn open_tiles(&self) -> impl Iterator<Item = Pos> {
        self.0.find(|&tile| tile != Tile::WALL)
    }

    pub fn monsters(&self) -> usize {
        self.0.find(|tile| matches!(tile, Tile::Monster(_))).count()
    }

    /// All but the walls and the bare floor.
    pub fn things(&self) -> usize {
        self.0.find(|&tile| tile != Tile::WALL && tile != Tile::FLOOR).count()
    }

    /// The tiles that are otherwise in `other`, by their places in the [cropped](Self::cropped) room.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Pos> {
        let [corner, _] = self.corners();
        let differing = self.0.positions().filter(|&at| self.0[at] != other.0[at]);
        differing.map(move |at| Pos::new(at.x - corner.x, at.y - corner.y))
    }

    /// With a thing moved or added, a wall put up or taken down, or a monster of another kind.
    pub fn changed(&self, grade: Grade, dice: &mut Dice) -> Option<Self> {
        let mut tiles = self.0.clone();
        let mut inner = || {
            Pos::new(
                dice.random_range(1..tiles.width() - 1),
                dice.random_range(1..tiles.height() - 1),
            )
        };
        let at = inner();
        let other = inner();
        match tiles[at] {
            Tile::FLOOR if self.monsters() < 3 && dice.random_ratio(1, 4) => {
                tiles[at] = Tile::Monster(monster(grade, dice)?)
            }
            Tile::FLOOR if dice.random_ratio(1, 4) => {
                tiles[at] = Tile::Ground(*HAZARDS.choose(dice)?)
            }
            Tile::FLOOR => tiles[at] = Tile::WALL,
            Tile::WALL => tiles[at] = Tile::FLOOR,
            Tile::Monster(breed) if breed.traits == Traits::NONE && dice.random() => {
                tiles[at] = Tile::Monster(monster(grade, dice)?);
            }
            thing => {
                tiles[at] = tiles[other];
                tiles[other] = thing;
            }
        }
        // Stripping may leave a room small, and then it must only not shrink.
        let least_tiles = LEAST_TILES.min(self.open_tiles().count());
        Self::joined(tiles).filter(|room| room.open_tiles().count() >= least_tiles && room != self)
    }

    /// Every room that has one thing less: a monster, a trait, a hazard, a loot, or a tile of floor
    /// that `is_idle`. That is asked by its place in the [cropped](Self::cropped) room.
    pub fn simpler(&self, is_idle: impl Fn(Pos) -> bool) -> Vec<Self> {
        let [corner, _] = self.corners();
        let lesser = |at: Pos| match self.0[at] {
            Tile::Monster(breed) if breed.traits != Traits::NONE => {
                vec![Tile::FLOOR, Tile::Monster(Breed { traits: Traits::NONE, ..breed })]
            }
            Tile::Monster(_) | Tile::Ground(Terrain::Snare | Terrain::Loot) => vec![Tile::FLOOR],
            Tile::Ground(Terrain::Water) => vec![Tile::WALL, Tile::FLOOR],
            Tile::FLOOR if is_idle(Pos::new(at.x - corner.x, at.y - corner.y)) => vec![Tile::WALL],
            _ => Vec::new(),
        };
        let mut places: Vec<_> = self.open_tiles().collect();
        sort::by_key(&mut places, |&at| self.0[at] == Tile::FLOOR);
        let with = |at, tile| {
            let mut tiles = self.0.clone();
            tiles[at] = tile;
            Self::joined(tiles).filter(|room| room.monsters() > 0)
        };
        places
            .into_iter()
            .flat_map(|at| lesser(at).into_iter().filter_map(move |tile| with(at, tile)))
            .collect()
    }

    pub fn start(&self, flips: u32) -> Option<State> {
        let map = Draft { header: Self::header(flips), tiles: self.cropped() }
            .finish(&mut Vec::new())
            .ok()?;
        Some(Game::on_map(&map, "", Options::default()).ok()?.state().clone())
    }

    /// With a wall one tile thick. A bolt can be aimed at any tile, so the size is part of the puzzle.
    pub fn cropped(&self) -> Grid<Tile> {
        let [first, last] = self.corners();
        Grid::from_fn(last.x - first.x + 1, last.y - first.y + 1, |at| {
            self.0[Pos::new(first.x + at.x, first.y + at.y)]
        })
    }

    /// Of the wall round what is open: the top left, and the bottom right.
    fn corners(&self) -> [Pos; 2] {
        self.open_tiles().fold(
            [Pos::new(i32::MAX, i32::MAX), Pos::default()],
            |[first, last], at| {
                [
                    Pos::new(first.x.min(at.x - 1), first.y.min(at.y - 1)),
                    Pos::new(last.x.max(at.x + 1), last.y.max(at.y + 1)),
                ]
            },
        )
    }
}

/// An easy puzzle has only those whose moves are plain to see.
fn monster(grade: Grade, dice: &mut Dice) -> Option<Breed> {
    use Kind::*;
    let kinds: &[Kind] = match grade {
        Grade::Easy => &[Golem, Golem, Mastiff, Mastiff, Ram],
        _ => &[
            Golem, Golem, Golem, Mastiff, Mastiff, Mastiff, Ermine, Ram, Ram, Courser, Turret,
            Slinger,
        ],
    };
    kinds.choose(dice).copied().map(Breed::of)
}

/// Above the easy grade, half of them have a trait.
fn pair(grade: Grade, dice: &mut Dice) -> Option<[Breed; 2]> {
    let mut pair = [monster(grade, dice)?, monster(grade, dice)?];
    let added = *Trait::ALL.choose(dice)?;
    let bearers = match added {
        _ if grade == Grade::Easy || dice.random() => 0,
        Trait::Twinned => 2,
        _ => 1,
    };
    if pair.iter().all(|breed| !breed.kind.shoots()) {
        for breed in pair.iter_mut().take(bearers) {
            *breed = breed.with(added);
        }
    }
    Some(pair)
}
