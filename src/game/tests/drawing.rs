//! Every screen is drawn in each language, by the real renderer on a private X display.
//!
//! To look at the pictures, set `SAVE_SCREENS` to a folder. It gets one for each language.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::path::Path;
use std::process::{self, Stdio};
use std::{env, fs, thread};

use image::RgbaImage;
use macroquad::math::Vec2;

use super::*;
use crate::game::story::{Occasion, Story};
use crate::game::tools::route_finder::Finding;
use crate::level::{self, Keepsake, Pack};
use crate::menu::{Command, LabScreen};
use crate::platform::{WindowMode, window};
use crate::store::{Knob, PackLevel};
use crate::timing::Category;
use crate::view::{Canvas, Graphics, PICTURE, art, fit, rect_at};

const IN_CHILD: &str = "DRAW_SCREENS";
/// The least at which small print is smaller.
const SCALE: u32 = 2;
/// Any backdrop has more. A frame that is blank, or shut by the wipe, has far fewer.
const LEAST_COLOURS: usize = 16;

/// Each pattern, and whether it fits. They must cover the type, so the compiler names a variant that is new.
macro_rules! which {
    ($value:expr, $($pattern:pat),* $(,)?) => {{
        let fitting = match $value { $($pattern => stringify!($pattern),)* };
        [$((stringify!($pattern), stringify!($pattern) == fitting)),*]
    }};
}

struct Gallery {
    graphics: Graphics,
    /// Those in which each screen is drawn as it stands.
    languages: Vec<Language>,
    /// Each English picture, with its words that do not fit.
    english: Vec<(String, RgbaImage, Vec<String>)>,
    /// Each screen, mode and purpose, and whether a picture has it.
    drawn: BTreeMap<&'static str, bool>,
    /// Those of each screen on which a translation fits worse than the English.
    misfits: Vec<String>,
}

impl Gallery {
    /// No time passes, so a picture differs from the last only by what was opened in between.
    fn draw(&mut self, name: &str, player: &mut Player) {
        // Lets a page drop into place.
        (0..8).for_each(|_| player.game.menu.tick());
        self.tally(&player.game);
        for language in self.languages.clone() {
            language.take_up();
            self.capture(name, player);
        }
        self.languages[0].take_up();
    }

    fn capture(&mut self, name: &str, player: &mut Player) {
        let (language, folder) = (Language::current(), env::var_os("SAVE_SCREENS"));
        // A translation is laid out in full, but with few pixels to fill.
        let size = if folder.is_some() || language == Language::ENGLISH { PICTURE } else { PICTURE / 20.0 };
        let (game, whole) = (RefCell::new(&mut player.game), rect_at(Vec2::ZERO, PICTURE));
        fit::misfits();
        let picture =
            self.graphics.capture(size, SCALE, |it| game.borrow_mut().draw(Canvas { view: whole, ..it }));
        let misfits = fit::misfits();
        let number = self.english.iter().position(|it| it.0 == name).unwrap_or(self.english.len());
        if let Some(folder) = folder.map(|it| Path::new(&it).join(language.tag())) {
            fs::create_dir_all(&folder).unwrap();
            picture.save(folder.join(format!("{number:02}-{name}.png"))).unwrap();
        }
        if language == Language::ENGLISH {
            let colours: HashSet<_> = picture.pixels().step_by(13).collect();
            assert!(colours.len() >= LEAST_COLOURS, "{name} is blank");
            for (other, earlier, _) in &self.english {
                assert!(picture.as_raw() != earlier.as_raw(), "{name} looks the same as {other}");
            }
            self.english.push((name.into(), picture, misfits));
        } else if let Some(allowed) = Some(&self.english[number].2).filter(|it| misfits.len() > it.len()) {
            let own = misfits.iter().filter(|it| !allowed.contains(it));
            self.misfits.extend(own.map(|it| format!("{}: {name}: {it}", language.tag())));
        }
    }

