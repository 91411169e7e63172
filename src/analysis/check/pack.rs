//! The mistakes in a `pack.toml`.

use std::collections::BTreeSet;
use std::path::Path;

use super::{CheckReport, files, translations};
use crate::assets::{Location, is_absolute, line_at};
use crate::level::script::SCENES_FILE;
use crate::level::{
    Chapter, OwnScene, PACK_FILE, Pack, Piece, Place, Problem, first_few, missing_glyphs, quoted,
};
use crate::platform::files::real_path;
use crate::replay::Replay;

/// What is wrong with the list itself, and the maps in it that are there to be checked.
pub fn check_pack(file: &Location) -> (CheckReport, Vec<Location>) {
    let pack = match Pack::load(file) {
        Ok(pack) => pack,
        Err(problem) => {
            return (CheckReport { mistakes: vec![problem], ..CheckReport::default() }, Vec::new());
        }
    };
    let text = file.read_text().unwrap_or_default();
    let (mut mistakes, mut maps) = (Vec::new(), BTreeSet::new());
    for map in pack.levels().map(|level| &level.file) {
        let (cause, fix) = match map.read() {
            Err(error) => (format!("its level {map} cannot be read: {error}"), error.fix()),
            Ok(_) if maps.insert(map.clone()) => continue,
            Ok(_) => (format!("it lists {map} twice"), "remove one, or copy the map under another name"),
        };
        mistakes.push(Problem::new(file, last_mention(&text, map), cause, fix));
    }
    let staged = pack.own_scenes().map(|scene| &scene.map).filter(|map| map.read().is_ok());
    maps.extend(staged.cloned());
    mistakes.extend(pack.chapters.iter().filter_map(|chapter| shut_encore(file, &text, chapter)));
    mistakes.extend(pack.chapters.iter().flat_map(unplayable_music));
    let far = first_few(maps.iter().filter_map(|map| far_away(file, &text, map)));
    let (titles, scenes) = (unshown_titles(&pack, &text), unplayable_scenes(&pack, &text));
    let world = pack.world_map.as_ref().map_or(Vec::new(), |map| map.advice());
    let advice = [
        pack.warnings.clone(),
        world,
        titles,
        scenes,
        unknown_keepsakes(&pack),
        far,
        left_out(file, &maps),
        translations::advice(&pack),
    ]
    .concat();
    (CheckReport { mistakes, advice, route: None }, maps.into_iter().collect())
}

/// A level that does not go with the pack when its folder is moved or shared.
fn far_away(file: &Location, text: &str, map: &Location) -> Option<Problem> {
    let (Location::Disk(folder), Location::Disk(path)) = (file.join(""), map) else { return None };
    let name = map.to_string();
    let is_typed_whole =
        is_absolute(&name) && ['"', '\''].iter().any(|it| text.contains(&format!("{it}{name}{it}")));
    let is_inside = path.strip_prefix(folder).is_ok_and(|rest| rest.is_relative() && !rest.starts_with(".."));
    let how = match (is_typed_whole, is_inside) {
        (true, _) => "is named by an absolute path",
        (false, false) => "is outside the pack's folder",
        (false, true) => return None,
    };
    let untuned =
        if !is_inside && text.contains("tuning") { ", and does not get the pack's tuning" } else { "" };
    let cause = format!("its level {map} {how}, so it will not be found on another computer{untuned}");
    let fix = "put the map in the pack's folder, and name it by a path from there";
    Some(Problem::new(file, last_mention(text, map), cause, fix))
}

/// The maps in the pack's folder that are not `listed`, but for those of other packs within it.
fn left_out(file: &Location, listed: &BTreeSet<Location>) -> Vec<Problem> {
    let Location::Disk(folder) = file.join("") else { return Vec::new() };
    let folder = Path::new(".").join(folder);
    let on_disk = |map: &Location| if let Location::Disk(path) = map { real_path(path) } else { None };
    let listed: BTreeSet<_> = listed.iter().filter_map(on_disk).collect();
    let (lists, maps): (Vec<_>, Vec<_>) =
        files::in_folder(&folder).0.into_iter().partition(|path| path.ends_with(PACK_FILE));
    let others: Vec<&Path> =
        lists.iter().filter_map(|list| list.parent()).filter(|it| *it != folder).collect();
    let strays = maps.iter().filter(|map| !others.iter().any(|other| map.starts_with(other)));
    first_few(strays.filter(|map| real_path(map).is_some_and(|it| !listed.contains(&it))).map(|map| {
        let name = quoted(&map.strip_prefix(&folder).unwrap_or(map).to_string_lossy());
        let cause =
            format!("the map {name} is in the pack's folder but not in its list, so it is never played");
        Problem::new(file, Place::File, cause, "add it to levels, or move it out of the folder")
    }))
}

