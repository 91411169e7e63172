use std::fs;

use super::*;
use crate::sim::Stage;
use crate::sim::sketch::sketch;

const ROOM: &str = "P.....E ###.###";
const ROUTE: &str = "10,R\n12,R,J\n60,R\n";

fn parse(text: &str) -> Replay {
    text.parse().unwrap()
}

fn recorded(tuning: &Tuning) -> Replay {
    Recorder::playing(&parse(ROUTE).inputs, &Stage::new(&sketch(ROOM)), tuning).replay("a #1.tmx".into())
}

fn verdict(replay: &Replay, room: &str, tuning: &Tuning) -> Verdict {
    Playback::new(replay, &Stage::new(&sketch(room)), tuning).verdict()
}

#[test]
fn a_recording_reads_back_whole_and_ends_at_the_exit() {
    let tuning = Tuning { jump_height: 3.3333333, coyote_ticks: 2, ..Tuning::default() };
    let replay = recorded(&tuning);
    assert_eq!(parse(&replay.to_string()), replay);
    let verdict = verdict(&replay, ROOM, &tuning);
    assert_eq!(
        (verdict.finished, verdict.ticks as usize, verdict.warning()),
        (true, replay.inputs.len(), None)
    );
}

#[test]
fn a_typed_file_reads_like_a_clean_one() {
    let typed = [
        "\u{feff}10,r\r\n12,r,j\r\n60,r",
        "# start: here\n\n  10 , R ,\n12,J,R # hop: now\n\t60,R,,\n\n",
        "10.0,R\n12.00,R,J\n\"format: 1\";;\ntuning: \"standard\"\n60.0,R",
        "10;R\n12;R;J\n;;\n60;R\n",
        "10 R\r12 RJ\r0,L\r60\tR\r",
        "\"10\",\"R\"\n\"12\",\"R\",\"J\"\n30,R\n30,R",
    ];
    for text in typed {
        assert_eq!(parse(&crate::assets::decode_text(text.as_bytes())), parse(ROUTE), "{text:?}");
    }
    let replay = recorded(&Tuning { gravity: 99.0, ..Tuning::default() });
    let shouted = parse(&replay.to_string().to_uppercase().replace(':', " :  "));
    assert_eq!(Header { level: replay.header.level.clone(), ..shouted.header }, replay.header);
    assert_eq!(shouted.checksums, replay.checksums);
}

#[test]
fn a_wrong_line_is_refused_by_its_number() {
    let wrong = [
        ("R,10", "whole number of ticks"),
        ("-3,R", "whole number of ticks"),
        ("1.5,R", "whole number of ticks"),
        ("1.05,R", "whole number of ticks"),
        ("#DIV/0!,R", "a spreadsheet's error"),
        ("10;#N/A", "a spreadsheet's error"),
        ("10,Jump", "`Jump` is not a button"),
        ("99999999999999999999999", "limit of 10 hours"),
        ("2160000", "limit of 10 hours"),
        ("levle: a.tmx", "`levle` is not a field"),
        ("format: 3", "update the game"),
        ("hash: xyz", "hexadecimal"),
        ("checksums: abc", "pairs"),
        ("tuning: gravity=0", "from 10 to 2000"),
    ];
    for (line, cause) in wrong {
        let error = format!("# fine\r\n5,R\r\n{line}\r\n").parse::<Replay>().unwrap_err();
        assert!(error.line == 3 && error.cause.contains(cause), "{line}: {error}");
    }
}

#[test]
fn a_desync_is_reported_with_its_tick_and_cause() {
    let standard = Tuning::default();
    let replay = recorded(&standard);
    let warning = |replay: &Replay, room, tuning: &Tuning| verdict(replay, room, tuning).warning().unwrap();
    assert_eq!(
        warning(&replay, "P#....E ###.###", &standard),
        "desync at tick 3: the level has changed since the recording"
    );
    assert_eq!(
        warning(&replay, "P.....E ###.##~", &standard),
        "the level has changed since this was recorded"
    );
    assert_eq!(
        warning(&replay, ROOM, &Tuning { jump_height: 4.0, ..standard.clone() }),
        "desync at tick 11: the tuning differs from the recording's (jump_height=4)"
    );
    let edited = replay.to_string().replace("12,R,J", "11,R,J\n1,R");
    assert_eq!(
        warning(&parse(&edited), ROOM, &standard),
        "desync at tick 22: the input was edited after the recording"
    );
    let older = parse(&edited.replace(&format!("physics: {}", Rules::TODAY.number()), "physics: 0"));
    assert!(warning(&older, ROOM, &standard).contains("recorded with physics 0"));
}

