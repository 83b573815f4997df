//! Writing a file that the user has named, without destroying one of another kind.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::{Failure, Outcome};
use crate::app::store::files;

/// `is_alike` is given the start of any file that is there, and says whether that is `kind` too.
/// A path of `-` is standard output.
pub(super) fn write(
    path: &Path,
    bytes: &[u8],
    kind: &str,
    is_alike: &dyn Fn(&[u8]) -> bool,
) -> Outcome {
    if path == Path::new("-") {
        let mut out = io::stdout();
        return Ok(out.write_all(bytes).and_then(|()| out.flush())?);
    }
    let refusal =
        |cause: String| Failure::data(format!("cannot write {}: {cause}", files::shown(path)));
    let mut start = Vec::new();
    if path.is_file() {
        let read = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start));
        if read.is_err() || !(start.trim_ascii().is_empty() || is_alike(&start)) {
            return Err(refusal(format!("it is not {kind}, and would be lost")));
        }
    }
    // Only a file that has something to lose is replaced in one step. Any other may be a pipe.
    let written =
        if start.is_empty() { fs::write(path, bytes) } else { files::replace(path, bytes) };
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(refusal(error.to_string())),
        _ => Ok(()),
    }
}
