//! The tree that both XML and JSON files are read into, shaped like Tiled's XML.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::assets::Location;
use crate::level::limits;
use crate::level::model::Properties;
use crate::level::problem::{Place, Problem, quoted};

pub const RESAVE: &str = "restore the file from a backup, or save it again from Tiled";

pub struct Element<'a> {
    pub file: &'a Location,
    pub line: u32,
    pub name: String,
    /// Names and values in turn, each ended by a zero: one allocation keeps crowded maps small.
    attributes: String,
    pub text: Cow<'a, str>,
    /// Layer data given as a JSON array or as `<tile gid>` elements.
    pub gids: Vec<u32>,
    pub children: Vec<Self>,
}

impl<'a> Element<'a> {
    pub fn new(file: &'a Location, line: u32, name: &str) -> Self {
        let (attributes, text, gids, children) = Default::default();
        Self { file, line, name: name.into(), attributes, text, gids, children }
    }

    pub fn set(&mut self, name: &str, value: &str) {
        for part in [name, value] {
            self.attributes.extend(part.split('\0'));
            self.attributes.push('\0');
        }
    }

    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut parts = self.attributes.split('\0');
        std::iter::from_fn(move || parts.next().zip(parts.next()))
    }

    /// An empty value counts as none.
    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.attributes().find(|(key, _)| *key == name);
        found.map(|(_, value)| value).filter(|value| !value.is_empty())
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &'static str) -> Option<&Self> {
        self.all(name).next()
    }

    pub fn class(&self) -> Option<&str> {
        ["class", "type"].into_iter().filter_map(|name| self.get(name)).find(|class| !class.trim().is_empty())
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name).map(|value| !matches!(value.trim(), "0" | "false"))
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>, Problem> {
        self.get(name).map(|text| self.parse_number(name, text)).transpose()
    }

    pub fn parse_number(&self, name: &str, text: &str) -> Result<f64, Problem> {
        const LARGEST: f64 = 1e9;
        let number = text.trim().parse::<f64>().ok().filter(|number| number.abs() <= LARGEST);
        number.ok_or_else(|| self.wrong(name, text, "a number between -1e9 and 1e9"))
    }

    pub fn pair(&self, names: [&str; 2], default: [f64; 2]) -> Result<[f64; 2], Problem> {
        Ok([self.number(names[0])?.unwrap_or(default[0]), self.number(names[1])?.unwrap_or(default[1])])
    }

    pub fn whole(&self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, Problem> {
        let Some(text) = self.get(name) else { return Ok(None) };
        match text.trim().parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => {
                let (least, most) = range.into_inner();
                Err(self.wrong(name, text, &format!("a whole number from {least} up to the limit of {most}")))
            }
        }
    }

    pub fn required(&self, name: &str, range: RangeInclusive<u32>) -> Result<u32, Problem> {
        self.whole(name, range)?
            .ok_or_else(|| self.problem(format!("{} has no {name}", self.title()), RESAVE))
    }

    /// Red, green, blue and alpha, from `#AARRGGBB` or `#RRGGBB`.
    pub fn colour(&self, name: &str) -> Result<Option<[u8; 4]>, Problem> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let digits = text.trim().trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
            (6, Ok([_, red, green, blue])) => Ok(Some([red, green, blue, 255])),
            (8, Ok([alpha, red, green, blue])) => Ok(Some([red, green, blue, alpha])),
            _ => Err(self.wrong(name, text, "a colour such as #336699")),
        }
    }

    pub fn properties(&self) -> Properties {
        let entry = |property: &Self| {
            let value =
                property.get("value").map_or_else(|| property.text.replace("\r\n", "\n"), String::from);
            Some((property.get("name")?.trim().to_lowercase(), value))
        };
        self.all("property").filter_map(entry).collect()
    }

    pub fn problem(&self, cause: impl Into<String>, fix: impl Into<String>) -> Problem {
        Problem::new(self.file, Place::Line(self.line), cause, fix)
    }

    fn wrong(&self, name: &str, value: &str, wanted: &str) -> Problem {
        self.problem(
            format!("the {name} of {} is {}", self.title(), quoted(value)),
            format!("make it {wanted}"),
        )
    }

    pub fn title(&self) -> String {
        match (self.name.as_str(), self.get("id").and_then(|id| id.parse::<u32>().ok()), self.get("name")) {
            (kind @ ("object" | "tile"), Some(id), _) => format!("{kind} {id}"),
            (kind, _, Some(name)) => format!("{kind} {}", quoted(name)),
            (kind, ..) => format!("the {kind}"),
        }
    }
}

