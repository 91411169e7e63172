//! Options and bindings, and their file. It is edited by hand too, so one wrong line costs only that line.

use std::fmt::Write;

use toml::{Table, Value};

use super::document::Format;
use super::options::Scale;
use super::{Action, Bindings, Group, Knob, Server};
use crate::platform::Control;
use crate::sim::Tuning;
use crate::sim::tuning::{MOST_AIR_JUMPS, WIDEST_WINDOW};
use crate::text::{Language, Notice, notice};

const AUTHOR: &str = "author";
const LANGUAGE: &str = "language";
const SYSTEM: &str = "system";
/// In letters.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    values: [u16; Knob::ALL.len()],
    pub bindings: Bindings,
    pub server: Server,
    /// The player's name, for recordings. Set in the file alone, since a menu cannot take typing.
    pub author: Option<String>,
    /// None for the system's.
    pub language: Option<Language>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            values: std::array::from_fn(|at| Knob::ALL[at].spec().default),
            bindings: Bindings::default(),
            server: Server::default(),
            author: None,
            language: None,
        }
    }
}

impl Settings {
    pub fn get(&self, knob: Knob) -> u16 {
        self.values[knob as usize]
    }

    pub fn is_on(&self, knob: Knob) -> bool {
        self.get(knob) > 0
    }

    /// A percentage, from 0 to 1.
    pub fn share(&self, knob: Knob) -> f32 {
        f32::from(self.get(knob)) / 100.0
    }

    pub fn set(&mut self, knob: Knob, value: u16) {
        self.values[knob as usize] = value;
    }

    /// The keys of the assists in use.
    pub fn assists(&self) -> impl Iterator<Item = &'static str> {
        let in_use =
            |knob: &&Knob| knob.spec().group == Group::Assists && self.get(**knob) != knob.spec().default;
        Knob::ALL.iter().filter(in_use).map(|knob| knob.spec().key)
    }

    /// A level's `standard` tuning with the assists. It stays within what a replay can state.
    pub fn tuning(&self, standard: &Tuning) -> Tuning {
        let widened = |ticks: u8| (ticks * (1 + u8::from(self.is_on(Knob::WideTiming)))).min(WIDEST_WINDOW);
        Tuning {
            coyote_ticks: widened(standard.coyote_ticks),
            buffer_ticks: widened(standard.buffer_ticks),
            air_jumps: (standard.air_jumps + self.get(Knob::ExtraAirJumps) as u8).min(MOST_AIR_JUMPS),
            invincible: standard.invincible || self.is_on(Knob::Invincible),
            ..standard.clone()
        }
    }

    fn take(
        &mut self,
        key: &str,
        value: &Value,
        lists: &mut Vec<(Action, Vec<Control>)>,
    ) -> Result<(), Notice> {
        if let Some(knob) = Knob::ALL.iter().find(|knob| knob.spec().key == key) {
            let scale = knob.spec().scale;
            let value = scale.read(value).ok_or_else(|| wrong_value(key, value, scale))?;
            self.set(*knob, value);
        } else if let Some(action) = Action::named(key) {
            let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let control = |name: &Value| Control::named(&unquoted(name));
            lists.push((action, names.iter().filter_map(control).collect()));
            if let Some(name) = names.iter().find(|name| control(name).is_none()) {
                return Err(notice!("settings-unknown-control", name = name.to_string()));
            }
        } else if Server::KEYS.contains(&key) {
            self.server.take(key, value)?;
        } else if key == AUTHOR {
            let name = unquoted(value).trim().to_owned();
            if name.chars().count() > LONGEST_NAME || name.contains(|it: char| it == '#' || it.is_control()) {
                return Err(notice!("settings-wrong-author", most = LONGEST_NAME.to_string()));
            }
            self.author = Some(name).filter(|name| !name.is_empty());
        } else if key == LANGUAGE {
            let tag = value.as_str().unwrap_or_default();
            self.language = Language::named(tag);
            if self.language.is_none() && !tag.trim().eq_ignore_ascii_case(SYSTEM) {
                let words = format!("{SYSTEM}, {}", Language::tags());
                return Err(notice!(
                    "settings-wrong-word",
                    key = key,
                    value = value.to_string(),
                    words = words
                ));
            }
        } else if key != "version" {
            let known = Knob::ALL
                .iter()
                .map(|knob| knob.spec().key)
                .chain(Server::KEYS)
                .chain([AUTHOR, LANGUAGE])
                .chain(Action::ALL.iter().map(|action| action.key()));
            let nearest = known.min_by_key(|known| strsim::levenshtein(known, key)).unwrap_or_default();
            return Err(notice!("settings-unknown-key", key = key, nearest = nearest));
        }
        Ok(())
    }
}

