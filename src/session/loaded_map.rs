//! A map that is ready to play, and that follows its file.

use std::time::SystemTime;

use crate::game::{Game, Options};
use crate::map::Map;
use crate::map::read::{MapError, Reading};
use crate::store::files;
use crate::store::maps::{MapChoice, MapSource};

#[derive(Clone)]
pub(crate) struct LoadedMap {
    /// Before the first move. Each attempt is a copy, and so shares the solved tables.
    pub game: Game,
    pub seed: u64,
    pub hint: Option<String>,
    /// `None` for the editor's test.
    choice: Option<MapChoice>,
    stamp: Option<(SystemTime, u64)>,
    levels: usize,
    /// What `quarry check` would say of it, in brief.
    pub caveat: Option<String>,
}

impl LoadedMap {
    pub fn load(choice: MapChoice, options: Options) -> Result<Self, MapError> {
        // Taken first, so that a save made during the read is still seen as a change.
        let stamp = stamp(&choice);
        let reading = choice.read()?;
        let map = Self::unsaved(&reading.map, &choice.source.name(), options)?;
        Ok(Self {
            choice: Some(choice),
            stamp,
            levels: reading.levels,
            caveat: caveat(&reading),
            ..map
        })
    }

    pub fn unsaved(map: &Map, name: &str, options: Options) -> Result<Self, MapError> {
        let game = Game::on_map(map, name, options)
            .map_err(|no_room| MapError::about(name, no_room.to_string(), "lower --monsters"))?;
        Ok(Self {
            game,
            seed: options.seed,
            hint: map.header.hint.clone(),
            choice: None,
            stamp: None,
            levels: 1,
            caveat: None,
        })
    }

    pub fn source(&self) -> Option<&MapSource> {
        self.choice.as_ref().map(|choice| &choice.source)
    }

    /// The next lesson or puzzle, or the next level of the file.
    pub fn sequel(&self) -> Option<MapChoice> {
        let choice = self.choice.as_ref()?;
        match choice.source {
            MapSource::Bundled(map) => map.next().map(MapSource::Bundled).map(MapChoice::whole),
            _ => Some(choice.level.unwrap_or(1))
                .filter(|&it| it < self.levels)
                .map(|it| choice.at_level(it + 1)),
        }
    }

    /// The map afresh, once each time that its file is saved.
    pub fn reloaded(&mut self, options: Options) -> Option<Result<Self, MapError>> {
        let choice = self.choice.as_ref()?;
        // Some editors remove the file for a moment as they save.
        self.stamp = Some(stamp(choice).filter(|&now| Some(now) != self.stamp)?);
        Some(Self::load(choice.clone(), options))
    }
}

fn caveat(reading: &Reading) -> Option<String> {
    let notes = [&reading.notes[..], &reading.map.survey().problems].concat();
    let parts = [
        (reading.levels > 1)
            .then(|| format!("Map {} of {} in the file.", reading.level, reading.levels)),
        notes.first().map(|note| format!("Note: {note}.")),
        (notes.len() > 1).then(|| format!("`quarry check` has {} more.", notes.len() - 1)),
    ];
    parts.into_iter().flatten().reduce(|text, part| text + " " + &part)
}

fn stamp(choice: &MapChoice) -> Option<(SystemTime, u64)> {
    if let MapSource::File(path) = &choice.source { files::stamp(path) } else { None }
}
