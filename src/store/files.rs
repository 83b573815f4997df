//! Reads that are bounded, and writes that either happen whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::text::printable;

/// The start of the name of a file that is still being written.
pub(super) const UNFINISHED: &str = ".quarry-tmp";

/// A path as it may be shown to a person.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Reads a whole file, unless it is larger than `mebibytes`.
pub(super) fn read(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    let (file, limit) = (File::open(path)?, mebibytes << 20);
    let (size, mut bytes) = (file.metadata()?.len(), Vec::new());
    if size <= limit {
        bytes.reserve(size as usize);
        // A pipe or a device has no size to go by.
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if size.max(bytes.len() as u64) > limit {
        let cause = format!("the file is over the limit of {mebibytes} MiB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

/// As [`read`], for a file that need not exist.
pub(super) fn read_if_any(path: &Path, mebibytes: u64) -> io::Result<Option<Vec<u8>>> {
    match read(path, mebibytes) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        other => other.map(Some),
    }
}

pub(super) fn remove_if_any(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Makes sure that the folder of `path` exists, and returns it.
pub(super) fn folder_for(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map(|()| folder)
}

/// Replaces a file in one step, and only once the new bytes are on the disk. A link is followed,
/// and the file keeps its permissions.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = folder_for(&path)?;
    let mut file =
        tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |it| File::create_new(it))?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    // Windows cannot open a folder, and has no need to.
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

/// Opens a file of lines at its end, first closing any line that a crash cut short.
pub(super) fn open_log(path: &Path) -> io::Result<File> {
    folder_for(path)?;
    let mut file = File::options().create(true).read(true).append(true).open(path)?;
    let mut last = [b'\n'];
    if file.seek(io::SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    if last != [b'\n'] {
        file.write_all(b"\n")?;
    }
    Ok(file)
}

/// The plain files of a folder, by name. A folder that cannot be read has none.
pub(super) fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

pub(super) fn name_starts(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
}

/// When a file last changed, and its size: enough to tell that it has been saved again.
pub(crate) fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((metadata.modified().ok()?, metadata.len()))
}
