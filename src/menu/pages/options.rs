//! Options, assists and controls.

use crate::menu::{Choice, Command, Context, Page, Row, Screen, symbols};
use crate::platform::Device;
use crate::store::{Action, Group, Knob};

pub fn options() -> Page {
    let group = |group: Group| Row::opening(format!("{group:?}"), Screen::Group(group));
    Page::new(
        "Options",
        [
            group(Group::Display),
            group(Group::Sound),
            group(Group::Comfort).help("Shake, flashes and contrast."),
            Row::opening("Keyboard", Screen::Controls(Device::Keyboard)),
            Row::opening("Gamepad", Screen::Controls(Device::Gamepad)),
            group(Group::Assists).help("Shape the game to suit you."),
            group(Group::Speedrun).help("Timer, ghost and LiveSplit."),
        ],
    )
}

fn knob_rows(group: Group, context: Context) -> impl Iterator<Item = Row> {
    Knob::ALL.iter().filter(move |knob| knob.spec().group == group).map(move |knob| {
        let spec = knob.spec();
        Row::new(spec.label, Choice::Adjust(*knob))
            .cell(spec.scale.show(context.store.settings.get(*knob)), 62.0)
            .help(spec.help)
    })
}

pub fn group(group: Group, context: Context) -> Page {
    let mut page = Page::new(format!("{group:?}"), knob_rows(group, context));
    if group == Group::Speedrun {
        page.text.push("To time a chapter or the game, choose it below its levels.".into());
        page.rows
            .push(Row::doing("Export splits", Command::ExportSplits).help("A LiveSplit file for each best."));
    }
    if group == Group::Assists {
        let playing = context.playing.filter(|playing| !playing.is_replay);
        page.text.push(if playing.is_some_and(|playing| playing.place.is_none()) {
            "Of these settings, only the speed applies here.".into()
        } else {
            "All of the game is open with these. Their times are kept apart.".into()
        });
        page.rows.extend(playing.filter(|playing| playing.has_exit).map(|_| {
            Row::doing("Show me the way", Command::ShowWay).help("A ghost dances it from the last lantern.")
        }));
        let can_skip = playing
            .filter(|playing| !playing.is_practice)
            .and_then(|playing| playing.place)
            .is_some_and(|place| !place.is_encore());
        page.rows.extend(can_skip.then(|| {
            Row::doing("Skip this level", Command::Skip).help("You can come back to it at any time.")
        }));
    }
    page
}

pub fn controls(device: Device, context: Context) -> Page {
    let actions = Action::ALL.iter().map(|action| {
        let bound: Vec<String> =
            context.store.settings.bindings.on(*action, device).map(symbols::control).collect();
        Row::new(action.label(), Choice::Rebind(*action))
            .cell(bound.join(" "), 0.0)
            .help("Choose, then press a new control to add or an old one to remove.")
    });
    let knobs = knob_rows(Group::Gamepad, context).filter(|_| device == Device::Gamepad);
    let reset = Row::doing("Restore the usual controls", Command::ResetControls(device));
    Page::new(format!("{device:?}"), knobs.chain(actions).chain([reset])).wide()
}
