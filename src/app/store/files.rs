//! Reads that are bounded, and writes that either happen whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::steps::Step;
use super::{Checked, Unreadable, fingerprint};
use crate::sort;
use crate::text::printable;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// `ENOTTY` and the BSDs' `ENOTSUP`, which macOS gives for a full sync on a network share. The
/// standard library has no kind for either.
const NO_SYNC_CODES: [i32; 2] = [25, 45];

/// A path as it may be shown to a person.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Only its last part.
pub(crate) fn shown_name(path: &Path) -> String {
    shown(path.file_name().map_or(path, Path::new))
}

/// Reads a whole file, unless it is larger than `mebibytes`.
pub(super) fn read(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let size = file.metadata()?.len();
    read_from(&mut file, size, mebibytes)
}

/// `size` is 0 for a pipe or a device, which has none to go by.
pub(super) fn read_from(source: &mut dyn Read, size: u64, mebibytes: u64) -> io::Result<Vec<u8>> {
    let limit = mebibytes << 20;
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve(size as usize);
        source.take(limit + 1).read_to_end(&mut bytes)?;
    }
    ensure_within(size.max(bytes.len() as u64), mebibytes)?;
    Ok(bytes)
}

pub(super) fn ensure_within(size: u64, mebibytes: u64) -> io::Result<()> {
    if size > mebibytes << 20 {
        let cause = format!("the file is over the limit of {mebibytes} MiB");
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    Ok(())
}

/// Refuses a pipe, a device or a folder. Opening a pipe waits for ever for its other end.
pub(super) fn ensure_plain(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => {
            Err(io::Error::other(format!("{} is not a plain file", shown_name(path))))
        }
        _ => Ok(()),
    }
}

/// As [`read`], for one of the game's own files, which need not exist.
pub(super) fn read_if_any(path: &Path, mebibytes: u64) -> io::Result<Option<Vec<u8>>> {
    ensure_plain(path)?;
    match read(path, mebibytes) {
        Err(error) if means_missing(&error) => Ok(None),
        other => other.map(Some),
    }
}

fn means_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// As [`read_if_any`], and then decodes it. A damaged file is moved out of harm's way, and the
/// error says where to.
pub(super) fn read_or_set_aside<T>(
    path: &Path,
    mebibytes: u64,
    decode: impl FnOnce(&[u8]) -> Checked<T>,
) -> io::Result<Option<T>> {
    let decoded = match read_if_any(path, mebibytes) {
        Ok(None) => return Ok(None),
        Ok(Some(bytes)) => decode(&bytes),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(Unreadable::damaged(error)),
        Err(error) => return Err(error),
    };
    let fault = match decoded {
        Ok(good) => return Ok(Some(good)),
        Err(why @ Unreadable::Newer(_)) => format!("{} is left alone, as {why}", shown(path)),
        Err(why) => {
            let aside = first_unused(|number| path.with_extension(format!("damaged-{number}")));
            fs::rename(path, &aside)?;
            format!("it was set aside as {}, as {why}", shown(&aside))
        }
    };
    Err(io::Error::other(fault))
}

pub(super) fn remove_if_any(path: &Path) -> io::Result<()> {
    match Step::Remove.take(path, || fs::remove_file(path)) {
        Err(error) if means_missing(&error) => Ok(()),
        outcome => outcome,
    }
}

/// How the name of a file starts while it is being written to replace `path`.
fn unfinished(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    format!(".quarry-tmp-{}-", fingerprint::of_bytes(name))
}

/// Removes what a crash left of writes to `path`, which nobody may be writing now.
pub(super) fn remove_unfinished(path: &Path) {
    let path = past_links(path);
    let prefix = unfinished(&path);
    for file in list(path.parent().unwrap_or(&path)) {
        if name_starts(&file, &prefix) {
            _ = fs::remove_file(file);
        }
    }
}

/// Makes sure that the folder of `path` exists, and returns it.
pub(super) fn folder_for(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    match fs::create_dir_all(folder) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Err(io::Error::other(format!("{} is not a folder", shown(folder))))
        }
        made => made.map(|()| folder),
    }
}

