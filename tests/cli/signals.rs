//! What `check` says of signals.

use crate::check::room;
use crate::support::Home;

/// At `x` tiles, from the floor up.
fn wired(class: &str, x: u32, properties: &str) -> String {
    let property = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap();
        format!("<property name='{name}' value='{value}'/>")
    };
    let properties: String = properties.split_whitespace().map(property).collect();
    let height = if class == "gate" { 320 } else { 32 };
    let place = format!("x='{}' y='{}' width='32' height='{height}'", 16 * x, 160 - height);
    format!("type='{class}' {place}><properties>{properties}</properties>")
}

/// The objects have ids from 4.
fn home_with(objects: &[String]) -> Home {
    let ends = ["type='spawn' x='80' y='160'>", "type='exit' x='540' y='160'>"];
    let home = Home::new();
    home.write("map.tmx", room(&Vec::from_iter(ends.into_iter().chain(objects.iter().map(String::as_str)))));
    home
}

#[test]
fn loose_signals_are_advice() {
    let home = home_with(&[
        wired("switch", 7, "signal=cellar"),
        wired("gate", 9, "signal=celar"),
        wired("gate", 11, "signal=celar"),
        wired("gate", 13, ""),
        wired("switch", 15, ""),
        wired("switch", 17, "signal=unheard"),
        wired("fan", 19, "signal=a until=a"),
        wired("wind", 21, "until=calm"),
        wired("switch", 23, "signal=a needs=b"),
        wired("switch", 25, "signal=b needs=a"),
        wired("rival", 27, "next=99"),
        wired("rival", 29, "next=15"),
    ]);
    let stdout = home.run("check map.tmx").exits(0).stdout;
    let advice = [
        "no rival has that id or name",
        "nothing sends the signal \"celar\", so nothing opens or shuts this gate; did you mean \"cellar\"?",
        "this gate has no signal",
        "this switch has no signal",
        "nothing heeds the signal \"unheard\"",
        "both starts and stops this fan",
        "the until of this wind does nothing",
        "this switch can never be rung",
        "this switch can never be rung",
        "this rival can never be struck",
    ];
    let lines: Vec<&str> = stdout.lines().filter(|line| line.contains("advice: ")).collect();
    assert_eq!(lines.len(), advice.len(), "{stdout}");
    lines.iter().zip(advice).for_each(|(line, part)| assert!(line.contains(part), "{line}"));
    home.run("check map.tmx --strict").exits(1);
}

#[test]
fn a_checkpoint_is_tried_with_what_was_on_when_she_reached_it() {
    // Without the signal, she would start inside the first gate, and be shut in by the second.
    let objects = [("switch", 1), ("gate", 12), ("gate", 20)].map(|(class, x)| wired(class, x, "signal=a"));
    let home = home_with(&[&objects[..], &[wired("checkpoint", 12, "")]].concat());
    home.run("check map.tmx --solve --strict").exits(0);
}
