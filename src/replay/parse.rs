//! Text to replay. Case, spaces, blank lines and comments make no difference.

use std::str::FromStr;

use super::intervention::{Intervention, Start, point};
use super::{
    FORMAT_VERSION, Header, ListedLine, Listing, MAX_HOURS, MAX_TICKS, MadeBy, Origin, ParseError, Replay,
    WholeRun,
};
use crate::sim::{Changes, Input};

const MOST_PARTS: usize = 10_000;
/// In letters. Every level has a copy of the lines before the first.
const LONGEST_OPENING: usize = 4_000;

/// What the lines so far have said.
#[derive(Default)]
struct Reader {
    format: Option<u32>,
    category: Option<String>,
    /// In format 2, what came before the first `level:` line.
    opening: Option<Header>,
    /// Whether some of that can only be about one level.
    began_early: bool,
    earlier_parts: Vec<Replay>,
    earlier_ticks: usize,
    second_level_line: Option<usize>,
    part: Replay,
    has_no_assists: bool,
    /// Kept only if it is there from the start.
    listing: Option<Listing>,
}

impl FromStr for WholeRun {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::default().read(text)?.into_run())
    }
}

impl FromStr for Replay {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let reader = Reader::default().read(text)?;
        match reader.second_level_line {
            None => Ok(reader.into_run().parts.remove(0)),
            Some(line) => Err(ParseError {
                line,
                cause: "a second level begins here, and a run of one level is needed".into(),
            }),
        }
    }
}

impl FromStr for Listing {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let reader = Reader { listing: Some(Self::default()), ..Reader::default() };
        Ok(reader.read(text)?.listing.unwrap_or_default())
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
fn settle<T: PartialEq + Clone>(field: &mut Option<T>, value: T, key: &str) -> Result<(), String> {
    if *field.get_or_insert(value.clone()) == value { Ok(()) } else { Err(contradiction(key)) }
}

fn contradiction(key: &str) -> String {
    format!("this contradicts an earlier `{key}:` line; delete one of them")
}

impl Reader {
    fn read(mut self, text: &str) -> Result<Self, ParseError> {
        for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            self.read_line(line, number).map_err(|cause| ParseError { line: number, cause })?;
            if !self.earlier_parts.is_empty() {
                self.second_level_line.get_or_insert(number);
            }
        }
        Ok(self)
    }

    fn into_run(self) -> WholeRun {
        let (mut parts, stated) = (self.earlier_parts, self.opening.unwrap_or_default().origin);
        parts.push(self.part);
        let inherited = if parts.len() == 1 { stated.clone() } else { stated.maker() };
        for Replay { header, .. } in &mut parts {
            header.tuning = std::mem::take(&mut header.tuning).trimmed();
            header.origin = std::mem::take(&mut header.origin).or(inherited.clone());
        }
        let of_parts = parts.iter().map(|part| part.header.origin.clone()).reduce(Origin::then);
        WholeRun { parts, origin: stated.or(of_parts.unwrap_or_default()), category: self.category }
    }

    fn read_line(&mut self, line: &str, number: usize) -> Result<(), String> {
        if let Some(error) = spreadsheet_error(line) {
            return Err(format!(
                "`{error}` is a spreadsheet's error, not a comment; put the cell's value here"
            ));
        }
        let content = without_comment(line).trim_matches(is_separator);
        let first_tick = self.part.inputs.len() as u32;
        match line.split_once(':') {
            _ if content.is_empty() => return Ok(()),
            Some((key, value)) if content.starts_with(char::is_alphabetic) && content.contains(':') => {
                return self.read_field(&key.trim_matches(is_separator).to_ascii_lowercase(), value.trim());
            }
            _ if content.starts_with("***") => self.part.stops.push(first_tick),
            _ => self.read_inputs(content)?,
        }
        if let Some(Listing(lines)) = &mut self.listing {
            let (part, ticks) = (self.earlier_parts.len(), first_tick..self.part.inputs.len() as u32);
            lines.push(ListedLine { number, text: line.trim().to_owned(), part, ticks });
        }
        Ok(())
    }

