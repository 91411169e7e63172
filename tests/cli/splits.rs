use crate::support::Home;

#[test]
fn records_are_listed() {
    let home = Home::new();
    home.run("splits").exits(0).says(&["no records yet"]);
    home.write("saves/records.toml", include_str!("../fixtures/v1/saves/records.toml"));
    assert_eq!(
        home.run("splits").exits(0).stdout,
        "Cave: best 0:06.667, sum of best 0:05.667, attempts 12\n"
    );
}

#[test]
fn a_map_a_chapter_and_the_game_export_a_segment_for_each_stop() {
    let home = Home::new();
    home.map("a.tmx", "P.C.C.E #######").run("splits a.tmx -o a.lss").exits(0).says(&["no personal best"]);
    assert_eq!(std::fs::read_to_string(home.path("a.lss")).unwrap().matches("<Segment>").count(), 3);
    home.write("pack.toml", "[[chapter]]\nlevels = ['a.tmx']\n[[chapter]]\nlevels = ['a.tmx', 'a.tmx']");
    for (flag, count) in [("--chapter 2", 2), ("--game", 3)] {
        assert_eq!(
            home.run(&format!("splits pack.toml {flag}")).exits(0).stdout.matches("<Segment>").count(),
            count
        );
    }
}

#[test]
fn mistakes_are_named() {
    let home = Home::new();
    home.run("splits --chapter 0").exits(2).says(&["no chapter 0"]);
    home.run("splits garden-1 -o nowhere/a.lss").exits(2).says(&["nowhere/a.lss"]);
    home.run("play garden-1 --ghost lost.replay").exits(2).says(&["lost.replay", "no such file"]);
}
