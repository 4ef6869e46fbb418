//! Reads the game, and says what lies where in the party's view.

use std::rc::Rc;

use torchlit_assets::roles::{Blaze, ViewPlace};
use torchlit_formats::dungeon::{Glyph, Text};
use torchlit_game::{
    Cell, Content, Direction, DoorLook, DoorState, ExplosionKind, Game, GroupView, Look, Missile,
    Payload, Place, TextId, WallOrnament,
};

use super::{
    Burst, Corner, Creature, Door, Explosion, Flying, Group, Heading, Object, Projectile, Scene,
    Shape, Square, Wall, spell_looks,
};

/// What is carried from one look at the game to the next.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The last inscription that was seen from the front.
    ///
    /// ORIGINAL BUG: every inscription is drawn from this one, so one that is seen from the side
    /// has as many lines as whichever came before it.
    remembered: Option<TextId>,
    /// A text, and its letters for [`Scene::inscription`].
    spelled: (Option<Text>, Rc<[Vec<u8>]>),
}

impl Survey {
    pub fn update(&mut self, game: &Game, scene: &mut Scene) {
        let (party, map) = (game.party(), game.map());
        scene.faces_across = !party.facing.is_north_south();
        scene.odd = ((party.place.x + party.place.y) % 2 != 0) != scene.faces_across;
        (scene.wall_set, scene.floor_set) = (map.wall_set, map.floor_set);
        scene.sees_through_walls = party.charms.see_through_walls > 0;
        scene.dwellers.clone_from(&map.species);

        for (seen, square) in ViewPlace::ALL.into_iter().zip(&mut scene.squares) {
            let place = party
                .place
                .ahead(party.facing, seen.depth.into())
                .ahead(party.facing + 1, seen.lane.into());
            square.clear();
            if seen.depth < 4 {
                self.read_structure(game, place, seen, square);
            }
            // ORIGINAL BUG: an alcove in a false wall looks empty from the side.
            let off_axis = (1..4).contains(&seen.depth) && !seen.is_central();
            let looks_empty = off_axis
                && matches!(square.shape, Shape::Wall(_))
                && matches!(game.square(place), torchlit_game::Square::FalseWall { .. });
            if !looks_empty {
                read_contents(game, place, square);
            }
            if seen == ViewPlace::AHEAD {
                scene.inscription = self.spell(game);
            }
        }
    }

    fn spell(&mut self, game: &Game) -> Rc<[Vec<u8>]> {
        let text = self.text(game);
        if self.spelled.0.as_ref() != text {
            let letters = text.map(Text::inscription).unwrap_or_default();
            self.spelled = (text.cloned(), letters.into());
        }
        Rc::clone(&self.spelled.1)
    }

    fn read_structure(&mut self, game: &Game, place: Place, seen: ViewPlace, square: &mut Square) {
        square.shape = match game.look(place) {
            Look::Wall => Shape::Wall(self.read_wall(game, place, seen)),
            Look::Corridor => Shape::Corridor,
            Look::Teleporter => Shape::Teleporter,
            Look::Pit { invisible } => Shape::Pit { hidden: invisible },
            Look::Stairs { up, face_on } => Shape::Stairs { up, face_on },
            Look::Door {
                door,
                face_on: true,
            } => Shape::Door(door.into()),
            Look::Door { face_on: false, .. } => Shape::Doorway,
        };
        let floor = game.floor_look(place);
        (square.floor_ornament, square.footprints) = (floor.ornament, floor.footprints);
        square.under_pit = seen.depth < 3 && game.has_ceiling_pit(place);
    }

    fn read_wall(&mut self, game: &Game, place: Place, seen: ViewPlace) -> Wall {
        let facing = game.party().facing;
        let front = game.wall_face(place, facing.opposite());
        self.remembered = front.text.or(self.remembered);
        let side = (!seen.is_central())
            .then(|| game.wall_face(place, facing - i32::from(seen.lane.signum())));
        let side = side.and_then(|side| side.ornament);
        let inscribed = [side, front.ornament].contains(&Some(WallOrnament::INSCRIPTION));
        let breaks = |text: &Text| {
            text.glyphs
                .iter()
                .filter(|&&glyph| glyph == Glyph::LineBreak)
                .count()
        };
        Wall {
            side: side.map(|it| it.0),
            front: front.ornament.map(|it| it.0),
            portrait: front.portrait.and_then(|number| number.try_into().ok()),
            lines: if inscribed {
                1 + self.text(game).map_or(0, breaks)
            } else {
                0
            },
        }
    }

