use super::*;
use crate::analysis::slices::block_on;
use crate::analysis::tolerance::{analyse, compare_presets};
use crate::assets::Location;
use crate::replay::{Replay, builtin_level};
use crate::sim::sketch::block;
use crate::sim::{Class, Input};

const MARKUP: &str = r#"</title></style><script>alert("&amp;")</script><img src=x onerror='a'><!--"#;

fn garden() -> (Blueprint, Vec<Input>) {
    let route = Replay::load(&Location::Embedded("levels/garden-1.replay".into())).unwrap();
    (crate::level::load_gameplay(&builtin_level("garden-1").unwrap()).unwrap(), route.inputs)
}

/// `words` stand wherever a user's can.
fn page(blueprint: &Blueprint, inputs: &[Input], words: &str) -> String {
    let (stage, tuning) = (&Stage::new(blueprint), &Tuning::default());
    let study = &block_on(Study::new(analyse(inputs, stage, tuning), inputs, stage, tuning));
    let presets = &compare_presets(inputs, stage, tuning, &study.report.difficulty, &|_| {});
    let info = &Info { title: words.into(), idea: Some(words.into()), ..Info::default() };
    Page { info, replay_name: words, blueprint, stage, tuning, study, presets }.html()
}

fn after<'a>(html: &'a str, start: &'a str, end: char) -> impl Iterator<Item = &'a str> {
    html.split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
}

#[test]
fn users_words_change_nothing_but_text() {
    let (blueprint, _) = garden();
    let escaped = escape_markup(MARKUP);
    assert!(!escaped.contains(['<', '>', '"', '\'']));
    assert_eq!(quick_xml::escape::unescape(&escaped).unwrap(), MARKUP);
    let plain = page(&blueprint, &[], "WORDS");
    assert_eq!(plain.matches("WORDS").count(), 4);
    assert_eq!(page(&blueprint, &[], MARKUP), plain.replace("WORDS", &escaped));
}

#[test]
fn every_class_is_drawn_and_every_reference_stays_inside_the_page() {
    let (mut blueprint, inputs) = garden();
    let others = Class::ALL.iter().filter(|class| !matches!(class, Class::Spawn | Class::Chaser));
    blueprint.items.extend(others.map(|class| block(*class, [1.0, 0.0, 1.0, 1.0])));
    let html = page(&blueprint, &inputs, "Garden");
    for name in Class::ALL.iter().map(|class| class.name()) {
        assert!(
            html.contains(&format!("id=\"a-{name}\"")) || html.contains(&format!("\n.{name} {{")),
            "{name}"
        );
    }
    let targets: Vec<&str> = after(&html, "href=\"", '"').chain(after(&html, "url(", ')')).collect();
    assert!(targets.len() > 50);
    for target in targets {
        assert!(html.contains(&format!(" id=\"{}\"", target.strip_prefix('#').unwrap())), "{target}");
    }
    for outside in ["://", "src=", "@import", "<link", "fetch(", "innerHTML"] {
        assert!(!html.contains(outside), "{outside}");
    }
}

#[test]
fn each_input_is_on_the_map_and_the_timeline_and_a_death_breaks_the_path() {
    let holds = [(20, Input::RIGHT), (5, Input::RETRY), (60, Input::NONE), (9, Input::JUMP)];
    let inputs: Vec<Input> = holds.into_iter().flat_map(|(ticks, input)| vec![input; ticks]).collect();
    let html = page(&garden().0, &inputs, "Garden");
    assert_eq!(["<a id=\"m", "<a id=\"t", "class=\"death\""].map(|it| html.matches(it).count()), [5, 5, 1]);
    assert_eq!(after(&html, "id=\"trail\" d=\"", '"').next().unwrap().matches('M').count(), 2);
    assert!(html.contains("Does not finish") && html.contains("Jump press at tick 86"));
}
