//! The open screens, and how each [`Nav`] moves through them.

use super::{Choice, Command, Context, Layout, Nav, Page, Screen, VISIBLE_ROWS, pages};
use crate::platform::{Control, Device};
use crate::store::{Action, Knob, MOST_BINDINGS, Rebound, Refusal};
use crate::text::{control_icon, text};

/// Asking for a control gives up by itself, since any button that could cancel might be the answer.
const CAPTURE_TICKS: u32 = 300;

/// The sound that answers a [`Nav`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuSound {
    Move,
    Confirm,
    Back,
    Refuse,
}

type Answer = (Option<MenuSound>, Option<Command>);

#[derive(Clone, Debug)]
struct Open {
    screen: Screen,
    cursor: usize,
    /// The first row in view.
    top: usize,
    age: u32,
}

#[derive(Debug, Default)]
pub struct Menu {
    stack: Vec<Open>,
    /// The action that waits for a control, and the ticks that it has left.
    capture: Option<(Action, u32)>,
    /// Replaces the row's help until the cursor moves.
    remark: Option<String>,
}

impl Menu {
    pub fn screen(&self) -> Option<&Screen> {
        self.stack.last().map(|open| &open.screen)
    }

    pub fn is_capturing(&self) -> bool {
        self.capture.is_some()
    }

    /// The cursor's row, the first row in view, and the ticks since the screen opened.
    pub fn position(&self) -> (usize, usize, u32) {
        self.stack.last().map_or((0, 0, 0), |open| (open.cursor, open.top, open.age))
    }

    pub fn open(&mut self, screen: Screen) {
        self.open_at(screen, 0);
    }

    pub fn open_at(&mut self, screen: Screen, cursor: usize) {
        (self.capture, self.remark) = (None, None);
        self.stack.push(Open { screen, cursor, top: (cursor + 1).saturating_sub(VISIBLE_ROWS), age: 0 });
    }

    pub fn close_all(&mut self) {
        *self = Self::default();
    }

    pub fn tick(&mut self) {
        self.stack.iter_mut().for_each(|open| open.age = open.age.saturating_add(1));
        self.capture = self.capture.and_then(|(action, left)| Some((action, left.checked_sub(1)?)));
    }

    pub fn page(&self, context: Context) -> Option<Page> {
        let open = self.stack.last()?;
        let mut page = pages::page(&open.screen, context);
        if let Some(row) = page.rows.get_mut(open.cursor) {
            if let Some(remark) = &self.remark {
                row.help.clone_from(remark);
            }
            if let Some((action, left)) = self.capture {
                row.help = text!("controls-asking", action = action.label(), seconds = left.div_ceil(60));
                row.label += " …";
            }
        }
        Some(page)
    }

    pub fn handle(&mut self, nav: Nav, context: Context) -> Answer {
        if let Some((action, _)) = self.capture {
            return self.capture_for(action, nav, context);
        }
        let (Some(page), Some(open)) = (self.page(context), self.stack.last()) else { return (None, None) };
        let (count, cursor) = (page.rows.len(), open.cursor.min(page.rows.len() - 1));
        if let Some((neighbour, stop)) =
            page.map_progress().and_then(|progress| progress.crossing(nav, cursor, count))
            && let Some(screen) = page.neighbours[neighbour].clone()
        {
            self.stack.pop();
            self.open_at(screen, stop);
            return (Some(MenuSound::Move), None);
        }
        let nav = page.map_progress().map_or(nav, |progress| progress.in_list(nav));
        match (nav, &page.rows[cursor].choice) {
            (Nav::Up, _) => self.move_to((cursor + count - 1) % count),
            (Nav::Down, _) => self.move_to((cursor + 1) % count),
            (Nav::Point(row), _) => self.move_to(row.min(count - 1)),
            (Nav::Left | Nav::Right | Nav::Confirm, Choice::Adjust(knob)) => adjust(*knob, nav, context),
            (Nav::Left | Nav::Right | Nav::Confirm, Choice::Turn(ways)) => {
                let way = ways[usize::from(nav != Nav::Left)].clone();
                (Some(if way.is_some() { MenuSound::Move } else { MenuSound::Refuse }), way)
            }
            (Nav::Pick(language), _) => (Some(MenuSound::Move), Some(Command::SetLanguage(language))),
            (Nav::Left | Nav::Right, _) if matches!(page.layout, Layout::Title(_)) => {
                self.handle(Nav::Pick(context.language.beside(nav == Nav::Right)), context)
            }
            (Nav::Left | Nav::Right, _) => match page.neighbours[usize::from(nav == Nav::Right)].clone() {
                Some(screen) => {
                    self.stack.pop();
                    self.open(screen);
                    (Some(MenuSound::Move), None)
                }
                None => (None, None),
            },
            (Nav::Confirm, choice) => self.choose(choice.clone()),
            (Nav::Back, _) => self.choose(page.back.unwrap_or(Choice::Close)),
            (Nav::Capture(_), _) => (None, None),
        }
    }

