//! A shot as an MP4 file, through ffmpeg.
//!
//! ffmpeg works in a folder of its own beside the output, and is never given a name that the user chose. The video
//! takes its place in one step, once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::cli::Failure;
use crate::cli::output::{Kind, check_output};
use crate::cli::progress::{self, Progress};
use crate::export::shot::Shot;
use crate::platform::{RATE, files};
use crate::sim::geometry::TICKS_PER_SECOND;

const FFMPEG: &str = "ffmpeg";
const HOW_TO_GET_IT: &str = "install it with `sudo apt install ffmpeg` on Debian or Ubuntu, `brew install ffmpeg` on \
    macOS or `winget install ffmpeg` on Windows, or from https://ffmpeg.org/download.html; a .gif needs none";
/// H.264 needs even sides. Players take a video's colours to be BT.709, and ffmpeg would convert by BT.601.
const ENCODING: &str = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv \
    -c:v libx264 -preset veryfast -crf 18 -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 \
    -color_trc bt709 -c:a aac -b:a 192k -movflags +faststart -f mp4";
/// How much of what ffmpeg said is quoted.
const QUOTED_LINES: usize = 4;
const QUOTED_BYTES: u64 = 2000;

/// The folder, and the ffmpeg that is at work in it.
struct WorkFolder {
    folder: PathBuf,
    ffmpeg: Mutex<Option<Child>>,
}

pub fn write(shot: Shot, output: &Path, working: Progress) -> Result<(), Failure> {
    let unwritable = |error| Failure::unwritable(output, error);
    let target = files::real_path(output).unwrap_or_else(|| files::with_real_folder(output));
    let work = Arc::new(WorkFolder::beside(&target).map_err(unwritable)?);
    let to_clear = work.clone();
    progress::if_cut_short(move || to_clear.clear());
    let result = work.encode(shot, output).and_then(|video| {
        drop(working);
        check_output(output, Kind::Video)?;
        put_in_place(&video, &target).map_err(unwritable)
    });
    work.clear();
    result
}

/// Said before any work is done.
pub fn check_for_ffmpeg(output: &Path) -> Result<(), Failure> {
    let name = format!("{FFMPEG}{}", std::env::consts::EXE_SUFFIX);
    // Windows also looks beside the executable.
    let beside = std::env::current_exe().ok().filter(|_| cfg!(windows)).map(|it| it.with_file_name(&name));
    let path = std::env::var_os("PATH").unwrap_or_default();
    match std::env::split_paths(&path).map(|folder| folder.join(&name)).chain(beside).any(|it| it.is_file()) {
        true => Ok(()),
        false => Err(Failure::at(
            output,
            format_args!("a video needs ffmpeg, which is not on the PATH; {HOW_TO_GET_IT}"),
        )),
    }
}

/// A device or a pipe, which a rename would replace.
fn is_special(target: &Path) -> bool {
    target.exists() && !target.is_file()
}

fn put_in_place(video: &Path, target: &Path) -> io::Result<()> {
    if is_special(target) {
        return io::copy(&mut File::open(video)?, &mut File::create(target)?).map(drop);
    }
    File::options().write(true).open(video)?.sync_all()?;
    if let Ok(old) = fs::metadata(target) {
        fs::set_permissions(video, old.permissions())?;
    }
    files::rename(video, target)
}

impl WorkFolder {
    fn beside(target: &Path) -> io::Result<Self> {
        let parent =
            target.parent().filter(|_| !is_special(target)).map_or_else(std::env::temp_dir, Path::to_owned);
        let name = parent.join(".double-axel");
        let folder = files::unused_name(&name, &format!("video-{}", std::process::id()), "part");
        fs::create_dir(&folder).map(|()| Self { folder, ffmpeg: Mutex::new(None) })
    }

    fn ffmpeg(&self) -> MutexGuard<'_, Option<Child>> {
        self.ffmpeg.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn clear(&self) {
        if let Some(ffmpeg) = &mut *self.ffmpeg() {
            let _ = ffmpeg.kill().and_then(|()| ffmpeg.wait());
        }
        let _ = fs::remove_dir_all(&self.folder);
    }

    /// Gives the finished file.
    fn encode(&self, shot: Shot, output: &Path) -> Result<PathBuf, Failure> {
        let (fail, unwritable) =
            (|cause| Failure::at(output, cause), |error| Failure::unwritable(output, error));
        let [sound, log, video] = ["sound.raw", "log.txt", "video.mp4"].map(|name| self.folder.join(name));
        progress::doing(format_args!("mixing the sound of {}", output.display()));
        write_sound(&shot, &sound).map_err(unwritable)?;

        progress::doing(format_args!("drawing {}", output.display()));
        let mut command = command(shot.size(), &sound, &video);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(File::create(&log).map_err(unwritable)?);
        let mut pipe = {
            let mut ffmpeg = self.ffmpeg();
            let started = command
                .spawn()
                .map_err(|error| fail(format!("ffmpeg could not be started: {error}; {HOW_TO_GET_IT}")))?;
            ffmpeg.insert(started).stdin.take().expect("it was asked for")
        };
        let sent = shot
            .frames(progress::reached, move |frame| pipe.write_all(frame))
            .map_err(|it| fail(it.to_string()))?;

        // Not by waiting, which would hold the lock that clearing needs.
        let status = loop {
            let ended = self.ffmpeg().as_mut().and_then(|ffmpeg| ffmpeg.try_wait().transpose());
            match ended {
                Some(status) => break status.map_err(|error| fail(format!("ffmpeg was lost: {error}")))?,
                None => std::thread::sleep(Duration::from_millis(10)),
            }
        };
        let what = match sent {
            _ if !status.success() => format!("ffmpeg failed ({status})"),
            Err(_) => "ffmpeg stopped before the last frame".into(),
            Ok(()) if fs::metadata(&video).is_ok_and(|it| it.len() > 0) => return Ok(video),
            Ok(()) => "ffmpeg wrote no video".into(),
        };
        Err(fail(format!("{what}{}; nothing was written", last_words(&log))))
    }
}

fn write_sound(shot: &Shot, path: &Path) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    shot.sound(|samples, share| {
        progress::reached(share);
        file.write_all(&Vec::from_iter(samples.iter().flat_map(|sample| sample.to_le_bytes())))
    })?;
    file.flush()
}

/// Both paths are from the root, so neither can pass for a flag or an address.
fn command([width, height]: [u64; 2], sound: &Path, video: &Path) -> Command {
    let frames = format!("-f rawvideo -pix_fmt rgba -s {width}x{height} -r {TICKS_PER_SECOND} -i pipe:0");
    let mut command = Command::new(FFMPEG);
    command.args(["-hide_banner", "-nostdin", "-loglevel", "error"]).args(frames.split(' '));
    command.args(["-f", "s16le", "-ar", &RATE.to_string(), "-ac", "2", "-i"]).arg(sound);
    command.args(ENCODING.split_whitespace()).arg(video);
    // Or Ctrl+C would reach it too, and pass for a fault of its own.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command
}

fn last_words(log: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(log).and_then(|file| file.take(QUOTED_BYTES).read_to_end(&mut bytes));
    let said = String::from_utf8_lossy(&bytes);
    let lines =
        Vec::from_iter(said.lines().map(str::trim).filter(|line| !line.is_empty()).take(QUOTED_LINES));
    if lines.is_empty() { String::new() } else { format!(": {}", lines.join(" / ")) }
}
