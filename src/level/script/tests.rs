use super::*;
use crate::level::Place;

fn read(text: &str) -> Scenes {
    parse::scenes(Location::Disk(SCENES_FILE.into()), text)
}

#[test]
fn a_scene_is_its_lines_and_directions_in_order() {
    let scenes = read(
        "[gate]\nmeanwhile tock enters 3 -2\nwait 0.5\ntock glad: Look: a door.\nlark:\n\"Ann\": Hi.\n: Dusk.",
    );
    let say = |speaker, words: &str| Step::Say(Line { speaker, words: words.into() });
    let expected = [
        Step::Do { role: Role::Tock, deed: Deed::Enter(Spot { x: 3.0, y: Some(-2.0) }), meanwhile: true },
        Step::Wait(30),
        say(Speaker::Cast(Role::Tock, Mood::Glad), "Look: a door."),
        say(Speaker::Cast(Role::Lark, Mood::Calm), ""),
        say(Speaker::Named("Ann".into()), "Hi."),
        say(Speaker::Narrator, "Dusk."),
    ];
    assert_eq!((scenes.named("gate").unwrap().steps, scenes.mistakes), (expected.into(), Vec::new()));
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let folder = tempfile::tempdir().unwrap();
    let typed = "\u{feff}# Mine\r\n\r\n [ The Gate ] \r\nTock\u{a0}Enters\t3, \u{2212}2\r\nTOCK (glad) :  Oh.\r\n\u{201c}Ann\u{201d}: Hi.";
    std::fs::write(folder.path().join(SCENES_FILE), typed).unwrap();
    let scenes = Scenes::beside(&Location::Disk(folder.path().join("map.tmx")));
    let clean = read("[the-gate]\ntock enters 3 -2\ntock glad: Oh.\n\"Ann\": Hi.");
    assert_eq!((scenes.named("The gate"), scenes.mistakes), (clean.named("the-gate"), Vec::new()));
}

#[test]
fn each_mistake_is_named_with_its_line_and_the_rest_plays() {
    for (line, told) in [
        ("tok: Hi.", "\"tok\" is not a speaker; put a name of your own in quotes; or else write \"tock\""),
        ("clock: Hi.", "is not a speaker"),
        ("tock merry: Hi.", "is not an expression; make it one of calm"),
        ("tock:", "has no words"),
        ("tock Hello there", "put a colon"),
        ("Hello", "neither a line nor a direction"),
        ("meanwhile", "neither a line nor a direction"),
        ("lark moves far", "\"far\" is not a place"),
        ("lark moves NaN", "is not a place"),
        ("lark leaps 1e9", "is not a place"),
        ("lark is saluting", "make it one of standing, spinning"),
        ("lark faces up", "is not a side"),
        ("lark takes lark", "themselves"),
        ("lark takes skates", "skates is not in the scene here"),
        ("frost moves 3", "frost is not in the scene here"),
        ("with thimble tock: Hi.", "neither a keepsake's name in quotes nor a number"),
        ("without \"thimble tock: Hi.", "write it as without"),
        ("wait -1", "from 0 to 60 seconds"),
        ("tock: ก", "no glyph"),
        (&format!("tock: {}", "a".repeat(111)), "more than 110 letters"),
        ("[A]", "never played"),
        ("[b", "square brackets"),
    ] {
        let scenes = read(&format!("[a]\nwait 1\n{line}"));
        let [mistake] = &scenes.mistakes[..] else { panic!("{line}: {:?}", scenes.mistakes) };
        assert!(mistake.place == Place::Line(3) && mistake.to_string().contains(told), "{mistake}");
        assert_eq!(scenes.named("a").unwrap().steps[0], Step::Wait(60));
    }
    assert!(read("tock: Hi.").mistakes[0].cause.contains("no scene"));
    assert_eq!(read(&format!("[a]{}", "\nlark:".repeat(12))).mistakes[0].place, Place::Line(10));
    assert_eq!(read("[gate]").named("gaet").unwrap_err().1, "did you mean \"gate\"?");
}

#[test]
fn a_step_may_depend_on_the_keepsakes_found() {
    let text = "[a]\nWith \u{201c}Ann\u{2019}s  Hat\u{201d} wait 1\nwithout \"ann's hat\" wait 2\nwith 2 wait 3\nwithout 1 wait 4";
    let script = read(text).named("a").unwrap();
    let played = |found: &[&str]| Vec::from_iter(script.steps_with(found));
    assert_eq!(played(&[]), [120, 240].map(Step::Wait));
    assert_eq!(played(&["Ann's hat"]), [Step::Wait(60)]);
    assert_eq!(played(&["Cup", "Ball"]), [120, 180].map(Step::Wait));
    assert_eq!(read(&format!("[a]{}", "\nlark:\nwith 1 lark:".repeat(8))).mistakes, []);
}

#[test]
fn the_game_s_own_scenes_have_no_mistake() {
    for folder in ["levels", "assets/story", "assets/project"] {
        let scenes = Scenes::beside(&Location::Embedded(format!("{folder}/map.tmx")));
        assert!(!scenes.scripts.is_empty() && scenes.mistakes.is_empty(), "{folder}: {:?}", scenes.mistakes);
    }
}
