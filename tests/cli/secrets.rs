//! Keepsakes, veils and foregrounds, through the commands and the real renderer.

use crate::desktop::Desktop;
use crate::support::Home;

const KEEPSAKE: &str = "<object id='5' type='keepsake' name='Bell' x='132' y='100' width='12' height='12'>\
    <properties><property name='story' value='It rang.'/></properties></object>";

/// A hill with a cave in its foot, which has the class `cave`, and `more` after its layer of objects.
fn hill(cave: &str, inside: &str, more: &str) -> String {
    format!(
        "<map width='30' height='16' tilewidth='8' tileheight='8'><objectgroup>\
         <object type='solid' x='0' y='112' width='240' height='16'/>\
         <object type='solid' x='96' y='72' width='80' height='16'/>\
         <object type='solid' x='160' y='88' width='16' height='24'/>\
         <object type='{cave}' x='96' y='88' width='64' height='24'>\
         <properties><property name='tell' value='none'/></properties></object>\
         <object type='checkpoint' x='84' y='112'/><object type='spawn' x='20' y='112'/>\
         <object type='exit' x='220' y='112'/>{inside}</objectgroup>{more}</map>"
    )
}

#[test]
fn a_keepsake_is_traced_and_looked_for_but_is_no_note() {
    let home = Home::new();
    home.write("hill.tmx", hill("veil", KEEPSAKE, "")).write("in.replay", "level: hill.tmx\n150,R");
    assert_eq!(home.run("trace in.replay").exits(0).stdout.matches("\"keepsake\"").count(), 1);
    assert_eq!(home.run("verify in.replay --json").json()["notes"], 0);
    home.run("check hill.tmx --solve --strict").exits(0);
    let sealed = format!("{KEEPSAKE}<object type='solid' x='96' y='88' width='8' height='24'/>");
    home.write("hill.tmx", hill("veil", &sealed, ""));
    let report = home.run("check hill.tmx --solve").exits(0).stdout;
    assert!(report.contains("advice:") && report.contains("no route found to this keepsake"), "{report}");
}

#[test]
fn a_veil_shows_nothing_of_its_secret_until_she_is_behind_it_and_a_foreground_covers_her() {
    let (home, desktop) = (Home::new(), Desktop::new());
    let shot = |map: String, at: &str| {
        home.write("a.tmx", map);
        let command = format!("shot a.tmx --whole --at {at} -o a.png");
        desktop.run(&home, &command).exits(0);
        // Without the exit, whose sparks go by its number among the objects.
        image::open(home.path("a.png")).unwrap().crop(0, 0, 200, 128).into_rgb8()
    };
    assert!(shot(hill("veil", KEEPSAKE, ""), "5,14") == shot(hill("solid", "", ""), "5,14"));
    let keepsake_pixel = |map| shot(map, "13,14")[(138, 106)];
    assert_ne!(keepsake_pixel(hill("veil", KEEPSAKE, "")), keepsake_pixel(hill("veil", "", "")));

    let green = image::Rgb([0, 255, 0]);
    image::RgbImage::from_pixel(16, 16, green).save(home.path("leaf.png")).unwrap();
    let is_covered = ["foreground", "scenery"].map(|class| {
        let leaf = format!(
            "<imagelayer class='{class}' offsetx='32' offsety='96'><image source='leaf.png'/></imagelayer>"
        );
        shot(hill("veil", "", &leaf), "5,14")[(40, 106)] == green
    });
    assert_eq!(is_covered, [true, false]);
}
