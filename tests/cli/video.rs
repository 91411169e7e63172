//! `shot -o FILE.mp4`, mostly with a script in place of ffmpeg.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use crate::desktop::{Desktop, eventually};
use crate::support::{Home, Ran};

const OLD: &[u8] = b"\0\0\0\x20ftypisom and an old video";
/// Keeps what it is given.
const KEEPER: &str = r#"cat > frames
for word; do [ "$last" = -i ] && [ -f "$word" ] && cp "$word" sound; last=$word; done
printf '\0\0\0\40ftypisom new' > "$last""#;
const FRAME_BYTES: usize = 320 * 180 * 4;
const SAMPLES_A_TICK: usize = 2 * 735;

fn room() -> Home {
    let home = Home::new();
    home.map("room.tmx", "...... ...... .P...E ######").write("run.replay", "level: room.tmx\n12\n9,J\n3");
    home
}

fn with_ffmpeg(home: &Home, desktop: &Desktop, script: &str, arguments: &str) -> Command {
    home.write("bin/ffmpeg", format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(home.path("bin/ffmpeg"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = desktop.command(home, arguments);
    command.env("PATH", format!("{}:{}", home.path("bin").display(), std::env::var("PATH").unwrap()));
    command
}

fn leftovers(home: &Home) -> usize {
    let entries = fs::read_dir(home.path("")).unwrap().flatten();
    entries.filter(|entry| entry.file_name().to_string_lossy().ends_with(".part")).count()
}

#[test]
fn ffmpeg_is_given_a_frame_and_its_sound_for_each_tick() {
    let (home, desktop) = (room(), Desktop::new());
    home.write("whole.replay", "format: 2\nlevel: room.tmx\n4\nlevel: room.tmx\n8\n9,J\n3")
        .write("ghost.replay", "level: room.tmx\n9,R");
    let film = |arguments: &str| {
        let arguments = format!("shot {arguments} --scale 1 --output=-a:b.mp4");
        Ran::from(with_ffmpeg(&home, &desktop, KEEPER, &arguments).output().unwrap()).exits(0);
        assert!(fs::read(home.path("-a:b.mp4")).unwrap().ends_with(b"new") && leftovers(&home) == 0);
        ["frames", "sound"].map(|name| fs::read(home.path(name)).unwrap())
    };
    let [frames, sound] = film("whole.replay --inputs --ghost ghost.replay");
    assert_eq!([frames.len() / FRAME_BYTES, sound.len() / 2 / SAMPLES_A_TICK], [25, 25]);
    let [idle_frames, music] = film("room.tmx --ticks 25");
    assert!(frames[..FRAME_BYTES] != idle_frames[..FRAME_BYTES], "the buttons are shown");

    // She jumps on the run's tick 13.
    let is_jump_lit = |frame: &[u8]| frame[(165 * 320 + 45) * 4] > 200;
    assert_eq!(frames.chunks(FRAME_BYTES).position(is_jump_lit), Some(13));
    let onset = sound.iter().zip(&music).position(|(with, without)| with != without).unwrap();
    assert_eq!(onset / 2 / SAMPLES_A_TICK, 13);
    assert!(music.iter().any(|byte| *byte != 0));
}

#[test]
fn a_video_that_fails_or_is_cut_short_leaves_the_old_one_and_nothing_else() {
    let (home, desktop) = (room(), Desktop::new());
    let (half, shot) =
        (r#"for last; do :; done; echo half > "$last""#, "shot run.replay --scale 1 --ticks 2 -o a.mp4");
    let is_untouched = || fs::read(home.path("a.mp4")).unwrap() == OLD && leftovers(&home) == 0;
    home.write("a.mp4", OLD);
    for (script, flags, words) in [
        (format!("{half}; echo 'Unknown encoder' >&2; exit 1"), "", "Unknown encoder"),
        ("cat > /dev/null".into(), "", "wrote no video"),
        (format!("{half}; exec sleep 100"), "--time-limit 1", "time limit"),
    ] {
        let output = with_ffmpeg(&home, &desktop, &script, &format!("{shot} {flags}")).output().unwrap();
        Ran::from(output).exits(2).says(&["a.mp4", words]);
        assert!(is_untouched(), "{words}");
    }
    let mut command = with_ffmpeg(&home, &desktop, &format!("{half}; touch began; exec sleep 100"), shot);
    let child = command.stderr(Stdio::piped()).spawn().unwrap();
    eventually(|| home.path("began").exists().then_some(()));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    Ran::from(child.wait_with_output().unwrap()).exits(2).says(&["interrupted"]);
    assert!(is_untouched());
}

#[test]
fn what_cannot_be_filmed_is_refused_before_any_work() {
    let home = room();
    let without = home.command("shot run.replay -o a.mp4").env("PATH", home.path("")).output().unwrap();
    Ran::from(without).exits(2).says(&["a.mp4", "needs ffmpeg", "apt install ffmpeg", "ffmpeg.org"]);
    home.write("notes.mp4", "my notes").run("shot run.replay -o notes.mp4").exits(2).says(&["not an MP4"]);
    home.write("other.replay", "format: 2\nlevel: garden-1\n1\nlevel: garden-2\n1");
    home.run("shot run.replay --ghost other.replay -o a.mp4").exits(2).says(&["none of its levels"]);
    assert_eq!(leftovers(&home), 0);
}

#[test]
fn a_real_ffmpeg_takes_what_it_is_given() {
    if Command::new("ffprobe").arg("-version").output().is_err() {
        return;
    }
    let (home, desktop) = (room(), Desktop::new());
    desktop.run(&home, "shot run.replay --whole -o a.mp4").exits(0);
    let mut probe = Command::new("ffprobe");
    probe.args("-v error -of csv -show_entries stream=codec_name,r_frame_rate,nb_frames".split(' '));
    let streams = Ran::of(probe.arg(home.path("a.mp4"))).exits(0).stdout;
    assert!(streams.contains("h264,60/1,25") && streams.contains("aac"), "{streams}");
}
