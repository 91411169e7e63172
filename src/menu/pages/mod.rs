//! Each screen as a function of what it shows.

mod confirm;
mod credits;
mod front;
pub mod lab;
mod levels;
mod options;
mod playing;
mod sharing;
mod shelf;
mod speedrun;

pub use confirm::Question;
pub use credits::credits_of;
pub use playing::Outcome;
pub use sharing::Share;
pub use shelf::Shelf;

use super::{Context, Page, Screen};

pub fn page(screen: &Screen, context: Context) -> Page {
    match screen {
        Screen::Title => front::title(context),
        Screen::Slots => front::slots(context),
        Screen::Erase => front::erase(context),
        Screen::Confirm(question) => confirm::page(*question),
        Screen::Totals(pack) => levels::totals(pack, context),
        Screen::Credits => credits::of_game(),
        Screen::PackCredits(pack, page) => credits::of_pack(pack, *page),
        Screen::Notice(text) => front::notice(text),
        Screen::Chapter(pack, chapter) => levels::chapter(pack, *chapter, context),
        Screen::Custom(found) => levels::custom(found, context),
        Screen::Shelf(shelf) => shelf::page(shelf),
        Screen::Lab(screen) => lab::page(screen, context),
        Screen::Pause => playing::pause(context),
        Screen::Results(outcome) => playing::results(outcome, context),
        Screen::Watched(outcome, doubt) => playing::watched(outcome.as_ref(), doubt.as_deref(), context),
        Screen::ShareRun => sharing::run(),
        Screen::MoveSaves => sharing::saves(),
        Screen::Options => options::options(),
        Screen::Group(group) => options::group(*group, context),
        Screen::Controls(device) => options::controls(*device, context),
    }
}
