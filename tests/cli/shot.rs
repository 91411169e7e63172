use std::fs;

use crate::desktop::Desktop;
use crate::support::Home;

#[test]
fn a_frame_is_the_same_file_each_time_and_whole_levels_and_clips_have_their_sizes() {
    let (home, desktop) = (Home::new(), Desktop::new());
    home.write("run.replay", "20,R\n10,R,J\n1\n9,J\n1,B\n9").map("room.tmx", "...... .P...E ######");
    let shot = |arguments: &str, file: &str| {
        desktop.run(&home, &format!("shot {arguments} -o {file}")).exits(0);
        fs::read(home.path(file)).unwrap()
    };
    let size = |png: &[u8]| image::load_from_memory(png).unwrap().into_rgb8().dimensions();
    let [first, again, later] =
        [45, 45, 46].map(|tick| shot(&format!("garden-1 --replay run.replay --tick {tick}"), "frame.png"));
    assert!(first == again && first != later);
    assert_eq!(size(&first), (1280, 720));
    assert_eq!(size(&shot("room.tmx --whole --scale 3", "whole.png")), (144, 72));

    let clip = shot("garden-1 --replay run.replay --scale 1", "clip.gif");
    assert_eq!(gif::Decoder::new(&clip[..]).unwrap().into_iter().count(), 26);
}

#[test]
fn what_cannot_be_shot_is_refused_by_name() {
    let home = Home::new();
    home.run("shot garden-1 -o picture.jpg").exits(2).says(&["picture.jpg", ".png or .gif"]);
    home.run("shot garden-1 -o picture.png").exits(2).says(&["no display"]);
}