/// Where a chain of links ends, whether or not a file is there yet.
pub(super) fn past_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Replaces a file in one step, and only once the new bytes are on the disk. A link is followed,
/// and the file keeps its permissions.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = past_links(path);
    ensure_plain(&path)?;
    let folder = folder_for(&path)?;
    let create = |name: &Path| Step::Create.take(name, || File::create_new(name));
    let mut file = tempfile::Builder::new().prefix(&unfinished(&path)).make_in(folder, create)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // A memory stick or a shared folder may have no permissions to set.
        _ = file.as_file().set_permissions(old.permissions());
    }
    write_through(file.as_file_mut(), &path, bytes)?;
    // On Windows this replaces a file that another program has open, which `persist` does not.
    let mut written = file.into_temp_path();
    Step::Rename.take(&path, || fs::rename(&written, &path))?;
    written.disable_cleanup(true);
    // The file is in place. Windows, and many shared and network folders, cannot sync a folder.
    _ = Step::SyncFolder.take(folder, || File::open(folder)?.sync_all());
    Ok(())
}

/// Writes and syncs. A file system that has no sync is not an error.
pub(super) fn write_through(file: &mut File, path: &Path, bytes: &[u8]) -> io::Result<()> {
    Step::Write.take(path, || file.write_all(bytes))?;
    match Step::Sync.take(path, || file.sync_all()) {
        Err(error) if means_no_sync(&error) => Ok(()),
        outcome => outcome,
    }
}

fn means_no_sync(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
        || cfg!(unix) && error.raw_os_error().is_some_and(|code| NO_SYNC_CODES.contains(&code))
}

/// Opens a file of lines at its end, first closing any line that a crash cut short.
pub(super) fn open_log(path: &Path) -> io::Result<File> {
    ensure_plain(path)?;
    folder_for(path)?;
    let open = || File::options().create(true).read(true).append(true).open(path);
    let mut file = Step::Create.take(path, open)?;
    let mut last = [b'\n'];
    if file.seek(io::SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    if last != [b'\n'] {
        file.write_all(b"\n")?;
    }
    Ok(file)
}

/// Truncates a file. It opens it again, since on Windows a handle that appends cannot truncate.
pub(super) fn cut_back(path: &Path, length: u64) -> io::Result<()> {
    Step::Remove.take(path, || File::options().write(true).open(path)?.set_len(length))
}

/// The plain files of a folder, by name. A folder that cannot be read has none.
pub(super) fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    sort::by(&mut files, PathBuf::cmp);
    files
}

/// The folders and then the plain files of a folder, by name, each with whether it is a folder.
pub(crate) fn browse(folder: &Path) -> io::Result<Vec<(PathBuf, bool)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        let path = entry.path();
        if let Some(kind) = fs::metadata(&path).ok().filter(|it| it.is_dir() || it.is_file()) {
            found.push((path, kind.is_dir()));
        }
    }
    sort::by_key(&mut found, |(path, is_folder)| (!is_folder, shown_name(path).to_lowercase()));
    Ok(found)
}

/// As [`list`], but only those with this extension.
pub(super) fn list_of_kind(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = list(folder);
    files.retain(|path| path.extension().is_some_and(|it| it == extension));
    files
}

/// The first of `numbered(1)`, `numbered(2)` and so on that is free.
pub(crate) fn first_unused(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(numbered).find(|path| !path.exists()).expect("the numbers never end")
}

pub(super) fn name_starts(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
}

/// When a file last changed, and its size: enough to tell that it has been saved again.
pub(crate) type Stamp = (SystemTime, u64);

pub(crate) fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((metadata.modified().ok()?, metadata.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_sync_that_the_disk_lacks_is_no_failure_but_one_that_fails_is() {
        let lacks = |code| means_no_sync(&io::Error::from_raw_os_error(code));
        // EINVAL, ENOTTY and the BSDs' ENOTSUP; then EIO and ENOSPC.
        assert_eq!([22, 25, 45, 5, 28].map(lacks), [true, true, true, false, false]);
    }

    #[test]
    fn only_what_was_left_of_writes_to_one_file_is_removed() {
        let folder = tempfile::TempDir::new().unwrap();
        let [save, other] = ["save.json", "other.json"].map(|name| folder.path().join(name));
        let leftovers = [&save, &other].map(|path| folder.path().join(unfinished(path) + "x"));
        for leftover in &leftovers {
            fs::write(leftover, "").unwrap();
        }
        remove_unfinished(&save);
        assert_eq!(leftovers.map(|path| path.exists()), [false, true]);
    }
}
