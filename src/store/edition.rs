//! What a time was set on.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::sim::Rules;

/// Gameplay content under one version of the physics. Stored as `9004b055dba21c8e-p1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Edition {
    pub content: u64,
    pub physics: u32,
}

impl Edition {
    pub const fn today(content: u64) -> Self {
        Self { content, physics: Rules::TODAY.number() }
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}-p{}", self.content, self.physics)
    }
}

impl FromStr for Edition {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        let (content, physics) = name.split_once("-p").ok_or(())?;
        let content = u64::from_str_radix(content, 16).map_err(drop)?;
        Ok(Self { content, physics: physics.parse().map_err(drop)? })
    }
}

impl TryFrom<String> for Edition {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse().map_err(|()| format!("`{name}` is not a hash and a version of the physics"))
    }
}

impl From<Edition> for String {
    fn from(edition: Edition) -> Self {
        edition.to_string()
    }
}
