//! Behind the title: the name built of walls, and a chase round it by the game's own minds.

use ratatui_core::layout::Rect;

use crate::app::store::zoom::Zoom;
use crate::app::tui::widgets::{Camera, Canvas, Lamp, Square, Squares};
use crate::content::{Kind, Terrain};
use crate::grid::{Grid, Pos};
use crate::map::{Tile, floor_of};
use crate::pursuit::{Chase, ChaseError, Mind, Minds};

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
    hounds: Vec<Pos>,
    quarry: Pos,
}

impl Yard {
    /// The columns that the name needs, and the rows that it needs above the menu.
    pub const SMALLEST: (u16, u16) = (68, 10);

    /// The menu's `card` is one more thing to run round.
    pub fn new(area: Rect, card: Rect, rows: u16) -> Self {
        let width = i32::from(area.width / 2 / rows);
        let height = i32::from(area.height / rows);
        let corner =
            Pos::new((width - NAME[0].len() as i32) / 2, i32::from((card.y - area.y) / rows) - 7);
        let terrain = Grid::from_fn(width, height, |at| {
            let row = NAME.get((at.y - corner.y) as usize);
            let is_letter =
                row.and_then(|row| row.as_bytes().get((at.x - corner.x) as usize)) == Some(&b'#');
            let x = area.x + 2 * rows * at.x as u16;
            let y = area.y + rows * at.y as u16;
            let is_card = card.intersects(Rect::new(x, y, 2 * rows, rows));
            if is_letter || is_card { Terrain::Wall } else { Terrain::Floor }
        });
        let quarry = Pos::new(width / 2, corner.y - 1);
        let lamp = Pos::new(width / 2, corner.y + 2);
        let minds = Minds::new(floor_of(&terrain));
        let hounds = vec![Pos::new(0, height / 2), Pos::new(2, height - 1)];
        Self { terrain, lamp, minds, hounds, quarry }
    }

    fn run(&mut self) -> Result<(), ChaseError> {
        self.quarry = self.minds.flee(Mind::Field, Chase::new(&self.hounds, self.quarry))?;
        self.hounds = self.minds.hunt(Mind::Cunning, Chase::new(&self.hounds, self.quarry))?;
        Ok(())
    }

    pub fn step(&mut self) {
        // In a small window the menu may stand on one of them, and then the chase stands still.
        if self.run().is_ok() && self.hounds.contains(&self.quarry) {
            let right = self.terrain.width() - 1;
            let bottom = self.terrain.height() - 1;
            let corners =
                [Pos::new(0, 0), Pos::new(right, 0), Pos::new(0, bottom), Pos::new(right, bottom)];
            let gap = |at: &Pos| self.hounds.iter().map(|hound| hound.steps_to(*at)).min();
            self.quarry = corners.into_iter().max_by_key(gap).unwrap_or_default();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rows: u16) {
        let mut camera = Camera::default();
        camera.frame(area, &self.terrain, None, Zoom::of_rows(rows));
        let reach = self.terrain.width() as f32 / 2.0;
        let mut squares = Squares::new(&camera, |at| {
            let tile = if self.hounds.contains(&at) {
                Tile::monster(Kind::Mastiff)
            } else if self.quarry == at {
                Tile::monster(Kind::Ermine)
            } else {
                Tile::Ground(self.terrain[at])
            };
            let mut square = Square::of_tile(tile);
            let is_far = (at.x - self.lamp.x).pow(2) / 3 + (at.y - self.lamp.y).pow(2) >= 150;
            square.is_remembered = is_far && !square.is_wall() && !canvas.theme.has_true_colour;
            if let Some(occupant) = &mut square.occupant {
                // A hound faces its quarry, which faces away from the first hound.
                let hound = if at == self.quarry { self.hounds[0] } else { at };
                occupant.faces_west = self.quarry.x < hound.x;
            }
            square
        });
        squares.lamp = Lamp::Torches { at: vec![self.lamp], reach };
        squares.draw(canvas);
    }
}
