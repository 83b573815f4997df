//! Where a hunt is saved: one file, its previous good copy, and a lock against a second game.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Saved, schema};
use crate::app::store::results::{Ending, EntryId};
use crate::app::store::scores::Seed;
use crate::app::store::steps::Step;
use crate::app::store::{Home, Unreadable, files, parse_versioned};

const MAX_MEBIBYTES: u64 = 4;

/// Why a hunt cannot be saved here. Nothing has been touched.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unavailable {
    #[error("Another copy of Quarry is playing the saved hunt.")]
    InUse,
    #[error("The save is from a newer release of Quarry ({0}), and is left as it is.")]
    Newer(String),
    #[error("The save cannot be opened ({0}), and is left as it is.")]
    Io(#[from] io::Error),
}

/// Each has a save of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SlotKind {
    Main,
    Daily,
}

impl SlotKind {
    fn file(self, home: &Home, ending: &str) -> PathBuf {
        home.file(&match self {
            Self::Main => format!("save.{ending}"),
            Self::Daily => format!("save-daily.{ending}"),
        })
    }

    /// The save, and its previous copy.
    fn paths(self, home: &Home) -> [PathBuf; 2] {
        ["json", "previous.json"].map(|ending| self.file(home, ending))
    }

    /// Whether there is a save of a hunt that is not over. It takes no lock, and a damaged save
    /// counts, since opening it tells the player.
    pub fn is_filled(self, home: &Home, is_over: impl Fn(&EntryId) -> bool) -> bool {
        #[derive(serde::Deserialize)]
        struct Label {
            replay: String,
            seed: Seed,
        }
        let Some(path) = self.paths(home).into_iter().find(|path| path.exists()) else {
            return false;
        };
        let bytes = files::read_if_any(&path, MAX_MEBIBYTES).ok().flatten().unwrap_or_default();
        let label = parse_versioned::<Label>(&bytes, schema::FORMAT);
        !label.is_ok_and(|label| is_over(&EntryId::of_hunt(&label.replay, label.seed.0)))
    }
}

/// The sole right to a saved hunt, held for as long as this lives.
pub(crate) struct Slot {
    pub kind: SlotKind,
    current: PathBuf,
    previous: PathBuf,
    _lock: Option<File>,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    /// The save as it was last read or written here. Where there is no lock, any other good one is
    /// the work of a second game.
    on_disk: Vec<u8>,
    /// The hunt as it stands, if that could not be written.
    unwritten: Option<Saved>,
    /// The results of hunts that have ended here. A save stays until its hunt's is on the disk.
    endings: Vec<Arc<Ending>>,
}

/// What was in the slot.
#[derive(Default)]
pub(crate) struct Opened {
    pub saved: Option<Saved>,
    /// What the player must be told.
    pub notices: Vec<String>,
}

impl Slot {
    pub fn open(home: &Home, kind: SlotKind) -> Result<(Self, Opened), Unavailable> {
        let [current, previous] = kind.paths(home);
        let lock = lock(&kind.file(home, "lock"))?;
        files::remove_unfinished(&current);
        files::remove_unfinished(&previous);
        let slot = Self { kind, current, previous, _lock: lock, memory: Mutex::default() };
        let opened = slot.contents()?;
        Ok((slot, opened))
    }

    /// The latest hunt, even if the disk has refused it.
    pub fn contents(&self) -> Result<Opened, Unavailable> {
        let mut memory = self.memory();
        let mut notices = Vec::new();
        if memory.unwritten.is_some() {
            return Ok(Opened { saved: memory.unwritten.clone(), notices });
        }
        if let Some((saved, bytes)) = load(&self.current, &mut notices)? {
            memory.on_disk = bytes;
            return Ok(Opened { saved: Some(saved), notices });
        }
        let saved = load(&self.previous, &mut notices)?.map(|(saved, _)| saved);
        if saved.is_some() {
            notices.push("The hunt goes on from the previous copy of the save.".into());
        }
        Ok(Opened { saved, notices })
    }