/// As it was typed, whatever TOML takes it for.
pub(super) fn unquoted(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn wrong_value(key: &str, value: &Value, scale: Scale) -> Notice {
    let value = value.to_string();
    match scale {
        Scale::Switch => notice!("settings-wrong-switch", key = key, value = value),
        Scale::Words(words) => {
            notice!("settings-wrong-word", key = key, value = value, words = words.join(", "))
        }
        Scale::Steps(steps, _) => {
            notice!(
                "settings-wrong-number",
                key = key,
                value = value,
                least = steps[0].to_string(),
                most = steps[steps.len() - 1].to_string()
            )
        }
    }
}

const fn heading(group: Group) -> &'static str {
    match group {
        Group::Display => "display",
        Group::Sound => "sound",
        Group::Comfort => "comfort",
        Group::Gamepad => "gamepad",
        Group::Assists => "assists",
        Group::Speedrun => "speedrun",
    }
}

/// Each `key = value` with its line number, read apart from the others. Table headings only group them.
fn entries(text: &str) -> Vec<(usize, Option<(String, Value)>)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let (mut entries, mut lines) = (Vec::new(), lines.map(str::trim).zip(1..).peekable());
    while let Some((line, number)) = lines.next() {
        if line.is_empty() || line.starts_with(['#', '[']) {
            continue;
        }
        let mut entry = line.replace('\u{a0}', " ");
        // A list may run over several lines.
        while let Some((more, _)) =
            lines.next_if(|(more, _)| entry.contains('[') && !entry.contains(']') && !more.contains('='))
        {
            entry = format!("{entry}\n{more}");
        }
        entries.push((
            number,
            entry.split_once('=').map(|(key, value)| {
                let parsed =
                    format!("it = {value}").parse::<Table>().ok().and_then(|mut table| table.remove("it"));
                let bare = || {
                    value.split('#').next().unwrap_or_default().trim().trim_matches(['“', '”', '"']).into()
                };
                (
                    key.trim().trim_matches('"').to_lowercase().replace(['-', ' '], "_"),
                    parsed.unwrap_or_else(bare),
                )
            }),
        ));
    }
    entries
}

impl Format for Settings {
    const VERSION: i64 = 1;

    fn read(text: &str) -> Result<(Self, Vec<Notice>), Notice> {
        let (mut settings, mut lists, mut complaints) = (Self::default(), Vec::new(), Vec::new());
        let entries = entries(text);
        for (line, entry) in &entries {
            let taken = entry.as_ref().ok_or_else(|| notice!("settings-not-a-setting"));
            let taken = taken.and_then(|(key, value)| settings.take(key, value, &mut lists));
            complaints.extend(
                taken.err().map(|cause| notice!("store-at-line", line = line.to_string(), cause = cause)),
            );
        }
        if text.contains('\0') || entries.iter().all(|(_, entry)| entry.is_none()) {
            return Err(notice!("settings-empty"));
        }
        settings.bindings = Bindings::listed(&lists, &mut complaints);
        Ok((settings, complaints))
    }

    fn write(&self) -> String {
        let (mut text, mut group) = (format!("version = {}\n", Self::VERSION), None);
        if let Some(language) = self.language {
            let _ = writeln!(
                text,
                "{LANGUAGE} = \"{}\"  # one of {SYSTEM}, {}",
                language.tag(),
                Language::tags()
            );
        }
        for (spec, value) in Knob::ALL.iter().map(|knob| knob.spec()).zip(self.values) {
            if group.replace(spec.group) != Some(spec.group) {
                let _ = writeln!(text, "\n[{}]", heading(spec.group));
            }
            let _ =
                writeln!(text, "{} = {}  # {}", spec.key, spec.scale.to_toml(value), spec.scale.allowed());
        }
        let author = Value::from(self.author.as_deref().unwrap_or_default());
        let _ = writeln!(text, "{AUTHOR} = {author}  # your name, for your replays");
        text += &self.server.write();
        text += "\n[controls]\n";
        for action in Action::ALL {
            let names: Vec<String> =
                self.bindings.of(*action).map(|control| format!("\"{control}\"")).collect();
            let _ = writeln!(text, "{} = [{}]", action.key(), names.join(", "));
        }
        text
    }
}
