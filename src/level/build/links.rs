//! Finds the perch that a rival's `next` refers to.

use super::settings::Sources;
use super::{Builder, Source};
use crate::level::problem::quoted;
use crate::sim::objects::rival::NEXT;
use crate::sim::signal::MOST_SENDERS;
use crate::sim::{Class, Value};

impl Builder<'_, '_> {
    /// Also refuses more senders than a level can have.
    pub(super) fn link_rivals(&mut self) {
        let map = self.map;
        if let Some((_, source)) = self.items.iter().filter(|(it, _)| it.class.is_sender()).nth(MOST_SENDERS)
        {
            let cause = format!("the map has more switches and rivals than the limit of {MOST_SENDERS}");
            return self.findings.error(&source.place(map), cause, "remove some, or split the map");
        }
        let rivals: Vec<_> = (self.items.iter().enumerate())
            .filter_map(|(at, (item, source))| match *source {
                Source::Object { layer, index } if item.class == Class::Rival => {
                    Some((at, &map.layers[layer], &map.layers[layer].objects()[index]))
                }
                _ => None,
            })
            .collect();
        for &(at, layer, object) in &rivals {
            let Some(reference) = Sources::of_object(map, layer, object).reference(&NEXT) else { continue };
            let by_id = rivals.iter().find(|(.., other)| reference.parse() == Ok(other.id));
            match by_id.or_else(|| rivals.iter().find(|(.., other)| other.name.trim() == reference)) {
                Some((next, ..)) => {
                    let identity = self.items[*next].0.identity();
                    self.items[at].0.settings.set(&NEXT, Value::Link(identity));
                }
                None => self.findings.advice(
                    &self.items[at].1.place(map),
                    format!(
                        "the next of this rival is {}, but no rival has that id or name, so one strike beats it",
                        quoted(reference)
                    ),
                    "place a rival at its next perch and choose that, or clear next",
                ),
            }
        }
    }
}