    fn text<'g>(&self, game: &'g Game) -> Option<&'g Text> {
        let id = self.remembered.or_else(|| game.texts().next())?;
        game.text(id).filter(|_| game.text_is_visible(id))
    }
}

fn read_contents(game: &Game, place: Place, square: &mut Square) {
    let facing = game.party().facing;
    square.group = game.group(place).map(|group| read_group(&group, facing));
    for (cell, content) in game.contents(place) {
        let corner = corner(cell, facing);
        match content {
            Content::Object(id) => square.objects.push(Object {
                look: game.object(id).kind.floor_look(),
                corner,
            }),
            Content::Missile(missile) => square.projectiles.push(Projectile {
                look: flying_look(game, missile),
                corner,
                heading: heading(missile.direction, facing),
                energy: missile.energy,
            }),
            Content::Explosion(explosion) => square.explosions.push(Explosion {
                kind: burst(game, explosion.kind),
                corner,
                centred: explosion.centred,
                strength: explosion.strength,
            }),
        }
    }
}

fn corner(cell: Cell, facing: Direction) -> Corner {
    Corner::ALL[cell.seen_along(facing) as usize]
}

fn heading(direction: Direction, facing: Direction) -> Heading {
    Heading::ALL[direction.turns_from(facing) as usize]
}

fn read_group(group: &GroupView, facing: Direction) -> Group {
    let creature = |index: usize| Creature {
        corner: group.cells.map(|cells| corner(cells[index], facing)),
        heading: heading(group.facings[index], facing),
        pose: group.poses[index],
    };
    Group {
        species: group.species,
        creatures: std::array::from_fn(|index| (index < group.count).then(|| creature(index))),
        occupants: Corner::ALL.map(|corner| group.creature_in(facing.front_left() + corner as i32)),
    }
}

pub(super) fn flying_look(game: &Game, missile: Missile) -> Flying {
    match missile.payload {
        Payload::Object(id) => {
            let kind = game.object(id).kind;
            kind.flying_look()
                .map_or(Flying::Object(kind.floor_look()), Flying::Missile)
        }
        Payload::Spell(spell) => Flying::Missile(match spell {
            ExplosionKind::Fireball => spell_looks::FIREBALL,
            ExplosionKind::Slime => spell_looks::SLIME,
            ExplosionKind::Lightning => spell_looks::LIGHTNING,
            ExplosionKind::PoisonBolt | ExplosionKind::PoisonCloud => spell_looks::POISON,
            _ => spell_looks::SPELL,
        }),
    }
}

pub(super) fn burst(game: &Game, kind: ExplosionKind) -> Burst {
    match kind {
        ExplosionKind::Fireball | ExplosionKind::Lightning => Burst::Blaze(Blaze::Fire),
        ExplosionKind::PoisonBolt | ExplosionKind::PoisonCloud => Burst::Blaze(Blaze::Poison),
        ExplosionKind::Smoke => Burst::Smoke,
        ExplosionKind::Fluxcage => Burst::Fluxcage {
            visible: !game.fluxcages_are_hidden(),
        },
        ExplosionKind::RebirthSpark => Burst::RebirthSpark,
        ExplosionKind::RebirthFlash => Burst::RebirthFlash,
        _ => Burst::Blaze(Blaze::Spell),
    }
}

impl From<DoorLook> for Door {
    fn from(door: DoorLook) -> Self {
        let broken = door.state == DoorState::Destroyed;
        Self {
            style: door.material,
            quarters_shut: if broken {
                4
            } else {
                door.state.quarters_shut() as u8
            },
            broken,
            rises: door.opens_upward,
            button: door.has_button,
            ornament: door.ornament,
        }
    }
}