    fn move_to(&mut self, row: usize) -> Answer {
        let Some(open) = self.stack.last_mut().filter(|open| open.cursor != row) else { return (None, None) };
        (open.cursor, open.top) = (row, open.top.clamp((row + 1).saturating_sub(VISIBLE_ROWS), row));
        self.remark = None;
        (Some(MenuSound::Move), None)
    }

    fn choose(&mut self, choice: Choice) -> Answer {
        match choice {
            Choice::Open(screen) => self.open(screen),
            Choice::Close => {
                self.stack.pop();
                self.remark = None;
                return (Some(MenuSound::Back), None);
            }
            Choice::Do(command) => {
                self.stack.pop_if(|open| matches!(open.screen, Screen::Confirm(_)));
                return (Some(MenuSound::Confirm), Some(command));
            }
            Choice::Rebind(action) => self.capture = Some((action, CAPTURE_TICKS)),
            Choice::Shown => return (None, None),
            Choice::Adjust(_) | Choice::Turn(_) | Choice::Nothing => return (Some(MenuSound::Refuse), None),
        }
        (Some(MenuSound::Confirm), None)
    }

    fn capture_for(&mut self, action: Action, nav: Nav, context: Context) -> Answer {
        if matches!(nav, Nav::Point(_)) {
            return (None, None);
        }
        self.capture = None;
        let is_wanted =
            |device: Device| matches!(self.screen(), Some(Screen::Controls(wanted)) if *wanted == device);
        let control = match nav {
            Nav::Capture(control) if control != Control::Key("Escape") && is_wanted(control.device()) => {
                control
            }
            _ => return (Some(MenuSound::Back), None),
        };
        let outcome = context.store.settings.bindings.clone().toggle(action, control);
        let (name, label) = (control_icon(control), action.label());
        self.remark = Some(match outcome {
            Ok(Rebound::Added) => text!("controls-added", control = name, action = label),
            Ok(Rebound::Removed) => text!("controls-removed", control = name, action = label),
            Ok(Rebound::TakenFrom(other)) => {
                text!("controls-taken", control = name, former = other.label(), action = label)
            }
            Err(Refusal::LastOf(owner)) => {
                text!("controls-last", control = name, action = owner.label())
            }
            Err(Refusal::Full) => {
                text!("controls-full", action = label, count = MOST_BINDINGS)
            }
            Err(Refusal::Reserved) => text!("controls-reserved", control = name),
        });
        if outcome.is_ok() {
            (Some(MenuSound::Confirm), Some(Command::Toggle(action, control)))
        } else {
            (Some(MenuSound::Refuse), None)
        }
    }
}

/// Left and Right stop at the ends of a range. Confirm goes round.
fn adjust(knob: Knob, nav: Nav, context: Context) -> Answer {
    let (values, now) = (knob.spec().scale.values(), context.store.settings.get(knob));
    let (lower, higher) =
        (values.iter().rfind(|value| **value < now), values.iter().find(|value| **value > now));
    let next = match nav {
        _ if values.len() == 2 => lower.or(higher),
        Nav::Left => lower,
        Nav::Right => higher,
        _ => higher.or(values.first()),
    };
    next.map_or((Some(MenuSound::Refuse), None), |value| {
        (Some(MenuSound::Move), Some(Command::Set(knob, *value)))
    })
}
