//! Advice on what a file says that the model does not keep.

use super::element::Element;
use crate::assets::is_absolute;
use crate::level::model::{SOLID_PROPERTIES, is_foreground};
use crate::level::problem::{Place, Problem, quoted};
use crate::sim::Class;

/// Adds the advice on `element` and on all within it.
pub fn advise(element: &Element, advice: &mut Vec<Problem>) {
    let of_layer = |cause: String, fix: &str| {
        Problem::new(element.file, Place::Layer(element.get("name").unwrap_or_default().into()), cause, fix)
    };
    let kind = element.name.as_str();
    let is_layer = matches!(kind, "group" | "layer" | "objectgroup" | "imagelayer");
    if let Some(mode) = element.get("mode").filter(|mode| is_layer && *mode != "normal") {
        let cause = format!("its blend mode {} is ignored, so it is drawn as usual", quoted(mode));
        advice.push(of_layer(cause, "set the mode to Normal, and use its opacity and tint instead"));
    }
    if kind == "group" {
        let is_heeded = |name: &String| {
            SOLID_PROPERTIES.contains(&name.as_str())
                || Class::ALL.iter().any(|it| it.property(name).is_some())
        };
        if let Some(class) = element.get("class").filter(|class| !is_foreground(class)) {
            let cause = format!("a group's class, here {}, is ignored", quoted(class));
            advice.push(of_layer(cause, "give the class to each layer in the group instead"));
        }
        if let Some(name) = element.properties().into_keys().find(is_heeded) {
            let cause = format!("a group's properties, such as {}, are ignored", quoted(&name));
            advice.push(of_layer(cause, "set it on the layers, tiles or objects in the group instead"));
        }
    }
    let reference = match kind {
        "tileset" | "image" => element.get("source"),
        "object" => element.get("template"),
        _ => None,
    };
    if let Some(path) = reference.filter(|path| is_absolute(path)) {
        let cause =
            format!("{} is an absolute path, so it will not be found on another computer", quoted(path));
        if !advice.iter().rev().take(16).any(|told| told.cause == cause) {
            let fix = "put that file in the pack's folder, and name it by a path from this file";
            advice.push(element.problem(cause, fix));
        }
    }
    element.children.iter().for_each(|child| advise(child, advice));
}
