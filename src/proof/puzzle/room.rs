//! The rooms that puzzles are made from: drawn at random, changed, and made simpler.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Grade;
use crate::bestiary::{Breed, Kind, Trait, Traits};
use crate::chance::Dice;
use crate::game::{Game, Options, State};
use crate::grid::{Grid, Pos, Region};
use crate::map::{Draft, Header, Terrain, Tile};

const FLOOR: Tile = Tile::Ground(Terrain::Floor);
const WALLS_IN_A_HUNDRED: u32 = 24;
const LEAST_TILES: usize = 16;
const HAZARDS: [Terrain; 3] = [Terrain::Water, Terrain::Water, Terrain::Snare];

#[derive(Clone)]
pub(super) struct Room(Grid<Tile>);

impl Room {
    pub fn header(flips: u32) -> Header {
        Header { hearts: Some(1), flips: Some(flips), ..Header::default() }
    }

    /// `None` if it came out too small.
    pub fn draw(grade: Grade, dice: &mut Dice) -> Option<Self> {
        let (width, height) = (dice.random_range(7..=9) + grade as i32, dice.random_range(5..=7));
        let is_inside = |at: Pos| (1..width - 1).contains(&at.x) && (1..height - 1).contains(&at.y);
        let ground = |at| {
            if is_inside(at) && dice.random_range(0..100) >= WALLS_IN_A_HUNDRED {
                FLOOR
            } else {
                Tile::WALL
            }
        };
        let mut tiles = Grid::from_fn(width, height, ground);
        let mut free: Vec<_> = tiles.find(|&tile| tile == FLOOR).collect();
        free.shuffle(dice);

        let goals: [&[Terrain]; 4] = [
            &[],
            &[Terrain::Exit],
            &[Terrain::Exit, Terrain::Loot],
            &[Terrain::Loot, Terrain::Loot],
        ];
        let mut things = vec![Tile::Player];
        things.extend(goals.choose(dice)?.iter().copied().map(Tile::Ground));
        for _ in 0..dice.random_range(0..=2) {
            things.push(Tile::Ground(*HAZARDS.choose(dice)?));
        }
        let monsters = dice.random_range(2..=if grade == Grade::Easy { 2 } else { 3 });
        things.extend(cast(monsters, grade, dice)?.into_iter().map(Tile::Monster));
        things.into_iter().zip(free).for_each(|(thing, at)| tiles[at] = thing);
        Self::joined(tiles).filter(Self::is_roomy)
    }

    /// With any floor that is cut off from the player filled in. `None` if anything else is.
    fn joined(mut tiles: Grid<Tile>) -> Option<Self> {
        let start = tiles.find(|&tile| tile == Tile::Player).next()?;
        let reach = Region::around(&tiles, start, |tile| tile.terrain().is_walkable());
        for at in tiles.positions().filter(|&at| !reach.contains(at)) {
            match tiles[at] {
                FLOOR => tiles[at] = Tile::WALL,
                Tile::Ground(Terrain::Wall | Terrain::Water) => {}
                _ => return None,
            }
        }
        Some(Self(tiles))
    }

    fn open_tiles(&self) -> impl Iterator<Item = Pos> {
        self.0.find(|&tile| tile != Tile::WALL)
    }

    fn is_roomy(&self) -> bool {
        self.open_tiles().count() >= LEAST_TILES
    }

    pub fn monsters(&self) -> usize {
        self.0.find(|tile| matches!(tile, Tile::Monster(_))).count()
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
        let (at, other) = (inner(), inner());
        match tiles[at] {
            FLOOR if self.monsters() < 3 && dice.random_ratio(1, 4) => {
                tiles[at] = Tile::Monster(*cast(1, grade, dice)?.first()?)
            }
            FLOOR if dice.random_ratio(1, 4) => tiles[at] = Tile::Ground(*HAZARDS.choose(dice)?),
            FLOOR => tiles[at] = Tile::WALL,
            Tile::WALL => tiles[at] = FLOOR,
            Tile::Monster(breed) if breed.traits == Traits::NONE && dice.random() => {
                tiles[at] = Tile::Monster(*cast(1, grade, dice)?.first()?);
            }
            thing => (tiles[at], tiles[other]) = (tiles[other], thing),
        }
        Self::joined(tiles).filter(|room| room.is_roomy() && room.0 != self.0)
    }

    /// Every room that has one thing less: a monster, a trait, a hazard, a loot, or a tile of floor
    /// that `is_idle`. That is asked by its place in the [cropped](Self::cropped) room.
    pub fn simpler(&self, is_idle: impl Fn(Pos) -> bool) -> Vec<Self> {
        let [corner, _] = self.corners();
        let lesser = |at: Pos| match self.0[at] {
            Tile::Monster(breed) if breed.traits != Traits::NONE => {
                vec![FLOOR, Tile::Monster(breed.kind.plain())]
            }
            Tile::Monster(_) | Tile::Ground(Terrain::Snare | Terrain::Loot) => vec![FLOOR],
            Tile::Ground(Terrain::Water) => vec![Tile::WALL, FLOOR],
            FLOOR if is_idle(Pos::new(at.x - corner.x, at.y - corner.y)) => vec![Tile::WALL],
            _ => Vec::new(),
        };
        let mut places: Vec<_> = self.open_tiles().collect();
        places.sort_by_key(|&at| self.0[at] == FLOOR);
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

/// Some monsters. An easy puzzle has only those whose moves are plain to see, and no traits.
fn cast(count: u32, grade: Grade, dice: &mut Dice) -> Option<Vec<Breed>> {
    use Kind::*;
    let kinds: &[Kind] = match grade {
        Grade::Easy => &[Golem, Golem, Mastiff, Mastiff, Mastiff, Ermine, Ram],
        _ => &[Golem, Golem, Mastiff, Mastiff, Mastiff, Ermine, Ram, Ram, Courser, Turret, Slinger],
    };
    let mut cast = (0..count)
        .map(|_| kinds.choose(dice).map(|kind| kind.plain()))
        .collect::<Option<Vec<_>>>()?;
    let added = *[
        Trait::Stone,
        Trait::Shelled,
        Trait::Skittish,
        Trait::Deaf,
        Trait::Howling,
        Trait::Twinned,
    ]
    .choose(dice)?;
    let bearers = match added {
        _ if grade == Grade::Easy || count == 1 || dice.random() => 0,
        Trait::Twinned => 2,
        _ => 1,
    };
    let walkers = cast.iter_mut().filter(|breed| breed.kind.species().spin_frames == 0);
    walkers.take(bearers).for_each(|breed| *breed = breed.with(added));
    Some(cast)
}
