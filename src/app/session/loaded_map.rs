//! A map that is ready to play, and that follows its file.

use std::sync::Arc;

use super::Pack;
use crate::app::store::files;
use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::store::results::{Bookmark, LevelId, MapId, Results};
use crate::game::proof::puzzle::PuzzleId;
use crate::game::{Game, Options, setup_notes};
use crate::map::bundled::{Bundled, LESSONS};
use crate::map::read::{Format, MapError, MapFile, Reading};
use crate::map::{Header, Legend, Map};
use crate::text::{capitalised, count};

/// How many of its notes a map opens with.
const MOST_SAID: usize = 4;

#[derive(Clone)]
pub(crate) struct LoadedMap {
    /// Before the first move. Each attempt is a copy, and so shares the solved tables.
    pub game: Game,
    pub header: Header,
    pub(super) options: Options,
    /// With its level named. `None` for a generated puzzle, a replay's map and the editor's test.
    choice: Option<MapChoice>,
    pub puzzle: Option<PuzzleId>,
    pub is_from_replay: bool,
    /// `None` for a replay's map and the editor's test, of which nothing is kept but a recording.
    content: Option<LevelId>,
    /// Whether a flag has made it other than the map that its results belong to.
    is_altered: bool,
    stamp: Option<files::Stamp>,
    pack: Option<OpenPack>,
    /// What `quarry check` would say of it, in brief.
    pub caveat: Option<String>,
    /// Whether the meaning of some glyph is a guess, or an answer from the legend screen.
    pub is_guessed: bool,
    /// Whether it has a guess that the legend screen has yet to show.
    pub has_unseen_guess: bool,
    /// The answers that would make a letter's case its stance, if the map seems to expect that.
    pub by_case: Option<Legend>,
}

#[derive(Clone)]
struct OpenPack {
    pack: Arc<Pack>,
    /// The other levels are read from here, since a pipe can be read only once.
    file: Arc<MapFile>,
    /// Whether no level was asked for, so that it opens where it was left.
    is_whole: bool,
}

impl LoadedMap {
    /// Of a pack, the chosen level, or else the first that can be read.
    pub fn load(choice: MapChoice, options: Options) -> Result<Self, MapError> {
        let level = choice.level;
        Self::load_by(choice, options, &|pack| level.or(pack.playable_from(1)))
    }

    /// `pick` chooses the level of a pack.
    fn load_by(
        choice: MapChoice,
        options: Options,
        pick: &dyn Fn(&Pack) -> Option<usize>,
    ) -> Result<Self, MapError> {
        // Taken first, so that a save made during the read is still seen as a change.
        let stamp = stamp(&choice);
        let file = Arc::new(choice.load()?);
        let levels = file.levels()?;
        let pack = Pack::of(&levels, &choice.source.name());
        let reading = levels.read(pack.as_ref().and_then(pick).or(choice.level).unwrap_or(1))?;
        let is_whole = choice.level.is_none();
        let pack = pack.map(|it| OpenPack { pack: Arc::new(it), file: file.clone(), is_whole });
        // A large file is let go before its game is made.
        drop(levels);
        drop(file);
        Ok(Self { stamp, ..Self::of_reading(&reading, &choice, pack, options)? })
    }

    fn of_reading(
        reading: &Reading,
        choice: &MapChoice,
        pack: Option<OpenPack>,
        options: Options,
    ) -> Result<Self, MapError> {
        let loaded = Self::unsaved(&reading.map, &choice.source.name(), options)?;
        let content = LevelId::of(&reading.map);
        let is_file = choice.source.path().is_some();
        let is_read_otherwise = matches!(choice.source, MapSource::Bundled(_))
            && !MapChoice::whole(choice.source.clone())
                .read()
                .is_ok_and(|plain| LevelId::of(&plain.map) == content);
        let has_added_monsters =
            loaded.game.state().world.monsters().count() > reading.map.monsters.len();
        Ok(Self {
            choice: Some(choice.at_level(reading.level)),
            content: Some(content),
            is_altered: is_read_otherwise || (has_added_monsters && options.seed != 0),
            caveat: caveat(reading, pack.as_ref().map(|it| &*it.pack), options).filter(|_| is_file),
            pack,
            is_guessed: is_file
                && (reading.format != Format::Typed || !reading.guesses.complete.is_empty()),
            has_unseen_guess: is_file && !reading.guesses.unseen.is_empty(),
            by_case: reading.by_case.clone().filter(|_| is_file),
            ..loaded
        })
    }

    pub fn unsaved(map: &Map, name: &str, options: Options) -> Result<Self, MapError> {
        let game = Game::on_map(map, name, options)
            .map_err(|no_room| MapError::about(name, no_room.to_string(), "lower --monsters"))?;
        Ok(Self {
            game,
            header: map.header.clone(),
            options,
            choice: None,
            puzzle: None,
            is_from_replay: false,
            content: None,
            is_altered: false,
            stamp: None,
            pack: None,
            caveat: None,
            is_guessed: false,
            has_unseen_guess: false,
            by_case: None,
        })
    }

    pub fn generated(puzzle: PuzzleId) -> Self {
        let map = puzzle.generate().finish(&mut Vec::new()).expect("a puzzle has a player");
        let loaded =
            Self::unsaved(&map, "", Options::default()).expect("no monster is added to it");
        Self { puzzle: Some(puzzle), content: Some(LevelId::of(&map)), ..loaded }
    }

    pub fn content(&self) -> Option<&LevelId> {
        self.content.as_ref()
    }

    /// What its results belong to, if it has any.
    pub(super) fn id(&self) -> Option<MapId> {
        match (self.source(), self.puzzle) {
            _ if self.is_altered => None,
            (Some(MapSource::Bundled(map)), _) => Some(MapId::named(map.name)),
            (_, Some(puzzle)) => Some(MapId::named(puzzle.name())),
            _ => self.content.clone().map(MapId::Content),
        }
    }

