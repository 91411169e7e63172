//! Double Axel, a precision platformer. The stable interface is the executable: see the README.
//!
//! Data flows one way: map file, level, simulation, events, then picture and sound.

mod analysis;
mod assets;
mod audio;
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

pub use cli::run;

/// The modules that the benchmarks use. Not a stable interface.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }

    open!(analysis, assets, level, replay, sim);
}