    pub fn store(&self, saved: &Saved) -> io::Result<()> {
        let mut memory = self.memory();
        let bytes = saved.encode();
        let written = self.write(&bytes, &memory);
        match written {
            Ok(()) => *memory = Memory { on_disk: bytes, ..Memory::default() },
            Err(_) => memory.unwritten = Some(saved.clone()),
        }
        written
    }

    fn write(&self, bytes: &[u8], memory: &Memory) -> io::Result<()> {
        for ending in &memory.endings {
            ending.secure()?;
        }
        if let Some(older) = self.own_save(memory)? {
            // The spare copy is not worth failing for.
            _ = files::replace(&self.previous, &older);
        }
        files::replace(&self.current, bytes)
    }

    pub fn has_unwritten_hunt(&self) -> bool {
        self.memory().unwritten.is_some()
    }

    /// The hunt that is saved here has ended.
    pub fn end(&self, ending: Arc<Ending>) {
        let mut memory = self.memory();
        memory.unwritten = None;
        memory.endings.push(ending);
    }

    /// The older copy goes first, so that a crash in between cannot bring it back. A link stays,
    /// for the next hunt.
    pub fn clear(&self) -> io::Result<()> {
        let memory = self.memory();
        if !memory.endings.iter().all(|ending| ending.is_logged()) {
            return Err(io::Error::other("it stays until its hunt's result is written"));
        }
        self.own_save(&memory)?;
        for path in [&self.previous, &self.current] {
            files::remove_if_any(&files::past_links(path)).map_err(|error| {
                io::Error::other(format!("its hunt is over, but it cannot be removed ({error})"))
            })?;
        }
        Ok(())
    }

    /// The good save that is on the disk, if there is one. It is an error if it is another game's.
    fn own_save(&self, memory: &Memory) -> io::Result<Option<Vec<u8>>> {
        let bytes = files::read_if_any(&self.current, MAX_MEBIBYTES).ok().flatten();
        if bytes.as_ref().is_some_and(|it| !it.is_empty() && *it == memory.on_disk) {
            return Ok(bytes);
        }
        match load(&self.current, &mut Vec::new()).map_err(io::Error::other)? {
            Some(_) => Err(io::Error::other(
                "another copy of Quarry has saved a hunt since, so this one is not saved",
            )),
            None => Ok(None),
        }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Fails only if another game holds the lock: where there can be none, play goes on without.
/// Reading is enough to hold one, so a file that cannot be written is opened as it is, or else
/// its folder is, which Windows does not allow.
fn lock(path: &Path) -> Result<Option<File>, Unavailable> {
    let open = || {
        let folder = files::folder_for(path)?;
        let file = files::ensure_plain(path)
            .and_then(|()| File::create(path).or_else(|_| File::open(path)));
        file.or_else(|_| File::open(folder))
    };
    let Ok(file) = Step::Lock.take(path, open) else { return Ok(None) };
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Unavailable::InUse),
        _ => Ok(Some(file)),
    }
}

/// A good save and its bytes. A damaged one is moved out of harm's way.
fn load(path: &Path, notices: &mut Vec<String>) -> Result<Option<(Saved, Vec<u8>)>, Unavailable> {
    let decoded = match files::read_if_any(path, MAX_MEBIBYTES) {
        Ok(None) => return Ok(None),
        Ok(Some(bytes)) => Saved::decode(&bytes).map(|saved| (saved, bytes)),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            Err(Unreadable::damaged(error))
        }
        Err(error) => return Err(error.into()),
    };
    match decoded {
        Ok(good) => Ok(Some(good)),
        Err(Unreadable::Newer(sign)) => Err(Unavailable::Newer(sign)),
        Err(Unreadable::Damaged(cause)) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let stem = name.split('.').next().unwrap_or_default();
            let aside =
                files::first_unused(|it| path.with_file_name(format!("{stem}.damaged-{it}.json")));
            fs::rename(path, &aside)?;
            let name = aside.file_name().unwrap_or_default().display();
            notices.push(format!("A damaged save was set aside as {name} ({cause})."));
            Ok(None)
        }
    }
}
