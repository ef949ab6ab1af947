//! A file that has no name until it is whole, so that nothing is left of it however the program ends.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::{Builder, TempPath};

const STOP_SIGNALS: &[i32] = &[
    SIGINT,
    SIGTERM,
    #[cfg(unix)]
    signal_hook::consts::SIGHUP,
];

pub struct Draft<'a> {
    pub file: File,
    target: &'a Path,
    folder: &'a Path,
}

impl<'a> Draft<'a> {
    pub fn of(target: &'a Path) -> io::Result<Self> {
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        Ok(Self { file: tempfile::tempfile_in(folder)?, target, folder })
    }

    /// Takes the target's place. Only a named file can, so a request to stop is ignored while the draft has a name.
    pub fn publish(self) -> io::Result<()> {
        self.file.sync_all()?;
        let may_stop = Arc::new(AtomicBool::new(false));
        for &signal in STOP_SIGNALS {
            signal_hook::flag::register_conditional_default(signal, may_stop.clone())?;
        }
        let outcome = self.link().or_else(|_| self.copy()).and_then(|named| {
            if let Ok(old) = fs::metadata(self.target) {
                fs::set_permissions(&named, old.permissions())?;
            }
            named.persist(self.target).map_err(|error| error.error)
        });
        may_stop.store(true, Ordering::SeqCst);
        outcome
    }

    /// Names the file itself, which most file systems of Linux allow.
    #[cfg(target_os = "linux")]
    fn link(&self) -> io::Result<TempPath> {
        use std::os::fd::AsRawFd;

        use rustix::fs::{AtFlags, CWD, linkat};
        let own = format!("/proc/self/fd/{}", self.file.as_raw_fd());
        let link = |path: &Path| Ok(linkat(CWD, &own, CWD, path, AtFlags::SYMLINK_FOLLOW)?);
        Ok(Builder::new().prefix(".tagfall-").make_in(self.folder, link)?.into_temp_path())
    }

    #[cfg(not(target_os = "linux"))]
    fn link(&self) -> io::Result<TempPath> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn copy(&self) -> io::Result<TempPath> {
        // Created as any new file is, so that it gets the usual permissions.
        let mut named = Builder::new().prefix(".tagfall-").make_in(self.folder, |path| File::create_new(path))?;
        (&self.file).rewind()?;
        io::copy(&mut &self.file, named.as_file_mut())?;
        named.as_file().sync_all()?;
        Ok(named.into_temp_path())
    }
}