fn unplayable_scenes(pack: &Pack, text: &str) -> Vec<Problem> {
    let fault = |scene: &OwnScene| {
        let is_level = pack.levels().any(|level| level.file == scene.map);
        let of_map = scene.map.read().err().filter(|_| !is_level);
        let of_map = of_map.map(|error| (&scene.map, format!("{}: {error}", scene.map)));
        let of_replay =
            scene.replay.as_ref().and_then(|it| Some((it, Replay::load_any(it).err()?.to_string())));
        let (file, why) = of_map.or(of_replay)?;
        let (place, cause) = (last_mention(text, file), format!("a scene is left out: {why}"));
        Some(Problem::new(&pack.file, place, cause, "mend the file, or name another"))
    };
    first_few(pack.own_scenes().filter_map(fault))
}

fn unknown_keepsakes(pack: &Pack) -> Vec<Problem> {
    let cards = pack.levels().filter_map(|level| level.card().ok());
    let all = Vec::from_iter(cards.flat_map(|card| &card.keepsakes).map(|it| it.name.as_str()));
    let conditions = pack.cutscenes().flat_map(|scene| scene.script().conditions.values());
    let strangers = BTreeSet::from_iter(conditions.filter_map(|it| it.stranger(&all)));
    first_few(strangers.into_iter().map(|name| {
        let cause = format!("a line depends on the keepsake {}, which no level has", quoted(name));
        Problem::new(&pack.file.join(SCENES_FILE), Place::File, cause, "write its name as its map does")
    }))
}

fn unshown_titles(pack: &Pack, text: &str) -> Vec<Problem> {
    let titles = BTreeSet::from_iter(pack.chapters.iter().map(|it| &it.title).chain([&pack.title]));
    let advise = |title: &String| {
        let (cause, fix) = missing_glyphs("a title", title)?;
        let place = text.find(title).map_or(Place::File, |offset| Place::Line(line_at(text, offset) as u32));
        Some(Problem::new(&pack.file, place, cause, fix))
    };
    titles.into_iter().filter_map(advise).collect()
}

fn shut_encore(file: &Location, text: &str, chapter: &Chapter) -> Option<Problem> {
    let (encore, needed) = chapter.levels.iter().find_map(|level| Some((level, level.encore_notes?)))?;
    let others = chapter.levels.iter().filter(|level| level.encore_notes.is_none());
    let held: usize =
        others.map(|level| level.card().ok().map(|card| card.notes.len())).sum::<Option<_>>()?;
    let cause = format!("the encore opens at {needed} notes, but its chapter holds {held}");
    (needed > held).then(|| {
        Problem::new(file, last_mention(text, &encore.file), cause, "lower encore_notes, or add notes")
    })
}

/// Where a level has the same music, its own check tells.
fn unplayable_music(chapter: &Chapter) -> impl Iterator<Item = Problem> {
    let cards = || chapter.levels.iter().filter_map(|level| level.card().ok());
    let pieces = chapter.music.files().into_iter().map(|file| Piece::Own(file.clone()));
    pieces
        .filter(move |it| cards().all(|card| card.info.music.as_ref() != Some(it)))
        .filter_map(|it| it.fault())
}

fn last_mention(text: &str, map: &Location) -> Place {
    let path = map.to_string();
    let name = Path::new(&path).file_name().unwrap_or_default().to_string_lossy();
    let is_whole = |offset: &usize| text[..*offset].ends_with(['"', '\'', '/', '\\']);
    let offset = text.rmatch_indices(&*name).map(|(offset, _)| offset).find(is_whole);
    offset.map_or(Place::File, |offset| Place::Line(line_at(text, offset) as u32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_that_the_font_cannot_show_is_advised_of() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(PACK_FILE);
        std::fs::write(&file, "levels = ['a.tmx']\ntitle = 'Café ก'\n").unwrap();
        let (report, _) = check_pack(&Location::Disk(file));
        let [advice] = &report.advice[..] else { panic!("{:?}", report.advice) };
        assert!(advice.place == Place::Line(2) && advice.cause.ends_with("\"ก\""), "{advice}");
    }
}
