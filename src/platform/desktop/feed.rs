//! Keeps a TCP server told of a changing status. The frame only offers it to a queue; a thread does the rest.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// Each status is whole, so those that find the queue full are not missed.
const QUEUE: usize = 64;
const PATIENCE: Duration = Duration::from_secs(2);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);
const FAREWELL: Duration = Duration::from_millis(100);

/// How long an answer is waited for, and how many bytes of it are read.
const ANSWER_TIME: Duration = Duration::from_secs(1);
const LONGEST_ANSWER: u64 = 4096;

pub struct Connection(TcpStream);

impl Connection {
    pub fn send(&mut self, text: &str) -> io::Result<()> {
        self.0.write_all(text.as_bytes())
    }

    /// The line that answers it, or none if the server is silent.
    pub fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        // An answer that came too late for its own question is no answer to this one.
        self.0.set_nonblocking(true)?;
        let _ = io::copy(&mut (&self.0).take(LONGEST_ANSWER), &mut io::sink());
        self.0.set_nonblocking(false)?;
        self.send(question)?;
        let mut line = String::new();
        let read = BufReader::new((&self.0).take(LONGEST_ANSWER)).read_line(&mut line);
        Ok(read.ok().filter(|length| *length > 0).map(|_| line.trim_end_matches(['\r', '\n']).into()))
    }
}

/// Dropping it does not wait for the thread, which ends when it finds its queue closed.
pub struct Feed<Status> {
    queue: SyncSender<Status>,
    is_connected: Arc<AtomicBool>,
}

impl<Status: Default + Send + 'static> Feed<Status> {
    /// `greet` makes, for each connection, what tells it of every status.
    pub fn open<Tell>(host: String, port: u16, greet: impl Fn() -> Tell + Send + 'static) -> Self
    where
        Tell: FnMut(&mut Connection, &Status) -> io::Result<()>,
    {
        let ((queue, inbox), is_connected) = (mpsc::sync_channel(QUEUE), Arc::new(AtomicBool::new(false)));
        let flag = is_connected.clone();
        thread::spawn(move || keep((&host, port), &inbox, &flag, greet));
        Self { queue, is_connected }
    }

    /// False if the queue is full.
    pub fn offer(&self, status: Status) -> bool {
        self.queue.try_send(status).is_ok()
    }

    pub fn is_connected(&self) -> bool {
        self.is_connected.load(Ordering::Relaxed)
    }

    /// Allows the thread a moment to send what is queued.
    pub fn close(self) {
        drop(self.queue);
        let start = Instant::now();
        while self.is_connected.load(Ordering::Relaxed) && start.elapsed() < FAREWELL {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Connects, and connects again, until the queue is closed.
fn keep<Status: Default, Tell: FnMut(&mut Connection, &Status) -> io::Result<()>>(
    server: (&str, u16),
    inbox: &Receiver<Status>,
    is_connected: &AtomicBool,
    greet: impl Fn() -> Tell,
) {
    let mut status = Status::default();
    loop {
        if let Some(connection) = connect(server) {
            status = inbox.try_iter().last().unwrap_or(status);
            is_connected.store(true, Ordering::Relaxed);
            let relayed = relay(connection, inbox, &mut status, greet());
            is_connected.store(false, Ordering::Relaxed);
            if relayed.is_ok() {
                return;
            }
        }
        let next_try = Instant::now() + BETWEEN_TRIES;
        while let Some(left) = next_try.checked_duration_since(Instant::now()) {
            match inbox.recv_timeout(left) {
                Ok(newer) => status = newer,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

fn connect(server: (&str, u16)) -> Option<Connection> {
    let mut addresses = server.to_socket_addrs().ok()?;
    let stream = addresses.find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok())?;
    stream.set_nodelay(true).and_then(|()| stream.set_write_timeout(Some(PATIENCE))).ok()?;
    stream.set_read_timeout(Some(ANSWER_TIME)).ok()?;
    Some(Connection(stream))
}

fn relay<Status>(
    mut connection: Connection,
    inbox: &Receiver<Status>,
    status: &mut Status,
    mut tell: impl FnMut(&mut Connection, &Status) -> io::Result<()>,
) -> io::Result<()> {
    tell(&mut connection, status)?;
    for newer in inbox {
        *status = newer;
        tell(&mut connection, status)?;
    }
    Ok(())
}
