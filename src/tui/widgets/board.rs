//! The map, with everything on it.

use std::collections::BTreeMap;

use ratatui::layout::{Position, Rect};

use super::tiles::{Appearance, DAYLIGHT, Light, arrow};
use super::{Canvas, centred, overlay};
use crate::bestiary::Stance;
use crate::game::{Aim, Gauge, OverlayView, Scene, Threat};
use crate::grid::{Dir, Grid, Pos, Viewport};
use crate::map::Terrain;
use crate::map::generate::Family;
use crate::text::Named;
use crate::tui::theme::{Hue, LIGHT_STEPS, Theme};

/// The squares of the distances at which the light drops a step.
const FALLOFF: [i32; LIGHT_STEPS as usize - 1] = [6, 20, 42];

/// The viewport of a board, which is kept between frames so that it scrolls only when it must.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Camera(pub Viewport);

impl Default for Camera {
    fn default() -> Self {
        Self(Viewport::new((0, 0), (2, 1), (0, 0)))
    }
}

impl Camera {
    /// Centres a map in `area`, or keeps `focus` in view if the map is larger.
    pub fn frame<T>(&mut self, area: Rect, map: &Grid<T>, focus: Option<Pos>) {
        let size = (map.width() as u16, map.height() as u16);
        let span = (size.0.min(area.width / 2), size.1.min(area.height));
        let place = centred(area, span.0 * 2, span.1);
        self.0 = Viewport::new((place.x.into(), place.y.into()), (2, 1), span).continuing(&self.0);
        let middle = self.tile_at(Position::new(place.x + span.0, place.y + span.1 / 2));
        self.0.follow(focus.or(middle).unwrap_or_default(), size);
    }

    pub fn tile_at(&self, point: Position) -> Option<Pos> {
        self.0.to_tile((point.x.into(), point.y.into()))
    }

    pub fn draw(&self, canvas: &mut Canvas, look: impl Fn(Pos) -> Appearance) {
        for (at, point) in self.0.tiles().filter_map(|at| Some((at, self.0.to_screen(at)?))) {
            canvas.tile(point, look(at));
        }
    }
}

/// A passing effect on one tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::tui) enum Spark {
    Glyph(char, Hue),
    Flash,
}

/// What is drawn over the scene.
#[derive(Default)]
pub(in crate::tui) struct Marks<'a> {
    pub cursor: Option<Pos>,
    pub aim: Option<Aim>,
    /// Whether the shot that is being aimed would cost a heart.
    pub is_aim_costly: bool,
    /// The tiles that a dash could reach.
    pub landings: Vec<Pos>,
    pub overlay: Option<&'a OverlayView>,
    pub sparks: &'a [(Pos, Spark)],
    /// Shown beside the player, while aiming and turning.
    pub heading: Option<Dir>,
}

pub(in crate::tui) struct Board<'a> {
    pub scene: &'a Scene,
    pub marks: &'a Marks<'a>,
}

