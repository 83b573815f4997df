//! What `benches/` needs from inside the crate. **No part of the API**: it may change at any time.

use crate::chance::{Purpose, dice};
use crate::game::{Command, Game, Options};
use crate::grid::{Grid, Pos};
use crate::map::generate::{Family, generate};
use crate::map::read::MapFile;
use crate::map::{Draft, Header, Map, Tile};
use crate::pursuit::Mind;
use crate::text::Named;

pub struct Level(Map);

impl Level {
    pub fn read(path: &str) -> Result<Self, Box<dyn std::error::Error>> {
        Ok(Self(MapFile::decode(path, &std::fs::read(path)?, None)?.read(1)?.map))
    }

    pub fn generated(
        family: &str,
        width: i32,
        height: i32,
    ) -> Result<Self, Box<dyn std::error::Error>> {
        let terrain =
            generate(Family::named(family)?, width, height, &mut dice(1, Purpose::Floor, 0));
        let draft =
            Draft { header: Header::default(), tiles: Grid::map(&terrain, |&it| Tile::Ground(it)) };
        Ok(Self(draft.finish(&mut Vec::new())?))
    }

    pub fn size(&self) -> (u16, u16) {
        (self.0.terrain.width() as u16, self.0.terrain.height() as u16)
    }

    pub fn start(&self) -> Pos {
        self.0.start
    }

    pub fn is_walkable(&self, at: Pos) -> bool {
        self.0.terrain[at].is_walkable()
    }

    /// A game with `monsters` of the `field` mind, a fifth of them evading.
    pub fn crowd(&self, monsters: usize) -> Option<Crowd> {
        let map = Map {
            header: Header { hearts: Some(u32::MAX), ..Header::default() },
            ..self.0.clone()
        };
        let options =
            Options { mind: Some(Mind::Field), monsters: Some(monsters), ..Options::default() };
        Game::on_map(&map, "", options).ok().map(Crowd)
    }
}

#[derive(Clone)]
pub struct Crowd(Game);

impl Crowd {
    /// One whole turn in which the player steps, so that both fields are made afresh.
    pub fn turn(&mut self) {
        let world = self.0.world();
        let from = world.player.at;
        let free = world.floor().steps(from).find(|&to| world.is_vacant(to));
        let dir = free
            .and_then(|to| crate::grid::Dir::between(from, to))
            .expect("the player is hemmed in");
        self.0.play(Command::Step(dir)).expect("the step is legal");
    }
}
