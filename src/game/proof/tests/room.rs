//! Small random maps. All that is on them is drawn from the game's tables, so a new row is tested
//! by existing.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::chance::Dice;
use crate::content::{Breed, Kind, Object, Stance, TaskKind, Terrain, Trait};
use crate::game::hunt::{Hunter, Upgrade};
use crate::game::tests::Palette;
use crate::map::Tile;
use crate::pursuit::Mind;
use crate::text::Named;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    /// What the plain search knows: one heart, and no traits, finds or hunter.
    Plain,
    Everything,
}

/// A narrow room is soon cut in two, which is where a bound is most often wrong.
const SIZES: [(usize, usize); 5] = [(7, 1), (9, 1), (5, 2), (6, 2), (4, 3)];
const PLAIN_SIZE: (usize, usize) = (6, 3);

/// The text of a map.
pub(super) fn random(scope: Scope, dice: &mut Dice) -> String {
    let Palette { terrain, kinds } = Palette::drawn(dice);
    let mut tiles = vec![Tile::Player];
    let mut header = String::from("monsters: 0\n");
    let (width, height) = match scope {
        Scope::Plain => {
            header += &format!("hearts: 1\nflips: {}\n", dice.random_range(0..=1));
            tiles.extend([(); 2].map(|()| Tile::Monster(Breed::of(*kinds.choose(dice).unwrap()))));
            PLAIN_SIZE
        }
        Scope::Everything => {
            header += &rules(&mut tiles, dice);
            for _ in 0..dice.random_range(1..=2) {
                tiles.push(Tile::Monster(breed(*kinds.choose(dice).unwrap(), dice)));
            }
            let things = Tile::all().filter(|it| matches!(it, Tile::Find(_) | Tile::Site(_)));
            let things = Vec::from_iter(things);
            for _ in 0..dice.random_range(0..=2) {
                tiles.extend(things.choose(dice));
            }
            *SIZES.choose(dice).unwrap()
        }
    };
    // Much of one ground makes moats, thickets and rows of locks, which a scatter of all would not.
    let commonest = *terrain.choose(dice).unwrap();
    let share = dice.random_range(0.0..if scope == Scope::Plain { 0.15 } else { 0.7 });
    while tiles.len() < width * height {
        tiles.push(Tile::Ground(if dice.random_bool(share) {
            commonest
        } else if dice.random_ratio(1, 4) {
            *terrain.choose(dice).unwrap()
        } else {
            Terrain::Floor
        }));
    }
    tiles.truncate(width * height);
    tiles.shuffle(dice);

    header += "legend:";
    let mut grid = String::new();
    for (index, (glyph, tile)) in ('A'..).zip(tiles).enumerate() {
        header += &format!(" {glyph}={}", tile.legend_name());
        grid.push(glyph);
        if (index + 1) % width == 0 {
            grid.push('\n');
        }
    }
    format!("{header}\ngrid:\n{grid}")
}

fn any<T: Named>(dice: &mut Dice) -> T {
    *T::ALL.choose(dice).unwrap()
}

fn sometimes<T: Named>(dice: &mut Dice) -> Option<T> {
    dice.random_ratio(1, 4).then(|| any(dice))
}

fn breed(kind: Kind, dice: &mut Dice) -> Breed {
    let traits = Trait::ALL.iter().copied().filter(|_| dice.random_ratio(1, 7)).collect();
    Breed { kind, traits, stance: sometimes::<Stance>(dice), mind: sometimes::<Mind>(dice) }
}

/// Lines of a header. What they call for is added to `tiles`.
fn rules(tiles: &mut Vec<Tile>, dice: &mut Dice) -> String {
    let mut header = format!("hearts: {}\n", dice.random_range(1..=2));
    if dice.random_ratio(1, 6) {
        header += "fog: yes\n";
    }
    if dice.random() {
        let flips = ["0", "0", "1", "2", "3", "none"].choose(dice).unwrap();
        return header + &format!("flips: {flips}\n");
    }
    let hunter: Hunter = any(dice);
    let upgrades = [(); 3].map(|()| any::<Upgrade>(dice).name()).join(" ");
    let charges = dice.random_range(0..=3);
    header += &format!("hunter: {hunter}\nupgrades: {upgrades}\ncharges: {charges}\n");
    if dice.random() {
        let task: TaskKind = any(dice);
        tiles.push(Tile::Ground(Terrain::Exit));
        let needed = match task.row().object {
            Object::Quarry(kind) | Object::Carrier(kind) => {
                tiles.push(Tile::Monster(breed(kind, dice)));
                1
            }
            Object::Prize(find) => {
                tiles.push(Tile::Find(find));
                1
            }
            Object::Kills(_) => 1,
            Object::Time(_) => dice.random_range(1..=4),
        };
        tiles.extend(task.row().site.map(Tile::Site));
        header += &format!("goal: {task} {needed}\n");
    }
    header
}