    fn tally(&mut self, game: &Game) {
        let screens = which!(
            game.menu.screen(),
            None,
            Some(Screen::Title),
            Some(Screen::Slots),
            Some(Screen::Erase),
            Some(Screen::Confirm(_)),
            Some(Screen::Chapter(..)),
            Some(Screen::ChapterEnd(_)),
            Some(Screen::Wardrobe),
            Some(Screen::Custom(_)),
            Some(Screen::Lab(LabScreen::Panel)),
            Some(Screen::Lab(LabScreen::Values)),
            Some(Screen::Lab(LabScreen::Saved(_))),
            Some(Screen::Lab(LabScreen::Files(_))),
            Some(Screen::Shelf(_)),
            Some(Screen::Pause),
            Some(Screen::Results(_)),
            Some(Screen::Categories(_)),
            Some(Screen::Fastest),
            Some(Screen::RunResults),
            Some(Screen::RunSplits),
            Some(Screen::Watched(..)),
            Some(Screen::ShareRun),
            Some(Screen::MoveSaves),
            Some(Screen::Options),
            Some(Screen::Group(_)),
            Some(Screen::Controls(_)),
            Some(Screen::Totals(_)),
            Some(Screen::Credits),
            Some(Screen::PackCredits(..)),
            Some(Screen::Notice(_)),
        );
        let modes = which!(
            game.mode,
            Mode::Menus,
            Mode::Story(_),
            Mode::Level(_),
            Mode::Review(..),
            Mode::Credits(_)
        );
        let purposes = game.mode.session().map(|session| {
            which!(
                session.purpose,
                Purpose::Pack(_),
                Purpose::Design(_),
                Purpose::Replay(_),
                Purpose::TakeOver(_),
                Purpose::Lab(_),
                Purpose::Race
            )
        });
        for (name, is_drawn) in screens.into_iter().chain(modes).chain(purposes.into_iter().flatten()) {
            *self.drawn.entry(name).or_default() |= is_drawn;
        }
    }
}

fn front_screens(gallery: &mut Gallery) {
    let player = &mut Player::at_title();
    gallery.draw("title", player.wait(40));
    gallery.draw("credits", player.choose("Credits"));
    gallery.draw("no-custom-levels", player.tap("Escape").choose("Custom levels"));
    fs::write(player.game.store.folders.custom_levels().join("room.tmx"), room("")).unwrap();
    fs::write(player.game.store.folders.custom_levels().join("torn.tmx"), "<map").unwrap();
    gallery.draw("custom-levels", player.tap("Escape").choose("Custom levels"));
    gallery.draw("notice", player.choose("Add more"));
    gallery.draw("options", player.tap("Escape Escape").choose("Options"));
    for label in player.english_labels() {
        gallery.draw(&format!("options-{}", label.to_lowercase()), player.choose(&label));
        player.tap("Escape");
    }
    gallery.draw("rebinding", player.choose("Keyboard").choose("Jump").tap("Ö Enter"));
}

fn campaign(gallery: &mut Gallery) {
    let player = &mut Player::in_new_game();
    player.game.store.settings.change(|settings| settings.set(Knob::Timer, 1));
    gallery.draw("level", player.wait(60));
    gallery.draw("pause", player.tap("Escape"));
    gallery.draw("assists-in-level", player.choose("Assists"));
    player.tap("Escape Escape Delete").follow_route("replay", |state| state.scene.checkpoint.is_some());
    gallery.draw("split", player);
    player.game.store.settings.change(|settings| settings.set(Knob::Timer, 0));
    gallery.draw("restart-held", player.send([Down(control("Delete"))]).wait(25));
    gallery.draw("confirm-restart", player.send([Up(control("Delete"))]).tap("Escape").choose("Restart"));
    player.game.store.settings.change(|settings| settings.set(Knob::Timer, 1));
    gallery.draw("results", player.choose("Restart").finish_level("notes.replay"));
    gallery.draw(
        "fastest",
        player.choose("Play again").restart().finish_level("replay").choose("Fastest route"),
    );
    player.tap("Escape");
    gallery.draw("practice", player.choose("Play again").tap("Escape").choose("Practise").wait(60).tap("F5"));
    gallery.draw("practice-tools", player.tap("F1"));
    gallery.draw("chapter", player.tap("F1 Escape").choose("Leave").wait(40));
    gallery.draw("wardrobe", player.choose("Wardrobe"));
    player
        .tap("Escape")
        .game
        .menu
        .open(Screen::ChapterEnd(PackLevel::all(&Pack::campaign()).next().unwrap()));
    gallery.draw("chapter-end", player.wait(250));
    player.game.show_pack(&PackLevel::all(&Pack::campaign()).next().unwrap());
    gallery.draw("slots", player.tap("Escape"));
    gallery.draw("title-with-a-save", player.tap("Escape"));
    gallery.draw("erase", player.choose("Play").choose("Erase a save"));
    gallery.draw("confirm-erase", player.choose("Save 1"));

    player.game.carry_out(Command::Ending(PackLevel::all(&player.game.campaign).last().unwrap()));
    gallery.draw("totals", player.tap("Escape").wait(40).tap("Escape").wait(40));
    gallery.draw("credits-at-dawn", player.tap("Enter"));
}

