//! Which pictures a dungeon calls for.

use std::collections::BTreeMap;

use torchlit_assets::roles::{Aspect, Masonry, Role, ViewPlace};
use torchlit_game::{Direction, Game, Look, MapPlan, Place};

use crate::art::Art;

/// Names what `game` can show and `art` has no picture of, each with the first map that needs it.
pub fn missing_art(game: &Game, art: &Art) -> Vec<String> {
    let mut missing = BTreeMap::new();
    for (plan, map) in game.maps().zip(0..) {
        let mut need = |name: String, role: Role| {
            if !art.has(role) {
                missing.entry(name).or_insert(map);
            }
        };
        let wall = Role::Masonry(plan.wall_set, Masonry::Wall(ViewPlace::AHEAD));
        need(format!("wall set {}", plan.wall_set), wall);
        need(
            format!("floor set {}", plan.floor_set),
            Role::Floor(plan.floor_set),
        );
        for place in squares(plan, map) {
            on_square(game, place, &mut need);
        }
        // Any that the map allows may be generated there, or arrive from another.
        let placed = squares(plan, map).filter_map(|place| Some(game.group(place)?.species));
        for species in placed.chain(plan.species.iter().copied()) {
            need(
                format!("creature {}", species.name()),
                Role::Creature(species, Aspect::Front),
            );
        }
    }

    let on_maps = missing
        .into_iter()
        .map(|(name, map)| format!("{name} (map {map})"));
    let kinds = game.objects().map(|id| game.object(id).kind);
    let mut objects: Vec<_> = kinds
        .filter(|kind| !art.has(Role::Object(kind.floor_look())))
        .collect();
    objects.sort();
    objects.dedup();
    on_maps
        .chain(
            objects
                .into_iter()
                .map(|kind| format!("object {}", kind.name())),
        )
        .collect()
}

fn squares(plan: &MapPlan, map: u8) -> impl Iterator<Item = Place> {
    (0..plan.width).flat_map(move |x| (0..plan.height).map(move |y| Place::new(map, x, y)))
}

fn on_square(game: &Game, place: Place, need: &mut impl FnMut(String, Role)) {
    if let Look::Door { door, .. } = game.look(place) {
        need(
            format!("door type {}", door.material),
            Role::Door {
                style: door.material,
                depth: 1,
            },
        );
        if let Some(ornament) = door.ornament {
            need(
                format!("door ornament {ornament}"),
                Role::DoorOrnament(ornament),
            );
        }
    }
    if let Some(ornament) = game.floor_look(place).ornament {
        need(
            format!("floor ornament {ornament}"),
            Role::FloorOrnament(ornament, ViewPlace::AHEAD),
        );
    }
    for ornament in Direction::ALL
        .into_iter()
        .filter_map(|side| game.wall_face(place, side).ornament)
        .map(|ornament| ornament.0)
    {
        need(
            format!("wall ornament {ornament}"),
            Role::WallOrnamentFront(ornament),
        );
    }
}
