//! The screens by which a run or the saves leave the game, or come into it.

use crate::menu::{Command, Context, Page, Row};
use crate::platform::page::WEB_PAGE;
use crate::text::text;

/// All but the export need a web page.
#[derive(Clone, Copy, Debug)]
pub enum Share {
    CopyLink,
    DownloadReplay,
    DownloadSplits,
    ExportSaves,
    OpenFile,
}

pub fn row(label: String, share: Share) -> Row {
    Row::doing(label, Command::Share(share))
}

pub fn run(context: Context) -> Page {
    let rows = [
        row(text!("share-link"), Share::CopyLink).help(text!("share-link.help")),
        row(text!("share-replay"), Share::DownloadReplay).help(text!("share-replay.help")),
        row(text!("share-splits"), Share::DownloadSplits).help(text!("share-splits.help")),
    ];
    // A link holds one level.
    Page::new(text!("share-title"), rows.into_iter().skip(context.timing.marathon.is_some().into()))
}

pub fn saves() -> Page {
    let rows = [
        Some(row(text!("move-export"), Share::ExportSaves)),
        WEB_PAGE.map(|_| row(text!("move-import"), Share::OpenFile)),
        Some(Row::back()),
    ];
    let text = vec![text!("move-about"), text!("move-how")];
    Page { text, ..Page::new(text!("move-title"), rows.into_iter().flatten()).wide() }
}
