//! Two perfect hunters close on a perfect evader, on each of the three kinds of brick.
//!
//!     cargo run --example bricks -- hexagon

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use quarry::grid::{Floor, Pos, Tiling};
use quarry::pursuit::{Chase, Mind, Minds};

const MAP: [&str; 6] = [
    "...............",
    "...###....##...",
    "...............",
    "......###......",
    "..##.......##..",
    "...............",
];
const HUNTERS: [Pos; 2] = [Pos::new(0, 0), Pos::new(0, 2)];
const EVADER: Pos = Pos::new(8, 2);

/// How a tiling is drawn in text.
struct Brick {
    tiling: Tiling,
    /// In character cells, which are the screen's units here.
    size: (f64, f64),
    /// For tiles where `x + y` is even, and odd. `@` is the centre, and `.` the rest of the inside.
    outlines: [&'static [&'static str]; 2],
}

impl Brick {
    fn named(name: &str) -> Option<Self> {
        let (tiling, size, outlines): (_, _, [&[&str]; 2]) = match name {
            "square" => (Tiling::Square, (4.0, 2.0), [&["+---+", "|.@.|", "+---+"]; 2]),
            "hexagon" => (Tiling::Hexagon, (4.0, 8.0 / 3.0), [&[r" / \", "|.@.|", r" \ /"]; 2]),
            "triangle" => {
                let up = &[r"  /\", r" /@.\", r"/____\"];
                (Tiling::Triangle, (6.0, 3.0), [up, &[" ____", r"\.@../", r" \../", r"  \/"]])
            }
            _ => return None,
        };
        Some(Self { tiling, size, outlines })
    }

    fn draw(&self, floor: &Floor, hunters: &[Pos], evader: Pos) -> Vec<String> {
        let (width, height) = floor.size();
        let mut screen = vec![[' '; 80]; 24];
        for at in (0..height.into()).flat_map(|y| (0..width.into()).map(move |x| Pos::new(x, y))) {
            let fill = if floor.is_walkable(at) { ' ' } else { '#' };
            let centre = match (hunters.contains(&at), at == evader) {
                (true, true) => 'X',
                (true, false) => 'H',
                (false, true) => 'e',
                (false, false) => fill,
            };
            let outline = self.outlines[(at.x + at.y) as usize % 2];
            let (left, top) = self.corner(at, outline);
            for (row, line) in screen[top..].iter_mut().zip(outline) {
                for (cell, glyph) in row[left..].iter_mut().zip(line.chars()) {
                    *cell = match glyph {
                        '@' => centre,
                        '.' => fill,
                        ' ' => *cell,
                        side => side,
                    };
                }
            }
        }
        let lines = screen.iter().map(|row| String::from_iter(row).trim_end().to_owned());
        lines.filter(|line| !line.is_empty()).collect()
    }

    /// Where to put an outline so that its `@` is on the tile's centre, with a margin of one cell.
    fn corner(&self, at: Pos, outline: &[&str]) -> (usize, usize) {
        let (x, y) = self.tiling.to_screen(at, self.size);
        let mark = outline.iter().enumerate().find_map(|(row, line)| Some((line.find('@')?, row)));
        let (column, row) = mark.unwrap_or_default();
        (x.round() as usize + 1 - column, y.round() as usize + 1 - row)
    }
}

/// With a `pause`, each frame is drawn over the last. Without one they follow each other.
fn play(brick: &Brick, out: &mut impl Write, pause: Option<Duration>) -> io::Result<()> {
    let mut minds = Minds::new(Floor::from_rows(brick.tiling, MAP, |glyph| glyph != '#'));
    let mut hunters = HUNTERS.to_vec();
    let mut evader = EVADER;
    for turn in 0.. {
        let frame = brick.draw(minds.floor(), &hunters, evader);
        writeln!(out, "Turn {turn}: H hunts e.\n{}\n", frame.join("\n"))?;
        if hunters.contains(&evader) {
            return writeln!(out, "The evader was caught on turn {turn}.");
        }
        if let Some(pause) = pause {
            std::thread::sleep(pause);
            write!(out, "\x1b[{}A\x1b[J", frame.len() + 2)?;
        }
        evader =
            minds.flee(Mind::Perfect, Chase::new(&hunters, evader)).map_err(io::Error::other)?;
        hunters =
            minds.hunt(Mind::Perfect, Chase::new(&hunters, evader)).map_err(io::Error::other)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let Some(brick) = std::env::args_os().nth(1).and_then(|it| Brick::named(it.to_str()?)) else {
        eprintln!("usage: bricks square|triangle|hexagon");
        return ExitCode::from(2);
    };
    let pause = io::stdout().is_terminal().then_some(Duration::from_millis(300));
    match play(&brick, &mut io::stdout(), pause) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("bricks: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

#[test]
fn on_each_brick_the_evader_is_caught_when_the_duel_says() {
    use quarry::pursuit::{Duel, Graph};

    for brick in ["square", "triangle", "hexagon"].map(|name| Brick::named(name).unwrap()) {
        let (graph, tiles) =
            Graph::from_floor(&Floor::from_rows(brick.tiling, MAP, |it| it != '#'));
        let node = |at| tiles.binary_search(&at).unwrap();
        let duel = Duel::solve(graph, "EP".parse().unwrap(), 2).unwrap();
        let turns = duel.value(0, &HUNTERS.map(node), node(EVADER)).unwrap();
        let mut film = Vec::new();
        play(&brick, &mut film, None).unwrap();
        let film = String::from_utf8(film).unwrap();
        assert!(film.ends_with(&format!("caught on turn {turns}.\n")) && !film.contains('\x1b'));
    }
}
