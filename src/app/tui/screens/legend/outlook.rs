//! What a map would be like to play, as it is read.

use crate::app::tui::theme::Hue;
use crate::content::Terrain;
use crate::game::monsters_wanted;
use crate::grid::Pos;
use crate::map::{Draft, Map, Tile};
use crate::text::{capitalised, count};

pub(super) struct Outlook {
    /// What keeps it from being played or won, or else what the player would have to do.
    pub words: (String, Hue),
    pub start: Option<Pos>,
    /// Whether play adds monsters at random, unless a flag says otherwise.
    pub gains_monsters: bool,
}

impl Outlook {
    pub fn of(draft: &Draft) -> Self {
        let map = match draft.finish(&mut Vec::new()) {
            Ok(map) => map,
            Err(flaw) => {
                let words = (capitalised(&flaw.to_string()) + ".", Hue::Chase);
                return Self { words, start: None, gains_monsters: false };
            }
        };
        let contents = contents(&map, draft);
        let words = match map.survey().problems.first() {
            Some(problem) => (format!("{contents} {}.", capitalised(problem)), Hue::Warning),
            None => (contents, Hue::Text),
        };
        let gains_monsters = monsters_wanted(&map) > 0;
        Self { words, start: Some(map.start), gains_monsters }
    }
}

fn contents(map: &Map, draft: &Draft) -> String {
    let tiles_of = |is_it: fn(Terrain) -> bool| map.terrain.find(|&it| is_it(it)).count();
    let some =
        |number: usize, noun| if number == 0 { format!("no {noun}s") } else { count(number, noun) };
    let loot = match tiles_of(Terrain::is_loot) {
        0 => "no loot".into(),
        loot => format!("{loot} loot"),
    };
    let start = if draft.tiles.cells().contains(&Tile::Player) {
        ""
    } else {
        " No glyph is the player, so Quarry picks a start."
    };
    format!(
        "It has {}, {loot} and {}.{start}",
        some(map.monsters.len(), "monster"),
        some(tiles_of(Terrain::is_exit), "exit")
    )
}
