//! What a page does not have: signals, sockets, and files that an editor can change.

use std::convert::Infallible;
use std::io;
use std::marker::PhantomData;
use std::path::Path;

pub struct Interrupts;

impl Interrupts {
    pub fn catch() -> Self {
        Self
    }

    pub fn have_come(&self) -> bool {
        false
    }
}

pub struct Watcher;

impl Watcher {
    pub fn new() -> Result<Self, Infallible> {
        Ok(Self)
    }

    pub fn follow<'a>(&mut self, _: impl IntoIterator<Item = &'a Path>) -> Result<(), Infallible> {
        Ok(())
    }

    pub fn has_news(&mut self) -> bool {
        false
    }
}

pub enum Connection {}

impl Connection {
    pub fn send(&mut self, _: &str) -> io::Result<()> {
        match *self {}
    }

    pub fn ask(&mut self, _: &str) -> io::Result<Option<String>> {
        match *self {}
    }
}

/// It never connects.
pub struct Feed<Status>(PhantomData<Status>);

impl<Status> Feed<Status> {
    pub fn open<Tell>(_: String, _: u16, _: impl Fn() -> Tell) -> Self {
        Self(PhantomData)
    }

    pub fn offer(&self, _: Status) -> bool {
        true
    }

    pub fn is_connected(&self) -> bool {
        false
    }

    pub fn close(self) {}
}
