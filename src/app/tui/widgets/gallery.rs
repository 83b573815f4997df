//! What each thing on a map means, beside its picture, for the help.

use ratatui_core::text::Line;

use super::square::{Occupant, Role, Sign, Square, Thing, VICTIM};
use super::{Canvas, fit, portraits, wrap};
use crate::app::tui::theme::Hue;
use crate::content::{Breed, Find, Item, Kind, Site, Stance, Terrain};
use crate::game::{Condition, Landmark, MonsterView};
use crate::grid::Dir;
use crate::map::Tile;

/// The columns of one picture with its words.
const ENTRY: u16 = 38;

/// With tiles of so many `rows`, two to a line.
pub(in crate::app::tui) fn gallery(canvas: &Canvas, rows: u16) -> Vec<Line<'static>> {
    let width = ENTRY - 2 * rows - 2;
    let entry = |(square, words): &(Square, &str)| {
        let mut words = wrap(words, width).into_iter();
        let mut lines = portraits(canvas, std::slice::from_ref(square), rows);
        for line in &mut lines {
            let words = fit(&words.next().unwrap_or_default(), width);
            line.push_span(canvas.theme.span(format!(" {words} "), Hue::Text));
        }
        lines
    };
    let mut lines = Vec::new();
    for pair in entries().chunks(2) {
        let mut band = vec![Line::default(); usize::from(rows + u16::from(rows > 1))];
        for picture in pair.iter().map(entry) {
            for (line, part) in band.iter_mut().zip(picture) {
                line.extend(part);
            }
        }
        lines.extend(band);
    }
    lines
}

/// The words fit one row at zoom 1.
fn entries() -> Vec<(Square, &'static str)> {
    let ground = |terrain| Square::of_tile(Tile::Ground(terrain));
    let floor = || ground(Terrain::Floor);
    let signed = |sign| Square { sign: Some(sign), ..floor() };
    let with = |thing| Square { thing: Some(thing), ..floor() };
    let landmark = |it| with(Thing::Landmark(it, 0));
    let chaser = || monster(Stance::Chase, |_| {});
    let mut victim = chaser();
    victim.occupant = victim.occupant.map(|it| Occupant { tag: Some(VICTIM), ..it });
    vec![
        (Square::of_tile(Tile::Player), "You"),
        (signed(Sign::Mark(1)), "A mark: to end here costs a heart"),
        (chaser(), "CHASE: step at it to shove it"),
        (monster(Stance::Evade, |_| {}), "EVADE: step onto it to catch it"),
        (ground(Terrain::Exit), "The exit or the stairs, open"),
        (Square { is_shut: true, ..ground(Terrain::Exit) }, "Shut, until the goal is met"),
        (Square { barred_step: Some(Dir::NE), ..floor() }, "A corner bars the step to here"),
        (signed(Sign::Lane), "A blow or a shot comes this way"),
        (signed(Sign::Kill(1)), "A move here gets a monster killed"),
        (victim, "It can be got killed"),
        (Square { sign: Some(Sign::Mark(1)), ..chaser() }, "A shove would cost a heart"),
        (monster(Stance::Chase, |it| it.moves_twice = true), "It takes two steps this turn"),
        (monster(Stance::Chase, |it| it.condition = Some(Condition::Asleep)), "Asleep"),
        (monster(Stance::Evade, |it| it.flipped_for = 4), "Flipped for 4 more turns"),
        (
            monster(Stance::Evade, |it| it.condition = Some(Condition::Cornered)),
            "Cornered: it bites",
        ),
        (landmark(Landmark::Arrival(Kind::Mastiff, 2)), "A monster comes in, in 2 turns"),
        (with(Thing::Shot(Hue::Warning)), "A shot"),
        (signed(Sign::Course), "Where a machine would go"),
        (ground(Terrain::Water), "Water drowns a shoved chaser"),
        (ground(Terrain::Snare), "A snare holds for two turns"),
        (ground(Terrain::Grass), "Grass stops sight and shots"),
        (ground(Terrain::Door), "A door stops sight and shots"),
        (ground(Terrain::Loot), "Loot"),
        (with(Thing::Find(Find::Item(Item::Smoke))), "An item"),
        (with(Thing::Find(Find::Key)), "A key"),
        (with(Thing::Find(Find::Idol)), "The idol"),
        (landmark(Landmark::Site(Site::Pen)), "The pen, for goats"),
        (landmark(Landmark::Site(Site::Burrow)), "A burrow, where hares escape"),
    ]
}

fn monster(stance: Stance, change: fn(&mut MonsterView)) -> Square {
    let breed = Breed { stance: Some(stance), ..Breed::of(Kind::Mastiff) };
    let mut square = Square::of_tile(Tile::Monster(breed));
    if let Some(Occupant { role: Role::Monster(monster), .. }) = &mut square.occupant {
        change(monster);
    }
    square
}
