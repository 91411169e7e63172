//! `translate`: begins a pack's translation, or brings it up to date.

use std::io::Write;
use std::path::PathBuf;

use super::inputs::parse_language;
use super::{Failure, Outcome};
use crate::analysis::check::files::is_map;
use crate::analysis::check::translation_faults;
use crate::assets::Location;
use crate::export::translation_file;
use crate::level::{Originals, PACK_FILE, Pack, Phrasebook, Translations};
use crate::platform::files;
use crate::text::Language;

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder with a pack.toml, or with maps
    folder: PathBuf,
    /// The language's tag, such as ja, which gives translations/ja.toml in the folder
    #[arg(value_parser = parse_language)]
    language: Language,
}

pub fn run(Arguments { folder, language }: Arguments, out: &mut impl Write) -> Outcome {
    let list = Location::Disk(folder.join(PACK_FILE));

    let originals = match list.is_there() {
        true => Originals::of_pack(&Pack::load(&list).map_err(Failure::new)?),
        false => {
            let maps = files::list(&folder).unwrap_or_default().into_iter().filter(|it| is_map(it));
            Originals::of_maps(&Vec::from_iter(maps.map(Location::Disk)))
        }
    };
    if originals.all.is_empty() {
        let fix = "name the folder of a pack, or of maps with titles or signs";
        return Err(Failure::at(&folder, format_args!("it has nothing to translate; {fix}")));
    }
    let (file, read) =
        (Translations::file(&list, language), |file| Phrasebook::read(file).map_err(Failure::new));
    let old = if file.is_there() { read(&file)? } else { Phrasebook::default() };
    let (path, text) = (file.path(), translation_file(&originals, &old));
    if text != old.text {
        files::make_folder(&path.with_file_name(""))
            .and_then(|()| files::write_atomically(&path, text.as_bytes()))
            .map_err(|error| Failure::unwritable(&path, error))?;
    }
    let book = read(&file)?;
    let faults = translation_faults(&file, &book, &originals);
    faults.iter().try_for_each(|fault| writeln!(out, "{fault}"))?;
    let done = originals.all.iter().filter(|it| book.find(&it.heading, &it.words).is_some()).count();
    writeln!(out, "{file}: {done} of {} lines are translated", originals.all.len())?;
    Ok(faults.is_empty())
}
