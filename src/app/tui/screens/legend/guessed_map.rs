//! A map whose glyphs are in question, as the answers so far have it.

use std::io;
use std::path::PathBuf;

use super::answers::Answers;
use crate::app::session::LoadedMap;
use crate::app::store::maps::MapChoice;
use crate::app::tui::screens::editor::write_own_copy;
use crate::map::read::{Basis, Format, Glyph, Level, MapError, MapFile};
use crate::map::{Legend, Tile};

pub(crate) struct GuessedMap {
    /// With its level named.
    pub(super) choice: MapChoice,
    /// With the answers so far as its legend.
    file: MapFile,
    /// Of the level, from 1.
    pub(super) number: usize,
    pub(super) level: Level,
    answers: Answers,
    /// Whole readings that differ from each other. The first is empty, and so changes nothing.
    readings: Vec<Legend>,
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
        let mut readings = level.readings();
        readings.retain(|it| present(&level).any(|glyph| it.get(&glyph.text) != Some(glyph.tile)));
        readings.dedup();
        readings.insert(0, Legend::default());
        let answers = Answers::new(file.legend().clone());
        Ok(Self { choice: choice.at_level(number), file, number, level, answers, readings })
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
        glyphs.sort_by_key(|it| {
            (it.basis != Basis::Doubt, it.basis >= Basis::Rule, it.tile == Tile::Player, it.count)
        });
        glyphs.into_iter().map(|it| it.text.clone()).collect()
    }

    pub(super) fn choose(&mut self, glyph: &str, tile: Tile) -> Result<(), MapError> {
        self.answers.choose(glyph, tile);
        self.read_again()
    }

    pub(super) fn take_back(&mut self, glyph: &str) -> Result<(), MapError> {
        self.answers.take_back(glyph);
        self.read_again()
    }

    /// Returns its number, and how many there are.
    pub(super) fn next_reading(&mut self) -> Result<(usize, usize), MapError> {
        let current = self.readings.iter().position(|it| *it == self.answers.reading);
        let next = current.map_or(0, |index| (index + 1) % self.readings.len());
        self.answers.reading = self.readings[next].clone();
        self.read_again()?;
        Ok((next + 1, self.readings.len()))
    }

    pub(super) fn use_own_letters(&mut self) -> Result<(), MapError> {
        let typed = self.file.in_format(Format::Typed).levels()?.level(self.number)?;
        self.answers.reading = meanings(&typed);
        self.read_again()
    }

    fn read_again(&mut self) -> Result<(), MapError> {
        let is_present = |glyph: &str| present(&self.level).any(|it| it.text == glyph);
        self.file.set_legend(self.answers.legend(is_present));
        self.level = self.file.levels()?.level(self.number)?;
        Ok(())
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
    pub(super) fn write_out(&self) -> Option<io::Result<PathBuf>> {
        Some(write_own_copy(&self.accepted(), self.choice.source.path()?))
    }
}

fn present(level: &Level) -> impl Iterator<Item = &Glyph> {
    level.glyphs.iter().filter(|it| it.count > 0)
}

fn meanings(level: &Level) -> Legend {
    present(level).map(|it| (it.text.clone(), it.tile)).collect()
}
