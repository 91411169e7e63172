//! `pack`: checks a pack, and writes it as one file.

use std::io::Write;
use std::path::PathBuf;

use super::check::lines;
use super::failure::warn_at;
use super::figures::counted;
use super::output::{Kind, has_extension, is_standard_output, write_output};
use super::{Failure, Outcome, Printer};
use crate::analysis::check::{self, Options};
use crate::assets::Location;
use crate::export::pack_file;
use crate::level::{PACK_FILE, Pack};
use crate::platform::files::with_real_folder;
use crate::sim::Changes;
use crate::store::Action;

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder with a pack.toml
    folder: PathBuf,
    /// The zip to write; - is standard output
    #[arg(short, long, value_name = "FILE.zip")]
    output: PathBuf,
}

pub fn run(Arguments { folder, output }: Arguments, out: &mut Printer) -> Outcome {
    let list = if folder.ends_with(PACK_FILE) { folder.clone() } else { folder.join(PACK_FILE) };
    if !list.is_file() {
        let fix = "name a pack's folder, such as `double-axel new` makes";
        return Err(Failure::at(&folder, format_args!("it is no folder with a {PACK_FILE}; {fix}")));
    }
    if !is_standard_output(&output) && !has_extension(&output, "zip") {
        let cause = "the game knows a pack file by its name; end the name with .zip";
        return Err(Failure::at(&output, cause));
    }
    out.make_way_for(Some(&output));
    let mut mistakes = print_findings(&Location::Disk(list.clone()), out)?;
    if mistakes == 0 {
        let pack = Pack::load(&Location::Disk(with_real_folder(&list))).map_err(Failure::new)?;
        match pack_file(&pack, &output) {
            Ok(zip) => {
                write_output(&output, Kind::Pack, &zip.bytes)?;
                for file in zip.borrowed {
                    warn_at(file.display(), "this is packed, from outside the folder");
                }
                let (levels, files) = (counted(pack.levels().count(), "level"), counted(zip.files, "file"));
                writeln!(
                    out,
                    "{}: {levels} in {files}, {} kB",
                    output.display(),
                    zip.bytes.len().div_ceil(1000)
                )?;
                return Ok(true);
            }
            Err(problems) => {
                mistakes = problems.len();
                out.print(problems)?;
            }
        }
    }
    writeln!(out, "{}, so {} is not written", counted(mistakes, "mistake"), output.display())?;
    Ok(false)
}

/// As `check` does, but for the listed levels only. Gives the number of mistakes.
fn print_findings(list: &Location, out: &mut Printer) -> Result<usize, Failure> {
    let actions = Vec::from_iter(Action::ALL.iter().map(|action| action.key()));
    let options = Options { changes: &Changes::default(), actions: &actions, solve: None };
    let (report, maps) = check::check_pack(list);
    let reports = maps.iter().map(|map| (map, check::check_map(map, options)));
    let mut mistakes = 0;
    for (file, report) in std::iter::once((list, report)).chain(reports) {
        mistakes += report.mistakes.len();
        out.print(lines(file, &report))?;
    }
    Ok(mistakes)
}
