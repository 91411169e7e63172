//! A pack's folder to one zip.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::assets::{Archive, Location, ReadError, is_absolute, zip_of};
use crate::level::{self, LevelError, PACK_FILE, Pack, Place, Problem, pack_file};
use crate::platform::files;

/// The starts of the names of files that are for people, and travel too.
const PAPERS: [&str; 5] = ["readme", "licence", "license", "credits", "copying"];
/// Of the routes that `rate` keeps beside a map.
const ROUTES: [&str; 3] = ["replay", "notes.replay", "fastest.replay"];

pub struct PackFile {
    pub bytes: Arc<[u8]>,
    pub files: usize,
    /// Those of the files that are from outside the pack's folder.
    pub borrowed: Vec<PathBuf>,
}

/// `pack` was loaded by its whole path. The zip is to be written to `path`, and has been played from.
pub fn pack_file(pack: &Pack, path: &Path) -> Result<PackFile, Vec<Problem>> {
    let folder = pack.file.path().with_file_name("");
    let (mut used, hashes) = files_and_hashes(pack)?;
    used.extend(extras(pack, &folder));
    used.retain(|file| file.read().is_ok_and(|bytes| file.stock() != Some(bytes)));
    let paths = Vec::from_iter(used.iter().map(Location::path));
    // Each file keeps its place among the others, so no path within one has to change.
    let top =
        folder.ancestors().find(|top| paths.iter().all(|path| path.starts_with(top))).unwrap_or(&folder);
    let entries = used.iter().filter_map(|file| {
        let name = file.path().strip_prefix(top).ok()?.to_string_lossy().replace('\\', "/");
        Some((name, file.read().ok()?))
    });
    let bytes: Arc<[u8]> = zip_of(entries).map_err(|error| vec![pack_file::refusal(path, &error)])?.into();

    let list = pack_file::list_in(&Archive::unwritten(path, bytes.clone()));
    let zipped = list.and_then(|list| Pack::load(&list)).map_err(|problem| vec![problem])?;
    if files_and_hashes(&zipped)?.1 != hashes {
        let cause = "its levels would play differently from the zip";
        let fix = format!("move them into the pack's folder, and list each in one {PACK_FILE} only");
        return Err(vec![Problem::new(&pack.file, Place::File, cause, fix)]);
    }
    let borrowed = paths.iter().filter(|path| !path.starts_with(&folder)).cloned().collect();
    Ok(PackFile { bytes, files: used.len(), borrowed })
}

/// All that the pack reads or looks for, and the gameplay hash of each level.
fn files_and_hashes(pack: &Pack) -> Result<(BTreeSet<Location>, Vec<u64>), Vec<Problem>> {
    let (mut files, mut hashes) = (BTreeSet::from_iter(pack.own_files()), Vec::new());
    // A scene whose map is missing is left out of the story.
    let staged = pack.own_scenes().map(|scene| &scene.map).filter(|map| map.is_there());
    for map in pack.levels().map(|entry| &entry.file).chain(staged) {
        let level = level::load(map).map_err(|LevelError { problems, .. }| problems)?;
        if !level.warnings.is_empty() {
            return Err(level.warnings);
        }
        hashes.push(level.blueprint.gameplay_hash());
        files.extend(level.files);
    }
    let stray = |file: &Location| {
        let Location::Packed(_, name) = file else { return None };
        let cause = format!("it uses {name} by an absolute path, which will not be found in the zip");
        let problem = Problem::new(&pack.file, Place::File, cause, ReadError::OutsideZip.fix());
        (is_absolute(name) && file.stock().is_none()).then_some(problem)
    };
    let strays = Vec::from_iter(files.iter().filter_map(stray));
    if strays.is_empty() { Ok((files, hashes)) } else { Err(strays) }
}

fn extras(pack: &Pack, folder: &Path) -> impl Iterator<Item = Location> {
    let is_paper = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        PAPERS.iter().any(|start| name.starts_with(start))
    };
    let maps = pack.levels().map(|entry| entry.file.path());
    let routes = maps.flat_map(|map| ROUTES.map(|it| [map.with_extension(it), map.with_added_extension(it)]));
    let papers = files::list(folder).unwrap_or_default().into_iter().filter(is_paper);
    papers.chain(routes.flatten()).map(Location::Disk)
}
