//! A small dense floor, pieced together from hand-made rooms, with a chamber in the rock beside them.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Deck;
use super::ground::{Ground, keep_largest_region, loops, rectangle};
use super::pieces::Room;
use crate::chance::Dice;
use crate::content::{Place, Terrain};
use crate::grid::{Dir, Grid, Pos};
use crate::text::Named;

/// The shapes of each floor of a place: `R` is a room, `S` the corner of a set piece, `C` the rock
/// that holds the chamber, and `-` anything else.
const SHAPES: [&[[&str; 2]]; 3] = [
    &[["RR", "RC"], ["RRR", "-RC"], ["RR-", "CRR"]],
    &[["RRR", "RRC"], ["RRR", "RCR"], ["RRR", "RRC"], ["RR-", "CRR"]],
    &[["S-R", "--C"]],
];
const FEWEST_LOOPS: i32 = 3;
/// The two ends of a tunnel are at least this far apart.
const SHORTEST_TUNNEL: i32 = 6;
const HOLE_SPACING: i32 = 2;

pub(crate) struct Patchwork {
    pub terrain: Ground,
    pub chamber: Chamber,
    /// The names of those that it is made of.
    pub rooms: Vec<&'static str>,
}

pub(crate) struct Chamber {
    /// The tile outside its seal.
    pub doorstep: Pos,
    pub chest: Pos,
    pub guard: Pos,
}

impl Patchwork {
    /// For the `floor` of a place, from 0. `None` if the rooms do not join up well.
    pub fn draw(place: Place, floor: usize, deck: &Deck, dice: &mut Dice) -> Option<Self> {
        let shape = SHAPES[floor].choose(dice)?;
        let cell = &deck.rooms[0].ground;
        let width = cell.width();
        let height = cell.height();
        let columns = shape[0].len() as i32;
        let mut terrain = Grid::filled(columns * width + 2, 2 * height + 2, Terrain::Wall);
        let mut unlaid: Vec<_> = deck.rooms.iter().collect();
        unlaid.shuffle(dice);
        let mut rooms = Vec::new();
        let mut rock = Pos::default();
        for at in Grid::filled(columns, 2, ()).positions() {
            let corner = Pos::new(1 + at.x * width, 1 + at.y * height);
            let room = match shape[at.y as usize].as_bytes()[at.x as usize] {
                b'R' => unlaid.pop()?,
                b'S' => deck.set_pieces.choose(dice)?,
                b'C' => {
                    rock = corner;
                    continue;
                }
                _ => continue,
            };
            lay(&mut terrain, room, corner, dice);
            rooms.push(room.name);
        }
        wall_up_pockets(&mut terrain);
        pair_holes(&mut terrain, dice);
        let machines = terrain.find(|&it| it == place.row().machines[0]).count();
        if machines < 2 || loops(&terrain) < FEWEST_LOOPS {
            return None;
        }
        let chamber = dig_chamber(&mut terrain, rock, (width, height), dice)?;
        let turned = Mirror::drawn(&terrain, dice);
        Some(Self {
            terrain: Grid::from_fn(terrain.width(), terrain.height(), |at| terrain[turned.of(at)]),
            chamber: Chamber {
                doorstep: turned.of(chamber.doorstep),
                chest: turned.of(chamber.chest),
                guard: turned.of(chamber.guard),
            },
            rooms,
        })
    }
}

/// One of the four ways to turn a rectangle over.
struct Mirror {
    last_column: Option<i32>,
    last_row: Option<i32>,
}

impl Mirror {
    fn drawn(ground: &Ground, dice: &mut Dice) -> Self {
        Self {
            last_column: dice.random::<bool>().then_some(ground.width() - 1),
            last_row: dice.random::<bool>().then_some(ground.height() - 1),
        }
    }

    fn of(&self, at: Pos) -> Pos {
        Pos::new(
            self.last_column.map_or(at.x, |it| it - at.x),
            self.last_row.map_or(at.y, |it| it - at.y),
        )
    }
}

