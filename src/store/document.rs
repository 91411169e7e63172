//! One versioned file on disk, with its last good copy beside it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use crate::assets::{Location, ReadError, line_at};
use crate::platform::files::write_atomically;

pub trait Format: Clone + Default + Send + 'static {
    const VERSION: i64;

    /// The value, with a complaint for each part that had to be left out; or why none of it can be used.
    fn read(text: &str) -> Result<(Self, Vec<String>), String>;

    /// Begins with the `version` line.
    fn write(&self) -> String;
}

pub struct Loaded<T> {
    pub value: T,
    pub notices: Vec<String>,
    /// Why the file must be left alone, if it must.
    pub refusal: Option<String>,
}

#[derive(Clone)]
pub struct Document(pub PathBuf);

impl Document {
    fn beside(&self, extension: &str) -> PathBuf {
        self.0.with_extension(extension)
    }

    pub fn load<T: Format>(&self) -> Loaded<T> {
        let name = self.0.display();
        let plain = |value: T| Loaded { value, notices: Vec::new(), refusal: None };
        let text = match read(&self.0) {
            Ok(text) => text,
            Err(ReadError::Missing) => return plain(T::default()),
            Err(error) => {
                let refusal = format!("{name} cannot be read: {error}; {}", error.fix());
                return Loaded { refusal: Some(refusal), ..plain(self.last_good().unwrap_or_default()) };
            }
        };
        if version_of(&text).is_some_and(|version| version > T::VERSION) {
            let refusal =
                format!("{name} is from a newer version of the game, and is left as it is; update the game");
            return Loaded { refusal: Some(refusal), ..plain(T::read(&text).unwrap_or_default().0) };
        }
        match T::read(&text) {
            Ok((value, complaints)) => Loaded {
                notices: complaints.iter().map(|complaint| format!("{name}: {complaint}")).collect(),
                ..plain(value)
            },
            Err(cause) => self.recover(&cause),
        }
    }

    fn last_good<T: Format>(&self) -> Option<T> {
        T::read(&read(&self.beside("backup")).ok()?).ok().map(|(value, _)| value)
    }

    fn recover<T: Format>(&self, cause: &str) -> Loaded<T> {
        let (last_good, damaged) =
            (self.last_good::<T>(), format!("{} is damaged ({cause})", self.0.display()));
        let outcome = if last_good.is_some() {
            "The last good copy is in use"
        } else {
            "There was no good copy, so it starts afresh"
        };
        let value = last_good.unwrap_or_default();
        let restored = self
            .set_aside()
            .and_then(|aside| write_atomically(&self.0, value.write().as_bytes()).map(|()| aside));
        match restored {
            Ok(aside) => Loaded {
                value,
                notices: vec![format!("{damaged}. It is kept as {aside}. {outcome}.")],
                refusal: None,
            },
            Err(error) => Loaded {
                value,
                notices: Vec::new(),
                refusal: Some(format!("{damaged}, and cannot be set aside: {error}. {outcome}")),
            },
        }
    }

    /// Copies the file to a name of its own, and gives that name.
    fn set_aside(&self) -> io::Result<String> {
        let mut names = (1..).map(|number| self.beside(&format!("damaged-{number}")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        write_atomically(&aside, &fs::read(&self.0)?)?;
        Ok(aside.file_name().unwrap_or_default().to_string_lossy().into_owned())
    }

    /// Applies `change` to the file as it is now, under a lock, so that two running copies add to each
    /// other's work.
    pub fn update<T: Format>(&self, change: impl Fn(&mut T)) -> Result<Loaded<T>, String> {
        let failed = |error: io::Error| {
            format!(
                "Not saved: {} could not be written: {error}; check the disk and the folder's permissions",
                self.0.display()
            )
        };
        self.0.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        let lock = File::create(self.beside("lock")).map_err(failed)?;
        // Some network file systems have no locks, and the write is atomic all the same.
        let _ = lock.lock();
        let mut loaded = self.load::<T>();
        if let Some(refusal) = loaded.refusal {
            return Err(refusal);
        }
        let has_unread_parts = read(&self.0)
            .is_ok_and(|text| T::read(&text).is_ok_and(|(_, complaints)| !complaints.is_empty()));
        if has_unread_parts {
            let aside = self.set_aside().map_err(failed)?;
            loaded.notices = vec![format!(
                "{} is rewritten without its mistakes. The old one is kept as {aside}.",
                self.0.display()
            )];
        }
        change(&mut loaded.value);
        let text = loaded.value.write();
        write_atomically(&self.0, text.as_bytes()).map_err(failed)?;
        // The change is made, and must not be made again: a failure here is only told of.
        loaded.notices.extend(write_atomically(&self.beside("backup"), text.as_bytes()).err().map(failed));
        Ok(loaded)
    }
}

/// For a file that only the game writes, where any mistake is damage.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        format!("line {}: {}", line_at(text, error.span().map_or(0, |span| span.start)), error.message())
    })
}

fn read(path: &Path) -> Result<String, ReadError> {
    Location::Disk(path.into()).read_text()
}

/// Found by its line alone, since a later version may write what this one cannot parse.
fn version_of(text: &str) -> Option<i64> {
    let line = text.lines().find(|line| line.trim_start().starts_with("version"))?;
    line.parse::<toml::Table>().ok()?.get("version")?.as_integer()
}
