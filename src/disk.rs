//! Reading and writing whole files safely.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::game::{MAX_FOREIGN_BYTES, MAX_SAVE_BYTES, is_own_file};

/// More symbolic links in a row than this are taken for a loop.
const MOST_LINKS: usize = 40;

/// Stops one byte past `limit`, so that a parser can refuse a huge file without waiting for it.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Enough of a save, a backup or any other file to use or refuse it.
pub fn read_any(path: &Path) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    Read::by_ref(&mut file)
        .take(MAX_FOREIGN_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if is_own_file(&bytes) {
        file.take((MAX_SAVE_BYTES - MAX_FOREIGN_BYTES) as u64)
            .read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// However it is interrupted, the file holds either all of the old bytes or all of the new.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_and_flush(path, bytes, File::sync_all)
}

fn write_and_flush(
    path: &Path,
    bytes: &[u8],
    flush: impl Fn(&File) -> io::Result<()>,
) -> io::Result<()> {
    let mut file =
        tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
    file.write_all(bytes)?;
    match flush(file.as_file()) {
        Err(error) if is_unsupported(&error) => flush_plainly(file.as_file())?,
        result => result?,
    }
    file.persist(path)?;
    Ok(())
}

/// On macOS `sync_all` asks for more than a network share can do, where a plain `fsync` works.
/// Some folders can't be flushed at all, which is no reason not to save in them.
fn flush_plainly(file: &File) -> io::Result<()> {
    #[cfg(unix)]
    let result = rustix::fs::fsync(file).map_err(io::Error::from);
    #[cfg(not(unix))]
    let result = file.sync_data();
    match result {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let codes = [
        Errno::NOTSUP,
        Errno::OPNOTSUPP,
        Errno::NOSYS,
        Errno::INVAL,
        Errno::NOTTY,
    ];
    Errno::from_io_error(error).is_some_and(|code| codes.contains(&code))
}

#[cfg(not(unix))]
fn is_unsupported(error: &io::Error) -> bool {
    const ERROR_INVALID_FUNCTION: i32 = 1;
    const ERROR_NOT_SUPPORTED: i32 = 50;
    matches!(
        error.raw_os_error(),
        Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED)
    )
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    let first = follow_links(first);
    let second = follow_links(second);
    let Ok(folder) = folder_of(&first).canonicalize() else {
        return first == second;
    };
    if !folder_of(&second)
        .canonicalize()
        .is_ok_and(|other| other == folder)
    {
        return false;
    }
    let Some(first_name) = first.file_name() else {
        return false;
    };
    let Some(second_name) = second.file_name() else {
        return false;
    };
    first_name == second_name || are_one_name(&folder, first_name, second_name).unwrap_or(false)
}

/// Only the file system knows whether it tells capitals, or two ways of writing an accent, apart.
fn are_one_name(folder: &Path, first: &OsStr, second: &OsStr) -> io::Result<bool> {
    let scratch = tempfile::tempdir_in(folder)?;
    File::create_new(scratch.path().join(first))?;
    scratch.path().join(second).try_exists()
}

fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path = folder_of(&path).join(target);
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_folder_that_cannot_be_flushed_is_saved_in_but_a_failed_flush_keeps_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("battle.json");
        for code in [Errno::NOTSUP, Errno::INVAL, Errno::NOTTY] {
            write_and_flush(&path, code.to_string().as_bytes(), |_| Err(code.into())).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), code.to_string());
        }

        write(&path, b"old").unwrap();
        for code in [Errno::NOSPC, Errno::IO] {
            write_and_flush(&path, b"new", |_| Err(code.into())).unwrap_err();
            assert_eq!(fs::read(&path).unwrap(), b"old");
        }
    }

    #[test]
    fn an_endless_file_is_read_only_far_enough_to_refuse_it() {
        assert_eq!(
            read_any(Path::new("/dev/zero")).unwrap().len(),
            MAX_FOREIGN_BYTES + 1
        );
    }
}