fn lay(terrain: &mut Ground, room: &Room, corner: Pos, dice: &mut Dice) {
    let turned = Mirror::drawn(&room.ground, dice);
    for at in room.ground.positions() {
        terrain[Pos::new(corner.x + at.x, corner.y + at.y)] = room.ground[turned.of(at)];
    }
}

/// Walls up what no machine could ever join to the rest.
fn wall_up_pockets(terrain: &mut Ground) {
    let mut opened = terrain.map(|&it| if it.is_machine() { Terrain::Floor } else { it });
    keep_largest_region(&mut opened);
    for at in opened.find(|&it| it == Terrain::Wall) {
        terrain[at] = Terrain::Wall;
    }
}

/// Gives each colour of hole to two that are far apart, and fills in any others. Where the rooms
/// have too few, more are dug in the nooks, which would otherwise be death traps.
fn pair_holes(terrain: &mut Ground, dice: &mut Dice) {
    let mut holes: Vec<_> = terrain.find(|it| it.is_tunnel()).collect();
    if holes.is_empty() {
        return;
    }
    holes.shuffle(dice);
    for &at in &holes {
        terrain[at] = Terrain::Floor;
    }
    let is_nook = |&at: &Pos| {
        let ways = || at.neighbours().filter(|&it| terrain[it].is_walkable()).count();
        let sides = Dir::CARDINAL.iter().filter(|&&dir| terrain[at + dir].is_walkable()).count();
        // A dead end, or the corner of a room, but not a passage.
        sides == 1 || (sides == 2 && ways() == 3)
    };
    let mut nooks: Vec<_> = terrain.find(|&it| it == Terrain::Floor).filter(is_nook).collect();
    nooks.shuffle(dice);
    for nook in nooks {
        if holes.iter().all(|hole| hole.steps_to(nook) > HOLE_SPACING) {
            holes.insert(0, nook);
        }
    }
    let mut colours = Terrain::ALL.iter().filter(|it| it.is_tunnel());
    while let Some(hole) = holes.pop() {
        let far = holes.iter().rposition(|at| at.steps_to(hole) >= SHORTEST_TUNNEL);
        if let Some(index) = far
            && let Some(&colour) = colours.next()
        {
            terrain[hole] = colour;
            terrain[holes.remove(index)] = colour;
        }
    }
}

/// Three tiles wide and two deep, behind a seal in the face of the rock that starts at `corner`.
fn dig_chamber(
    terrain: &mut Ground,
    corner: Pos,
    (width, height): (i32, i32),
    dice: &mut Dice,
) -> Option<Chamber> {
    let is_rock = |at: Pos| {
        (0..width).contains(&(at.x - corner.x)) && (0..height).contains(&(at.y - corner.y))
    };
    let inside = |door: Pos, inward: Dir| {
        let across = inward.cycled(2);
        [1, 2].map(|depth| [0, -1, 1].map(|side| door.ahead(inward, depth).ahead(across, side)))
    };
    let suits = |&(door, inward): &(Pos, Dir)| {
        // Two opposite corners of its walls.
        let across = inward.cycled(2);
        is_rock(door.ahead(across, -2))
            && is_rock(door.ahead(inward, 3).ahead(across, 2))
            && terrain.get(door.ahead(inward, -1)) == Some(&Terrain::Floor)
    };
    let faces = rectangle(corner, Pos::new(corner.x + width, corner.y + height))
        .flat_map(|at| Dir::CARDINAL.map(|dir| (at, dir)));
    let &(door, inward) = Vec::from_iter(faces.filter(suits)).choose(dice)?;
    let [front, back] = inside(door, inward);
    for at in front.into_iter().chain(back) {
        terrain[at] = Terrain::Floor;
    }
    terrain[door] = Terrain::Seal;
    Some(Chamber { doorstep: door.ahead(inward, -1), chest: front[0], guard: back[1] })
}
