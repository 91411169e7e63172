//! What is written for other programs.

#[cfg(not(target_family = "wasm"))]
mod clip;
#[cfg(not(target_family = "wasm"))]
mod filming;
pub mod html;
mod lss;
mod pack_file;
#[cfg(not(target_family = "wasm"))]
pub mod playtest_picture;
pub mod project;
#[cfg(not(target_family = "wasm"))]
pub mod shot;
mod translation_file;

pub use lss::{export_splits, livesplit_time, lss};
pub use pack_file::pack_file;
pub use translation_file::translation_file;
