//! Reading a map of each kind, and one of ten times the size, which should take ten times as long.

use std::io::Write;

use quarry::bench::{Level, Outcome};

use crate::time;

const ROUNDS: usize = 5;
/// The sides of two squares, of which the second has ten times the tiles.
const SIDES: [usize; 2] = [640, 2024];

/// What stands for wall, floor, the start, the exit and a scattered thing, and between two cells.
struct Style {
    name: &'static str,
    cells: [&'static str; 5],
    between: &'static str,
}

const STYLES: [Style; 4] = [
    Style { name: "Quarry's own", cells: ["#", ".", "@", ">", "$"], between: "" },
    Style { name: "guessed letters", cells: ["W", " ", "P", "G", "C"], between: "" },
    Style { name: "guessed numbers", cells: ["14", "-1", "2", "3", "27"], between: "," },
    Style { name: "guessed words", cells: ["rock", "", "you", "end", "\"a,b\""], between: "," },
];

impl Style {
    fn square(&self, side: usize) -> String {
        let [wall, floor, start, exit, thing] = self.cells;
        let cell = |x: usize, y: usize| match (x, y) {
            (1, 1) => start,
            (3, 1) => exit,
            _ if x.min(y) == 0 || x.max(y) == side - 1 || (x % 8 == 4 && y % 5 != 1) => wall,
            _ if x % 40 == 10 && y % 20 == 10 => thing,
            _ => floor,
        };
        let row = |y| Vec::from_iter((0..side).map(|x| cell(x, y))).join(self.between) + "\n";
        (0..side).map(row).collect()
    }

    /// In seconds.
    fn time_to_read(&self, side: usize) -> Outcome<f64> {
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(self.square(side).as_bytes())?;
        let path = file.path().to_string_lossy();
        assert_eq!(Level::read(&path)?.size(), (side as i32, side as i32), "{}", self.name);
        let rounds = (0..ROUNDS).map(|_| time(|| _ = Level::read(&path)));
        Ok(rounds.fold(f64::INFINITY, f64::min))
    }
}

pub fn report() -> Outcome {
    let [small, large] = SIDES;
    println!("| Glyphs | {small}×{small}, ms | {large}×{large}, ms | Ratio |\n|---|---|---|---|");
    for style in STYLES {
        let small = style.time_to_read(small)?;
        let large = style.time_to_read(large)?;
        println!(
            "| {} | {:.1} | {:.1} | {:.1} |",
            style.name,
            1e3 * small,
            1e3 * large,
            large / small
        );
    }
    Ok(())
}
