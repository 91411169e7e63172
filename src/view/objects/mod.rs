//! The game's own art for objects: a file for each, named in [`art_of`].

mod appearance;
mod brittle;
mod bumper;
mod cannon;
mod chaser;
mod checkpoint;
mod conveyor;
mod crumble;
mod exit;
mod fan;
mod flip;
mod gate;
pub mod keepsake;
mod key;
mod local_canvas;
mod memory;
mod note;
mod parts;
mod platform;
mod rail;
mod rival;
mod saw;
mod sign;
mod spring;
mod stand_ins;
mod strips;
mod switch;
mod toy;
mod wind;

use macroquad::math::{Rect, Vec2};
use rustc_hash::FxHashMap;

use self::appearance::Appearance;
pub use self::memory::ObjectMemory;
pub use self::note::draw_trail;
use self::parts::disc::Discs;
use self::parts::wheel::{self, Wheel};
pub use self::sign::SignReading;
use self::sign::Signpost;
pub use self::stand_ins::stands_for_object;
use super::nearby::Nearby;
use super::veils::Veiling;
use super::{Canvas, Moment, grown, pixel_rect, pixels, rect_at};
use crate::level::{Course, Theme};
use crate::sim::objects::rival::has_arrived;
use crate::sim::objects::{Firmness, Kind, Object};
use crate::sim::{Class, Item, ObjectId, Stage};

/// How far an object's picture and light may reach beyond its bounds.
const ART_MARGIN: f32 = 48.0;

/// How one object is drawn. Each pass is made over all objects before the next.
trait ObjectArt {
    /// A picture that the map gives it vanishes too.
    fn vanishes(&self) -> Vanishes {
        Vanishes::Never
    }

    /// All that its picture can ever cover.
    fn reach(&self, object: &Object, _stage: &Stage) -> Rect {
        usual_reach(object)
    }

    /// Between the back walls and the ground.
    fn draw_beyond_ground(&self, _object: &Appearance, _canvas: Canvas) {}

    fn draw_behind(&self, _object: &Appearance, _canvas: Canvas) {}

    /// Inside [`Canvas::lights`].
    fn draw_light(&self, _object: &Appearance, _canvas: Canvas) {}

    fn draw(&self, object: &Appearance, canvas: Canvas);
}

fn usual_reach(object: &Object) -> Rect {
    let (bounds, travel) = (pixel_rect(object.bounds), pixel_rect(object.travel()));
    grown(rect_at(bounds.point() + travel.point(), bounds.size() + travel.size()), ART_MARGIN)
}

enum Vanishes {
    Never,
    WhenTaken,
    WhenNotFirm,
    WhenAway,
}

/// What the drawings of several objects need worked out once.
struct Shared<'a> {
    items: &'a [Item],
    is_ours: &'a [bool],
    theme: Theme,
    rails: rail::Tips,
    flips: Nearby<(Rect, bool)>,
    wheels: FxHashMap<ObjectId, Wheel>,
    discs: Discs,
}

