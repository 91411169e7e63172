//! Lives with no route to the exit, and rests from which she can neither finish nor die.

use rustc_hash::FxHashSet;

use super::survey::Survey;
use super::ways::{Ways, is_settled, side_search};
use super::{Subject, Trap, TrapKind};
use crate::analysis::dead_end::{DeadEnds, Rest};
use crate::analysis::solver::Goal;
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::sim::{Input, Phase, State};

/// The most ways of coming to a checkpoint with other switches on that are each given a search.
const MOST_OTHER_LIVES: usize = 24;
/// The states tried at each finer resolution, for a way out that is merely hard.
const CLOSER_LOOK: usize = 50_000;
const MOST_TRAPS: usize = 12;
/// A replay shows her in the trap for this long.
const LINGERING: [Input; 2 * TICKS_PER_SECOND as usize] = [Input::NONE; 2 * TICKS_PER_SECOND as usize];

/// Adds to `ways` the lives that only the survey came to.
pub async fn find(subject: Subject<'_>, ways: &mut Ways, survey: &Survey) -> Vec<Trap> {
    let (stage, mut traps, mut told) = (subject.stage(), Vec::new(), FxHashSet::default());
    match &ways.to_exit {
        Ok(_) => add_other_lives(subject, ways, survey).await,
        Err(failure) if is_settled(failure) => {
            traps.push(Trap { at: stage.spawn, kind: TrapKind::Spawn, inputs: LINGERING.into() });
        }
        Err(_) => {}
    }
    for leg in &ways.legs {
        let kind = TrapKind::Checkpoint(leg.life.0);
        if let Err(failure) = &leg.onward
            && is_settled(failure)
            && traps.iter().all(|trap| trap.kind != kind)
        {
            let inputs = [&leg.approach[..], &LINGERING].concat();
            traps.push(Trap { at: stage.restart_point(Some(leg.life.0)), kind, inputs });
            told.extend(failure.reached.iter().copied());
        }
    }

    let mut dead_ends = DeadEnds::new(stage, subject.tuning, CLOSER_LOOK);
    dead_ends.free.extend(survey.rests.iter().filter(|it| it.leads_on).map(|it| Rest::of(&it.state, stage)));
    for rest in &survey.rests {
        // One pit is one trap, whichever way the blocks and switches are.
        if traps.len() < MOST_TRAPS
            && !told.contains(&Rest::of(&rest.state, stage).tile)
            && let Some(tiles) = dead_ends.examine(&rest.state).await
        {
            told.extend(tiles);
            // The solver's guide leads it to hard jumps that exploring at large would not reach.
            if subject.solve(&rest.state, Goal::Exit, side_search()).await.is_ok() {
                continue;
            }
            let inputs = [&survey.inputs(rest.run)[..], &LINGERING].concat();
            let State { player, .. } = subject.state_after(&inputs).await;
            let kind = if player.phase == Phase::Fall { TrapKind::Wedge } else { TrapKind::DeadEnd };
            traps.push(Trap { at: player.feet, kind, inputs });
        }
    }
    traps
}

async fn add_other_lives(subject: Subject<'_>, ways: &mut Ways, survey: &Survey) {
    let is_new = |life| ways.legs.iter().all(|leg| leg.life != life);
    let mut others = Vec::from_iter(survey.lives.iter().filter(|(life, _)| is_new(**life)));
    others.sort_by_key(|(_, run)| **run);
    others.truncate(MOST_OTHER_LIVES);
    for (life, run) in others.into_iter().rev() {
        let is_told = ways.legs.iter().any(|leg| leg.life.0 == life.0 && leg.onward.is_err());
        if !is_told {
            ways.add_leg(subject, *life, survey.inputs(*run)).await;
        }
    }
}
