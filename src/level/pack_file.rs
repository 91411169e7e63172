//! A pack as one zip.

use std::path::Path;
use std::sync::Arc;

use super::{PACK_FILE, Place, Problem, quoted};
use crate::assets::{Archive, ArchiveError, Location};

/// Its `pack.toml`, in whatever folders it was zipped. One that is deeper belongs to a pack within the pack.
pub fn list_in(archive: &Arc<Archive>) -> Result<Location, Problem> {
    let problem =
        |cause: String, fix| Problem::new(&Location::Disk(archive.path().into()), Place::File, cause, fix);
    let names = archive.names().map_err(|error| refusal(archive.path(), &error))?;
    let mut lists = Vec::from_iter(names.filter(|name| name.rsplit('/').next() == Some(PACK_FILE)));
    let depth = |name: &str| name.matches('/').count();
    lists.sort_by_key(|name| depth(name));
    match lists[..] {
        [] => Err(problem(format!("it holds no {PACK_FILE}"), "make the zip with `double-axel pack`")),
        [one, other, ..] if depth(one) == depth(other) => {
            let cause = format!("it holds several packs, such as {} and {}", quoted(one), quoted(other));
            Err(problem(cause, "unpack it, or make a zip of each"))
        }
        [list, ..] => Ok(Location::Packed(archive.clone(), list.into())),
    }
}

/// As [`list_in`], once all of the zip has proved whole.
pub fn list_in_whole(archive: &Arc<Archive>) -> Result<Location, Problem> {
    let list = list_in(archive)?;
    archive.verify().map_err(|error| refusal(archive.path(), &error))?;
    Ok(list)
}

pub fn refusal(zip: &Path, error: &ArchiveError) -> Problem {
    Problem::new(&Location::Disk(zip.into()), Place::File, error.to_string(), error.fix())
}
