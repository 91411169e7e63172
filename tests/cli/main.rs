//! The executable as its users meet it, one module for each command. One binary, so that it links once.

mod check;
mod compare;
mod desktop;
mod game;
mod help;
mod import;
mod improve;
mod new;
mod pack;
mod playtest;
mod rate;
mod secrets;
mod shot;
mod solve;
#[cfg(target_os = "linux")]
mod sound;
mod splits;
mod support;
#[cfg(unix)]
mod terminal;
mod themes;
mod tolerance;
mod trace;
mod translate;
mod tuning;
mod verify;
#[cfg(unix)]
mod video;
mod whole_runs;
mod window;
mod writes;
mod x11;