    pub(super) fn is_altered(&self) -> bool {
        self.is_altered
    }

    /// What a list of results calls one of the user's maps: "cave.txt", or "Lanes: Birch".
    pub(super) fn label(&self) -> String {
        match self.in_pack() {
            Some((pack, level)) => format!("{}: {}", pack.title, pack.levels[level - 1].name),
            None => self.source().map(MapSource::name).unwrap_or_default(),
        }
    }

    pub fn choice(&self) -> Option<&MapChoice> {
        self.choice.as_ref()
    }

    pub fn source(&self) -> Option<&MapSource> {
        self.choice().map(|choice| &choice.source)
    }

    pub fn bundled(&self) -> Option<&'static Bundled> {
        if let MapSource::Bundled(map) = self.source()? { Some(map) } else { None }
    }

    pub fn is_lesson(&self) -> bool {
        self.bundled().is_some_and(|map| LESSONS.contains(map))
    }

    /// Of the course, or generated.
    pub fn is_puzzle(&self) -> bool {
        self.puzzle.is_some() || self.bundled().is_some_and(|map| map.chapter().is_some())
    }

    /// The pack that it is part of, and its number there.
    pub fn in_pack(&self) -> Option<(&Arc<Pack>, usize)> {
        Some((&self.pack.as_ref()?.pack, self.choice()?.level?))
    }

    fn other_level(&self, level: usize) -> Option<Result<Self, MapError>> {
        let pack = OpenPack { is_whole: false, ..self.pack.clone()? };
        let choice = self.choice()?;
        let reading = pack.file.read(level);
        let loaded = reading.and_then(|it| Self::of_reading(&it, choice, Some(pack), self.options));
        Some(loaded.map(|loaded| Self { stamp: self.stamp, ..loaded }))
    }

    /// The level at which its pack was left, unless a level was asked for.
    pub(super) fn at_its_place(self, results: &Results) -> Self {
        let Some(OpenPack { pack, is_whole: true, .. }) = &self.pack else { return self };
        let level =
            pack.opening(self.source().and_then(MapSource::fingerprint).as_deref(), results);
        if self.in_pack().is_some_and(|(_, here)| here == level) {
            return self;
        }
        self.other_level(level).and_then(Result::ok).unwrap_or(self)
    }

    pub(super) fn bookmark(&self) -> Option<Bookmark> {
        self.bookmark_at(self.in_pack()?.1)
    }

    pub(super) fn bookmark_once_won(&self, results: &Results) -> Option<Bookmark> {
        let (pack, level) = self.in_pack()?;
        self.bookmark_at(pack.level_after(level, results))
    }

    fn bookmark_at(&self, level: usize) -> Option<Bookmark> {
        let content = self.in_pack()?.0.levels[level - 1].content.clone().ok();
        Some(Bookmark { content, file: self.source()?.fingerprint()?, level })
    }

    pub fn has_sequel(&self) -> bool {
        match (self.in_pack(), self.source()) {
            (Some((pack, level)), _) => pack.playable_from(level + 1).is_some(),
            (_, Some(MapSource::Bundled(map))) => map.next().is_some(),
            _ => false,
        }
    }

    /// The next lesson or puzzle, or the next level of the file that can be read.
    pub fn sequel(&self) -> Option<Result<Self, MapError>> {
        match (self.in_pack(), self.source()) {
            (Some((pack, level)), _) => self.other_level(pack.playable_from(level + 1)?),
            (_, Some(MapSource::Bundled(map))) => {
                Some(Self::load(MapChoice::whole(MapSource::Bundled(map.next()?)), self.options))
            }
            _ => None,
        }
    }

    /// The map afresh, once each time that its file is saved. A level that has moved is followed.
    pub(super) fn reloaded(&mut self) -> Option<Result<Self, MapError>> {
        let choice = self.choice.as_ref()?;
        // Some editors remove the file for a moment as they save.
        let now = stamp(choice)?;
        if self.stamp.replace(now) == Some(now) {
            return None;
        }
        let (content, level) = self.content.as_ref().zip(choice.level)?;
        let mut whole = choice.clone();
        whole.level = None;
        let loaded =
            Self::load_by(whole, self.options, &|pack| pack.find(content, level).or(Some(level)));
        Some(loaded.map(|mut loaded| {
            if let Some(pack) = &mut loaded.pack {
                pack.is_whole = false;
            }
            loaded
        }))
    }
}

fn caveat(reading: &Reading, pack: Option<&Pack>, options: Options) -> Option<String> {
    let Reading { map, format, level, levels, .. } = reading;
    // Whatever makes the game other than its author meant is said, and the rest is only counted.
    let faults =
        [map.survey().problems, reading.warnings.clone(), setup_notes(map, options)].concat();
    let notes = [&faults[..], &reading.notes].concat();
    let said = faults.len().clamp(1, MOST_SAID).min(notes.len());
    let is_known_format = ![Format::Typed, Format::Guessed].contains(format);
    let sentences: Vec<_> = notes[..said].iter().map(|note| capitalised(note) + ".").collect();
    let parts = [
        pack.map(|pack| format!("{}: map {level} of {levels}.", pack.credit())),
        pack.and_then(|pack| pack.passed_over(*level)),
        is_known_format.then(|| format!("Read as {}.", format.in_words())),
        (said > 0).then(|| sentences.join(" ")),
        (notes.len() > said)
            .then(|| format!("`quarry check` lists {}.", count(notes.len() - said, "more note"))),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(" "))
}

fn stamp(choice: &MapChoice) -> Option<files::Stamp> {
    choice.source.path().and_then(files::stamp)
}
