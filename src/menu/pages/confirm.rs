//! The question that comes before something is lost for good.

use crate::menu::{Choice, Command, Page, Row};
use crate::platform::Device;
use crate::text::text;

#[derive(Clone, Copy, Debug)]
pub enum Question {
    EraseSlot(usize),
    Restart,
    ResetControls(Device),
}

pub fn page(question: Question) -> Page {
    let (title, warning, no, yes) = match question {
        Question::EraseSlot(slot) => (
            text!("erase-question", number = slot + 1),
            text!("erase-warning"),
            text!("erase-no"),
            Row::doing(text!("erase-yes"), Command::EraseSlot(slot)),
        ),
        Question::Restart => (
            text!("restart-question"),
            text!("restart-warning"),
            text!("restart-no"),
            Row::doing(text!("pause-restart"), Command::Restart),
        ),
        Question::ResetControls(device) => (
            text!("controls-reset-question"),
            text!("controls-reset-warning"),
            text!("controls-reset-no"),
            Row::doing(text!("controls-reset-yes"), Command::ResetControls(device)),
        ),
    };
    Page { text: vec![warning], ..Page::new(title, [Row::new(no, Choice::Close), yes]) }
}
