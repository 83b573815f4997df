//! A chase built from the library's parts: a hound follows a distance field, a hare a safety field,
//! and the solver says whether the hound could ever have won.
//!
//!     cargo run --example chase

use quarry::grid::{Floor, Pos, Tiling};
use quarry::pursuit::{DistanceField, Duel, Graph, SafetyField};

const MAP: [&str; 7] = [
    "###############",
    "#.............#",
    "#.###.###.###.#",
    "#...#.....#...#",
    "###.#.###.#.###",
    "#.............#",
    "###############",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let floor = Floor::from_rows(Tiling::Square, MAP, |glyph| glyph == '.');
    let mut hound = Pos::new(1, 1);
    let mut hare = Pos::new(13, 5);

    let (graph, tiles) = Graph::from_floor(&floor);
    let node = |at| tiles.binary_search(&at).map_err(|_| "someone stands in a wall");
    match Duel::solve(graph, "PE".parse()?, 1)?.value(0, &[node(hound)?], node(hare)?) {
        Some(turns) => println!("With perfect play the hare is caught in {turns}."),
        None => println!("With perfect play the hare escapes for ever."),
    }

    let mut distance = DistanceField::new(floor);
    for turn in 1..=30 {
        distance.update(&[hare]);
        hound = distance.next_step(hound).unwrap_or(hound);
        if hound == hare {
            println!("By the fields it is caught on turn {turn}.");
            return Ok(());
        }
        distance.update(&[hound]);
        hare = SafetyField::new(&distance).next_step(hare).unwrap_or(hare);
    }
    println!("By the fields it is still free after 30 turns.");
    Ok(())
}
