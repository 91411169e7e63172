//! The game's own art for objects: a file for each, named in [`art_of`].

mod appearance;
mod brittle;
mod chaser;
mod checkpoint;
mod conveyor;
mod crumble;
mod exit;
mod fan;
mod flip;
mod gate;
mod key;
mod local_canvas;
mod memory;
mod note;
mod parts;
mod platform;
mod prepare;
mod rival;
mod saw;
mod sign;
mod spring;
mod switch;
mod toy;
mod wind;

use macroquad::math::{Rect, Vec2};
use rustc_hash::FxHashMap;

use self::appearance::Appearance;
pub use self::memory::ObjectMemory;
pub use self::prepare::stands_for_object;
pub use self::sign::SignReading;
use self::sign::Signpost;
use super::nearby::Nearby;
use super::{Canvas, Moment, pixel_rect, pixels};
use crate::level::Course;
use crate::sim::ObjectId;
use crate::sim::objects::rival::has_arrived;
use crate::sim::objects::{Firmness, Kind, Object};

/// How one object is drawn. Each of the three passes is made over all objects before the next.
trait ObjectArt {
    /// A picture that the map gives it vanishes too.
    fn vanishes(&self) -> Vanishes {
        Vanishes::Never
    }

    fn draw_behind(&self, _object: &Appearance, _canvas: Canvas) {}

    /// On an additive canvas.
    fn draw_light(&self, _object: &Appearance, _canvas: Canvas) {}

    fn draw(&self, object: &Appearance, canvas: Canvas);
}

enum Vanishes {
    Never,
    WhenTaken,
    WhenNotFirm,
    WhenAway,
}

fn art_of(
    object: &Object,
    flips: &Nearby<(Rect, bool)>,
    blades: &mut saw::Blades,
) -> Option<Box<dyn ObjectArt>> {
    Some(match object.kind {
        // Drawn as terrain.
        Kind::Solid | Kind::Oneway | Kind::Ice | Kind::Hazard(_) => return None,
        // It has no bounds on screen, and is drawn in front of her.
        Kind::Chaser(_) => return None,
        Kind::Brittle => Box::new(brittle::Brittle),
        Kind::Checkpoint(_) => Box::new(checkpoint::Checkpoint),
        Kind::Conveyor(conveyor) => Box::new(conveyor),
        Kind::Crumble(crumble) => Box::new(crumble),
        Kind::Exit => Box::new(exit::Exit),
        Kind::Fan(_) => Box::new(fan::Fan),
        Kind::Flip(flip) => Box::new(flip::FlipBlock::new(flip, pixel_rect(object.bounds), flips)),
        Kind::Gate(_) => Box::new(gate::Gate),
        Kind::Key(key) => Box::new(key),
        Kind::Note => Box::new(note::Note),
        Kind::Platform(platform) => Box::new(platform),
        Kind::Rival(_) => Box::new(rival::Rival),
        Kind::Saw => Box::new(saw::Saw::new(pixel_rect(object.bounds), blades)),
        Kind::Spring(spring) => Box::new(spring),
        Kind::Switch(switch) => Box::new(switch),
        Kind::Toy(_) => Box::new(toy::Toy),
        Kind::Wind(wind) => Box::new(wind),
    })
}

pub struct Objects {
    art: FxHashMap<ObjectId, Box<dyn ObjectArt>>,
    /// Those that the map gives no picture, each with its strips.
    drawn: Nearby<(ObjectId, Vec<Rect>)>,
    signs: Nearby<Signpost>,
}

impl Objects {
    pub fn new(course: &Course) -> Self {
        let (level, stage) = (&course.level, &course.stage);
        let (is_ours, flips) = (prepare::left_to_the_game(level), flip::index(stage));
        let mut blades = saw::Blades::default();
        let art: FxHashMap<_, _> = stage
            .objects()
            .filter_map(|(id, object)| Some((id, art_of(object, &flips, &mut blades)?)))
            .collect();
        let drawn = stage.objects().filter_map(|(id, object)| {
            let item = object.item.filter(|item| is_ours[*item] && art.contains_key(&id))?;
            Some((prepare::reach(object), (id, prepare::strips_of(&level.blueprint.items[item]))))
        });
        Self { drawn: drawn.collect(), art, signs: prepare::signposts(level, &is_ours) }
    }

    /// How far an object is from where it was placed, or none while it is gone.
    pub fn offset(&self, id: ObjectId, moment: &Moment) -> Option<Vec2> {
        let (object, scene) = (moment.stage.object(id), &moment.state.scene);
        let is_gone = self.art.get(&id).is_some_and(|art| match art.vanishes() {
            Vanishes::Never => false,
            Vanishes::WhenTaken => scene.is_marked(id) || scene.has_banked(id),
            Vanishes::WhenAway => !has_arrived(object, scene, scene.clock),
            Vanishes::WhenNotFirm => object.kind.firmness(id, scene, scene.clock) == Firmness::None,
        });
        let before = scene.clock.saturating_sub(u32::from(!moment.state.is_finished()));
        let [before, now] = [before, scene.clock].map(|clock| pixels(object.offset(scene, clock)));
        (!is_gone).then(|| before.lerp(now, moment.blend))
    }

    /// All that is behind her. `binding` names the button of an action, for signs.
    pub fn draw(&self, moment: &Moment, canvas: Canvas, binding: impl Fn(&str) -> Option<String>) {
        let in_view: Vec<_> = (self.drawn.within(canvas.view))
            .map(|(id, strips)| {
                (&self.art[id], Appearance::new(*id, self.offset(*id, moment), strips, moment))
            })
            .collect();
        in_view.iter().for_each(|(art, object)| art.draw_behind(object, canvas));
        canvas.additive(|| {
            in_view.iter().for_each(|(art, object)| art.draw_light(object, canvas));
            note::light_trail(moment, canvas);
        });
        self.signs.within(canvas.view).for_each(|sign| sign.draw_post(canvas));
        in_view.iter().for_each(|(art, object)| art.draw(object, canvas));
        self.signs.within(canvas.view).for_each(|sign| sign.draw_panel(moment, canvas, &binding));
        note::draw_trail(moment, canvas);
    }

    /// All that is in front of her.
    pub fn draw_front(&self, moment: &Moment, canvas: Canvas) {
        moment.stage.chasers.iter().for_each(|id| chaser::draw(*id, moment, canvas));
    }
}
