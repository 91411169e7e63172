//! Hashes that are stored in replays, and so are spelt out to be the same in every build.

use super::{Blueprint, Item, Outline, Point, Rules, State, Tuning, Value};

/// 64-bit FNV-1a.
#[derive(Clone, Copy)]
struct Digest(u64);

impl Digest {
    const START: Self = Self(0xcbf2_9ce4_8422_2325);

    fn bytes(self, bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(self.0, |hash, byte| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3)))
    }

    fn word(self, word: u32) -> Self {
        self.bytes(&word.to_le_bytes())
    }

    /// Adding zero turns -0.0 into 0.0.
    fn number(self, number: f32) -> Self {
        self.word((number + 0.0).to_bits())
    }

    fn text(self, text: &str) -> Self {
        self.word(text.len() as u32).bytes(text.as_bytes())
    }

    fn points(self, points: &[Point]) -> Self {
        let start = self.word(points.len() as u32);
        points.iter().fold(start, |digest, point| digest.word(point.x as u32).word(point.y as u32))
    }
}

/// For names that are stored, which a hasher that may change would lose.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    Digest::START.bytes(bytes).0
}

impl Item {
    /// Covers only the properties that differ from their defaults, so that adding a property to a
    /// class leaves the hashes of existing levels alone.
    pub fn digest(&self) -> u64 {
        self.digest_with(|_| true)
    }

    /// What other items and saves know it by. It leaves out its own links, which may lead round in a circle.
    pub fn identity(&self) -> u64 {
        self.digest_with(|value| !matches!(value, Value::Link(_)))
    }

    fn digest_with(&self, counts: impl Fn(&Value) -> bool) -> u64 {
        let bounds = self.bounds();
        let mut digest = Digest::START.text(self.class.name()).points(&[bounds.min, bounds.max]);
        if let Outline::Polygon(points) = &self.outline {
            digest = digest.points(points);
        }
        if let Some(path) = &self.path {
            digest = digest.word(path.closed.into()).points(&path.points);
        }
        let plays = |name: &str| self.class.property(name).is_none_or(|it| !it.is_for_show);
        for (name, value) in
            self.settings.changed().iter().filter(|(name, value)| plays(name) && counts(value))
        {
            digest = match value {
                Value::Number(number) => digest.text(name).number(*number),
                Value::Flag(_) => digest.text(name),
                Value::Choice(word) => digest.text(name).text(word),
                Value::Signal(word) => digest.text(name).text(word),
                Value::Link(identity) => digest.text(name).bytes(&identity.to_le_bytes()),
                Value::Text(_) => digest,
            };
        }
        digest.0
    }
}

impl Blueprint {
    /// A hash of all that affects play. Signs and the like, and the order of the items, do not.
    pub fn gameplay_hash(&self) -> u64 {
        self.gameplay_hash_under(Rules::TODAY)
    }

    pub fn gameplay_hash_under(&self, rules: Rules) -> u64 {
        let start = Digest::START.points(&[self.bounds.min, self.bounds.max]).0;
        let items = self.items.iter().filter(|item| item.affects_play()).filter_map(|item| item.under(rules));
        let changes = self.standard_under(rules).changes_from(&Tuning::under(rules));
        let changes = changes.iter().map(|change| Digest::START.text(change).0);
        items.map(|item| item.digest()).chain(changes).fold(start, u64::wrapping_add)
    }
}

impl State {
    /// Tells a run that has drifted from its recording.
    pub fn checksum(&self) -> u32 {
        let player = &self.player;
        let digest = Digest::START
            .points(&[player.feet])
            .number(player.vx())
            .number(player.vy)
            .text(player.phase.name())
            .word(player.air_jumps.into())
            .word(self.deaths)
            .word(self.scene.banked.len() as u32);
        let senders = self.scene.signals.sent.count() as u32;
        let digest = if senders > 0 { digest.word(senders) } else { digest };
        (digest.0 >> 32) as u32 ^ digest.0 as u32
    }
}