    fn begin_level(&mut self, name: Option<String>) -> Result<(), String> {
        let Replay { header, inputs, checksums, interventions, .. } = &mut self.part;
        match &self.opening {
            None if header.level.is_some() => {
                return Err("this is a second `level:` line, and a replay of format 1 has one level; \
                            delete one of them, split the file, or begin it with `format: 2`"
                    .into());
            }
            None if self.format == Some(FORMAT_VERSION) => {
                self.began_early = !(inputs.is_empty() && checksums.is_empty() && interventions.is_empty())
                    || header.level_hash.is_some()
                    || header.input_hash.is_some();
                header.tuning = std::mem::take(&mut header.tuning).trimmed();
                self.opening = Some(header.clone());
                header.origin = Origin::default();
            }
            None => {}
            Some(_) if self.began_early => {
                return Err(
                    "this is a second `level:` line, but a level's input or hash comes before the first; \
                            move each `level:` line to the top of its part"
                        .into(),
                );
            }
            Some(_) if self.earlier_parts.len() + 1 >= MOST_PARTS => {
                return Err(format!("the replay has over {MOST_PARTS} `level:` lines; split it"));
            }
            Some(opening) if opening.to_string().len() > LONGEST_OPENING => {
                return Err(format!(
                    "the fields before the first `level:` line have over {LONGEST_OPENING} letters; shorten them"
                ));
            }
            Some(opening) => {
                let header = Header { origin: Origin::default(), ..opening.clone() };
                self.earlier_ticks += inputs.len();
                self.earlier_parts
                    .push(std::mem::replace(&mut self.part, Replay { header, ..Replay::default() }));
                self.has_no_assists = false;
            }
        }
        self.part.header.level = name;
        Ok(())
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
        let room = MAX_TICKS - self.earlier_ticks - self.part.inputs.len();
        let count = count.parse().ok().filter(|count| *count <= room);
        let count = count
            .ok_or_else(|| format!("the replay is longer than the limit of {MAX_HOURS} hours; shorten it"))?;
        self.part.inputs.extend(std::iter::repeat_n(input, count));
        Ok(())
    }

    fn read_field(&mut self, key: &str, whole_value: &str) -> Result<(), String> {
        let value = without_comment(whole_value).trim_matches(is_separator);
        let wrong = |wanted: &str| format!("`{key}` must be {wanted}, not {}", quoted(value));
        let whole_number = || value.parse::<u32>().map_err(|_| wrong("a whole number"));
        let hexadecimal = || wrong("hexadecimal digits");
        let list = || value.split(',').map(str::trim).filter(|entry| !entry.is_empty());
        let (header, tick) = (&mut self.part.header, self.part.inputs.len() as u32);
        match key {
            "format" if whole_number()? > FORMAT_VERSION => {
                return Err(format!(
                    "this is format {value}, and this game reads up to {FORMAT_VERSION}; update the game"
                ));
            }
            "format" => settle(&mut self.format, whole_number()?, key)?,
            "physics" => settle(&mut header.physics, whole_number()?, key)?,
            // A file's name may hold a `#`, so a comment is cut off only when the level is looked for.
            "level" => self.begin_level(Some(whole_value.to_owned()).filter(|_| !value.is_empty()))?,
            "author" | "category" if value.is_empty() => {}
            "author" => settle(&mut header.origin.author, value.to_owned(), key)?,
            "category" => settle(&mut self.category, value.to_lowercase(), key)?,
            "made_by" => {
                let known = MadeBy::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(value));
                let made_by = known.ok_or_else(|| wrong("player, solver, improve or edited"))?;
                settle(&mut header.origin.made_by, made_by, key)?
            }
            "real_seconds" => {
                let seconds = value.parse().ok().filter(|it| (0.0..1e9).contains(it));
                let seconds = seconds.ok_or_else(|| wrong("a number of seconds, such as 12.5"))?;
                settle(&mut header.origin.real_seconds, seconds, key)?
            }
            "pauses" => settle(&mut header.origin.pauses, whole_number()?, key)?,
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
                self.has_no_assists |= names.is_empty() && !value.is_empty();
                header.assists.extend(names);
                if self.has_no_assists && !header.assists.is_empty() {
                    return Err(contradiction(key));
                }
            }
            "start" if tick > 0 || !self.part.interventions.is_empty() => {
                return Err("a replay has one `start:` line, before its input; here, write `place:`".into());
            }
            "start" => {
                let start = Start::read(&value.to_lowercase());
                let start = start.ok_or_else(|| wrong("a tile, such as `12.5, 20, checkpoint=12.5 20`"))?;
                self.part.interventions.push((tick, Intervention::Start(start)));
            }
            "place" => {
                let feet = value.split_once(',').and_then(|(x, y)| point(x, y));
                let feet = feet.ok_or_else(|| wrong("a tile, such as `12.5, 20`"))?;
                self.part.interventions.push((tick, Intervention::Place(feet)));
            }
            "retune" => {
                let mut changes = Changes::default();
                changes.add_list(value).map_err(|error| error.to_string())?;
                self.part.interventions.push((tick, Intervention::Retune(changes)));
            }
            "checksums" => self
                .part
                .checksums
                .extend(hex_bytes(value).ok_or_else(|| wrong("pairs of hexadecimal digits"))?),
            _ => {
                let known = "format, physics, level, hash, tuning, assists, inputs, checksums, made_by, author, \
                             real_seconds, pauses, category, start, place and retune";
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
