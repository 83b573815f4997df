//! Where the files live.

use std::io;
use std::path::PathBuf;

use etcetera::BaseStrategy;

#[derive(Clone, Debug)]
pub(crate) struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// `QUARRY_HOME` if it is set, and otherwise the platform's folders.
    pub fn find() -> io::Result<Self> {
        if let Some(folder) = std::env::var_os("QUARRY_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Self::at(folder.into()));
        }
        let no_home = |_| io::Error::other("there is no home folder: set QUARRY_HOME to one");
        let platform = etcetera::choose_base_strategy().map_err(no_home)?;
        Ok(Self {
            config: platform.config_dir().join("quarry"),
            data: platform.data_dir().join("quarry"),
        })
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn maps(&self) -> PathBuf {
        self.data.join("maps")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    /// For a frame that is saved now.
    pub fn fresh_picture(&self, extension: &str) -> PathBuf {
        let time = jiff::Zoned::now().strftime("%Y%m%d-%H%M%S-%3f");
        self.data.join("pictures").join(format!("{time}.{extension}"))
    }

    pub(super) fn file(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }
}