/// Keeps count while one file is parsed, so that it is refused before it has used much memory.
pub struct Tally<'a> {
    file: &'a Location,
    source: &'a str,
    offset: usize,
    line: u32,
    bytes: usize,
    objects: usize,
    cells: u64,
}

impl<'a> Tally<'a> {
    pub const fn new(file: &'a Location, source: &'a str) -> Self {
        Self { file, source, offset: 0, line: 1, bytes: 0, objects: 0, cells: 0 }
    }

    pub fn advance_to(&mut self, offset: usize) {
        if let Some(passed) = self.source.as_bytes().get(self.offset..offset) {
            self.line += passed.iter().filter(|byte| **byte == b'\n').count() as u32;
            self.offset = offset;
        }
    }

    /// Moves on to `part`, if it is a slice of the source.
    pub fn advance_to_slice(&mut self, part: &str) {
        self.advance_to(part.as_ptr().addr().wrapping_sub(self.source.as_ptr().addr()));
    }

    pub fn problem(&self, cause: impl Into<String>, fix: impl Into<String>) -> Problem {
        Problem::new(self.file, Place::Line(self.line), cause, fix)
    }

    pub fn element(&mut self, name: &str) -> Result<Element<'a>, Problem> {
        const ALLOCATOR_OVERHEAD: usize = 64;
        self.objects += usize::from(name == "object");
        if self.objects > limits::OBJECTS {
            let cause = format!("there are more objects than the limit of {}", limits::OBJECTS);
            return Err(self.problem(cause, "paint terrain as tiles, or split the map"));
        }
        self.spend(size_of::<Element>() + ALLOCATOR_OVERHEAD + name.len())?;
        Ok(Element::new(self.file, self.line, name))
    }

    /// Growing text takes up to twice its length.
    pub fn spend_on_text(&mut self, length: usize) -> Result<(), Problem> {
        self.spend(2 * length)
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Problem> {
        self.bytes += bytes;
        if self.bytes > limits::MEGABYTES << 20 {
            let cause = format!("its elements need more memory than the limit of {} MB", limits::MEGABYTES);
            return Err(self.problem(cause, "use fewer objects and properties"));
        }
        Ok(())
    }

    pub fn cell(&mut self) -> Result<(), Problem> {
        self.cells += 1;
        if self.cells > limits::CELLS {
            Err(too_many_cells(self.file, Place::Line(self.line)))
        } else {
            Ok(())
        }
    }

    pub fn check_depth(&self, nesting: usize, groups: usize) -> Result<(), Problem> {
        if groups > limits::DEPTH {
            let cause = format!("groups are nested deeper than the limit of {}", limits::DEPTH);
            Err(self.problem(cause, "ungroup some layers"))
        } else if nesting > limits::NESTING {
            Err(self.problem(
                format!("its content is nested deeper than the limit of {}", limits::NESTING),
                RESAVE,
            ))
        } else {
            Ok(())
        }
    }
}

pub fn too_many_cells(file: &Location, place: Place) -> Problem {
    let cause = format!("the layers hold more than the limit of {} million cells", limits::CELLS / 1_000_000);
    Problem::new(file, place, cause, "use fewer layers or a smaller map")
}