fn timed_run(gallery: &mut Gallery) {
    let player = &mut Player::with_rooms();
    player.start_run("Time the whole game", &Category::Any.label()).wait(20).run_rooms(3);
    player.choose("Leave").wait(30).tap("Left");
    gallery.draw("categories", player.list_run("Time the whole game"));
    gallery.draw("count-in", player.choose(&Category::Deathless.label()).wait(55));
    player.wait_until(|player| !player.game.is_counting_in());
    gallery.draw("run-results", player.run_rooms(3));
    gallery.draw("run-splits", player.choose("Splits"));
}

fn keepsakes(gallery: &mut Gallery) {
    let player = &mut Player::in_attic();
    gallery.draw("keepsake", player.wait(170).hold("Right", 30).wait(16));
    gallery.draw("shelf", player.tap("Escape").choose("Keepsakes"));
    gallery.draw("shelf-bare", player.tap("Down"));
}

fn first_scenes(gallery: &mut Gallery) {
    scenes(gallery, 0..2, &[]);
}

fn later_scenes(gallery: &mut Gallery) {
    // Their lines would stay in the language that they are played in.
    gallery.languages.truncate(1);
    let campaign = Pack::campaign();
    let hiding = campaign.levels().filter(|level| !level.card().unwrap().keepsakes.is_empty());
    let keepsakes = Vec::from_iter(hiding.flat_map(|it| Keepsake::all(&level::load(&it.file).unwrap())));
    scenes(gallery, 2..usize::MAX, &keepsakes);
    gallery.draw("talk", Player::before_talk("").hold("Right", 60).wait(100));
}

/// Some of the campaign's that are between levels. `words` holds every line of them to its box.
fn scenes(gallery: &mut Gallery, numbers: Range<usize>, keepsakes: &[Keepsake]) {
    let (player, campaign) = (&mut Player::at_title(), Pack::campaign());
    player.game.menu.close_all();
    let firsts = Vec::from_iter(PackLevel::all(&campaign).filter(|place| place.level == 0));
    let openings = firsts.iter().flat_map(|place| place.chapter().opening.iter().map(move |it| (it, place)));
    let endings = campaign.ending.iter().chain(&campaign.all_notes).map(|scene| (scene, &firsts[0]));
    for (scene, place) in openings.chain(endings).take(numbers.end).skip(numbers.start) {
        let (notes, name) =
            ([true, true, false].repeat(40), scene.script().name.clone().unwrap_or("played".into()));
        let (story, _) = Story::new(
            std::slice::from_ref(scene),
            notes,
            keepsakes.into(),
            place.clone(),
            Occasion::Opening,
        );
        player.game.mode = Mode::Story(story.into());
        gallery.draw(&name, player.wait(330));
    }
}

fn own_story(gallery: &mut Gallery) {
    let player = &mut Player::with_pack(super::own_story::WHOLE_GAME);
    gallery.draw("own-opening", player.choose("first").wait(120));
    player.until_playing().finish_room().until_playing().finish_room().wait(100);
    gallery.draw("own-ending", player);
    gallery.draw("own-credits", player.tap("Escape").wait(40).tap("Enter"));
}

