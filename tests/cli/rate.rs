use crate::support::Home;
use crate::tolerance::PITS;

#[test]
fn rate_needs_both_routes_and_keeps_a_title_as_text() {
    let home = Home::new();
    home.map("pits.tmx", PITS).set_property("pits.tmx", "title", "a|b &lt;i&gt;&#10;*c*");
    home.write("pack.toml", "levels = ['pits.tmx']");
    home.run("rate pits.tmx").exits(1).prints(&["no route"]);
    let table = home.run("rate . --solve").exits(0).stdout;
    assert!(table.lines().nth(2).unwrap().starts_with(r"| a\|b \<i\> \*c\* |"), "{table}");
    let rating = home.run("rate pits.tmx --json").exits(0).json();
    assert_eq!(rating["checkpoint_ticks"], rating["ticks"]);
    assert!(
        rating["narrowest_input"]["ticks"].as_u64().unwrap()
            <= rating["narrowest"]["ticks"].as_u64().unwrap()
    );
    let seconds = ["expert", "novice"].map(|skill| rating["players"][skill]["seconds"].as_f64().unwrap());
    assert!(seconds[0] < seconds[1], "{rating}");
    assert!(table.lines().all(|line| line.replace(r"\|", "").matches('|').count() == 14), "{table}");
    assert!(rating["medals"]["gold"].as_u64().unwrap() * 60 > rating["best_ticks"].as_u64().unwrap());
}

#[test]
fn the_author_medal_follows_the_fastest_route_and_the_others_do_not() {
    let home = Home::new();
    home.map("a.tmx", "P......E ########").write("a.replay", "30\n99,R");
    let rate = || home.run("rate a.tmx --json").exits(0).json();
    let before = rate();
    home.write("a.fastest.replay", "99,R");
    let after = rate();
    assert!(before["medals"]["author"].is_null() && before["medals"]["gold"] == after["medals"]["gold"]);
    let (author, fastest) =
        (after["medals"]["author"].as_f64().unwrap() * 60.0, after["fastest_ticks"].as_f64().unwrap());
    assert!((fastest - 0.01..fastest + 5.0).contains(&author), "{after}");
}
