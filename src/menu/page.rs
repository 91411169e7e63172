//! What a screen shows and offers, as plain data for the view to lay out.

use std::fmt::Display;
use std::sync::Arc;

use super::{Award, Command, MapProgress, RunTable, Screen, Shelf};
use crate::assets::Location;
use crate::level::Theme;
use crate::store::{Action, Knob};
use crate::text::{Language, text};

/// A longer list scrolls.
pub const VISIBLE_ROWS: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub layout: Layout,
    pub title: String,
    /// Paragraphs above the rows. The part of a line after a tab is set at the right.
    pub text: Vec<String>,
    /// Never empty.
    pub rows: Vec<Row>,
    /// The screens that Left and Right lead to.
    pub neighbours: [Option<Screen>; 2],
    /// What Back does, if not to close the screen.
    pub back: Option<Choice>,
}

#[derive(Clone, Debug, Default)]
pub enum Layout {
    /// With the name of each language, and this one marked.
    Title(Language),
    #[default]
    Narrow,
    Wide,
    Results(Award),
    /// At the left, with its text beside it under this theme's emblem.
    Pause(Theme),
    /// At the left, with the chosen costume beside it.
    Wardrobe,
    ChapterEnd(MapProgress),
    /// At the left, with a run's splits beside it.
    Run(RunTable),
    /// At the left, with the jump's arc beside it.
    Lab,
    /// At the left, with the chosen keepsake beside it.
    Shelf(Arc<Shelf>),
    /// With the music box, which plays the notes that are gathered.
    Chapter {
        theme: Theme,
        /// The pictures of its own, if it has any.
        backdrop: Vec<Location>,
        gathered: Vec<bool>,
        /// Shown in place of all that, and of the list.
        map: Option<MapProgress>,
    },
}

#[derive(Clone, Debug)]
pub struct Row {
    pub label: String,
    /// Columns at the right, each with its least width in pixels.
    pub cells: Vec<(String, f32)>,
    /// Shown while the cursor is on it.
    pub help: String,
    pub choice: Choice,
}

#[derive(Clone, Debug)]
pub enum Choice {
    Open(Screen),
    Close,
    Do(Command),
    Adjust(Knob),
    /// What Left and Right do, where they do anything.
    Turn(Box<[Option<Command>; 2]>),
    Rebind(Action),
    /// There only to be looked at.
    Shown,
    /// Shown dimmed.
    Nothing,
}

/// A line of a page's text with a part at each side.
pub fn columns(left: impl Display, right: impl Display) -> String {
    format!("{left}\t{right}")
}

impl Page {
    pub fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Self {
        Self { title: title.into(), rows: rows.into_iter().collect(), ..Self::default() }
    }

    pub fn map_progress(&self) -> Option<&MapProgress> {
        match &self.layout {
            Layout::Chapter { map, .. } => map.as_ref(),
            Layout::ChapterEnd(progress) => Some(progress),
            _ => None,
        }
    }

    pub fn wide(self) -> Self {
        Self { layout: Layout::Wide, ..self }
    }
}

impl Row {
    pub fn new(label: impl Into<String>, choice: Choice) -> Self {
        Self { label: label.into(), cells: Vec::new(), help: String::new(), choice }
    }

    pub fn opening(label: impl Into<String>, screen: Screen) -> Self {
        Self::new(label, Choice::Open(screen))
    }

    pub fn doing(label: impl Into<String>, command: Command) -> Self {
        Self::new(label, Choice::Do(command))
    }

    pub fn back() -> Self {
        Self::new(text!("menu-back"), Choice::Close)
    }

    pub fn go_on() -> Self {
        Self::new(text!("menu-go-on"), Choice::Close)
    }

    pub fn cell(mut self, text: impl Into<String>, width: f32) -> Self {
        self.cells.push((text.into(), width));
        self
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }
}
