use super::super::document::Format;
use super::*;
use crate::platform::{Control, Device};

fn names(settings: &Settings, action: Action) -> String {
    settings.bindings.of(action).map(|control| control.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn version_1_settings_open_whole() {
    let (settings, complaints) = Settings::read(&fixture("v1/settings.toml")).unwrap();
    assert_eq!(complaints, []);
    let values =
        [Knob::Fullscreen, Knob::FrameCap, Knob::MusicVolume, Knob::Shake, Knob::DeadZone, Knob::Speed]
            .map(|knob| settings.get(knob));
    assert_eq!(values, [1, 144, 40, 1, 20, 80]);
    assert_eq!(
        [Action::Jump, Action::Restart].map(|action| names(&settings, action)),
        ["LeftShift 7 PadR1", ""]
    );
    assert_eq!(
        (
            settings.tuning(&crate::sim::Tuning::default()).coyote_ticks,
            settings.tuning(&crate::sim::Tuning::default()).air_jumps,
            settings.assists().count()
        ),
        (12, 3, 4)
    );
    assert_eq!(Settings::read(&settings.write()).unwrap().0.write(), settings.write());
    assert!(settings.write().parse::<toml::Table>().is_ok());
}

#[test]
fn a_wrong_line_costs_only_itself_and_is_kept_aside_before_a_rewrite() {
    let text = "\u{feff}music_volume = loud\r\nShake = Reduced\r\nspeed = 20\r\noops\r\nvsinc = false\r\nmaster_volume = 55\r\njump = [\r\n \"x\",\r\n \"Banana\",\r\n]\r\n";
    let home = Home::with("settings.toml", text);
    let mut store = home.open();
    let notices = next_notices(&mut store);
    for part in [
        "line 1: `music_volume` cannot be",
        "line 3: `speed`",
        "50 to 100",
        "line 4",
        "nearest is `vsync`",
        "line 7: \"Banana\"",
    ] {
        assert!(notices.contains(part), "{part} in {notices}");
    }
    assert_eq!(
        [Knob::MusicVolume, Knob::Shake, Knob::MasterVolume].map(|knob| store.settings.get(knob)),
        [100, 1, 55]
    );
    assert_eq!(names(&store.settings, Action::Jump), "X PadSouth");

    store.settings.change(|settings| settings.set(Knob::Timer, 1));
    drop(store);
    assert_eq!(fs::read_to_string(home.path("settings.damaged-1")).unwrap(), text);
    assert_eq!((home.open().notices().len(), home.open().settings.get(Knob::MasterVolume)), (0, 55));
}

#[test]
fn a_file_cannot_leave_an_action_without_a_key() {
    let (settings, complaints) = Settings::read("left = ['Space', 'Z', 'C', 'Escape']\njump = []").unwrap();
    assert_eq!(complaints.len(), 2);
    assert_eq!(settings.bindings.action(Control::Key("Space")), Some(Action::Jump));
    assert_eq!(settings.bindings.action(Control::Key("Escape")), Some(Action::Pause));
}

#[test]
fn every_action_has_a_default_that_is_not_a_letter() {
    let bindings = Bindings::default();
    for action in Action::ALL {
        assert!(bindings.on(*action, Device::Keyboard).any(|key| key.to_string().len() > 1), "{action:?}");
        assert!(bindings.of(*action).all(|control| bindings.action(control) == Some(*action)), "{action:?}");
    }
}

#[test]
fn no_series_of_rebindings_locks_the_player_out() {
    let controls = [
        "Space",
        "Z",
        "C",
        "Left",
        "A",
        "Escape",
        "Backspace",
        "R",
        "PadSouth",
        "PadEast",
        "PadStart",
        "PadNorth",
    ];
    let (mut settings, mut random) = (Settings::default(), fastrand::Rng::with_seed(1));
    for _ in 0..500 {
        let action = Action::ALL[random.usize(..Action::ALL.len())];
        let _ = settings
            .bindings
            .toggle(action, Control::named(controls[random.usize(..controls.len())]).unwrap());
        for action in [Action::Left, Action::Jump, Action::Retry, Action::Pause] {
            assert!(
                [Device::Keyboard, Device::Gamepad].iter().all(|device| settings
                    .bindings
                    .on(action, *device)
                    .count()
                    > 0)
            );
        }
        assert_eq!(Settings::read(&settings.write()).unwrap().1, []);
    }
}

#[test]
fn a_reserved_key_keeps_its_place_in_a_list() {
    assert_eq!(
        names(&Settings::read("pause = ['P', 'Escape']").unwrap().0, Action::Pause),
        "P Escape PadStart"
    );
}

#[test]
fn lines_may_end_in_a_bare_carriage_return() {
    let text = fixture("v1/settings.toml");
    assert_eq!(Settings::read(&text.replace('\n', "\r")), Settings::read(&text));
}

#[test]
fn every_line_that_a_release_wrote_is_written_the_same() {
    for release in RELEASES {
        let released = fixture(&format!("{release}/home/settings.toml"));
        let (settings, complaints) = Settings::read(&released).unwrap();
        let written = settings.write();
        // A comment lists the values that a key takes, which may grow.
        let setting = |line: &str| line.split("  #").next().unwrap().to_owned();
        let lost =
            released.lines().map(setting).filter(|line| written.lines().all(|it| setting(it) != *line));
        assert_eq!((Vec::from_iter(lost), complaints), (vec![], vec![]), "{release}");
    }
}

#[test]
fn the_players_name_is_kept_unless_a_replay_could_not_hold_it() {
    for (line, name) in
        [("author = Zoë O'Neil", Some("Zoë O'Neil")), ("author = ''", None), ("author = 'No #1'", None)]
    {
        let (settings, complaints) = Settings::read(line).unwrap();
        assert_eq!((settings.author.as_deref(), complaints.len()), (name, line.contains('#').into()));
        assert_eq!(Settings::read(&settings.write()).unwrap().0.author, settings.author);
    }
}

#[test]
fn the_server_is_read_from_the_settings_and_older_files_leave_it_off() {
    let older = Settings::read(&fixture("v1/settings.toml")).unwrap().0;
    assert_eq!(
        [Knob::Timer, Knob::Ghost, Knob::LiveSplit].map(|knob| older.is_on(knob)),
        [true, false, false]
    );
    let settings = Settings::read("livesplit_host = 10.0.0.7\nlivesplit_port = '99'").unwrap().0;
    assert_eq!(
        Settings::read(&settings.write()).unwrap().0.server,
        Server { host: "10.0.0.7".into(), port: 99 }
    );
    let (settings, complaints) = Settings::read("livesplit_host = 'a:1'\nlivesplit_port = 70000").unwrap();
    assert_eq!((settings.server, complaints.len()), (Server::default(), 2));
}
