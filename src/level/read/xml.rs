//! XML to an element tree, in one pass and without recursion.

use std::borrow::Cow;
use std::fmt::Display;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::element::{Element, RESAVE, Tally};
use crate::assets::Location;
use crate::level::problem::{Problem, quoted};

pub fn parse<'a>(file: &'a Location, source: &'a str) -> Result<Element<'a>, Problem> {
    let mut reader = Reader::from_str(source);
    reader.config_mut().expand_empty_elements = true;
    let mut tree = Tree { tally: Tally::new(file, source), open: Vec::new(), groups: 0 };
    loop {
        tree.tally.advance_to(reader.buffer_position() as usize);
        match reader.read_event().map_err(|error| tree.damaged(error))? {
            Event::Start(tag) if tag.name().0 == "tile" && tree.is_in_layer_data() => {
                tree.add_cell(&tag)?;
                reader.read_to_end(tag.name()).map_err(|error| tree.damaged(error))?;
            }
            Event::Start(tag) => tree.open(&tag)?,
            Event::End(_) => {
                if let Some(root) = tree.close() {
                    return Ok(root);
                }
            }
            Event::Text(text) => tree.add_text(text.into_inner()),
            Event::CData(text) => tree.add_text(text.into_inner()),
            Event::GeneralRef(name) => {
                let escaped = format!("&{};", &*name);
                let text = unescape(&escaped).map_err(|error| tree.damaged(error))?;
                tree.add_text(text.into_owned().into());
            }
            Event::Eof => return Err(tree.tally.problem("the file is cut short", RESAVE)),
            _ => {}
        }
    }
}

struct Tree<'a> {
    tally: Tally<'a>,
    open: Vec<Element<'a>>,
    groups: usize,
}

impl<'a> Tree<'a> {
    fn damaged(&self, error: impl Display) -> Problem {
        let detail: String = error.to_string().chars().filter(|c| !c.is_control()).take(120).collect();
        self.tally.problem(format!("the XML is damaged or cut short ({detail})"), RESAVE)
    }

    fn is_in_layer_data(&self) -> bool {
        self.open.last().is_some_and(|parent| matches!(parent.name.as_str(), "data" | "chunk"))
    }

    fn add_cell(&mut self, tag: &BytesStart) -> Result<(), Problem> {
        self.tally.cell()?;
        let attribute = tag.try_get_attribute("gid").map_err(|error| self.damaged(error))?;
        let text = attribute.as_ref().map_or("0", |attribute| attribute.value.trim());
        let not_a_number = |_| self.tally.problem(format!("{} is not a tile number", quoted(text)), RESAVE);
        let gid = text.parse().map_err(not_a_number)?;
        if let Some(data) = self.open.last_mut() {
            data.gids.push(gid);
        }
        Ok(())
    }

    fn open(&mut self, tag: &BytesStart) -> Result<(), Problem> {
        let mut element = self.tally.element(tag.name().0)?;
        self.groups += usize::from(element.name == "group");
        self.tally.check_depth(self.open.len(), self.groups)?;
        self.tally.spend_on_text(tag.len())?;
        // The check for repeated attributes takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| self.damaged(error))?;
            let value =
                attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|error| self.damaged(error))?;
            element.set(attribute.key.0, &value);
        }
        self.open.push(element);
        Ok(())
    }

    /// Returns the root when it is the root that closes.
    fn close(&mut self) -> Option<Element<'a>> {
        let mut element = self.open.pop()?;
        self.groups -= usize::from(element.name == "group");
        element.children.shrink_to_fit();
        let Some(parent) = self.open.last_mut() else { return Some(element) };
        match element.name.as_str() {
            "properties" | "animation" if parent.children.is_empty() => parent.children = element.children,
            "properties" | "animation" => parent.children.append(&mut element.children),
            _ => parent.children.push(element),
        }
        None
    }

    fn add_text(&mut self, text: Cow<'a, str>) {
        let holds_text = |name: &str| matches!(name, "data" | "chunk" | "property" | "text");
        match self.open.last_mut().filter(|element| holds_text(&element.name)) {
            Some(element) if element.text.is_empty() => element.text = text,
            Some(element) => element.text.to_mut().push_str(&text),
            None => {}
        }
    }
}
