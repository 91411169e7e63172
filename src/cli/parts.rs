//! `--part`: one attempt out of a run of several levels.

use std::path::Path;

use crate::replay::{Replay, WholeRun};

/// Its place among the run's parts, from its number or its level's name; or why there is none.
pub fn choose_part(choice: &str, run: &WholeRun) -> Result<usize, String> {
    let (choice, count) = (choice.trim(), run.parts.len());
    let is_on_it = |part: &Replay| {
        let level = part.header.level.as_deref().unwrap_or_default().replace('\\', "/");
        let path = Path::new(&level);
        [Some(path.as_os_str()), path.file_name(), path.file_stem()]
            .into_iter()
            .flatten()
            .any(|name| name.eq_ignore_ascii_case(choice))
    };
    let found = match choice.parse::<usize>() {
        Ok(number) => number.checked_sub(1).filter(|at| *at < count),
        Err(_) => run.parts.iter().rposition(is_on_it),
    };
    found.ok_or_else(|| {
        format!("it has no part {choice:?}; give a number from 1 to {count}, or a level that `verify` lists for it")
    })
}