#[test]
fn the_gameplay_hash_ignores_signs_and_order() {
    use crate::sim::Class;
    use crate::sim::sketch::block;
    let mut room = sketch(ROOM);
    let hash = room.gameplay_hash();
    room.items.reverse();
    assert_eq!(room.clone().and(block(Class::Sign, [1.0; 4]).with("text", "Hi")).gameplay_hash(), hash);
    let spring =
        |height| room.clone().and(block(Class::Spring, [1.0; 4]).with("height", height)).gameplay_hash();
    assert!(spring(7) != hash && spring(7) != spring(8));
}

#[test]
fn a_level_is_found_from_the_replay_wherever_the_two_are_moved() {
    let home = tempfile::tempdir().unwrap();
    let (old, new) = (home.path().join("old"), home.path().join("new"));
    ["Maps", "runs"].iter().for_each(|folder| fs::create_dir_all(old.join(folder)).unwrap());
    fs::write(old.join("Maps/a #1.tmx"), "the map").unwrap();
    let name = name_level(&Location::Disk(old.join("Maps/a #1.tmx")), &old.join("runs/best.replay"));
    assert_eq!(name, "../Maps/a #1.tmx");
    fs::rename(old, &new).unwrap();
    let replay = Location::Disk(new.join("runs/best.replay"));
    for spelling in [name.clone(), name.to_uppercase().replace('/', "\\")] {
        assert_eq!(find_level(&spelling, &replay).unwrap().read_text().unwrap(), "the map");
    }
    assert_eq!(find_level("b.tmx", &replay), None);
    fs::write(new.join("runs/b c.tmx"), "another").unwrap();
    assert_eq!(find_level("\"b c.tmx\";; # mine", &replay).unwrap().read_text().unwrap(), "another");
}

#[test]
fn mutated_replays_and_tunings_play_or_are_refused() {
    const TICKS_PLAYED: usize = 300;
    const INTERVENED: &str = "start: 1.5, 1, checkpoint=2.5 1, clock=9, flipped=true, on=1, kept=1, held=R, steer=1\n\
                              5,R\nplace: 3.25, -2\n***\n9,J\nretune: skates=true, air_jumps=3\n20,L";
    const WHOLE_RUN: &str = "format: 2\nphysics: 1\ncategory: any\nauthor: Ann\nmade_by: player\nreal_seconds: 1.5\n\
                             level: a\nhash: 1f\npauses: 1\n4,R\nlevel: a\n7,J\nlevel: b\nassists: guide\n9,L";
    let tuning = Tuning { jump_height: 3.5, coyote_ticks: 2, ..Tuning::default() };
    let samples = [
        ("replay", recorded(&tuning).to_string()),
        ("replay", format!("assists: speed\ntuning: standard\n3,L,D\n1,B\n{ROUTE}")),
        ("replay", INTERVENED.into()),
        ("replay", WHOLE_RUN.into()),
        (
            "tuning",
            "preset = \"strict\"\ngravity = 60.5\nrun_speed = 9\nair_jumps = 2\nskates = true\n".into(),
        ),
    ];
    let keys: Vec<_> = crate::sim::tuning::KEYS.iter().map(|key| key.name).collect();
    let stage = Stage::new(&sketch("P.C...E ###.###"));
    crate::fuzz::file_mutations(&samples, &keys, 2000, |kind, bytes| {
        let (text, mut route) = (crate::assets::decode_text(bytes), parse(ROUTE));
        let run = match kind {
            "tuning" => {
                route.header.tuning.add_file(&text).map(|()| route.into()).map_err(|it| it.to_string())
            }
            _ => text.parse::<WholeRun>().map_err(|error| error.cause),
        };
        let Ok(mut run) = run.inspect_err(|cause| assert!(!cause.is_empty())) else { return false };
        run.parts.iter_mut().for_each(|part| part.inputs.truncate(TICKS_PLAYED));
        let again: WholeRun = run.to_string().parse().unwrap();
        assert_eq!(again.parts.len(), run.parts.len());
        for (again, part) in again.parts.iter().zip(&run.parts) {
            assert_eq!(
                (&again.inputs, again.header.tuning_on(&stage)),
                (&part.inputs, part.header.tuning_on(&stage))
            );
            assert!(Playback::as_recorded(part, &stage).verdict().ticks as usize <= part.inputs.len());
        }
        true
    });
}

