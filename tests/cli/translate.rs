use crate::support::Home;

#[test]
fn a_translation_is_begun_checked_brought_up_to_date_and_packed() {
    let (home, file) = (Home::new(), "caves/translations/ja.toml");
    let read = || home.read(file);
    let advice = || home.run("check caves --strict").exits(1).stdout;
    home.map("caves/a.tmx", "........ P......E ########");
    home.write("caves/pack.toml", "title = 'Caves'\nlevels = ['a.tmx']\nopening = { scene = 'gate' }");
    home.write("caves/scenes.txt", "[gate]\ntock glad: Say \"when\".");
    home.run("translate caves ja").exits(1).prints(&["0 of 2 lines"]);
    assert!(read().contains(r#""Say \"when\"." = ""  # tock glad"#), "{}", read());
    assert!(advice().contains("\"Caves\" has no translation, nor have 1 more"));

    home.write(file, format!("# By Ann\n{}", read().replace("= \"\"", "= \"洞窟\"")));
    home.run("check caves --strict").exits(0);
    home.write("caves/scenes.txt", "[gate]\ntock glad: Now.");
    assert!(advice().contains("has changed or gone") && advice().contains("\"Now.\" has no translation"));
    for _ in 0..2 {
        home.run("translate caves ja").exits(1).prints(&["1 of 2 lines"]);
        assert!(read().starts_with("# By Ann\n") && read().matches("洞窟").count() == 2, "{}", read());
    }

    home.write(file, format!("Caves = '{}'\n'Now.' = '{{jump}}'", "洞".repeat(12)));
    assert!(advice().contains("line 1: \"洞") && advice().contains("braces"), "{}", advice());
    home.run("pack caves -o c.zip").exits(0);
    home.run("check c.zip").exits(0).prints(&["does not fit a line of"]);

    home.write(file, "Caves = 洞").write("caves/translations/jp.toml", "");
    assert!(advice().contains("ja.toml: line 1") && advice().contains("no such language"));
    home.run("translate caves ja").exits(2).says(&["line 1"]);
    assert_eq!(read(), "Caves = 洞");
    home.run("translate caves xx").exits(2).says(&["en, ja, ko, zh"]);
}
