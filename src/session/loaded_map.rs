//! A map that is ready to play, and that follows its file.

use std::sync::Arc;

use super::{Pack, Services};
use crate::game::{Game, Options, setup_notes};
use crate::map::Map;
use crate::map::read::{Format, MapError, Reading};
use crate::proof::puzzle::PuzzleId;
use crate::store::files;
use crate::store::map_record::MapRecord;
use crate::store::maps::{MapChoice, MapSource};
use crate::store::results::Finish;

#[derive(Clone)]
pub(crate) struct LoadedMap {
    /// Before the first move. Each attempt is a copy, and so shares the solved tables.
    pub game: Game,
    pub seed: u64,
    pub hint: Option<String>,
    /// With its level named. `None` for a generated puzzle, a replay's map and the editor's test.
    choice: Option<MapChoice>,
    pub puzzle: Option<PuzzleId>,
    pub is_from_replay: bool,
    stamp: Option<files::Stamp>,
    pack: Option<Arc<Pack>>,
    /// What `quarry check` would say of it, in brief.
    pub caveat: Option<String>,
    /// Whether the meaning of some glyph is a guess, or an answer from the legend screen.
    pub is_guessed: bool,
}

impl LoadedMap {
    pub fn load(choice: MapChoice, options: Options) -> Result<Self, MapError> {
        // Taken first, so that a save made during the read is still seen as a change.
        let (stamp, name) = (stamp(&choice), choice.source.name());
        let (reading, pack) = {
            let file = choice.load()?;
            let levels = file.levels()?;
            (choice.pick(&levels)?, Pack::of(&levels, &name))
        };
        let is_file = choice.source.path().is_some();
        Ok(Self {
            choice: Some(choice.at_level(reading.level)),
            stamp,
            caveat: is_file.then(|| caveat(&reading, pack.as_ref(), options)).flatten(),
            pack: pack.map(Arc::new),
            is_guessed: is_file && (reading.is_guessed || !choice.record.legend.is_empty()),
            ..Self::unsaved(&reading.map, &name, options)?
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
            puzzle: None,
            is_from_replay: false,
            stamp: None,
            pack: None,
            caveat: None,
            is_guessed: false,
        })
    }

    pub fn generated(puzzle: PuzzleId) -> Self {
        let map = puzzle.generate().finish(&mut Vec::new()).expect("a puzzle has a player");
        let map = Self::unsaved(&map, "", Options::default()).expect("no monster is added to it");
        Self { puzzle: Some(puzzle), ..map }
    }

    /// What the player's progress calls it, if it is bundled or generated.
    pub fn progress_name(&self) -> Option<String> {
        match self.source() {
            Some(MapSource::Bundled(map)) => Some(map.name.into()),
            _ => self.puzzle.map(PuzzleId::name),
        }
    }

    pub fn choice(&self) -> Option<&MapChoice> {
        self.choice.as_ref()
    }

    pub fn source(&self) -> Option<&MapSource> {
        self.choice().map(|choice| &choice.source)
    }

    /// The pack that it is part of, its number there, and what has been won of the pack.
    pub fn in_pack(&self) -> Option<(&Arc<Pack>, usize, &MapRecord)> {
        let choice = self.choice()?;
        Some((self.pack.as_ref()?, choice.level?, &choice.record))
    }

    /// The fewest turns in which this level of a pack has been won.
    pub fn best(&self) -> Option<u32> {
        self.in_pack().and_then(|(pack, level, record)| pack.levels[level - 1].best(record))
    }

    /// The next lesson or puzzle, or the next level of the file.
    pub fn sequel(&self) -> Option<MapChoice> {
        match (self.choice()?, self.in_pack()) {
            (choice, Some((pack, level, _))) => {
                (level < pack.levels.len()).then(|| choice.at_level(level + 1))
            }
            (MapChoice { source: MapSource::Bundled(map), .. }, _) => {
                map.next().map(MapSource::Bundled).map(MapChoice::whole)
            }
            _ => None,
        }
    }

    /// Bookmarks this level, if it is one of a pack.
    pub(super) fn note_start(&mut self, services: Services) {
        if let Some((_, level, _)) = self.in_pack().filter(|it| it.2.bookmark != Some(it.1)) {
            self.change_record(services, move |record| record.bookmark = Some(level));
        }
    }

    /// Keeps the result and bookmarks the pack's next level. There is no `finish` if the win does not count.
    pub(super) fn note_win(&mut self, finish: Option<Finish>, services: Services) {
        let Some((pack, level, _)) = self.in_pack() else { return };
        let pack = pack.clone();
        self.change_record(services, move |record| {
            if let Some((id, finish)) = pack.levels[level - 1].id.as_ref().zip(finish) {
                record.note_win(id, finish);
            }
            record.bookmark = Some(pack.level_after(level, record));
        });
    }

    fn change_record(
        &mut self,
        services: Services,
        change: impl Fn(&mut MapRecord) + Send + 'static,
    ) {
        if let Some(choice) = &mut self.choice {
            choice.change_record(services.home, services.writer, change);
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

fn caveat(reading: &Reading, pack: Option<&Pack>, options: Options) -> Option<String> {
    let Reading { map, format, level, levels, .. } = reading;
    // What keeps the map from being won matters most, and the monsters that are added least.
    let notes = [map.survey().problems, reading.notes.clone(), setup_notes(map, options)].concat();
    let parts = [
        pack.map(|pack| format!("{}: map {level} of {levels}.", pack.credit())),
        (*format != Format::Typed).then(|| format!("Read as {}.", format.in_words())),
        notes.first().map(|note| format!("Note: {note}.")),
        (notes.len() > 1).then(|| format!("`quarry check` has {} more.", notes.len() - 1)),
    ];
    parts.into_iter().flatten().reduce(|text, part| text + " " + &part)
}

fn stamp(choice: &MapChoice) -> Option<files::Stamp> {
    choice.source.path().and_then(files::stamp)
}
