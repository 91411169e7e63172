//! One versioned file on disk, with its last good copy beside it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::assets::{Location, ReadError, line_at};
use crate::platform::files::{self, write_atomically};
use crate::platform::page::WEB_PAGE;
use crate::text::{Notice, notice};

pub trait Format: Clone + Default + Send + 'static {
    const VERSION: i64;

    /// The value, with a complaint for each part that had to be left out; or why none of it can be used.
    fn read(text: &str) -> Result<(Self, Vec<Notice>), Notice>;

    /// Begins with the `version` line.
    fn write(&self) -> String;
}

pub struct Loaded<T> {
    pub value: T,
    pub notices: Vec<Notice>,
    /// Why the file must be left alone, if it must.
    pub refusal: Option<Notice>,
}

/// A file that must agree with a document, as a replay must with its record.
///
/// It is written under its [`Self::staged`] name before the document is, and renamed after. So wherever the game
/// is stopped, one of the two names has the file that goes with the document.
pub struct Attachment<T> {
    pub path: PathBuf,
    pub text: Arc<str>,
    /// Whether the document still calls for it. Another copy of the game may have done better.
    pub is_wanted: Box<dyn Fn(&T) -> bool + Send>,
}

impl<T> Attachment<T> {
    pub fn staged(path: &Path) -> PathBuf {
        path.with_added_extension("new")
    }

    fn stage(&self) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), files::make_folder)?;
        write_atomically(&Self::staged(&self.path), self.text.as_bytes())
    }

    fn put_in_place(&self) -> io::Result<()> {
        match files::rename(&Self::staged(&self.path), &self.path) {
            // A reader has done so already.
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            renamed => renamed,
        }
    }
}

#[derive(Clone)]
pub struct Document(pub PathBuf);

impl Document {
    fn name(&self) -> String {
        self.0.display().to_string()
    }

    fn beside(&self, extension: &str) -> PathBuf {
        self.0.with_extension(extension)
    }

    pub fn load<T: Format>(&self) -> Loaded<T> {
        let name = self.name();
        let plain = |value: T| Loaded { value, notices: Vec::new(), refusal: None };
        let text = match read(&self.0) {
            Ok(text) => text,
            Err(ReadError::Missing) => return plain(T::default()),
            Err(error) => {
                let refusal =
                    notice!("store-unreadable", file = name, cause = error.to_string(), fix = error.fix());
                return Loaded { refusal: Some(refusal), ..plain(self.last_good().unwrap_or_default()) };
            }
        };
        if version_of(&text).is_some_and(|version| version > T::VERSION) {
            let refusal = notice!("store-newer", file = name);
            return Loaded { refusal: Some(refusal), ..plain(T::read(&text).unwrap_or_default().0) };
        }
        match T::read(&text) {
            Ok((value, complaints)) => Loaded {
                notices: complaints
                    .into_iter()
                    .map(|complaint| notice!("store-complaint", file = &name, complaint = complaint))
                    .collect(),
                ..plain(value)
            },
            Err(cause) => self.recover(cause),
        }
    }

    fn last_good<T: Format>(&self) -> Option<T> {
        T::read(&read(&self.beside("backup")).ok()?).ok().map(|(value, _)| value)
    }

    fn recover<T: Format>(&self, cause: Notice) -> Loaded<T> {
        let (last_good, file) = (self.last_good::<T>(), self.name());
        let backup = if last_good.is_some() { "good" } else { "none" };
        let value = last_good.unwrap_or_default();
        let restored = self
            .set_aside()
            .and_then(|aside| write_atomically(&self.0, value.write().as_bytes()).map(|()| aside));
        match restored {
            Ok(aside) => Loaded {
                value,
                notices: vec![notice!(
                    "store-damaged",
                    file = file,
                    cause = cause,
                    copy = aside,
                    backup = backup
                )],
                refusal: None,
            },
            Err(error) => Loaded {
                value,
                notices: Vec::new(),
                refusal: Some(notice!(
                    "store-damaged-in-place",
                    file = file,
                    cause = cause,
                    error = error.to_string(),
                    backup = backup
                )),
            },
        }
    }

    /// Copies the file to a name of its own, and gives that name.
    fn set_aside(&self) -> io::Result<String> {
        let mut names = (1..).map(|number| self.beside(&format!("damaged-{number}")));
        let aside = names.find(|name| !files::exists(name)).unwrap_or_default();
        write_atomically(&aside, &files::read(&self.0, u64::MAX)?)?;
        Ok(aside.file_name().unwrap_or_default().to_string_lossy().into_owned())
    }

    /// Applies `change` to the file as it is now, under a lock, so that two running copies add to each
    /// other's work. Those of `attachments` that could not be written stay there.
    pub fn update<T: Format>(
        &self,
        change: impl Fn(&mut T),
        attachments: &mut Vec<Attachment<T>>,
    ) -> Result<Loaded<T>, Notice> {
        let failed = |error: io::Error| not_saved(&self.0, &error);
        self.0.parent().map_or(Ok(()), files::make_folder).map_err(failed)?;
        let _lock = files::lock(&self.beside("lock")).map_err(failed)?;
        let mut loaded = self.load::<T>();
        if let Some(refusal) = loaded.refusal {
            return Err(refusal);
        }
        let has_unread_parts = read(&self.0)
            .is_ok_and(|text| T::read(&text).is_ok_and(|(_, complaints)| !complaints.is_empty()));
        if has_unread_parts {
            let aside = self.set_aside().map_err(failed)?;
            loaded.notices = vec![notice!("store-rewritten", file = self.name(), copy = aside)];
        }
        change(&mut loaded.value);
        let text = loaded.value.write();
        attachments.retain(|attachment| (attachment.is_wanted)(&loaded.value));
        let mut staged = Vec::from_iter(attachments.iter().map(Attachment::stage)).into_iter();
        write_atomically(&self.0, text.as_bytes()).map_err(failed)?;
        attachments.retain(|attachment| {
            let placed = staged.next().unwrap_or(Ok(())).and_then(|()| attachment.put_in_place());
            placed.map_err(|error| loaded.notices.push(not_saved(&attachment.path, &error))).is_err()
        });
        // The change is made, and must not be made again: a failure here is only told of.
        loaded.notices.extend(write_atomically(&self.beside("backup"), text.as_bytes()).err().map(failed));
        Ok(loaded)
    }
}

fn not_saved(file: &Path, error: &io::Error) -> Notice {
    if WEB_PAGE.is_some() {
        return notice!("store-not-saved-in-page", cause = error.to_string());
    }
    notice!("store-not-saved", file = file.display().to_string(), cause = error.to_string())
}

/// For a file that only the game writes, where any mistake is damage.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Notice> {
    toml::from_str(text).map_err(|error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        notice!("store-at-line", line = line.to_string(), cause = error.message())
    })
}

fn read(path: &Path) -> Result<String, ReadError> {
    Location::Disk(path.into()).read_text()
}

/// Found by its line alone, since a later version may write what this one cannot parse.
pub fn version_of(text: &str) -> Option<i64> {
    let line = text.lines().find(|line| line.trim_start().starts_with("version"))?;
    line.parse::<toml::Table>().ok()?.get("version")?.as_integer()
}
