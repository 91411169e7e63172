//! Gives a custom level the progress that was saved under a key that it had before.
//!
//! Version 1 knew a map by its name and its folder's, so several maps may lay claim to one entry. Those with the
//! best evidence get it, and it is removed only when there is no doubt.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::RunPlan;
use crate::level::{self, Entry, Pack};
use crate::store::{Record, RecordKey, Store};

/// Whether an entry in the save is a map's own, by the gameplay hashes that were timed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// Of another map, or of this one before an edit.
    Against,
    None,
    For,
}

pub fn claim_progress(pack: &Pack, store: &mut Store) {
    let (folder, mut others) = (store.folders.custom_levels(), None::<Vec<Arc<Pack>>>);
    let mut claims = Vec::new();
    for entry in pack.levels().filter(|entry| !store.custom.knows(&entry.key)) {
        let Some(keys) = &entry.save_keys else { return };
        let evidence_for = |key: &str| evidence(pack, entry, key, store);
        let mut known = store.custom.levels.keys().chain(&store.custom.opened);
        if store.custom.knows(&keys.by_place) {
            claims.push(Claim::new(&keys.by_place, entry, true));
        } else if let Some(key) =
            known.find(|key| keys.may_have_moved_from(key, &folder) && evidence_for(key) != Evidence::Against)
        {
            claims.push(Claim::new(key, entry, evidence_for(key) == Evidence::For));
        } else if store.custom.knows(&keys.in_version_1) {
            let key = &keys.in_version_1;
            let others =
                others.get_or_insert_with(|| level::custom_levels(&folder).into_iter().flatten().collect());
            let namesakes: Vec<(&Pack, &Entry)> = (others.iter().map(Arc::as_ref).chain([pack]))
                .flat_map(|pack| pack.levels().map(move |namesake| (pack, namesake)))
                .filter(|(_, it)| {
                    it.key != entry.key && it.save_keys.as_ref().is_some_and(|it| it.in_version_1 == *key)
                })
                .collect();
            let own = evidence_for(key);
            let strongest =
                namesakes.iter().map(|(pack, namesake)| evidence(pack, namesake, key, store)).max();
            let cards = namesakes.iter().filter_map(|(_, it)| Some(RunPlan::of_card(it, it.card().ok()?)));
            let claim = Claim::new(key, entry, own == Evidence::For && strongest < Some(own));
            claims.push(Claim { is_granted: strongest <= Some(own), namesakes: cards.collect(), ..claim });
        }
    }
    claims.into_iter().for_each(|claim| claim.settle(store));
}

/// A level that was never finished goes by the rest of its pack.
fn evidence(pack: &Pack, entry: &Entry, key: &str, store: &Store) -> Evidence {
    let direct = |entry: &Entry, key: &str| {
        let timed = Vec::from_iter(store.custom.level(key).times.iter().filter_map(|time| time.on));
        let Some(card) = timed.first().and_then(|_| entry.card().ok()) else { return Evidence::None };
        // Version 1 saved only the last of the maps to be timed, and kept a record for each.
        let recorded = store.records.keys().filter_map(|key| RecordKey::parse(key)).map(|key| key.edition);
        let mut editions = recorded.filter(|edition| edition.physics == 1).chain(timed);
        if editions.any(|edition| edition.content == card.hash) { Evidence::For } else { Evidence::Against }
    };
    let is_pack_proven = || {
        let mut old_keys = pack.levels().filter_map(|it| Some((it, &it.save_keys.as_ref()?.in_version_1)));
        old_keys.any(|(entry, key)| direct(entry, key) == Evidence::For)
    };
    match direct(entry, key) {
        Evidence::None if is_pack_proven() => Evidence::For,
        evidence => evidence,
    }
}

struct Claim {
    from: String,
    to: String,
    is_granted: bool,
    is_beyond_doubt: bool,
    /// None if the map cannot be read.
    own: Option<RunPlan>,
    namesakes: Vec<RunPlan>,
}

impl Claim {
    fn new(from: &str, entry: &Entry, is_beyond_doubt: bool) -> Self {
        let own = entry.card().ok().map(|card| RunPlan::of_card(entry, card));
        Self {
            from: from.into(),
            to: entry.key.clone(),
            is_granted: true,
            is_beyond_doubt,
            own,
            namesakes: Vec::new(),
        }
    }

    fn settle(self, store: &mut Store) {
        let Self { from, to, is_granted, is_beyond_doubt, own, namesakes } = self;
        // Records of version 1 name no level, and so would be found by any map of their title.
        for plan in namesakes.iter().cloned() {
            let (names, hash) = (plan.levels, plan.hashes[0]);
            name_records(store, names, move |key, levels| levels.is_empty() && key.edition.content == hash);
        }
        if !is_granted {
            return;
        }
        let old_name = from.clone();
        name_records(store, vec![to.clone()], move |_, levels| levels.contains(&old_name));
        let own = own.map(|plan| plan.hashes[0]);
        let foreign =
            Vec::from_iter(namesakes.iter().map(|plan| plan.hashes[0]).filter(|hash| Some(*hash) != own));
        store.custom.change(move |save| {
            save.copy_level(&from, &to);
            if let Some(level) = save.levels.get_mut(&to) {
                level.times.retain(|time| time.on.is_none_or(|edition| !foreign.contains(&edition.content)));
            }
            if is_beyond_doubt {
                save.levels.remove(&from);
                save.opened.remove(&from);
            }
        });
    }
}

/// Adds `names` to the levels of each record that `is_meant`.
fn name_records(
    store: &mut Store,
    names: Vec<String>,
    is_meant: impl Fn(RecordKey, &BTreeSet<String>) -> bool + Send + 'static,
) {
    let is_meant = move |key: &str, record: &Record| {
        RecordKey::parse(key).is_some_and(|key| is_meant(key, &record.levels))
    };
    if store.records.iter().any(|(key, record)| is_meant(key, record)) {
        store.records.change(move |records| {
            for (_, record) in records.iter_mut().filter(|(key, record)| is_meant(key, record)) {
                record.levels.extend(names.iter().cloned());
            }
        });
    }
}
