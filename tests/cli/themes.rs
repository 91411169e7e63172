//! Every theme drawn by the real renderer, with every class of object in it. Both lists are those that
//! Tiled is given, so a new theme or class is drawn here as soon as it exists.

use image::RgbImage;
use serde_json::Value;

use crate::desktop::Desktop;
use crate::support::Home;

/// In pixels. Objects stand so far apart that none lights the next one's place.
const SPACING: u32 = 80;
const SIDE: u32 = 24;
const FLOOR: u32 = 152;
const HEIGHT: u32 = 184;
const PATH: &str = r#"<properties><property name="path" type="object" value="999"/></properties>"#;

fn themes() -> Vec<String> {
    let project: Value = serde_json::from_str(include_str!("../../levels/levels.tiled-project")).unwrap();
    let list = project["propertyTypes"].as_array().unwrap().iter().find(|it| it["name"] == "theme");
    serde_json::from_value(list.unwrap()["values"].clone()).unwrap()
}

/// With the left of each one's place. The chaser is first, since its wall covers all behind it.
fn classes() -> Vec<(&'static str, u32)> {
    let types = include_str!("../../levels/objecttypes.xml").split("<objecttype name=\"").skip(1);
    let mut names: Vec<_> = types.map(|rest| rest.split('"').next().unwrap()).collect();
    names.retain(|name| !["spawn", "camera", "talk"].contains(name));
    names.sort_by_key(|name| *name != "chaser");
    names.into_iter().zip((1..).map(|place| place * SPACING)).collect()
}

/// A floor with the spawn at its right end, and `objects` on it.
fn map(theme: &str, dawn: f32, objects: &[(&str, u32)]) -> String {
    let width = (classes().len() as u32 + 2) * SPACING;
    let mut boxes =
        vec![("solid", [0, FLOOR, width, HEIGHT - FLOOR]), ("spawn", [width - 16, FLOOR - 8, 8, 8])];
    boxes.extend(objects.iter().map(|(class, x)| (*class, [*x, FLOOR - SIDE, SIDE, SIDE])));
    let object = |(id, (class, [x, y, width, height])): (u32, (&str, [u32; 4]))| {
        let path = if class == "platform" { PATH } else { "" };
        let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
        format!(r#"<object id="{id}" type="{class}" {place}>{path}</object>"#)
    };
    format!(
        r#"<map orientation="orthogonal" width="{}" height="{}" tilewidth="8" tileheight="8">
        <properties><property name="theme" value="{theme}"/><property name="dawn" value="{dawn}"/></properties>
        <objectgroup name="things"><object id="999" x="0" y="0"><polyline points="0,0 0,-16"/></object>
        {}</objectgroup></map>"#,
        width / 8,
        HEIGHT / 8,
        (1..).zip(boxes).map(object).collect::<String>()
    )
}

/// The share of a rectangle's pixels in which two pictures differ.
fn difference(one: &RgbImage, other: &RgbImage, [x, y, width, height]: [u32; 4]) -> f32 {
    let pixels = (y..y + height).flat_map(|y| (x..x + width).map(move |x| (x, y)));
    pixels.filter(|at| one[*at] != other[*at]).count() as f32 / (width * height) as f32
}

#[test]
fn each_theme_has_a_sky_and_a_ground_of_its_own_and_each_class_shows() {
    let (home, desktop, themes, classes) = (Home::new(), Desktop::new(), themes(), classes());
    assert!(themes.len() >= 5 && classes.len() >= 20);
    let shot = |theme: &str, dawn: f32, objects: &[(&str, u32)]| {
        home.write("all.tmx", map(theme, dawn, objects));
        desktop.run(&home, "shot all.tmx --whole -o all.png").exits(0);
        image::open(home.path("all.png")).unwrap().into_rgb8()
    };
    // The belfry has pictures for three hours, and this dawn blends the later two.
    let settings: Vec<_> =
        themes.iter().map(|theme| (theme.as_str(), 0.0)).chain([("belfry", 0.95)]).collect();
    let pictures: Vec<_> = settings.iter().map(|(theme, dawn)| shot(theme, *dawn, &classes)).collect();

    let (left, width) = (2 * SPACING, pictures[0].width() - 2 * SPACING);
    let (sky, ground) = ([left, 0, width, FLOOR - 2 * SIDE], [left, FLOOR + 1, width, 12]);
    for (index, ((theme, _), picture)) in settings.iter().zip(&pictures).enumerate() {
        // The palette has no black, which is what the picture starts as.
        assert!(picture.pixels().all(|pixel| pixel.0 != [0; 3]), "{theme} leaves a gap");
        for ((other, _), earlier) in settings.iter().zip(&pictures[..index]) {
            assert!(difference(picture, earlier, sky) > 0.9, "{theme} has the sky of {other}");
            assert!(
                theme == other || difference(picture, earlier, ground) > 0.5,
                "{theme} has the ground of {other}"
            );
        }
    }
    let empty = shot(&themes[0], 0.0, &[]);
    for (class, x) in classes {
        assert!(
            difference(&pictures[0], &empty, [x, FLOOR - SIDE, SIDE, SIDE]) > 0.02,
            "{class} does not show"
        );
    }
}
