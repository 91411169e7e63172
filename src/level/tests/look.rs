use super::*;

fn widths(level: &Level) -> (Option<Vec<u32>>, Option<u32>) {
    let look = &level.scenery.look;
    let backdrop = look.backdrop.as_ref().map(|all| all.iter().map(|it| it.width()).collect());
    (backdrop, look.rock.as_ref().map(|it| it.width()))
}

#[test]
fn a_map_has_its_own_pictures_or_else_its_chapters_or_its_packs() {
    let folder = Folder::new();
    let plain = folder.load(map("")).unwrap();
    for (name, width, height) in
        [("sky.png", 1280, 720), ("hills.png", 50, 60), ("a.png", 8, 8), ("b.png", 9, 9)]
    {
        folder.image(name, width, height);
    }
    let list = "backdrop = ['sky.png', 'hills.png']\nrock = 'a.png'\n[[chapter]]\nlevels = ['map.tmx']\nrock = 'b.png'";
    let list = folder.write("pack.toml", list);
    let level = folder.load(map("")).unwrap();
    assert_eq!(widths(&level), (Some(vec![320, 50]), Some(9)));
    assert!(["sky.png", "hills.png", "b.png"].iter().all(|name| level.files.contains(&list.join(name))));
    assert_eq!(level.blueprint.gameplay_hash(), plain.blueprint.gameplay_hash());

    let with = |name, value| widths(&folder.load(map(&property(name, value))).unwrap());
    assert_eq!(with("backdrop", "hills.png, a.png"), (Some(vec![50, 8]), Some(9)));
    assert_eq!(with("backdrop", "None"), (Some(Vec::new()), Some(9)));
    assert_eq!(with("rock", "none").1, None);
}

#[test]
fn a_picture_that_cannot_be_shown_is_advice_and_leaves_the_themes() {
    let folder = Folder::new();
    folder.image("huge.png", 300, 8);
    folder.write("torn.png", b"\x89PNG\r\n\x1a\n");
    for (name, value, told) in [
        ("backdrop", "set.png, absent.png", "no such file"),
        ("backdrop", "a,b,c,d,e,f,g", "at most 6"),
        ("rock", "huge.png", "300 x 8"),
        ("rock", "torn.png", "torn.png"),
        ("rock_top", "set.png", "without rock"),
    ] {
        let level = folder.load(map(&property(name, value))).unwrap();
        assert_eq!((widths(&level), &level.warnings, level.advice.len()), ((None, None), &Vec::new(), 1));
        assert_mentions(&level.advice[0], &["map.tmx", told]);
    }
}