fn lab(gallery: &mut Gallery) {
    let player = &mut Player::at_title();
    gallery.draw("lab", player.choose("The Lab").until_playing().wait(40));
    gallery.draw("lab-verdict", player.hold("Space", 12).wait(40));
    gallery.draw("lab-panel", player.tap("Escape"));
    gallery.draw("lab-values", player.choose("Tune every value").tap("Right"));
    gallery.draw("lab-saved", player.tap("Escape").choose("Save the tuning"));
    gallery.draw("lab-files", player.choose("Go on").choose("Load a tuning"));
    let mut player = Player::at_title();
    player.choose("The Lab").until_playing().tap("Escape Down Left Escape");
    gallery.draw("lab-ramp", player.send([Down(control("Right"))]).wait(100).hold("Space", 30));
    player
        .send([Up(control("Right"))])
        .tap("Escape Down Left Escape")
        .send([Down(control("Right"))])
        .wait(10);
    gallery
        .draw("lab-combination", player.hold("Space", 6).wait(4).hold("Space", 2).wait(27).hold("Space", 14));
}

fn viewer_and_review(gallery: &mut Gallery) {
    let route = Replay::load(&Location::Embedded("levels/garden-1.replay".into())).unwrap().inputs;
    let player = &mut Player::visiting(Some(route[..200].into()));
    gallery.draw("viewer", player.wait(100));
    gallery.draw("review-measuring", player.tap("Tab"));
    gallery.draw("review", player.until_measured());
    let player = &mut Player::viewing("author: Ann\n20,R # run up\n9,R,J\n***\n200,R");
    gallery.draw("viewer-lines", player.wait(40));
    gallery.draw("taken-over", player.tap("R").hold("Left", 9));
}

fn coach(gallery: &mut Gallery) {
    let player = &mut Player::dawdling(&[40]);
    gallery.draw("coach-looking", player.tap("H"));
    gallery.draw("coach", player.until_coached().wait(70));
}

fn shared_run(gallery: &mut Gallery) {
    let player = &mut Player::at_title();
    player.drop_file("link", &super::sharing::link_to("garden-1")).wait_until(|it| it.game.page().is_some());
    gallery.draw("watched", player);
    gallery.draw("race", player.choose("Race it").wait(40).hold("Left", 30));
    player.game.menu.open(Screen::ShareRun);
    gallery.draw("share-run", player);
}

fn designer(gallery: &mut Gallery) {
    let player = &mut Player::in_room("", |_, _| ());
    gallery.draw("designer", player.wait(40));
    for (name, key) in [("hitboxes", "F2"), ("arcs", "F3"), ("readout", "F6"), ("solving", "F4")] {
        gallery.draw(name, player.tap(key));
    }
    gallery.draw(
        "route",
        player.until(|it| matches!(it.designer().route_finder.finding, Some(Finding::Route { .. }))),
    );
    gallery.draw(
        "map-mistake",
        player.save("room.tmx", "<map").until(|it| !it.session().reload.errors.is_empty()),
    );
    gallery.draw("playtest", Player::with_trap().wait(40).tap("F12").wait(40).until_playtested());
    gallery.draw("overview", Player::visiting(None).wait(40).tap("M").wait(40));
    let player = &mut Player::in_room("", |visit, _| visit.tuning.add_setting("skates=true").unwrap());
    gallery.draw("arcs-on-skates", player.wait(200).tap("F3"));
    let words = format!(
        r##"<object x="12" y="2" width="14" height="4"><text pixelsize="2" wrap="1" color="#ffffff">A text object, wrapped at its box</text></object>
            <object type="sign" x="3" y="10"><text>{}</text></object>"##,
        "A long sign turns its own pages. ".repeat(9)
    );
    gallery.draw("text-and-sign", Player::in_room(&words, |_, _| ()).wait(40));
}

