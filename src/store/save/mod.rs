//! The saved run: one file, its previous good copy, and a lock against a second game.

mod hunt;
mod restore;
mod schema;
#[cfg(test)]
mod tests;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use schema::LOG_LENGTH;

use super::{Home, Unreadable, files, json_line, parse_versioned};
use crate::game::{Message, State};

const MAX_MEBIBYTES: u64 = 4;

/// A run in progress.
#[derive(Clone)]
pub(crate) struct Saved {
    pub state: State,
    pub log: Vec<Message>,
    /// The name of its recording.
    pub replay: String,
}

impl Saved {
    pub fn encode(&self) -> Vec<u8> {
        json_line(&schema::Save::of(self))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        parse_versioned::<schema::Save>(bytes, schema::FORMAT)?.restore()
    }
}

/// Why a run cannot be saved here. Nothing has been touched.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unavailable {
    #[error("Another copy of Quarry is playing the saved run.")]
    InUse,
    #[error("The save is from a newer release of Quarry ({0}), and is left as it is.")]
    Newer(String),
    #[error("The save cannot be opened ({0}), and is left as it is.")]
    Io(#[from] io::Error),
}

/// The sole right to the saved run, held for as long as this lives.
pub(crate) struct Slot {
    current: PathBuf,
    previous: PathBuf,
    _lock: Option<File>,
}

/// What was in the slot.
#[derive(Default)]
pub(crate) struct Opened {
    pub saved: Option<Saved>,
    /// What the player must be told.
    pub notices: Vec<String>,
}

impl Slot {
    fn paths(home: &Home) -> [PathBuf; 2] {
        ["save.json", "save.previous.json"].map(|name| home.file(name))
    }

    pub fn is_filled(home: &Home) -> bool {
        Self::paths(home).iter().any(|path| path.exists())
    }

    pub fn open(home: &Home) -> Result<(Self, Opened), Unavailable> {
        let [current, previous] = Self::paths(home);
        // Where no lock can be made no save can be written either, and the first write says so.
        let lock =
            files::folder_for(&current).and_then(|_| File::create(home.file("save.lock"))).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return Err(Unavailable::InUse);
        }
        let leftovers = files::list(&home.file(""))
            .into_iter()
            .filter(|it| files::name_starts(it, files::UNFINISHED));
        leftovers.for_each(|path| _ = fs::remove_file(path));

        let mut opened = Opened::default();
        opened.saved = load(&current, &mut opened.notices)?.map(|(saved, _)| saved);
        if opened.saved.is_none() {
            opened.saved = load(&previous, &mut opened.notices)?.map(|(saved, _)| saved);
            if opened.saved.is_some() {
                opened.notices.push("The run goes on from the previous copy of the save.".into());
            }
        }
        Ok((Self { current, previous, _lock: lock }, opened))
    }

    pub fn store(&self, saved: &Saved) -> io::Result<()> {
        if let Some((_, bytes)) = load(&self.current, &mut Vec::new()).map_err(io::Error::other)? {
            files::replace(&self.previous, &bytes)?;
        }
        files::replace(&self.current, &saved.encode())
    }

    /// The older copy goes first, so that a crash in between cannot bring it back.
    pub fn clear(&self) -> io::Result<()> {
        files::remove_if_any(&self.previous)?;
        files::remove_if_any(&self.current)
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
            let mut names = (1..).map(|number| format!("save.damaged-{number}.json"));
            let name = names
                .find(|name| !path.with_file_name(name).exists())
                .expect("the numbers never end");
            fs::rename(path, path.with_file_name(&name))?;
            notices.push(format!("A damaged save was set aside as {name} ({cause})."));
            Ok(None)
        }
    }
}
