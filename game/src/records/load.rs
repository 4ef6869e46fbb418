//! Resuming a saved game.

use torchlit_formats::dungeon::Group;
use torchlit_formats::save::{self as stored, Save};

use super::references::read_reference;
use super::{LoadError, champions, dungeon, events, recognise};
use crate::rules::creatures::active;
use crate::rules::inventory;
use crate::rules::magic::light;
use crate::state::campaign::Campaign;
use crate::state::champion_index::ChampionIndex;
use crate::state::creatures::{ActiveGroup, Cells, GroupId, Pose};
use crate::state::game::{Game, LATEST_TIME};
use crate::state::geometry::{Direction, Place};
use crate::state::magic::Charms;
use crate::state::party::{Party, Scent, Slot, Trail};
use crate::state::switches::Rules;
use crate::state::timeline::{MOST_EVENTS, Timeline};
use crate::state::world::{Thing, World};

pub(crate) fn load(save: &Save, rules: Rules) -> Result<Game, LoadError> {
    if save.header.edition == stored::Edition::AmigaChaosStrikesBack {
        let name = format!("a saved game of {}", save.header.edition);
        return Err(torchlit_formats::Error::Unsupported(name).into());
    }
    save.check()?;
    let globals = &save.globals;
    if globals.time > LATEST_TIME {
        return Err(LoadError::new(
            "the clock",
            format!("it reads {}, which no game reaches", globals.time),
        ));
    }
    let mut world = dungeon::read(save.dungeon.clone(), recognise::id_in(save))?;
    let party = read_party(save, &mut world)?;
    let mut game = Game::at_rest(world, party, Campaign::of_save(save), rules, globals.random);
    game.id = save.header.game_id;
    game.now = globals.time;
    read_timeline(save, &mut game)?;
    read_active_groups(save, &mut game);

    active::enter_map(&mut game);
    light::recompute(&mut game);
    if let Some(held) = globals.hand.thing() {
        let held = dungeon::adopt_object(&mut game.world, held, 0);
        if let Some(held) = held.map_err(|problem| LoadError::new("the leader's hand", problem))? {
            inventory::hold(&mut game, held);
        }
    }
    Ok(game)
}

fn read_party(save: &Save, world: &mut World) -> Result<Party, LoadError> {
    let (globals, record) = (&save.globals, &save.party);
    let member = |index: i16| ChampionIndex::new(usize::try_from(index).ok()?);
    let mut party = Party {
        leader: member(globals.leader),
        caster: member(globals.caster),
        charms: Charms {
            light: record.light.into(),
            shield: record.shield.into(),
            fire_shield: record.fire_shield.into(),
            spell_shield: record.spell_shield.into(),
            see_through_walls: record.see_through_walls,
            invisibility: record.invisibility,
            footprints: record.footprints,
            frozen_life: record.frozen_life,
        },
        step_wait: globals.move_delay.into(),
        missile_wait: globals.projectile_delay.into(),
        missile_direction: Direction::from_number(globals.projectile_direction.into()),
        last_attacked: globals.last_attack_time,
        trail: read_trail(record, globals.last_move_time),
        ..Party::new(
            Place::new(globals.map as u8, globals.x, globals.y),
            Direction::from_number(globals.direction.into()),
        )
    };
    for (index, record) in save.members().iter().enumerate() {
        let champion = champions::read(record, world);
        party.champions.push(
            champion.map_err(|problem| LoadError::new(format!("champion {index}"), problem))?,
        );
    }
    if !party.champions.is_empty() && party.living().next().is_none() {
        return Err(LoadError::new("the party", "every champion is dead"));
    }
    for (hands, record) in party
        .vacant_hands
        .iter_mut()
        .zip(&save.champions)
        .skip(party.champions.len())
    {
        *hands = Slot::HANDS.map(|hand| {
            match read_reference(record.inventory[hand.index()].thing()?).thing {
                Thing::Object(id) => world.objects.holds(id).then_some(id),
                _ => None,
            }
        });
    }
    Ok(party)
}

fn read_trail(record: &stored::Party, last_move: i32) -> Trail {
    let scents = record
        .scents
        .iter()
        .zip(record.scent_strengths)
        .take(record.scent_count.into());
    Trail {
        scents: scents
            .map(|(it, strength)| Scent {
                place: Place::new(it.map, it.x.into(), it.y.into()),
                strength,
            })
            .collect(),
        footprints: record.first_footprint.into()..record.last_footprint.into(),
        last_move,
    }
}

fn read_timeline(save: &Save, game: &mut Game) -> Result<(), LoadError> {
    let mut slots = Vec::new();
    for (slot, record) in save.events.iter().enumerate() {
        let event = events::read(record, save.header.edition, game)
            .map_err(|problem| LoadError::new(format!("event {slot}"), problem))?;
        if event.is_some() && slot >= MOST_EVENTS {
            return Err(LoadError::new(
                "the timeline",
                format!("it has more than {MOST_EVENTS} slots"),
            ));
        }
        slots.push(event);
    }
    game.timeline = Timeline::resumed(slots, &save.timeline, &game.rules);
    Ok(())
}

fn read_active_groups(save: &Save, game: &mut Game) {
    let map = game.party.place.map;
    let place = |[x, y]: [u8; 2]| Place::new(map, x.into(), y.into());
    for (slot, record) in save.active_groups.iter().enumerate() {
        let group = owner(record, &game.world);
        if let Some(id) = group {
            game.world.groups[id].slot = Some(slot);
            game.world.groups[id].cells = Cells(record.cells);
        }
        game.creatures.slots.push(ActiveGroup {
            group,
            facings: Group::split(record.directions)
                .map(|facing| Direction::from_number(facing.into())),
            poses: read_poses(record),
            last_move: record.last_move_time,
            flee_count: record.fleeing,
            target: place(record.target),
            previous: place(record.previous),
            home: place(record.home),
        });
    }
}

fn owner(record: &stored::ActiveGroup, world: &World) -> Option<GroupId> {
    Some(GroupId::new(usize::try_from(record.group).ok()?)).filter(|&id| world.groups.holds(id))
}

fn read_poses(record: &stored::ActiveGroup) -> [Pose; 4] {
    record.looks.map(|look| Pose {
        shift: [look.shift_x, look.shift_y],
        mirrored: look.mirrored,
        attacking: look.attacking,
    })
}

impl Game {
    /// Puts the creatures back into the poses that `save` records. Loading gives them new ones,
    /// as the original does, so this is for showing the very moment at which a game was saved.
    pub fn restore_poses(&mut self, save: &Save) {
        for record in &save.active_groups {
            if let Some(slot) = owner(record, &self.world).and_then(|id| self.world.groups[id].slot)
            {
                self.creatures.slots[slot].poses = read_poses(record);
            }
        }
    }
}
