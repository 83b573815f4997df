//! A chase built on the library: a hound follows a distance field, a hare a safety field, and the
//! solver says whether the hound could ever have won.
//!
//!     cargo run --example chase

use quarry::grid::{Floor, Pos};
use quarry::pursuit::{DistanceField, Duel, DuelError, Graph, SafetyField};

const MAP: [&str; 7] = [
    "###############",
    "#.............#",
    "#.###.###.###.#",
    "#...#.....#...#",
    "###.#.###.#.###",
    "#.............#",
    "###############",
];

fn main() -> Result<(), DuelError> {
    let glyph = |at: Pos| char::from(MAP[at.y as usize].as_bytes()[at.x as usize]);
    let floor = Floor::new(15, 7, |at| glyph(at) == '.');
    let (mut hound, mut hare) = (Pos::new(1, 1), Pos::new(13, 5));

    // The solver knows only a graph, so the tiles are numbered for it.
    let node = |at: Pos| (at.y * 15 + at.x) as usize;
    let tiles = (0..7).flat_map(|y| (0..15).map(move |x| Pos::new(x, y)));
    let open = tiles.filter(|&at| floor.is_walkable(at));
    let edges = open.flat_map(|from| floor.steps(from).map(move |to| (node(from), node(to))));
    let duel = Duel::solve(Graph::new(15 * 7, edges), "PE".parse()?, 1)?;
    match duel.value(0, &[node(hound)], node(hare)) {
        Some(turns) => println!("With perfect play the hare is caught in {turns}."),
        None => println!("With perfect play the hare escapes for ever."),
    }

    let mut distance = DistanceField::new(floor.clone());
    for turn in 1..=30 {
        distance.update(&[hare]);
        hound = floor.steps(hound).min_by_key(|&at| distance.get(at)).unwrap_or(hound);
        if hound == hare {
            println!("By the fields it is caught on turn {turn}.");
            break;
        }
        distance.update(&[hound]);
        let safety = SafetyField::new(&distance);
        let ways = floor.steps(hare).chain([hare]).filter(|&at| distance.get(at) > Some(1));
        hare = ways.min_by_key(|&at| safety.get(at)).unwrap_or(hare);
    }

    let shown = |at| {
        if at == hound {
            'H'
        } else if at == hare {
            'h'
        } else {
            glyph(at)
        }
    };
    for y in 0..7 {
        println!("{}", (0..15).map(|x| shown(Pos::new(x, y))).collect::<String>());
    }
    Ok(())
}
