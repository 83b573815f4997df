//! Behind the title: the name built of walls, and a chase round it by the game's own minds.

use ratatui::layout::{Position, Rect};

use crate::bestiary::{Kind, Stance};
use crate::grid::{Grid, Pos};
use crate::map::generate::Family;
use crate::map::{Terrain, floor_of};
use crate::pursuit::{DuelTables, Mind, Minds, Moment, Order, Trail};
use crate::tui::widgets::tiles::{Appearance, Light};
use crate::tui::widgets::{Camera, Canvas};

const NAME: [&str; 6] = [
    ".##..#..#..##..###..###..#...#",
    "#..#.#..#.#..#.#..#.#..#.#...#",
    "#..#.#..#.####.###..###...###.",
    "#..#.#..#.#..#.#..#.#..#...#..",
    ".##...##..#..#.#..#.#..#...#..",
    "...#..........................",
];

pub(super) struct Yard {
    terrain: Grid<Terrain>,
    /// The middle of the name, which the light spreads from.
    lamp: Pos,
    minds: Minds,
    trail: Trail,
    hounds: Vec<Pos>,
    quarry: Pos,
}

impl Yard {
    /// The columns that the name needs, and the rows that it needs above the menu.
    pub const SMALLEST: (u16, u16) = (68, 10);

    /// The menu's `card` is one more thing to run round.
    pub fn new(area: Rect, card: Rect) -> Self {
        let (width, height) = (i32::from(area.width / 2), i32::from(area.height));
        let corner = Pos::new((width - NAME[0].len() as i32) / 2, i32::from(card.y - area.y) - 7);
        let terrain = Grid::from_fn(width, height, |at| {
            let row = NAME.get((at.y - corner.y) as usize);
            let is_letter =
                row.and_then(|row| row.as_bytes().get((at.x - corner.x) as usize)) == Some(&b'#');
            let is_card =
                card.contains(Position::new(area.x + 2 * at.x as u16, area.y + at.y as u16));
            if is_letter || is_card { Terrain::Wall } else { Terrain::Floor }
        });
        let (quarry, lamp) = (Pos::new(width / 2, corner.y - 1), Pos::new(width / 2, corner.y + 2));
        let minds = Minds::new(DuelTables::new(floor_of(&terrain), quarry));
        let hounds = vec![Pos::new(0, height / 2), Pos::new(2, height - 1)];
        Self { terrain, lamp, minds, trail: Trail::default(), hounds, quarry }
    }

    pub fn step(&mut self) {
        let moment = |phase| Moment { order: Order::EVEN, phase, free: |_| true };
        self.quarry = self.minds.flee(Mind::Field, self.quarry, &self.hounds, false, moment(1));
        self.hounds =
            self.minds.hunt(Mind::Cunning, &self.hounds, self.quarry, moment(0), &mut self.trail);
        if self.hounds.contains(&self.quarry) {
            let (right, bottom) = (self.terrain.width() - 1, self.terrain.height() - 1);
            let corners =
                [Pos::new(0, 0), Pos::new(right, 0), Pos::new(0, bottom), Pos::new(right, bottom)];
            let gap = |at: &Pos| self.hounds.iter().map(|hound| hound.steps_to(*at)).min();
            self.quarry = corners.into_iter().max_by_key(gap).unwrap_or_default();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, camera: &mut Camera) {
        let theme = canvas.theme;
        camera.frame(area, &self.terrain, None);
        camera.draw(canvas, |at| {
            let distance = (at.x - self.lamp.x).pow(2) / 3 + (at.y - self.lamp.y).pow(2);
            let light = match self.terrain[at] {
                Terrain::Wall => Light::Lit(0),
                _ if distance < 150 => Light::Lit(3),
                _ => Light::Remembered,
            };
            let ground = Appearance::ground(self.terrain[at], at, Family::Rooms, light, theme);
            match () {
                () if self.hounds.contains(&at) => ground.with_walker(Kind::Mastiff, Stance::Chase),
                () if self.quarry == at => ground.with_walker(Kind::Ermine, Stance::Evade),
                () => ground,
            }
        });
    }
}
