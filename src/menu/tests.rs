use std::sync::LazyLock;

use super::*;
use crate::analysis::lab;
use crate::store::Folders;

struct Bench {
    store: Store,
    menu: Menu,
    _home: tempfile::TempDir,
}

fn context(store: &Store) -> Context<'_> {
    static LAB: LazyLock<lab::LabState> = LazyLock::new(Default::default);
    static TIMING: LazyLock<Timing> = LazyLock::new(Default::default);
    Context {
        language: Default::default(),
        store,
        lab: &LAB,
        timing: &TIMING,
        slot: 0,
        has_title: true,
        last_played: None,
        device: Device::Keyboard,
        playing: None,
    }
}

impl Bench {
    fn at(screen: Screen) -> Self {
        let (home, mut menu) = (tempfile::tempdir().unwrap(), Menu::default());
        menu.open(Screen::Title);
        menu.open(screen);
        Self { store: Store::open(Folders::under(home.path().into())), menu, _home: home }
    }

    /// The command of the last.
    fn send(&mut self, navs: &[Nav]) -> Option<Command> {
        navs.iter().fold(None, |_, nav| self.menu.handle(*nav, context(&self.store)).1)
    }

    fn page(&self) -> Page {
        self.menu.page(context(&self.store)).unwrap()
    }

    fn rebind_jump(&mut self, key: &str) -> (Option<Command>, String) {
        let command = self.send(&[Nav::Point(4), Nav::Confirm, Nav::Capture(Control::named(key).unwrap())]);
        (command, self.page().rows[4].help.clone())
    }
}

#[test]
fn the_cursor_wraps_and_the_list_scrolls_with_it() {
    let mut bench = Bench::at(Screen::Controls(Device::Gamepad));
    let count = bench.page().rows.len();
    bench.send(&[Nav::Up]);
    assert_eq!(bench.menu.position(), (count - 1, count - VISIBLE_ROWS, 0));
    bench.send(&[Nav::Down]);
    assert_eq!(bench.menu.position(), (0, 0, 0));
}

#[test]
fn a_range_stops_at_its_ends_and_confirm_goes_round() {
    let mut bench = Bench::at(Screen::Group(Group::Sound));
    assert!(bench.send(&[Nav::Right]).is_none());
    assert!(matches!(bench.send(&[Nav::Left]), Some(Command::Set(Knob::MasterVolume, 90))));
    assert!(matches!(bench.send(&[Nav::Confirm]), Some(Command::Set(Knob::MasterVolume, 0))));
    bench.store.settings.change(|settings| settings.set(Knob::MasterVolume, 55));
    assert!(matches!(bench.send(&[Nav::Right]), Some(Command::Set(Knob::MasterVolume, 60))));
}

#[test]
fn conflicts_are_explained() {
    let mut bench = Bench::at(Screen::Controls(Device::Keyboard));
    let (command, remark) = bench.rebind_jump("R");
    assert!(
        matches!(command, Some(Command::Toggle(Action::Jump, _)))
            && remark.contains("was Retry, and is now Jump")
    );
    bench.store.settings.change(|settings| _ = settings.bindings.toggle(Action::Jump, Control::Key("R")));
    for (key, reason) in
        [("Backspace", "all that Retry has"), ("X", "has 4 already"), ("F11", "use of its own")]
    {
        let (command, remark) = bench.rebind_jump(key);
        assert!(command.is_none() && remark.contains(reason), "{remark}");
    }
}

#[test]
fn asking_for_a_control_ends_by_escape_by_the_other_device_or_by_waiting() {
    let mut bench = Bench::at(Screen::Controls(Device::Keyboard));
    assert!(["Escape", "PadSouth"].iter().all(|name| bench.rebind_jump(name).0.is_none()));
    bench.send(&[Nav::Confirm]);
    assert!(bench.menu.is_capturing());
    (0..301).for_each(|_| bench.menu.tick());
    assert!(!bench.menu.is_capturing());
}

#[test]
fn erasing_takes_a_second_deliberate_choice() {
    let mut bench = Bench::at(Screen::Erase);
    bench.store.slots[0].change(|save| save.current = Some("garden-2".into()));
    assert!(bench.send(&[Nav::Confirm, Nav::Confirm]).is_none());
    assert!(matches!(bench.send(&[Nav::Confirm, Nav::Down, Nav::Confirm]), Some(Command::EraseSlot(0))));
}

#[test]
fn so_does_restoring_the_controls() {
    let mut bench = Bench::at(Screen::Controls(Device::Keyboard));
    assert!(bench.send(&[Nav::Up, Nav::Confirm]).is_none() && bench.send(&[Nav::Confirm]).is_none());
    assert!(matches!(bench.send(&[Nav::Confirm, Nav::Down, Nav::Confirm]), Some(Command::ResetControls(_))));
    assert!(matches!(bench.menu.screen(), Some(Screen::Controls(_))));
}

#[test]
fn the_labs_panel_needs_no_scrolling() {
    assert!(Bench::at(Screen::Lab(LabScreen::Panel)).page().rows.len() <= VISIBLE_ROWS);
}

#[test]
fn a_level_opens_when_the_one_before_is_passed() {
    let mut bench = Bench::at(Screen::Chapter(Pack::campaign(), 0));
    assert!(bench.send(&[Nav::Right, Nav::Confirm]).is_none());
    bench.store.slots[0].change(|save| save.level_mut("garden-1").skipped = true);
    assert!(matches!(bench.send(&[Nav::Confirm]), Some(Command::Start(PackLevel { level: 1, .. }))));
}

#[test]
fn from_anywhere_back_leads_to_the_title() {
    let (mut bench, mut random) = (Bench::at(Screen::Options), fastrand::Rng::with_seed(2));
    for _ in 0..200 {
        let navs = [
            Nav::Up,
            Nav::Down,
            Nav::Left,
            Nav::Right,
            Nav::Confirm,
            Nav::Confirm,
            Nav::Point(random.usize(..20)),
        ];
        for _ in 0..20 {
            bench.send(&[navs[random.usize(..navs.len())]]);
            assert!(!bench.page().rows.is_empty());
        }
        bench.send(&[Nav::Back; 5]);
        assert!(matches!(bench.menu.screen(), Some(Screen::Title)));
    }
}
