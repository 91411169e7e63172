//! What is written for other programs.

mod clip;
pub mod html;
mod lss;
pub mod project;
pub mod shot;

pub use lss::{export_splits, livesplit_time, lss};
