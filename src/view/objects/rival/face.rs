//! The expressions that each creature seen from the side has, as the frames of its head.

use super::acting::{Acting, Mood};
use crate::view::art::{Frame, Sprite};

const BLINK_EVERY: u32 = 170;

#[derive(Clone, Copy)]
pub enum Face {
    Calm,
    /// Its eye is crimson.
    Fierce,
    Laughing,
    Startled,
    Dizzy,
    Shut,
}

impl Face {
    pub fn of(acting: &Acting) -> Self {
        match acting.mood {
            Mood::WindingUp | Mood::Moving if acting.kills => Self::Fierce,
            Mood::Watching if acting.time as u32 % BLINK_EVERY >= BLINK_EVERY - 7 => Self::Shut,
            Mood::Watching | Mood::WindingUp | Mood::Moving => Self::Calm,
            Mood::Crowing => Self::Laughing,
            Mood::Flinching | Mood::Fleeing => Self::Startled,
            Mood::Reeling | Mood::FallingApart => Self::Dizzy,
        }
    }

    pub fn on(self, head: Sprite) -> Frame {
        head.frame(self as usize)
    }
}
