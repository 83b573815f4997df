//! A map whose glyphs are in question, as the answers so far have it.

use std::io;
use std::path::PathBuf;

use super::answers::{Answers, Meaning, is_role, meanings};
use crate::app::session::LoadedMap;
use crate::app::store::maps::MapChoice;
use crate::app::tui::screens::editor::write_own_copy;
use crate::map::read::{Basis, Format, Glyph, Level, MapError, MapFile};
use crate::map::{Legend, Tile};
use crate::sort;

pub(crate) struct GuessedMap {
    /// With its level named.
    pub(super) choice: MapChoice,
    /// With the answers so far as its legend.
    file: MapFile,
    /// Of the level, from 1.
    pub(super) number: usize,
    pub(super) level: Level,
    answers: Answers,
    /// The glyphs before any of them was chosen.
    base: Vec<Meaning>,
    /// Whole readings that differ from each other. The first is empty, and so changes nothing.
    readings: Vec<Legend>,
    /// The one in use, unless the glyphs have Quarry's own meanings.
    reading: Option<usize>,
}

impl GuessedMap {
    /// If the map was guessed at, or failed to load in a way that a legend could mend.
    pub fn if_needed(
        choice: MapChoice,
        loaded: &Result<LoadedMap, MapError>,
    ) -> Result<Option<Self>, MapError> {
        let level = match loaded {
            Ok(map) => map.choice().and_then(|it| it.level).filter(|_| map.has_unseen_guess),
            Err(error) => error.wants_legend,
        };
        level.map(|level| Self::open(&choice, level)).transpose()
    }

    pub(super) fn open(choice: &MapChoice, number: usize) -> Result<Self, MapError> {
        let file = choice.load()?;
        let level = file.levels()?.level(number)?;
        let base = meanings(&level);
        let mut readings = vec![Legend::default()];
        for reading in level.readings() {
            let is_news = base.iter().any(|it| reading.get(&it.glyph) != Some(it.tile));
            if is_news && !readings.contains(&reading) {
                readings.push(reading);
            }
        }
        let answers = Answers::new(file.legend().clone());
        Ok(Self {
            choice: choice.at_level(number),
            file,
            number,
            level,
            answers,
            readings,
            base,
            reading: Some(0),
        })
    }

    /// The index of a glyph, as the level's cells have it.
    pub(super) fn id_of(&self, glyph: &str) -> usize {
        self.level.glyphs.iter().position(|it| it.text == glyph).unwrap_or(0)
    }

    pub(super) fn glyph(&self, text: &str) -> &Glyph {
        &self.level.glyphs[self.id_of(text)]
    }

    /// The doubtful glyphs first. Among the rest, a rare one is likelier to be wrong than a common one.
    pub(super) fn glyphs_by_doubt(&self) -> Vec<String> {
        let mut glyphs: Vec<_> = present(&self.level).collect();
        sort::by_key(&mut glyphs, |it| {
            (it.basis != Basis::Doubt, it.basis >= Basis::Rule, it.tile == Tile::Player, it.count)
        });
        glyphs.into_iter().map(|it| it.text.clone()).collect()
    }

    /// Returns any other glyph that has lost the start or the exit by it, as it was.
    pub(super) fn choose(&mut self, glyph: &str, tile: Tile) -> Result<Option<Meaning>, MapError> {
        let before = meanings(&self.level);
        self.answers.choose(glyph, tile);
        self.level = self.read(self.answers.legend(&self.base))?;
        let is_displaced = |it: &Meaning| {
            it.glyph != glyph && is_role(it.tile) && self.glyph(&it.glyph).tile != it.tile
        };
        Ok(before.into_iter().find(is_displaced))
    }

    pub(super) fn take_back(&mut self, glyph: &str) -> Result<(), MapError> {
        self.answers.take_back(glyph);
        self.read_afresh()
    }

    /// Returns its number, and how many there are.
    pub(super) fn next_reading(&mut self) -> Result<(usize, usize), MapError> {
        let next = self.reading.map_or(0, |index| (index + 1) % self.readings.len());
        self.reading = Some(next);
        self.answers.reading = self.readings[next].clone();
        self.read_afresh()?;
        Ok((next + 1, self.readings.len()))
    }

    /// Whether the first reading is the player's own, from an earlier visit or a flag.
    pub(super) fn has_earlier_answers(&self) -> bool {
        self.answers.were_given_before()
    }

    pub(super) fn use_own_letters(&mut self) -> Result<(), MapError> {
        let typed = self.file.in_format(Format::Typed).levels()?.level(self.number)?;
        self.reading = None;
        self.answers.reading = present(&typed).map(|it| (it.text.clone(), it.tile)).collect();
        self.read_afresh()
    }

    /// For when the layers beneath the chosen glyphs have changed.
    fn read_afresh(&mut self) -> Result<(), MapError> {
        self.level = self.read(self.answers.base())?;
        self.base = meanings(&self.level);
        let legend = self.answers.legend(&self.base);
        if legend != *self.file.legend() {
            self.level = self.read(legend)?;
        }
        Ok(())
    }

    fn read(&mut self, legend: Legend) -> Result<Level, MapError> {
        self.file.set_legend(legend);
        self.file.levels()?.level(self.number)
    }

    /// The file under the answers, and every guess that has been shown and left as it was.
    pub(super) fn accepted(&self) -> MapFile {
        let mut legend = self.file.legend().clone();
        legend.overlay(&self.level.guesses.unseen);
        for glyph in self.level.unknown() {
            legend.define(&*glyph.text, glyph.tile);
        }
        let mut file = self.file.clone();
        file.set_legend(legend);
        file
    }

    /// Writes a copy in Quarry's own glyphs, and says where. `None` if the map has no file.
    pub(super) fn write_out(&self, adds_no_monsters: bool) -> Option<io::Result<PathBuf>> {
        Some(write_own_copy(&self.accepted(), self.choice.source.path()?, adds_no_monsters))
    }
}

fn present(level: &Level) -> impl Iterator<Item = &Glyph> {
    level.glyphs.iter().filter(|it| it.count > 0)
}
