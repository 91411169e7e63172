//! The sound effects, named as in `assets/source/sound/effects.toml`.

macro_rules! effects {
    ($($effect:ident => $name:literal,)*) => {
        /// Most important first: when too many fall on one tick, the later ones give way.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Effect {
            $($effect,)*
        }

        impl Effect {
            pub(super) const ALL: &[Self] = &[$(Self::$effect,)*];

            const fn name(self) -> &'static str {
                match self {
                    $(Self::$effect => $name,)*
                }
            }
        }
    };
}

effects! {
    Death => "death",
    Finish => "finish",
    RivalBeaten => "rival-beaten",
    RivalStruck => "rival-struck",
    BellStruck => "bell-struck",
    ClockWound => "clock-wound",
    Combination => "combination",
    Jump => "jump",
    AirJump => "air-jump",
    Keepsake => "keepsake",
    NoteBanked => "note-banked",
    NoteTaken => "note-taken",
    Checkpoint => "checkpoint",
    Respawn => "respawn",
    Key => "key",
    Switch => "switch",
    Spring => "spring",
    ToyBounce => "toy-bounce",
    Drum => "drum",
    Rail => "rail",
    Brittle => "brittle",
    RivalCall => "rival-call",
    RivalWindUp => "rival-wind-up",
    Pop => "pop",
    Prime => "prime",
    GustWarning => "gust-warning",
    SwitchLapse => "switch-lapse",
    GateOpen => "gate-open",
    GateShut => "gate-shut",
    SwitchTick => "switch-tick",
    CrumbleCrack => "crumble-crack",
    Flip => "flip",
    Fan => "fan",
    CrumbleFall => "crumble-fall",
    Launch => "launch",
    SkateBrake => "skate-brake",
    LandHard => "land-hard",
    LandSoft => "land-soft",
    Bonk => "bonk",
    Nudge => "nudge",
    Veil => "veil",
    Return => "return",
    StepSnow => "step-snow",
    StepStone => "step-stone",
    StepMetal => "step-metal",
    StepWood => "step-wood",
    StepIce => "step-ice",
    StepRail => "step-rail",
    SkateStroke => "skate-stroke",
    SkateGlide => "skate-glide",
    VoiceTock => "voice-tock",
    VoiceButton => "voice-button",
    VoiceFrost => "voice-frost",
    PhraseCalm => "phrase-calm",
    PhraseGlad => "phrase-glad",
    PhraseCross => "phrase-cross",
    PhraseSad => "phrase-sad",
    Toll => "toll",
    MenuMove => "menu-move",
    MenuConfirm => "menu-confirm",
    MenuBack => "menu-back",
    MenuRefuse => "menu-refuse",
    Pause => "pause",
}

impl Effect {
    pub(super) fn has_arrived(self) -> bool {
        crate::assets::have_arrived(&format!("assets/sounds/{}-", self.name()))
    }

    /// The effect's files, to be [`super::wav::unpacked`]: one, or several that differ in pitch.
    pub(super) fn takes(self) -> impl Iterator<Item = std::borrow::Cow<'static, [u8]>> {
        (1..).map_while(move |take| {
            let file =
                |kind| crate::assets::embedded(&format!("assets/sounds/{}-{take}.{kind}", self.name()));
            file("wav").or_else(|| file("ogg"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_has_files_and_every_file_an_effect() {
        let counts: Vec<usize> = Effect::ALL.iter().map(|effect| effect.takes().count()).collect();
        assert!(!counts.contains(&0), "{counts:?}");
        let is_piece = |stem: &str| crate::level::Piece::NAMED.contains(&stem);
        let is_effect = |name: &&String| {
            let stem = name.strip_prefix("assets/sounds/").and_then(|name| name.split('.').next());
            stem.is_some_and(|stem| stem.ends_with(char::is_numeric) && !is_piece(stem))
        };
        assert_eq!(
            counts.iter().sum::<usize>(),
            crate::assets::embedded_names().iter().filter(is_effect).count()
        );
    }

    #[test]
    fn short_and_long_effects_unpack_to_what_the_speaker_takes() {
        for (effect, seconds) in [(Effect::Jump, 0.28), (Effect::Death, 0.6)] {
            let wav = super::super::wav::unpacked(effect.takes().next().unwrap());
            let file = hound::WavReader::new(&*wav).unwrap();
            let wanted =
                (1, crate::platform::RATE, (seconds * f64::from(crate::platform::RATE)).round() as u32);
            assert_eq!((file.spec().channels, file.spec().sample_rate, file.duration()), wanted);
        }
    }

    #[test]
    fn frequent_effects_come_in_three_pitches() {
        use Effect::*;
        for effect in [Jump, AirJump, LandSoft, Death, StepSnow, StepStone, StepMetal, StepWood, StepIce] {
            assert_eq!(effect.takes().count(), 3, "{effect:?}");
        }
    }
}
