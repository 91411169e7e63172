//! What the running game sends to the sound device, caught in a pipe that ALSA takes for one.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use lewton::inside_ogg::OggStreamReader;

use crate::desktop::{Desktop, Game, PATIENCE, eventually};
use crate::support::Home;

/// The samples in one of quad-snd's buffers, for both channels. Every sound starts on a buffer.
const BUFFER: usize = 2 * 4_096;
/// -1 dBFS.
const CEILING: f32 = 0.89;

/// The game waits while nothing is read, so this hears every buffer, at any pace.
struct Listener {
    buffers: Receiver<Vec<f32>>,
    /// One turn of the loop.
    music: Vec<f32>,
    position: usize,
}

impl Listener {
    /// Starts the game and returns once `piece` is heard alone.
    fn start<'a>(home: &Home, desktop: &'a Desktop, arguments: &str, piece: &str) -> (Game<'a>, Self) {
        let pipe = home.path("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let device =
            format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}");
        home.write("capture.conf", device)
            .map("floor.tmx", "........ ........ ........ ........ .P.....E ########");
        let (sender, buffers) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let (mut pipe, mut bytes) = (File::open(pipe).unwrap(), vec![0; 4 * BUFFER]);
            let samples =
                |bytes: &[u8]| bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
            while pipe.read_exact(&mut bytes).is_ok() && sender.send(samples(&bytes)).is_ok() {}
        });
        let mut command = desktop.command(home, arguments);
        command.env("ALSA_CONFIG_PATH", home.path("capture.conf"));
        let game = desktop.start(command);

        let mut listener = Self { buffers, music: loop_of(piece), position: 0 };
        listener.position = eventually(|| end_in(&listener.music, &listener.next_buffer()));
        (game, listener)
    }

    fn next_buffer(&self) -> Vec<f32> {
        let heard = self.buffers.recv_timeout(PATIENCE).unwrap();
        assert!(peak(&heard) < CEILING, "a peak of {}", peak(&heard));
        heard
    }

    /// The next buffer with the music taken away.
    fn next_without_music(&mut self) -> Vec<f32> {
        let start = self.position;
        self.position += BUFFER;
        (start..)
            .zip(self.next_buffer())
            .map(|(at, heard)| heard - self.music[at % self.music.len()])
            .collect()
    }
}

/// Where a buffer ends in `music`, if it is that music alone and at its full level.
fn end_in(music: &[f32], heard: &[f32]) -> Option<usize> {
    let found = music.chunks(BUFFER).position(|music| music == heard && peak(music) > 0.01);
    found.map(|index| (index + 1) * BUFFER)
}

/// The levels at which two sounds make up `heard`, by least squares.
fn levels_in(heard: &[f32], [first, second]: [&[f32]; 2]) -> [f32; 2] {
    let dot = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
    let shared = dot(first, second);
    let scale = dot(first, first) * dot(second, second) - shared * shared;
    [(first, second), (second, first)]
        .map(|(own, other)| (dot(heard, own) * dot(other, other) - dot(heard, other) * shared) / scale)
}

fn peak(sound: &[f32]) -> f32 {
    sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn sound_file(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sounds").join(name)).unwrap()
}

fn to_float(sample: i16) -> f32 {
    f32::from(sample) / 32_768.0
}

/// The game puts a buffer of silence before each piece.
fn loop_of(piece: &str) -> Vec<f32> {
    let mut reader = OggStreamReader::new(std::io::Cursor::new(sound_file(&format!("{piece}.ogg")))).unwrap();
    let mut music = vec![0.0; BUFFER];
    while let Some(samples) = reader.read_dec_packet_itl().unwrap() {
        music.extend(samples.into_iter().map(to_float));
    }
    music
}

#[test]
fn the_loop_wraps_without_a_click_a_jump_sounds_over_it_and_nothing_clips() {
    let (home, desktop) = (Home::new(), Desktop::new());
    let (game, mut listener) = Listener::start(&home, &desktop, "play floor.tmx", "garden");

    // The piece's own ends are at rest, so to match it sample for sample is to have no click.
    let wrap = (listener.position / listener.music.len() + 1) * listener.music.len();
    while listener.position < wrap + 20 * BUFFER {
        let rest = peak(&listener.next_without_music());
        assert!(listener.position.abs_diff(wrap) > 20 * BUFFER || rest == 0.0, "{rest} is added at the wrap");
    }

    let jump = sound_file("jump-1.wav");
    let jump = hound::WavReader::new(&jump[..]).unwrap().into_samples();
    let jump = jump.flat_map(|sample| [to_float(sample.unwrap()); 2]);
    game.send("keydown space");
    let effect = eventually(|| Some(listener.next_without_music()).filter(|rest| peak(rest) > 0.0));
    let (shared, own) = jump
        .zip(effect)
        .fold((0.0, 0.0), |(shared, own), (jump, heard)| (shared + jump * heard, own + jump * jump));
    // Not exactly, because on a slow machine the landing may share the buffer.
    assert!((0.8..1.2).contains(&(shared / own)), "the jump is heard at {} of its level", shared / own);
    assert_eq!(game.terminate().exits(0).stdout, "");
}

#[test]
fn the_title_fades_into_a_level_with_both_heard_at_once() {
    let (home, desktop) = (Home::new(), Desktop::new());
    home.map("levels/floor.tmx", "........ ........ ........ ........ .P.....E ########");
    let (game, title) = Listener::start(&home, &desktop, "", "title");
    let (garden, mut heard) = (loop_of("garden"), Vec::new());
    game.send("key Down Return Return");
    let end = eventually(|| {
        heard.push(title.next_buffer());
        end_in(&garden, heard.last().unwrap())
    });

    let first = heard.len() - end / BUFFER;
    let levels =
        heard[first..].iter().zip(garden.chunks(BUFFER)).zip(first..).map(|((heard, garden), index)| {
            let start = title.position + index * BUFFER;
            let title: Vec<_> =
                (start..start + BUFFER).map(|at| title.music[at % title.music.len()]).collect();
            levels_in(heard, [&title, garden])
        });
    let levels: Vec<_> = levels.collect();
    assert!(levels.iter().any(|both| both.iter().all(|level| (0.1..0.9).contains(level))), "{levels:?}");
    game.terminate().exits(0);
}
