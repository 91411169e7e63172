//! The items that object layers hold.

use super::settings::{Sources, check_names};
use super::things::Thing;
use super::{Builder, Source, TooIntricate, figure, roles};
use crate::level::model::{Geometry, MapLayer, MapObject};
use crate::sim::objects::keepsake;
use crate::sim::{Class, Item, Value};

impl Builder<'_, '_> {
    pub(super) fn add_objects(&mut self) -> Result<(), TooIntricate> {
        let map = self.map;
        for layer in &map.layers {
            let layer_role = roles::of_layer(layer);
            for object in layer.objects() {
                if let Some(class) = roles::of_object(map, object, layer_role) {
                    self.paths.reserve(class, &Sources::of_object(map, layer, object));
                }
            }
        }
        (0..map.layers.len()).try_for_each(|layer| self.add_object_layer(layer))
    }

    fn add_object_layer(&mut self, layer_index: usize) -> Result<(), TooIntricate> {
        let layer = &self.map.layers[layer_index];
        let layer_role = roles::of_layer(layer);
        for (index, object) in layer.objects().iter().enumerate() {
            if self.paths.is_reserved(object) {
                continue;
            }
            let thing = Thing::of_object(self.map, layer_index, index, layer_role);
            if let Some(class) = thing.role {
                self.add_object(layer, object, class, thing.source)?;
            }
            self.things.push(thing);
        }
        Ok(())
    }

    fn add_object(
        &mut self,
        layer: &MapLayer,
        object: &MapObject,
        class: Class,
        source: Source,
    ) -> Result<(), TooIntricate> {
        let (map, place) = (self.map, source.place(self.map));
        let sources = Sources::of_object(map, layer, object);
        // The first are the layer's, which are meant for objects of any class.
        for properties in &sources.inherited[1..] {
            check_names(class, properties, true, &place, self.findings);
        }
        if let Some(own) = sources.own {
            // Tiled's export can copy a tile's properties onto its objects.
            let mut own = own.clone();
            if let Some(tile) = roles::tile_of(map, object) {
                own.retain(|name, _| !tile.properties.contains_key(name));
            }
            check_names(class, &own, false, &place, self.findings);
        }
        let mut settings = sources.settings(class, &place, self.findings);
        if let (Geometry::Text(text), Some(property)) = (&object.shape, class.property("text"))
            && settings.get(property) == property.default_value()
        {
            settings.set(property, Value::Text(text.words.to_string()));
        }
        if class == Class::Keepsake && settings.word(&keepsake::NAME).trim().is_empty() {
            settings.set(&keepsake::NAME, Value::Text(object.name.to_string()));
        }
        let path = self.paths.follow(map, class, &sources, &place, self.findings);
        let figures: Vec<_> = figure::of_object(map, object)
            .into_iter()
            .map(|figure| figure.moved(layer.style.offset))
            .collect();
        for outline in figure::outlines(map, &figures, class) {
            self.push(Item { class, outline, settings: settings.clone(), path: path.clone() }, source)?;
        }
        Ok(())
    }
}