/// How far the picture's brightness dips, as a share of what it is before and after, round each kind of wipe.
fn dips(graphics: &Graphics, flashes: bool) -> [f32; 4] {
    let player = &mut Player::in_new_game();
    // So that the opening is told again.
    player.game.store.slots[0].change(|save| save.scenes.clear());
    player.game.store.settings.change(move |settings| settings.set(Knob::Flashes, flashes.into()));
    let brightness = |player: &mut Player| {
        let game = RefCell::new(&mut player.game);
        let picture = graphics.capture(PICTURE, 1, |canvas| game.borrow_mut().draw(canvas));
        picture.pixels().step_by(13).map(|pixel| f32::from(pixel[1])).sum::<f32>()
    };
    let causes: [fn(&mut Player); 4] = [
        |player| _ = player.tap("R"),
        |player| _ = player.tap("Delete"),
        |player| player.game.obey(Command::Begin(player.session().playing().place.unwrap().clone())),
        |player| _ = player.tap("Escape"),
    ];
    causes.map(|cause| {
        let before = brightness(player.wait(40));
        cause(player);
        let during: Vec<f32> = (0..14).map(|frame| brightness(player.wait(3 * frame.min(1)))).collect();
        1.0 - during.iter().copied().fold(f32::MAX, f32::min) / before.min(during[13])
    })
}

fn draw_everything() {
    let mut gallery = Gallery {
        graphics: Graphics::new(),
        languages: Vec::new(),
        english: Vec::new(),
        drawn: BTreeMap::new(),
        misfits: Vec::new(),
    };
    // The first keep words from when they were opened, so they are played in each language. To save time, the
    // others are played once, unless someone is to look at them.
    let mut played = vec![front_screens, campaign, timed_run, first_scenes, lab, coach];
    let mut redrawn = vec![keepsakes, own_story, viewer_and_review, shared_run, designer, later_scenes];
    if env::var_os("SAVE_SCREENS").is_some() {
        played.append(&mut redrawn);
    }
    let passes = Language::all().map(|language| (vec![language], &played));
    for (languages, tours) in passes.chain([(Language::all().collect(), &redrawn)]) {
        languages[0].take_up();
        gallery.languages = languages;
        tours.iter().for_each(|tour| tour(&mut gallery));
    }
    assert!(gallery.misfits.is_empty(), "\n{}", gallery.misfits.join("\n"));
    let [with, without] = [true, false].map(|flashes| dips(&gallery.graphics, flashes));
    assert!(
        with.iter().all(|dip| *dip > 0.3) && without.iter().all(|dip| *dip < 0.05),
        "{with:?} {without:?}"
    );
    let missing = Vec::from_iter(gallery.drawn.into_iter().filter(|it| !it.1).map(|it| it.0));
    assert!(missing.is_empty(), "nothing here draws {missing:?}");
    println!("{} pictures were drawn", gallery.english.len());
}

/// A process can open only one window, on the display that its environment names, so a child does it.
#[test]
fn every_screen_is_drawn_and_no_two_look_alike() {
    if env::var_os(IN_CHILD).is_some() {
        let mode = WindowMode { picture: PICTURE.as_uvec2(), scale: 1, fullscreen: false, vsync: false };
        return window::run(mode, &art::icon(), async |_| draw_everything()).unwrap();
    }
    let mut server = process::Command::new("Xvfb")
        .args("-displayfd 1 -nolisten tcp -noreset -screen 0 640x360x24".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("Xvfb is needed: tests/run installs it");
    let display = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let child = process::Command::new(env::current_exe().unwrap())
        .args(["--nocapture", "--exact", thread::current().name().unwrap()])
        .envs([(IN_CHILD, "1"), ("DISPLAY", &format!(":{display}"))])
        .output();
    // Unlike `Child::kill`, this lets it remove its socket.
    process::Command::new("sh").args(["-c", &format!("kill {}", server.id())]).status().unwrap();
    server.wait().unwrap();
    let process::Output { status, stdout, stderr } = child.unwrap();
    let said = String::from_utf8_lossy(&[stdout, stderr].concat()).into_owned();
    assert!(status.success() && said.contains("pictures were drawn"), "{said}");
}
