//! Each screen as a function of what it shows.

mod confirm;
mod credits;
mod fastest;
mod figures;
mod front;
pub mod lab;
mod levels;
mod options;
mod playing;
mod results;
mod run_results;
mod sharing;
mod shelf;
mod speedrun;
mod wardrobe;
mod world_map;

pub use confirm::Question;
pub use credits::credits_of;
pub use fastest::FastestCommand;
pub use figures::{icon_of, tally};
pub use results::{Award, Outcome};
pub use run_results::RunTable;
pub use sharing::Share;
pub use shelf::Shelf;
pub use speedrun::{CategoryList, RunCommand};
pub use wardrobe::costume_name;
pub use world_map::{MapProgress, Stop, ends_chapter};

use super::{Context, Page, Screen};

pub fn page(screen: &Screen, context: Context) -> Page {
    match screen {
        Screen::Title => front::title(context),
        Screen::Slots => front::slots(context),
        Screen::Erase => front::erase(context),
        Screen::Confirm(question) => confirm::page(*question),
        Screen::Totals(pack) => credits::totals(pack, context),
        Screen::Credits => credits::of_game(),
        Screen::PackCredits(pack, page) => credits::of_pack(pack, *page),
        Screen::Notice(text) => front::notice(text),
        Screen::Chapter(pack, chapter) => levels::chapter(pack, *chapter, context),
        Screen::ChapterEnd(place) => world_map::chapter_end(place, context),
        Screen::Wardrobe => wardrobe::page(context),
        Screen::Custom(found) => levels::custom(found, context),
        Screen::Shelf(shelf) => shelf::page(shelf),
        Screen::Lab(screen) => lab::page(screen, context),
        Screen::Pause => playing::pause(context),
        Screen::Results(outcome) => results::page(outcome, context),
        Screen::Watched(outcome, doubt) => playing::watched(outcome.as_ref(), doubt.as_deref(), context),
        Screen::Categories(list) => speedrun::categories(list, context),
        Screen::Fastest => fastest::page(context),
        Screen::RunResults => run_results::summary(context),
        Screen::RunSplits => run_results::splits(context),
        Screen::ShareRun => sharing::run(context),
        Screen::MoveSaves => sharing::saves(),
        Screen::Options => options::options(),
        Screen::Group(group) => options::group(*group, context),
        Screen::Controls(device) => options::controls(*device, context),
    }
}
