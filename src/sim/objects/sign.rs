//! Text shown when she is near. It takes no part in the simulation.

use crate::sim::geometry::units;
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Item, Point, Property, PropertyKind, Rect, Rules};

const TEXT: Property = Property::new(
    "text",
    PropertyKind::Text,
    "What it says. `{jump}`, `{left}`, `{right}`, `{up}`, `{down}`, `{retry}` and `{pause}` show the current binding.",
);
const REACH: Property = Property::number("reach", 3.0, [0.0, 40.0], "How near she must be, in tiles.");

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Shows its text when she is near.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[TEXT, REACH],
    since: Rules::V1,
    form: Form::Icon,
    colour: Colour::Green,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Harmless,
    heeds_spin: false,
};

#[derive(Clone, Debug)]
pub struct Sign {
    pub bounds: Rect,
    pub text: String,
    reach: i32,
}

impl Sign {
    pub fn new(item: &Item) -> Self {
        let text = item.settings.word(&TEXT).into();
        Self { bounds: item.bounds(), text, reach: units(item.settings.number(&REACH)) }
    }

    pub fn is_read_by(&self, body: Rect) -> bool {
        self.bounds.grown(self.reach, self.reach).overlaps(body)
    }

    /// The text with each `{action}` replaced by its binding. Other braces stay as they are.
    pub fn text(&self, binding: impl Fn(&str) -> Option<String>) -> String {
        let mut parts = self.text.split('{');
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |text, part| {
            let known = part
                .split_once('}')
                .and_then(|(action, rest)| Some(binding(&action.trim().to_lowercase())? + rest));
            text + &known.unwrap_or_else(|| format!("{{{part}"))
        })
    }
}
