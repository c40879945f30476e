//! Writes an image without risk to the file that it replaces.

use std::fs::{self, File};
use std::io::{BufWriter, IntoInnerError, Write};
use std::path::Path;

use anyhow::Result;

/// Gives `path` what `write` writes, or on any failure leaves it as it was.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let write_to = |file: &File| -> Result<()> {
        let mut sink = BufWriter::new(file);
        write(&mut sink)?;
        sink.into_inner().map_err(IntoInnerError::into_error)?;
        Ok(())
    };
    // A link keeps pointing to the file, a read-only file is refused, and a pipe or a device is not replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = path.exists().then(|| File::options().write(true).open(&path)).transpose()?;
    if let Some(stream) = old.as_ref().filter(|_| !path.is_file()) {
        return write_to(stream);
    }
    let permissions = old.map(|old| old.metadata()).transpose()?.map(|old| old.permissions());
    let folder = path.parent().unwrap_or(Path::new("."));
    let new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    write_to(new.as_file())?;
    permissions.map(|permissions| new.as_file().set_permissions(permissions)).transpose()?;
    new.as_file().sync_all()?;
    new.persist(path).map_err(|error| error.error)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board.png");
        replace(&path, |sink| Ok(sink.write_all(b"old")?)).unwrap();
        let failure = replace(&path, |sink| {
            sink.write_all(&[0; 100_000])?;
            anyhow::bail!("the disk is full")
        });
        assert!(failure.is_err());
        assert_eq!((fs::read(path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"old".to_vec(), 1));
    }
}
