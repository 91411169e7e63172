//! Double Axel, a precision platformer. The stable interface is the executable: see the README.
//!
//! Data flows one way: map file, level, simulation, events, then picture and sound.

mod analysis;
mod app;
mod assets;
mod audio;
mod cli;
#[cfg(test)]
mod fuzz;
mod level;
mod menu;
mod project;
mod replay;
mod report;
mod run;
mod sim;
mod store;
mod view;

pub use cli::run;

/// The modules that the benchmarks use. Not a stable interface.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }

    open!(analysis, assets, level, replay, run, sim);
}
