//! One connection to LiveSplit, which is told only of the runs that its open file is for. It saves golds at each
//! reset without asking, so a warm-up level would leave unbeatable ones in a chapter's file.

use std::io;
use std::sync::{Arc, Mutex};

use super::status::Status;
use crate::platform::Connection;
use crate::text::text;

/// What the player should be told.
pub type Remark = Arc<Mutex<Option<String>>>;

#[derive(Default)]
pub struct Conversation {
    told: Option<Status>,
    /// The run for which the server was last asked which file is open, and its answer.
    open_file: Option<(u32, Option<String>)>,
    /// Taken when it is made: once a connection is enough.
    remark: Option<Remark>,
}

impl Conversation {
    pub fn new(remark: Remark) -> Self {
        Self { remark: Some(remark), ..Self::default() }
    }

    pub fn tell(&mut self, connection: &mut Connection, status: &Status) -> io::Result<()> {
        let status =
            if self.is_for_open_file(connection, status)? { status.clone() } else { Status::default() };
        connection.send(&self.told.as_ref().map_or_else(|| status.greeting(), |told| status.after(told)))?;
        self.told = Some(status);
        Ok(())
    }

    fn is_for_open_file(&mut self, connection: &mut Connection, status: &Status) -> io::Result<bool> {
        let Some((run, category)) = status.run.zip(status.category.as_ref()) else { return Ok(true) };
        let open = match self.open_file.take() {
            Some((asked_for, open)) if asked_for == run => open,
            _ => connection.ask("getcategoryname\r\n")?,
        };
        let is_for_it = open.as_deref().map(str::trim) == Some(category.trim());
        if let Some(Ok(mut remark)) = self.remark.take_if(|_| !is_for_it).as_deref().map(Mutex::lock) {
            *remark = Some(match &open {
                Some(open) => text!("livesplit-other-file", category = open.clone()),
                None => text!("livesplit-silent"),
            });
        }
        self.open_file = Some((run, open));
        Ok(is_for_it)
    }
}