impl Board<'_> {
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let (Self { scene, marks }, theme) = (self, canvas.theme);
        let mut looks =
            Layers { looks: camera.0.tiles().map(|at| (at, self.ground(at, theme))).collect() };
        self.add_things(&mut looks);
        // A mark has a glyph as well as a colour, but hides nothing: it then takes the second cell.
        let mark = |at, glyph, ink, paper| {
            let is_bare = self.is_bare(at);
            move |look: Appearance| {
                let glyphs = if is_bare { [glyph, ' '] } else { [look.glyphs[0], glyph] };
                Appearance { paper, ..look.bearing(glyphs, ink) }
            }
        };
        if let Some(view) = marks.overlay {
            for (at, tint) in overlay::tints(view) {
                looks.change(at, |look| tint.over(look, self.is_bare(at)));
            }
            // An actor's colour is not legible on every tint.
            let actors = scene.monsters.iter().map(|it| it.at).chain([scene.player.at]);
            actors.for_each(|at| looks.change(at, |_| self.ground(at, theme)));
        }
        let sightline = marks.aim.iter().flat_map(|aim| &aim.path).chain(&marks.landings);
        sightline.for_each(|&at| looks.change(at, mark(at, '•', Hue::Evade, Hue::Sightline)));
        scene.lanes.iter().for_each(|&at| looks.change(at, mark(at, ':', Hue::Loot, Hue::Lane)));
        for &Threat { at, ref hits } in &scene.threats {
            looks.change(at, mark(at, '×', Hue::Chase, Hue::Threat));
            if hits.len() > 1 {
                let hearts = char::from_digit(hits.len() as u32, 10).unwrap_or('+');
                looks.change(at, |look| Appearance { glyphs: ['×', hearts], ..look });
            }
        }
        // A tile that a corner puts out of reach has no mark, and must not look like a way out.
        let is_cut_off = |&&dir: &&Dir| {
            !scene.threats.is_empty() && !scene.knowledge.lines().can_step(scene.player.at, dir)
        };
        for at in Dir::ALL.iter().filter(is_cut_off).map(|&dir| scene.player.at + dir) {
            looks.change(at, |look| if look.glyphs[0] == '·' { Appearance::VOID } else { look });
        }
        if let Some(at) = marks.aim.as_ref().and_then(|aim| aim.lead) {
            looks.change(at, mark(at, '◆', Hue::Loot, Hue::Sightline));
        }
        self.add_actors(&mut looks);
        for &(at, spark) in marks.sparks {
            looks.change(at, |look| match spark {
                Spark::Glyph(..) if at == scene.player.at => look.reversed(),
                Spark::Glyph(glyph, ink) => look.bearing([glyph, ' '], ink),
                Spark::Flash => look.reversed(),
            });
        }
        if let Some(at) = marks.cursor {
            looks.change(at, |look| {
                look.under_cursor(scene.knowledge.at(at) == Some(Terrain::Wall))
            });
        }
        camera.draw(canvas, |at| looks.looks[&at]);
    }

    fn ground(&self, at: Pos, theme: Theme) -> Appearance {
        let known = &self.scene.knowledge;
        let is_wall = |at| known.at(at) == Some(Terrain::Wall) || !known.terrain.contains(at);
        // Rock that faces nothing is left out, so that the shape of the place shows.
        let Some(terrain) = known.at(at).filter(|_| !at.within(1).all(is_wall)) else {
            return Appearance::VOID;
        };
        let distance = at.distance_squared(self.scene.player.at);
        let family = self.scene.family.unwrap_or(Family::Rooms);
        let light = match FALLOFF.partition_point(|&edge| edge < distance) as u8 {
            _ if known.sight.is_none() => DAYLIGHT,
            _ if !known.is_lit(at) => Light::Remembered,
            step => Light::Lit(step),
        };
        Appearance::ground(terrain, at, family, light, theme)
    }

    fn is_bare(&self, at: Pos) -> bool {
        let scene = self.scene;
        scene.knowledge.at(at) == Some(Terrain::Floor)
            && scene.decoy != Some(at)
            && scene.landmarks.iter().all(|it| it.0 != at)
            && scene.finds.iter().all(|it| it.0 != at)
            && scene.shots.iter().all(|it| it.at != at)
    }

    /// They go under the marks, so that none can hide one.
    fn add_things(&self, looks: &mut Layers) {
        let scene = self.scene;
        for &(at, landmark) in &scene.landmarks {
            let number =
                scene.stairs().position(|it| it.0 == at).map_or(0, |index| index as u32 + 1);
            looks.change(at, |look| look.with_landmark(landmark, number));
        }
        scene.finds.iter().for_each(|&(at, find)| looks.change(at, |look| look.with_find(find)));
        scene.decoy.inspect(|&at| looks.change(at, |look| look.bearing(['&', ' '], Hue::Item)));
        for shot in &scene.shots {
            let ink = Hue::of_stance(if shot.is_bolt { Stance::Evade } else { Stance::Chase });
            looks.change(shot.at, |look| look.bearing(['*', ' '], ink));
        }
    }

    fn add_actors(&self, looks: &mut Layers) {
        let scene = self.scene;
        scene.monsters.iter().for_each(|it| looks.change(it.at, |look| look.with_monster(it)));
        // A step at a monster is a catch or a shove, and its mark takes the place of its badge.
        for threat in scene
            .threats
            .iter()
            .chain(&scene.costly_shoves)
            .filter(|it| scene.monster_at(it.at).is_some())
        {
            looks.change(threat.at, |look| Appearance {
                glyphs: [look.glyphs[0], '×'],
                paper: Hue::Threat,
                ..look
            });
        }
        // While a shot is being aimed, the player's own mark is that of the shot.
        let (at, marks) = (scene.player.at, self.marks);
        let is_hit =
            if marks.aim.is_some() { marks.is_aim_costly } else { scene.threat_at(at).is_some() };
        // Where there is a dash there are charges to aim with, and facing matters on every turn.
        let has_dash = scene.gauges.iter().any(|it| matches!(it, Gauge::Dash(_)));
        let heading = marks.heading.or(has_dash.then_some(scene.player.heading));
        let badge = is_hit.then_some('×').or(heading.map(arrow));
        looks.change(at, |look| {
            let paper = if is_hit {
                Hue::Threat
            } else if look.paper == Hue::Threat {
                Hue::Floor(0)
            } else {
                look.paper
            };
            Appearance { paper, ..look.bearing(['@', badge.unwrap_or(' ')], Hue::Player) }
        });
    }
}

/// The tiles in view, as they are built up.
struct Layers {
    looks: BTreeMap<Pos, Appearance>,
}

impl Layers {
    fn change(&mut self, at: Pos, change: impl FnOnce(Appearance) -> Appearance) {
        if let Some(look) = self.looks.get_mut(&at) {
            *look = change(*look);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::chance::{Stream, dice};
    use crate::game::tests::brawling_hunt;
    use crate::store::settings::{Settings, ThemeName};

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(30))]

        /// Without colour, so that neither a shot nor an item can stand in for the glyph.
        #[test]
        fn every_tile_that_costs_a_heart_is_drawn_with_a_cross(seed: u64) {
            let dice = &mut dice(seed, Stream::Lab, 0);
            let (mut game, keys) = (brawling_hunt(dice), Settings::default().keys);
            for _ in 0..40 {
                let (scene, area, mut camera) = (game.scene(), Rect::new(0, 0, 60, 20), Camera::default());
                let mut buffer = Buffer::empty(area);
                camera.frame(area, &scene.knowledge.terrain, None);
                let mut canvas = Canvas::new(&mut buffer, Theme::new(ThemeName::Monochrome, true), &keys);
                Board { scene: &scene, marks: &Marks::default() }.draw(&mut canvas, &camera);
                for threat in scene.threats.iter().chain(&scene.costly_shoves) {
                    let (x, y) = camera.0.to_screen(threat.at).unwrap();
                    let cells = [x, x + 1].map(|x| buffer[(x as u16, y as u16)].symbol());
                    prop_assert!(cells.contains(&"×"), "{cells:?} at {:?}", threat.at);
                }
                _ = game.play(game.any_command(dice));
            }
        }
    }
}
