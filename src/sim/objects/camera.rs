//! An area that frames the picture. It takes no part in the simulation.

use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Blueprint, Class, Item, Point, Property, PropertyKind, Rect, Rules};

const MODE: Property = Property::new(
    "mode",
    PropertyKind::Choice(&["bound", "lock", "follow"]),
    "The view stays inside the area, stands on its centre, or follows her as usual.",
)
.for_show();
const AXIS: Property = Property::new(
    "axis",
    PropertyKind::Choice(&["both", "x", "y"]),
    "The way in which it is bound or locked. In the other it follows her.",
)
.for_show();
const OFFSET_X: Property =
    Property::number("offset_x", 0.0, [-40.0, 40.0], "Tiles that it looks to the right.").for_show();
const OFFSET_Y: Property =
    Property::number("offset_y", 0.0, [-20.0, 20.0], "Tiles that it looks down.").for_show();
const PULL_BACK: Property =
    Property::number("pull_back", 1.0, [1.0, 2.0], "How many times wider the view is.").for_show();

pub const SPEC: ClassSpec = ClassSpec {
    doc: "While she is in it, it [bounds, locks, offsets or pulls back the view](secrets.md#camera-areas).",
    aliases: &[],
    // One screen.
    size: Point::from_tiles(40.0, 22.5),
    properties: &[MODE, AXIS, OFFSET_X, OFFSET_Y, PULL_BACK],
    since: Rules::V2,
    form: Form::Area,
    colour: Colour::Green,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Harmless,
    heeds_spin: false,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraMode {
    Bound,
    Lock,
    Follow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraArea {
    pub bounds: Rect,
    /// Across, and up and down.
    pub modes: [CameraMode; 2],
    pub offset: Point,
    pub pull_back: f32,
}

impl CameraArea {
    pub fn all(blueprint: &Blueprint, rules: Rules) -> impl Iterator<Item = Self> {
        let items = blueprint.items.iter();
        items.filter(move |item| item.class == Class::Camera && item.class.exists_under(rules)).map(Self::new)
    }

    pub fn new(item @ Item { settings, .. }: &Item) -> Self {
        let mode = match settings.word(&MODE) {
            "bound" => CameraMode::Bound,
            "lock" => CameraMode::Lock,
            _ => CameraMode::Follow,
        };
        let unless_only = |other: &str| if settings.word(&AXIS) == other { CameraMode::Follow } else { mode };
        Self {
            bounds: item.bounds(),
            modes: ["y", "x"].map(unless_only),
            offset: Point::from_tiles(settings.number(&OFFSET_X), settings.number(&OFFSET_Y)),
            pull_back: settings.number(&PULL_BACK),
        }
    }
}
