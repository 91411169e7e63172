//! What the page round the game can do for the player.

use super::script::{da_ask_for_file, da_caption, da_copy_link, da_offer_file, slice};

#[derive(Clone, Copy)]
pub struct WebPage;

pub const WEB_PAGE: Option<WebPage> = Some(WebPage);

impl WebPage {
    pub fn download(self, name: &str, bytes: &[u8]) {
        da_offer_file(&slice(name), &slice(bytes));
    }

    /// The file that is chosen arrives as if it had been dropped.
    pub fn ask_for_file(self) {
        da_ask_for_file();
    }

    /// For a screen reader, which says each part when it changes. The last is the tag of their language.
    pub fn caption(self, parts: [String; 4]) {
        da_caption(&slice(&parts.join("\0")));
    }

    /// A link to this page. If the clipboard is refused, the page shows the link instead.
    pub fn copy_link(self, fragment: &str) {
        da_copy_link(&slice(fragment));
    }
}
