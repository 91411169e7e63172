//! There is no page round the game here.

#[derive(Clone, Copy)]
pub enum WebPage {}

pub const WEB_PAGE: Option<WebPage> = None;

impl WebPage {
    pub fn download(self, _: &str, _: &[u8]) {
        match self {}
    }

    pub fn ask_for_file(self) {
        match self {}
    }

    pub fn caption(self, _: [String; 4]) {
        match self {}
    }

    pub fn copy_link(self, _: &str) {
        match self {}
    }
}
