//! Text to replay. Case, spaces, blank lines and comments make no difference.

use std::str::FromStr;

use super::intervention::{Intervention, Start, point};
use super::{FORMAT_VERSION, MAX_HOURS, MAX_TICKS, ParseError, Replay};
use crate::sim::{Changes, Input};

/// What the lines so far have said, besides what is in the replay.
#[derive(Default)]
struct Earlier {
    format: Option<u32>,
    has_no_assists: bool,
}

impl FromStr for Replay {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (mut replay, mut earlier) = (Self::default(), Earlier::default());
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (index, line) in lines.enumerate() {
            replay.read_line(line, &mut earlier).map_err(|cause| ParseError { line: index + 1, cause })?;
        }
        replay.header.tuning = replay.header.tuning.trimmed();
        Ok(replay)
    }
}

fn without_comment(text: &str) -> &str {
    text.split('#').next().unwrap_or_default().trim()
}

/// The start of a wrong line, short enough to quote.
fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).flat_map(char::escape_debug).collect();
    format!("`{start}`")
}

/// Spreadsheets save with semicolons, tabs and quotes.
fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '"')
}

/// It would pass for a comment, and its row's ticks would be lost.
fn spreadsheet_error(line: &str) -> Option<&str> {
    const ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    let cell = line[line.find('#')?..].split([',', ';', '\t', '"']).next()?.trim_end();
    ERRORS.contains(&cell).then_some(cell)
}

pub(super) fn buttons(letters: &str) -> Option<Input> {
    letters.chars().try_fold(Input::NONE, |input, letter| {
        Some(input | Input::BUTTONS.iter().find(|(_, known)| known.eq_ignore_ascii_case(&letter))?.0)
    })
}

/// A line may be repeated, but may not say something else.
fn settle<T: PartialEq + Copy>(field: &mut Option<T>, value: T, key: &str) -> Result<(), String> {
    if *field.get_or_insert(value) == value { Ok(()) } else { Err(contradiction(key)) }
}

fn contradiction(key: &str) -> String {
    format!("this contradicts an earlier `{key}:` line; delete one of them")
}

impl Replay {
    fn read_line(&mut self, line: &str, earlier: &mut Earlier) -> Result<(), String> {
        if let Some(error) = spreadsheet_error(line) {
            return Err(format!(
                "`{error}` is a spreadsheet's error, not a comment; put the cell's value here"
            ));
        }
        let content = without_comment(line).trim_matches(is_separator);
        match line.split_once(':') {
            _ if content.is_empty() => Ok(()),
            Some((key, value)) if content.starts_with(char::is_alphabetic) && content.contains(':') => {
                self.read_field(&key.trim_matches(is_separator).to_ascii_lowercase(), value.trim(), earlier)
            }
            _ => self.read_inputs(content),
        }
    }

    fn read_inputs(&mut self, line: &str) -> Result<(), String> {
        let (count, rest) = line.split_at(line.find(|it: char| !it.is_ascii_digit()).unwrap_or(line.len()));
        // Spreadsheets and data frames write 12 as `12.0`.
        let rest = rest.strip_prefix(".0").map_or(rest, |rest| rest.trim_start_matches('0'));
        if count.is_empty() || rest.starts_with(|it: char| it == '.' || it.is_ascii_digit()) {
            return Err(format!(
                "{} does not begin with a whole number of ticks; write a line such as `12,R,J`",
                quoted(line)
            ));
        }
        let mut input = Input::NONE;
        for word in rest.split(is_separator) {
            let unknown = || format!("{} is not a button; the buttons are L, R, U, D, J and B", quoted(word));
            input = input | buttons(word).ok_or_else(unknown)?;
        }
        let room = MAX_TICKS - self.inputs.len();
        let count = count.parse().ok().filter(|count| *count <= room);
        let count = count
            .ok_or_else(|| format!("the replay is longer than the limit of {MAX_HOURS} hours; shorten it"))?;
        self.inputs.extend(std::iter::repeat_n(input, count));
        Ok(())
    }

    fn read_field(&mut self, key: &str, whole_value: &str, earlier: &mut Earlier) -> Result<(), String> {
        let value = without_comment(whole_value).trim_matches(is_separator);
        let wrong = |wanted: &str| format!("`{key}` must be {wanted}, not {}", quoted(value));
        let version = || value.parse::<u32>().map_err(|_| wrong("a whole number"));
        let hexadecimal = || wrong("hexadecimal digits");
        let list = || value.split(',').map(str::trim).filter(|entry| !entry.is_empty());
        let (header, tick) = (&mut self.header, self.inputs.len() as u32);
        match key {
            "format" if version()? > FORMAT_VERSION => {
                return Err(format!(
                    "this is format {value}, and this game reads up to {FORMAT_VERSION}; update the game"
                ));
            }
            "format" => settle(&mut earlier.format, version()?, key)?,
            "physics" => settle(&mut header.physics, version()?, key)?,
            "level" if header.level.is_some() => {
                return Err("this is a second `level:` line, and a replay of format 1 has one level; \
                            delete one of them, or split the file"
                    .into());
            }
            // A file's name may hold a `#`, so a comment is cut off only when the level is looked for.
            "level" => header.level = Some(whole_value.to_owned()).filter(|_| !value.is_empty()),
            "hash" => settle(
                &mut header.level_hash,
                u64::from_str_radix(value, 16).map_err(|_| hexadecimal())?,
                key,
            )?,
            "inputs" => settle(
                &mut header.input_hash,
                u32::from_str_radix(value, 16).map_err(|_| hexadecimal())?,
                key,
            )?,
            "tuning" => header.tuning.add_list(value).map_err(|error| error.to_string())?,
            "assists" => {
                let names: Vec<_> = list().map(str::to_lowercase).filter(|name| name != "none").collect();
                earlier.has_no_assists |= names.is_empty() && !value.is_empty();
                header.assists.extend(names);
                if earlier.has_no_assists && !header.assists.is_empty() {
                    return Err(contradiction(key));
                }
            }
            "start" if tick > 0 || !self.interventions.is_empty() => {
                return Err("a replay has one `start:` line, before its input; here, write `place:`".into());
            }
            "start" => {
                let start = Start::read(&value.to_lowercase());
                let start = start.ok_or_else(|| wrong("a tile, such as `12.5, 20, checkpoint=12.5 20`"))?;
                self.interventions.push((tick, Intervention::Start(start)));
            }
            "place" => {
                let feet = value.split_once(',').and_then(|(x, y)| point(x, y));
                let feet = feet.ok_or_else(|| wrong("a tile, such as `12.5, 20`"))?;
                self.interventions.push((tick, Intervention::Place(feet)));
            }
            "retune" => {
                let mut changes = Changes::default();
                changes.add_list(value).map_err(|error| error.to_string())?;
                self.interventions.push((tick, Intervention::Retune(changes)));
            }
            "checksums" => {
                self.checksums.extend(hex_bytes(value).ok_or_else(|| wrong("pairs of hexadecimal digits"))?)
            }
            _ => {
                let known = "format, physics, level, hash, tuning, assists, inputs, checksums, start, place and retune";
                return Err(format!(
                    "{} is not a field; the fields are {known}, and a comment begins with #",
                    quoted(key)
                ));
            }
        }
        Ok(())
    }
}

fn hex_bytes(text: &str) -> Option<Vec<u8>> {
    let digits: Vec<u32> =
        text.chars().filter(|it| !it.is_whitespace()).map(|it| it.to_digit(16)).collect::<Option<_>>()?;
    digits.chunks(2).map(|pair| Some((pair[0] * 16 + pair.get(1)?) as u8)).collect()
}
