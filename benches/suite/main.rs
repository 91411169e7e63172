//! The benchmarks: `cargo bench --features internals [-- NAME...]`. One binary, so that it links once.

mod compare;
mod controller;
mod course;
mod improve;
mod loading;
mod measure;
mod seek;
mod skates;
mod solver;
mod tick;
mod tolerance;
mod verify;

const SUBJECTS: &[(&str, fn())] = &[
    ("tick", tick::on_terrain),
    ("controller", controller::compare),
    ("objects", tick::among_objects),
    ("verify", verify::from_files),
    ("verify-game", verify::whole_game),
    ("loading", loading::from_files),
    ("loading-polygons", loading::polygons),
    ("seek", seek::in_half_an_hour),
    ("solver", solver::targets),
    ("solver-levels", solver::whole_levels),
    ("solver-signals", solver::with_signals),
    ("solver-fair", solver::at_the_fair),
    ("solver-skates", solver::on_skates),
    ("improve-released", improve::released_levels),
    ("improve-skates", improve::on_skates),
    ("handling", skates::handling),
    ("forgiving", solver::forgiving),
    ("tolerance", tolerance::against_brute_force),
    ("tolerance-length", tolerance::by_length),
    ("compare", compare::hours),
];

fn main() -> Result<(), String> {
    // Cargo adds `--bench`.
    let filters: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |name: &str| filters.is_empty() || filters.iter().any(|filter| name.contains(filter));
    let wanted: Vec<_> = SUBJECTS.iter().filter(|(name, _)| is_wanted(name)).collect();
    if wanted.is_empty() {
        let names: Vec<_> = SUBJECTS.iter().map(|(name, _)| *name).collect();
        return Err(format!("no subject has that name; the subjects are {}", names.join(", ")));
    }
    for (name, run) in wanted {
        println!("{name}");
        run();
    }
    Ok(())
}
