//! Double Axel, a precision platformer. The stable interface is the executable: see the README.
//!
//! Data flows one way: map file, level, simulation, events, then picture and sound.

// A page has no command line, which alone uses much of this.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod analysis;
mod assets;
mod audio;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod export;
#[cfg(test)]
mod fuzz;
mod game;
mod level;
mod menu;
mod platform;
mod replay;
mod sim;
mod store;
mod text;
mod timing;
mod view;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
/// In a browser there is no command line: this starts the game, and returns while it goes on.
#[cfg(target_family = "wasm")]
pub fn run() -> std::process::ExitCode {
    game::in_page::start();
    std::process::ExitCode::SUCCESS
}

/// The modules that the benchmarks use. Not a stable interface.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }

    open!(analysis, assets, level, replay, sim);
}
