//! A private X display with the real game on it, driven by xdotool.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::support::{Home, Ran};

/// Only a guard against hanging: nothing is measured by it.
pub const PATIENCE: Duration = Duration::from_secs(150);

/// Ends its process when dropped, so that a failed test leaves none behind.
struct Owned(Option<Child>);

impl Drop for Owned {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            signal(&child, "TERM");
            // Asked first, so that Xvfb removes its socket. A game that has hung does not answer.
            let start = Instant::now();
            while matches!(child.try_wait(), Ok(None)) && start.elapsed() < PATIENCE {
                sleep(Duration::from_millis(10));
            }
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

fn signal(child: &Child, name: &str) {
    let _ = Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status();
}

pub struct Desktop {
    pub display: String,
    _server: Owned,
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Owned,
}

/// Repeats `attempt` until it gives something.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        sleep(Duration::from_millis(50));
    }
}

/// Until `file` holds `text`.
#[track_caller]
pub fn wait_for(home: &Home, file: &str, text: &str, mut meanwhile: impl FnMut()) {
    eventually(|| {
        meanwhile();
        fs::read_to_string(home.path(file)).ok().filter(|it| it.contains(text))
    });
}

impl Desktop {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x720x24".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is needed: tests/run installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), _server: Owned(Some(server)) }
    }

    /// The executable on this display, with no sound device.
    pub fn command(&self, home: &Home, arguments: &str) -> Command {
        let mut command = home.write("silence.conf", "").command(arguments);
        command.env("DISPLAY", &self.display).env("ALSA_CONFIG_PATH", home.path("silence.conf"));
        command
    }

    pub fn run(&self, home: &Home, arguments: &str) -> Ran {
        Ran::of(&mut self.command(home, arguments))
    }

    /// Returns once the window has the keyboard and a picture. Keys that come before its first frame are lost.
    pub fn start(&self, mut command: Command) -> Game<'_> {
        let process = Owned(Some(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()));
        eventually(|| self.xdotool("search --onlyvisible --name Double.Axel windowfocus").then_some(()));
        eventually(|| self.shows_a_picture().filter(|it| *it));
        Game { desktop: self, process }
    }

    fn shows_a_picture(&self) -> Option<bool> {
        let (server, _) = x11rb::connect(Some(&self.display)).ok()?;
        let window = server.get_input_focus().ok()?.reply().ok()?.focus;
        let size = server.get_geometry(window).ok()?.reply().ok()?;
        let [x, y] = [size.width, size.height].map(|side| side as i16 / 2);
        let middle =
            server.get_image(ImageFormat::Z_PIXMAP, window, x, y, 8, 8, 0xff_ffff).ok()?.reply().ok()?;
        Some(middle.data.iter().any(|byte| *byte > 0))
    }

    /// A window manager, for as long as the result is kept.
    pub fn manage(&self, home: &Home) -> impl Sized + use<> {
        let mut openbox = Command::new("openbox");
        openbox.args(["--sm-disable", "--startup", "touch managed"]).current_dir(home.path(""));
        openbox.env("DISPLAY", &self.display).env("HOME", home.path("")).stderr(Stdio::null());
        let manager = Owned(Some(openbox.spawn().expect("Openbox is needed: tests/run installs it")));
        eventually(|| home.path("managed").exists().then_some(()));
        manager
    }

    fn xdotool(&self, words: &str) -> bool {
        let mut command = Command::new("xdotool");
        command.args(words.split(' ')).env("DISPLAY", &self.display);
        command.output().expect("xdotool is needed: tests/run installs it").status.success()
    }
}

impl Game<'_> {
    /// An xdotool command, such as `key space`.
    pub fn send(&self, words: &str) {
        assert!(self.desktop.xdotool(words), "xdotool {words}");
    }

    /// Such as `640x360`.
    #[track_caller]
    pub fn wait_for_size(&self, size: &str) {
        let mut command = Command::new("xdotool");
        command
            .args("search --name Double.Axel getwindowgeometry".split(' '))
            .env("DISPLAY", &self.desktop.display);
        eventually(|| {
            command.output().unwrap().stdout.ends_with(format!(" {size}\n").as_bytes()).then_some(())
        });
    }

    pub fn wait(mut self) -> Ran {
        eventually(|| self.process.0.as_mut().unwrap().try_wait().unwrap());
        self.process.0.take().unwrap().wait_with_output().unwrap().into()
    }

    /// As `kill` in a terminal would.
    pub fn terminate(self) -> Ran {
        self.signal("TERM")
    }

    pub fn signal(self, name: &str) -> Ran {
        signal(self.process.0.as_ref().unwrap(), name);
        self.wait()
    }
}