#[test]
fn the_physics_line_chooses_the_rules_and_the_defaults_wherever_it_stands() {
    let wanted = Tuning { gravity: 99.0, coyote_ticks: 3, buffer_ticks: 3, ..Tuning::under(Rules::V1) };
    for text in
        ["physics: 1\ntuning: gravity=99, strict", "tuning: gravity=99\n5,R\ntuning: strict\nphysics: 1"]
    {
        let header = parse(text).header;
        assert_eq!(
            (header.rules(), &header.tuning.on(&Tuning::under(Rules::V1))),
            (Rules::V1, &wanted),
            "{text}"
        );
    }
    for text in ["5,R", "physics: 0", "physics: 99"] {
        assert_eq!(parse(text).header.rules(), Rules::TODAY, "{text}");
    }
}

#[test]
fn a_recording_names_the_rules_that_it_was_played_under() {
    for rules in Rules::ALL {
        let recorder = Recorder::new(&Stage::under(&sketch(ROOM), rules), &Tuning::under(rules));
        let text = recorder.replay("a.tmx".into()).to_string();
        assert!(
            text.contains(&format!("physics: {}\n", rules.number())) && text.contains("tuning: standard")
        );
    }
}

#[test]
fn a_replay_of_a_built_in_level_plays_the_released_version_after_an_edit() {
    let released = crate::level::released::oldest("garden-1").unwrap();
    let hash = released.blueprint.gameplay_hash();
    let file = builtin_level("garden-1").unwrap();
    let mut edited = crate::level::load(&file).unwrap();
    edited.blueprint = sketch(ROOM);
    let today = Arc::new(Course::new(&file, edited.clone()));

    let old = parse(&format!("physics: 1\nhash: {hash:x}")).course(&today);
    assert_eq!((old.stage.hash, old.stage.rules), (hash, Rules::V1));
    assert_eq!((&old.level.blueprint, &old.level.info), (&released.blueprint, &edited.info));
    assert!(old.level.scenery.layers.is_empty(), "today's tiles would show terrain that it does not have");

    for header in [String::new(), "hash: 1".into(), format!("hash: {:x}", today.stage.hash)] {
        let course = parse(&header).course(&old);
        assert_eq!((course.stage.hash, course.stage.rules), (today.stage.hash, Rules::TODAY), "{header}");
    }
    let copy = parse(&format!("hash: {hash:x}")).course_from(&Location::Disk("garden-1.tmx".into()), edited);
    assert_eq!(copy.stage.hash, today.stage.hash, "a user's map is played as it is");
}

#[test]
fn a_line_that_contradicts_an_earlier_one_is_refused_by_its_number() {
    for (first, second, cause) in [
        ("level: a", "level: a", "a second `level:` line"),
        ("physics: 1", "physics: 2", "an earlier `physics:`"),
        ("format: 0", "format: 1", "an earlier `format:`"),
        ("hash: 1", "HASH: 2", "an earlier `hash:`"),
        ("inputs: 1", "inputs: 2", "an earlier `inputs:`"),
        ("assists: speed", "assists: none", "an earlier `assists:`"),
        ("assists: none", "assists: speed", "an earlier `assists:`"),
        ("start: 1, 1", "start: 1, 1", "one `start:` line"),
        ("", "place: 1e9, 1", "must be a tile"),
        ("", "retune: gravity=0", "from 10 to 2000"),
    ] {
        let error = format!("{first}\n5,R\n{second}").parse::<Replay>().unwrap_err();
        assert!(error.line == 3 && error.cause.contains(cause), "{second}: {error}");
    }
    let header = parse("physics: 1\nassists: speed\nhash: A\nphysics: 1\nassists: guide\nhash: 0a").header;
    assert_eq!((header.assists, header.level_hash), (vec!["speed".into(), "guide".into()], Some(10)));
}

