//! A temporary home to run the executable in, and maps drawn as text.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A folder of `tests/fixtures`.
pub fn fixtures_of(release: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures", release].iter().collect()
}

/// Both the working folder and `DOUBLE_AXEL_HOME`, so that no test meets real saves.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Gives a map its one property. The `value` is XML.
    pub fn set_property(&self, map: &str, name: &str, value: &str) -> &Self {
        let end = format!("<properties><property name='{name}' value='{value}'/></properties></map>");
        self.write(map, self.read(map).replace("</map>", &end))
    }

    /// Writes a Tiled map. Rows are separated by spaces or line breaks: `.` air, `#` solid, `=` one-way,
    /// `^` hazard, `P` spawn, `E` exit, `C` checkpoint, `n` note, `S` spring, `k` key.
    pub fn map(&self, name: &str, sketch: &str) -> &Self {
        self.write(name, tmx(sketch))
    }

    /// The executable with no display, and with `arguments` split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_double-axel"));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.env("DOUBLE_AXEL_HOME", self.0.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        // It comes before the machine's locale.
        command.env("LANGUAGE", "en");
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }
}

#[derive(Debug)]
pub struct Ran {
    /// None if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{self:#?}");
        self
    }

    /// Asserts that standard error holds each of `parts`.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        for part in parts {
            assert!(self.stderr.contains(part), "{part:?} is not in: {}", self.stderr);
        }
        self
    }

    /// As [`Self::says`], of standard output.
    #[track_caller]
    pub fn prints(self, parts: &[&str]) -> Self {
        for part in parts {
            assert!(self.stdout.contains(part), "{part:?} is not in: {}", self.stdout);
        }
        self
    }

    /// Of the first line.
    pub fn json(&self) -> Value {
        self.json_lines().remove(0)
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn tmx(sketch: &str) -> String {
    const PIXELS: usize = 16;
    let rows: Vec<&str> = sketch.split_whitespace().collect();
    let (width, height) = (rows.iter().map(|row| row.len()).max().unwrap(), rows.len());
    let mut objects = String::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.char_indices().filter(|(_, letter)| *letter != '.') {
            let (id, class) = (y * width + x + 1, class_of(letter));
            let place =
                format!(r#"x="{}" y="{}" width="{PIXELS}" height="{PIXELS}""#, x * PIXELS, y * PIXELS);
            objects += &format!("  <object id=\"{id}\" type=\"{class}\" {place}/>\n");
        }
    }
    let size = format!(r#"width="{width}" height="{height}" tilewidth="{PIXELS}" tileheight="{PIXELS}""#);
    format!(
        "<map version=\"1.8\" orientation=\"orthogonal\" {size}>\n \
         <objectgroup id=\"1\" name=\"things\">\n{objects} </objectgroup>\n</map>\n"
    )
}

fn class_of(letter: char) -> &'static str {
    match letter {
        '#' => "solid",
        '=' => "oneway",
        '^' => "hazard",
        'P' => "spawn",
        'E' => "exit",
        'C' => "checkpoint",
        'n' => "note",
        'S' => "spring",
        'k' => "key",
        _ => panic!("`{letter}` means nothing in a sketch"),
    }
}
