//! Signs that would not read as they were meant to.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::Subject;
use crate::level::{Problem, near_miss, quoted};
use crate::sim::Class;
use crate::sim::objects::sign::Sign;

pub(super) fn check(subject: &Subject, actions: &[&str]) -> Vec<Problem> {
    let mut mistakes = Vec::new();
    let items = subject.level.blueprint.items.iter().enumerate();
    for (index, item) in items.filter(|(_, item)| item.class == Class::Sign) {
        let braced = RefCell::new(BTreeSet::new());
        let text = Sign::new(item).text(|word| {
            braced.borrow_mut().insert(word.to_owned());
            None
        });
        if text.trim().is_empty() {
            let fix = "type its words in a property named text";
            mistakes.push(subject.problem(Some(index), "this sign says nothing", fix));
        }
        let is_unknown = |word: &String| word.contains(char::is_alphabetic) && !actions.contains(&&**word);
        for word in braced.into_inner().into_iter().filter(is_unknown) {
            let cause = format!("this sign's {} is not an action", quoted(&format!("{{{word}}}")));
            let fix = match near_miss(&word, actions.iter().copied()) {
                Some(meant) => format!("did you mean \"{{{meant}}}\"?"),
                None => format!("remove the braces, or use one of {}", actions.join(", ")),
            };
            mistakes.push(subject.problem(Some(index), cause, fix));
        }
    }
    mistakes
}
