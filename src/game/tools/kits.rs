//! The sets of tools for designing, practising and watching.

use super::Tool;
use super::designer::Designer;
use super::help::{self, Help};
use super::lens::Lens;
use super::practice::Practice;
use super::reload::Reload;
use super::scout::Scout;
use super::viewer::{ReplayFile, Viewer};

type Kit = Vec<Box<dyn Tool>>;

pub fn designing() -> Kit {
    vec![
        Box::new(Lens::default()),
        Box::new(Designer::default()),
        Box::new(Scout::default()),
        Box::new(Reload::default()),
        Box::new(Practice::at_hand()),
        Box::new(Help::new(&[help::DESIGN, help::LENS, help::STATES, help::TRANSPORT])),
    ]
}

/// For a level of a pack, which may be on the disk.
pub fn playing() -> Kit {
    vec![Box::new(Reload::default())]
}

pub fn practising() -> Kit {
    vec![
        Box::new(Practice::throughout()),
        Box::new(Lens::with_readout()),
        Box::new(Help::new(&[help::LENS, help::STATES, help::TRANSPORT])),
    ]
}

pub fn viewing(file: Option<ReplayFile>) -> Kit {
    vec![
        Box::new(Lens::default()),
        Box::new(Reload::default()),
        Box::new(Viewer::new(file)),
        Box::new(Help::new(&[help::VIEWER, help::TRANSPORT, help::LENS])),
    ]
}