#[test]
fn a_recording_that_was_tampered_with_is_told_even_if_no_checksum_differs() {
    let standard = Tuning::default();
    let (whole, warnings) =
        (recorded(&standard), |replay: Replay| verdict(&replay, ROOM, &standard).warnings);
    let ticks = whole.inputs.len();
    let mut edited = whole.clone();
    edited.inputs[0] = Input::RIGHT | Input::UP;
    assert_eq!(warnings(edited), ["the input was edited after the recording"]);
    for count in [3, ticks + 1] {
        let mut resized = whole.clone();
        resized.checksums.resize(count, 0);
        assert_eq!(
            warnings(resized),
            [format!("its checksums end at tick {count}, and its input at tick {ticks}")]
        );
    }
    let future = Replay { header: Header { physics: Some(99), ..whole.header.clone() }, ..whole };
    assert!(warnings(future)[0].contains("physics 99"));
    assert_eq!(warnings(parse(ROUTE)), [""; 0], "a typed run may go on past the exit");
}

fn course_of(room: &str) -> Arc<Course> {
    let file = builtin_level("garden-1").unwrap();
    let level = Level { blueprint: sketch(room), ..crate::level::load_without_scenery(&file).unwrap() };
    Arc::new(Course::new(&file, level))
}

/// Its recording, written and read again, leads to the same state both alone and when shown.
#[track_caller]
fn assert_reproduced(attempt: &Attempt) -> Replay {
    let replay = parse(&attempt.as_played().to_string());
    let mut playback = Playback::as_recorded(&replay, &attempt.course.stage);
    while playback.advance().is_some() {}
    assert_eq!(playback.state, attempt.state, "{replay}");
    assert_eq!(playback.verdict().warning(), None);
    let shown = Attempt::showing(attempt.course.clone(), replay.clone().into()).after(&replay.inputs);
    assert_eq!((&shown.state, shown.as_played()), (&attempt.state, attempt.as_played()));
    replay
}

#[test]
fn an_attempt_is_reproduced_whatever_was_done_to_it() {
    use crate::sim::{Point, survey};
    let (course, hop) = (
        course_of("P...C.........................E ###############################"),
        parse("5,R\n9,R,J\n3,J").inputs,
    );
    let mut attempt = Attempt::new(course.clone(), Tuning::default());
    attempt.resume_at([4.5, 1.0], Default::default());
    attempt = attempt.after(&hop);
    assert_eq!(assert_reproduced(&attempt).why_no_run().unwrap(), "it starts at (4.5, 1.0)");

    attempt.tuning.air_jumps = 3;
    let feet = Point::from_tiles(9.123, -2.0);
    attempt.place(survey::placed_at(feet, &attempt.state, &course.stage, &attempt.tuning).unwrap());
    attempt = attempt.after(&hop);
    attempt.tuning.run_speed = 4.0;
    attempt = attempt.after(&hop).after(&parse("1,B\n30\n5,R,J").inputs);
    let replay = assert_reproduced(&attempt);
    assert_eq!(replay.interventions.len(), 4);

    let seeker = Seeker::new(Attempt::showing(course.clone(), replay.clone().into()), &replay.inputs);
    for tick in [0, 10, 17, 20, 34, 40] {
        assert_eq!(seeker.at(tick).after(&replay.inputs[tick as usize..]).as_played(), attempt.as_played());
    }
    assert_reproduced(&attempt.moved_to(&course).after(&hop));
    attempt.rewind_to(10);
    assert_eq!(assert_reproduced(&attempt.after(&hop)).interventions.len(), 1);
}

#[test]
fn a_ghost_with_another_tuning_is_remarked_on_whatever_its_assists_say() {
    let warning = |text: &str| parse(text).warning_as_ghost(&course_of(ROOM));
    assert_eq!(
        warning("assists: none\ntuning: invincible=true").unwrap(),
        "it is no standard run (tuning: invincible=true)"
    );
    assert_eq!(
        warning("assists: speed, a; level: b").unwrap(),
        r#"it is no standard run (assists: speed, "a; level: b")"#
    );
    assert_eq!(warning(ROUTE), None);
}
