//! The costumes: those that the save has earned, and what earns the rest.

use crate::level::Pack;
use crate::menu::{Choice, Command, Context, Layout, Page, Row, Screen};
use crate::store::{Costume, Feat, PackLevel};
use crate::text::{Icon, text};

/// Only the campaign earns them.
pub fn row(pack: &Pack) -> Option<Row> {
    pack.is_campaign().then(|| Row::opening(text!("wardrobe"), Screen::Wardrobe).help(text!("wardrobe.help")))
}

pub fn costume_name(costume: Costume) -> String {
    text!(&format!("costume-{}", costume.name()))
}

pub fn page(context: Context) -> Page {
    let campaign = Pack::campaign();
    let save = context.save(&campaign);
    let rows = Costume::ALL.map(|costume| {
        let help = match costume.feat() {
            None => text!("wardrobe-own"),
            Some(Feat::Golds(count)) => text!("wardrobe-golds", count = count),
            Some(Feat::Deathless(chapter)) => {
                text!(
                    "wardrobe-deathless",
                    chapter = PackLevel::first_of(&campaign, chapter).chapter_title().to_owned()
                )
            }
        };
        let (choice, mark) = match costume.feat().map(|feat| (feat, feat.progress(&campaign, save))) {
            _ if costume == Costume::worn_in(save) => (Choice::Shown, Icon::Check.to_string()),
            Some((feat, [done, needed])) if done < needed => {
                let icon = if matches!(feat, Feat::Golds(_)) { Icon::GoldMedal } else { Icon::Flawless };
                (Choice::Nothing, format!("{done}/{needed} {icon}"))
            }
            _ => (Choice::Do(Command::Wear(costume)), String::new()),
        };
        Row::new(costume_name(costume), choice).cell(mark, 0.0).help(help)
    });
    Page { layout: Layout::Wardrobe, ..Page::new(text!("wardrobe"), rows.into_iter().chain([Row::back()])) }
}
