//! Options, assists and controls.

use crate::menu::{Choice, Command, Context, Page, Playing, Question, Row, Screen};
use crate::platform::Device;
use crate::platform::page::WEB_PAGE;
use crate::sim::Class;
use crate::store::{Action, Group, Knob};
use crate::text::{control_icon, text};

/// A browser decides these itself, or cannot do them.
const NOT_IN_A_PAGE: [Knob; 5] =
    [Knob::WindowScale, Knob::Vsync, Knob::FrameCap, Knob::LiveSplit, Knob::LiveSplitRuns];

pub fn options() -> Page {
    let group = |group: Group| Row::opening(group.label(), Screen::Group(group));
    Page::new(
        text!("options-title"),
        [
            group(Group::Display),
            group(Group::Sound),
            group(Group::Comfort).help(text!("options-comfort.help")),
            Row::opening(device_name(Device::Keyboard), Screen::Controls(Device::Keyboard)),
            Row::opening(device_name(Device::Gamepad), Screen::Controls(Device::Gamepad)),
            group(Group::Assists).help(text!("options-assists.help")),
            group(Group::Speedrun).help(text!("options-speedrun.help")),
            Row::opening(text!("move-title"), Screen::MoveSaves).help(text!("move-title.help")),
        ],
    )
}

fn device_name(device: Device) -> String {
    match device {
        Device::Keyboard => text!("options-keyboard"),
        Device::Gamepad => Group::Gamepad.label(),
    }
}

fn knob_rows(group: Group, context: Context) -> impl Iterator<Item = Row> {
    let knobs = Knob::ALL.iter().filter(|knob| WEB_PAGE.is_none() || !NOT_IN_A_PAGE.contains(knob));
    knobs.filter(move |knob| knob.spec().group == group).map(move |knob| {
        Row::new(knob.label(), Choice::Adjust(*knob))
            .cell(knob.show(context.store.settings.get(*knob)), 62.0)
            .help(knob.help())
    })
}

pub fn group(group: Group, context: Context) -> Page {
    let mut page = Page::new(group.label(), knob_rows(group, context));
    if group == Group::Speedrun {
        page.text.push(text!("speedrun-how"));
        let export = Row::doing(text!("speedrun-export"), Command::ExportSplits);
        page.rows.extend(WEB_PAGE.is_none().then(|| export.help(text!("speedrun-export.help"))));
    }
    if group == Group::Assists {
        let playing = context.playing.filter(|playing| !playing.is_replay);
        page.text.push(if playing.is_some_and(|playing| playing.place.is_none()) {
            text!("assists-only-speed")
        } else {
            text!("assists-about")
        });
        let has_exit = |it: &Playing| it.attempt.course.stage.objects_of(Class::Exit).next().is_some();
        page.rows.extend(playing.filter(has_exit).map(|playing| {
            Row::doing(text!("assists-show-way"), Command::ShowWay).help(match playing.has_lantern() {
                true => text!("assists-show-way.help"),
                false => text!("assists-show-way.help-no-lantern"),
            })
        }));
        let can_skip = playing
            .filter(|playing| !playing.attempt.is_practice())
            .and_then(|playing| playing.place)
            .is_some_and(|place| !place.is_encore());
        let help = if context.is_in_run() { text!("menu-ends-run") } else { text!("assists-skip.help") };
        page.rows.extend(can_skip.then(|| Row::doing(text!("assists-skip"), Command::Skip).help(help)));
    }
    page
}

pub fn controls(device: Device, context: Context) -> Page {
    let actions = Action::ALL.iter().map(|action| {
        let bound: Vec<String> =
            context.store.settings.bindings.on(*action, device).map(control_icon).collect();
        Row::new(action.label(), Choice::Rebind(*action))
            .cell(bound.join(" "), 0.0)
            .help(text!("controls-how"))
    });
    let knobs = knob_rows(Group::Gamepad, context).filter(|_| device == Device::Gamepad);
    let reset = Row::opening(text!("controls-reset"), Screen::Confirm(Question::ResetControls(device)));
    Page::new(device_name(device), knobs.chain(actions).chain([reset])).wide()
}