fn art_of(id: ObjectId, object: &Object, shared: &mut Shared) -> Option<Box<dyn ObjectArt>> {
    let Shared { items, is_ours, theme, rails, flips, wheels, discs } = shared;
    let index = object.item?;
    let (item, bounds) = (&items[index], pixel_rect(object.bounds));
    Some(match object.kind {
        // Drawn as terrain.
        Kind::Solid | Kind::Oneway | Kind::Ice | Kind::Hazard(_) => return None,
        // It has no bounds on screen, and is drawn in front of her.
        Kind::Chaser(_) => return None,
        Kind::Brittle => Box::new(brittle::Brittle),
        Kind::Bumper(_) => Box::new(bumper::Drum::new(bounds, discs)),
        Kind::Cannon(cannon) => Box::new(cannon::Popgun { cannon, shows_gun: is_ours[index] }),
        Kind::Checkpoint(_) => Box::new(checkpoint::Checkpoint),
        Kind::Conveyor(conveyor) => Box::new(conveyor),
        Kind::Crumble(crumble) => Box::new(crumble::Stones::new(crumble, item)),
        Kind::Exit => Box::new(exit::Exit),
        Kind::Fan(_) => Box::new(fan::Fan),
        Kind::Flip(flip) => Box::new(flip::FlipBlock::new(flip, bounds, flips)),
        Kind::Gate(_) => Box::new(gate::Gate),
        Kind::Keepsake => Box::new(keepsake::Keepsake::new(item)),
        Kind::Key(key) => Box::new(key),
        Kind::Note => Box::new(note::Note),
        Kind::Rival(rival) => Box::new(rival),
        Kind::Platform(platform) => {
            Box::new(platform::Deck::new(platform, object, wheels.get(&id).copied(), item))
        }
        Kind::Rail(_) => Box::new(rail::Rail::new(item, rails, *theme)),
        Kind::Saw => Box::new(saw::Saw::new(bounds, discs)),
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
        let is_ours = stand_ins::left_to_the_game(level);
        let items = &level.blueprint.items;
        let mut shared = Shared {
            items,
            is_ours: &is_ours,
            theme: level.info.theme.unwrap_or_default(),
            rails: rail::Tips::new(items),
            flips: flip::index(stage),
            wheels: wheel::all_in(stage),
            discs: Discs::default(),
        };
        let art: FxHashMap<_, _> =
            stage.objects().filter_map(|(id, object)| Some((id, art_of(id, object, &mut shared)?))).collect();
        let drawn = stage.objects().filter_map(|(id, object)| {
            // A map may draw a gun, but not its corks.
            let item = object.item.filter(|item| is_ours[*item] || object.class == Class::Cannon)?;
            Some((art.get(&id)?.reach(object, stage), (id, strips::strips_of(&items[item]))))
        });
        Self { drawn: drawn.collect(), art, signs: Signpost::all(level, &is_ours) }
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

    fn in_view<'a>(&'a self, moment: &'a Moment, view: Rect) -> Vec<(&'a dyn ObjectArt, Appearance<'a>)> {
        let appearance = |id: ObjectId, strips| Appearance::new(id, self.offset(id, moment), strips, moment);
        self.drawn.within(view).map(|(id, strips)| (&*self.art[id], appearance(*id, strips))).collect()
    }

    pub fn draw_beyond_ground(&self, moment: &Moment, canvas: Canvas) {
        self.in_view(moment, canvas.view)
            .iter()
            .for_each(|(art, object)| art.draw_beyond_ground(object, canvas));
    }

    /// Those that a veil is to be drawn over.
    pub fn draw_veiled(&self, moment: &Moment, canvas: Canvas, veils: &Veiling) {
        let mut veiled = self.in_view(moment, canvas.view);
        veiled.retain(|(_, object)| veils.covers(object.rect));
        veiled.iter().for_each(|(art, object)| art.draw_behind(object, canvas));
        self.signs
            .within(canvas.view)
            .filter(|it| veils.covers(it.post()))
            .for_each(|it| it.draw_post(canvas));
        veiled.iter().for_each(|(art, object)| art.draw(object, canvas));
    }

    /// The rest, and the light of all, which falls on a veil as it does on real terrain.
    pub fn draw(&self, moment: &Moment, canvas: Canvas, veils: &Veiling) {
        let in_view = self.in_view(moment, canvas.view);
        let bare = || in_view.iter().filter(|(_, object)| !veils.covers(object.rect));
        bare().for_each(|(art, object)| art.draw_behind(object, canvas));
        canvas.lights(|| {
            for (art, object) in &in_view {
                art.draw_light(object, canvas.faded(veils.clearness(object.rect.center())));
            }
            note::light_trail(moment, canvas);
        });
        self.signs
            .within(canvas.view)
            .filter(|it| !veils.covers(it.post()))
            .for_each(|it| it.draw_post(canvas));
        bare().for_each(|(art, object)| art.draw(object, canvas));
    }

    /// `binding` names the button of an action.
    pub fn draw_sign_panels(
        &self,
        moment: &Moment,
        canvas: Canvas,
        veils: &Veiling,
        binding: impl Fn(&str) -> Option<String>,
    ) {
        for sign in self.signs.within(canvas.view) {
            sign.draw_panel(moment, canvas.faded(veils.clearness(sign.post().center())), &binding);
        }
    }

    /// All that is in front of her.
    pub fn draw_front(&self, moment: &Moment, canvas: Canvas) {
        moment.stage.chasers.iter().for_each(|id| chaser::draw(*id, moment, canvas));
    }
}
