//! Advice on signals that lead nowhere, or can never come on.

use std::collections::BTreeSet;

use super::Subject;
use crate::level::{Problem, first_few, near_miss, quoted};
use crate::sim::objects::switch::NEEDS;
use crate::sim::signal::{SIGNAL, Senders, UNTIL};
use crate::sim::{Class, Item, Stage};

pub(super) fn advice(subject: &Subject) -> Vec<Problem> {
    let items = &subject.level.blueprint.items;
    let heeded: BTreeSet<&str> = items.iter().flat_map(heeded_by).map(|(_, word)| word).collect();
    // A gate that is painted in tiles is one mistake.
    let mut told = BTreeSet::new();
    let loose = items.iter().enumerate().filter_map(|(index, item)| {
        let (cause, fix) = unsent(item, subject.stage).or_else(|| idle(item, &heeded, subject.stage))?;
        told.insert(cause.clone()).then(|| subject.problem(Some(index), cause, fix))
    });
    [first_few(loose), first_few(locked(subject))].concat()
}

/// Each property by which it listens to a signal, with that signal.
fn heeded_by(item: &Item) -> impl Iterator<Item = (&'static str, &str)> {
    let names = if item.class.is_sender() { &[NEEDS.name][..] } else { &[SIGNAL.name, UNTIL.name] };
    names.iter().filter_map(|name| Some((*name, item.settings.signal(name)?)))
}

/// The cause and the fix, if it waits for a signal that nothing sends.
fn unsent(item: &Item, stage: &Stage) -> Option<(String, String)> {
    let (sent, class) = (&stage.wiring.signals, item.class.name());
    let (name, word) = heeded_by(item).find(|(_, word)| !sent.contains_key(*word))?;
    let result = match item.class {
        _ if name == UNTIL.name => format!("the until of this {class} does nothing"),
        Class::Gate => "nothing opens or shuts this gate".into(),
        Class::Switch => "this switch cannot be rung".into(),
        Class::Rival => "this rival cannot be struck".into(),
        _ => format!("this {class} never works"),
    };
    let fix = match near_miss(word, sent.keys().map(String::as_str)) {
        Some(meant) => format!("did you mean {}?", quoted(meant)),
        None => format!("give a switch or a rival that signal, or clear {name}"),
    };
    Some((format!("nothing sends the signal {}, so {result}", quoted(word)), fix))
}

/// The cause and the fix, if its signals do nothing for some other reason.
fn idle(item: &Item, heeded: &BTreeSet<&str>, stage: &Stage) -> Option<(String, String)> {
    let (class, [signal, until]) =
        (item.class.name(), [SIGNAL, UNTIL].map(|it| item.settings.signal(it.name)));
    let is_misspelt = |word| {
        let unsent = heeded.iter().filter(|it| !stage.wiring.signals.contains_key(**it));
        unsent.into_iter().any(|other| near_miss(other, [word]).is_some())
    };
    let (cause, fix) = match (item.class, signal) {
        (Class::Gate, None) if until.is_none() => (
            "this gate has no signal, so nothing opens or shuts it".into(),
            "give it the signal of a switch or a rival",
        ),
        (Class::Switch, None) => (
            "this switch has no signal, so it works nothing".into(),
            "give it and a gate or a mover the same signal",
        ),
        (Class::Switch | Class::Rival, Some(word)) if !heeded.contains(word) && !is_misspelt(word) => (
            format!("nothing heeds the signal {} that this {class} sends", quoted(word)),
            "give a gate or a mover that signal",
        ),
        (_, Some(word)) if until == signal => (
            format!("the signal {} both starts and stops this {class}, so it does neither", quoted(word)),
            "clear signal or until",
        ),
        _ => return None,
    };
    Some((cause, fix.into()))
}

/// The switches and rivals that wait, in the end, for themselves.
fn locked<'a>(subject: &'a Subject) -> impl Iterator<Item = Problem> + 'a {
    let (stage, items) = (subject.stage, &subject.level.blueprint.items);
    let senders = || stage.wiring.senders.iter().map(|id| stage.object(*id));
    // One that needs a signal with no sender has been told of, and stands for all that wait for it.
    let told = senders().filter(|it| it.item.is_some_and(|index| unsent(&items[index], stage).is_some()));
    let and_next =
        |sent| senders().filter(|it| it.can_send(sent)).map(|it| it.sends()).collect::<Senders>() | sent;
    let possible = senders().fold(told.map(|it| it.sends()).collect(), |sent, _| and_next(sent));
    senders().filter(move |it| !possible.meets(it.sends())).map(|object| {
        let (cause, fix) = match object.class {
            Class::Rival => (
                "this rival can never be struck: by way of next or needs, it waits for itself or for one that does",
                "clear the next of its last perch, and let it need only what comes before it",
            ),
            _ => (
                "this switch can never be rung: by way of needs, it waits for itself or for one that does",
                "clear needs on the switch that is to be rung first",
            ),
        };
        subject.problem(object.item, cause, fix)
    })
}
