//! Waiting events, to and from their records.

use torchlit_formats::dungeon::{Link, SensorEffect};
use torchlit_formats::save::{self as stored, Edition, EventKind as Kind, Flight, SignalTarget};

use super::dungeon::adopt;
use super::fixtures::{read_signal, signal_record};
use super::references::{plain_reference, read_reference, reference};
use super::sounds;
use crate::state::champion_index::ChampionIndex;
use crate::state::creatures::{Reaction, Who};
use crate::state::game::Game;
use crate::state::geometry::{Cell, Direction, Place};
use crate::state::magic::Lasting;
use crate::state::party::Slot;
use crate::state::sensor::Signal;
use crate::state::timeline::{Event, EventKind, Receiver, Stage};
use crate::state::world::{Thing, World};

/// A record keeps only the low 24 bits of the time at which it is due.
const ERA: u32 = 1 << 24;

const RECEIVERS: [SignalTarget; 6] = [
    SignalTarget::Corridor,
    SignalTarget::Wall,
    SignalTarget::FalseWall,
    SignalTarget::Teleporter,
    SignalTarget::Pit,
    SignalTarget::Door,
];

/// `None` for a free slot, and for an event that would do nothing.
pub(super) fn read(
    record: &stored::Event,
    edition: Edition,
    game: &mut Game,
) -> Result<Option<Event>, String> {
    let Some((x, y, kind)) = read_kind(record, edition, game)? else {
        return Ok(None);
    };
    let at = Place::new(record.map, x.into(), y.into());
    let subject = match kind {
        EventKind::Missile { missile, .. } => Some(Thing::Missile(missile)),
        EventKind::Explosion(id) | EventKind::FluxcageExpires(id) => Some(Thing::Explosion(id)),
        _ => None,
    };
    if subject.is_some_and(|thing| game.world.cell_of(thing, at).is_none()) {
        return Ok(None);
    }
    // No event is more than a few hours overdue, which tells the eras apart.
    let earliest = game.now.saturating_sub(ERA / 256);
    let due = if game.now < ERA / 2 {
        record.due
    } else {
        earliest + record.due.wrapping_sub(earliest) % ERA
    };
    Ok(Some(Event {
        due,
        at,
        priority: record.priority,
        kind,
    }))
}

fn read_kind(
    record: &stored::Event,
    edition: Edition,
    game: &mut Game,
) -> Result<Option<(u8, u8, EventKind)>, String> {
    let owner = ChampionIndex::new(record.priority.into());
    let member = || {
        let member = owner.filter(|&who| game.party.get(who).is_some());
        member.ok_or_else(|| {
            format!(
                "it is for champion {}, who is not in the party",
                record.priority
            )
        })
    };
    let thing = |link: Link| link.thing().map(|it| read_reference(it).thing);
    let who = |creature: Option<u8>| creature.map_or(Who::All, |creature| Who::One(creature % 4));
    let reaction = |reaction| EventKind::Reaction { reaction, gap: 0 };
    let ends = |lasting| (0, 0, EventKind::WearsOff(lasting));
    Ok(Some(match record.kind {
        Kind::DoorMoves { x, y, effect } => (
            x,
            y,
            EventKind::DoorMoves {
                opening: effect == SensorEffect::Set,
            },
        ),
        Kind::DoorDestroyed { x, y } => (x, y, EventKind::DoorBreaks),
        Kind::Signal {
            target,
            x,
            y,
            cell,
            effect,
        } => {
            let receiver = Receiver::ALL[target as usize - RECEIVERS[0] as usize];
            let signal = read_signal(effect).unwrap_or(Signal::Clear);
            (
                x,
                y,
                EventKind::Signal {
                    receiver,
                    side: Cell::from_number(cell.into()),
                    signal,
                },
            )
        }
        Kind::ChampionReady { slot } => {
            let refill = usize::from(slot).checked_sub(1).and_then(Slot::new);
            (
                0,
                0,
                EventKind::Recover {
                    champion: member()?,
                    refill,
                },
            )
        }
        Kind::HideDamage => (0, 0, EventKind::HideDamage(member()?)),
        Kind::Rebirth { x, y, cell, step } => {
            let stages = [Stage::Rise, Stage::BonesVanish, Stage::Sparks];
            let (Some(&stage), Some(champion)) = (stages.get(usize::from(step)), owner) else {
                return Ok(None);
            };
            (
                x,
                y,
                EventKind::Rebirth {
                    champion,
                    cell: Cell::from_number(cell.into()),
                    stage,
                },
            )
        }
        Kind::Sound { x, y, sound } => match sounds::read(sound, edition) {
            Some(sound) => (x, y, EventKind::Sound(sound)),
            None => return Ok(None),
        },
        Kind::FluxcageEnds { x, y, explosion } | Kind::Explosion { x, y, explosion } => {
            let Some(Thing::Explosion(id)) = thing(explosion) else {
                return Ok(None);
            };
            let burns = matches!(record.kind, Kind::Explosion { .. });
            (
                x,
                y,
                if burns {
                    EventKind::Explosion(id)
                } else {
                    EventKind::FluxcageExpires(id)
                },
            )
        }
        Kind::GroupInDanger { x, y } => (x, y, reaction(Reaction::Danger)),
        Kind::GroupHit { x, y } => (x, y, reaction(Reaction::Missile)),
        Kind::GroupBumped { x, y } => (x, y, reaction(Reaction::Contact)),
        Kind::GroupLook {
            creature,
            x,
            y,
            ticks,
        } => (
            x,
            y,
            EventKind::Look {
                who: who(creature),
                gap: ticks,
            },
        ),
        Kind::GroupBehaviour {
            creature,
            x,
            y,
            ticks,
        } => (
            x,
            y,
            EventKind::Think {
                who: who(creature),
                gap: ticks,
            },
        ),
        Kind::Projectile {
            first,
            projectile,
            flight,
        } => {
            let Some(Thing::Missile(id)) = thing(projectile) else {
                return Ok(None);
            };
            let missile = &mut game.world.missiles[id];
            missile.direction = Direction::from_number(flight.direction.into());
            missile.decay = flight.step_energy;
            missile.armed = !first;
            (
                flight.x,
                flight.y,
                EventKind::Missile {
                    missile: id,
                    armed: !first,
                },
            )
        }
        Kind::Watchdog if game.rules.watchdog => (0, 0, EventKind::Watchdog),
        Kind::GroupArrives {
            audible,
            x,
            y,
            group,
        } => {
            let waiting = group
                .thing()
                .map(|it| adopt(&mut game.world, it))
                .transpose()?;
            let Some(Thing::Group(group)) = waiting.flatten().map(|placed| placed.thing) else {
                return Ok(None);
            };
            (x, y, EventKind::GroupArrives { group, audible })
        }
        Kind::GeneratorReady { x, y } => (x, y, EventKind::GeneratorReady(None)),
        Kind::Light { power } => (
            0,
            0,
            EventKind::Light {
                power: power.into(),
            },
        ),
        Kind::InvisibilityEnds => ends(Lasting::Invisibility),
        Kind::SeeThroughWallsEnds => ends(Lasting::SeeThroughWalls),
        Kind::FootprintsEnd => ends(Lasting::Footprints),
        Kind::ChampionShieldEnds { defence } => {
            ends(Lasting::PersonalShield(member()?, defence.into()))
        }
        Kind::PartyShieldEnds { defence } => ends(Lasting::PartyShield(defence.into())),
        Kind::SpellShieldEnds { defence } => ends(Lasting::SpellShield(defence.into())),
        Kind::FireShieldEnds { defence } => ends(Lasting::FireShield(defence.into())),
        Kind::Poison { strength } => (
            0,
            0,
            EventKind::Poison {
                champion: member()?,
                dose: strength as u16,
            },
        ),
        _ => return Ok(None),
    }))
}

pub(super) fn write(event: &Event, world: &World, edition: Edition) -> stored::Event {
    let priority = match event.kind {
        EventKind::Rebirth { champion, .. } => champion.index() as u8,
        _ => event.priority,
    };
    let kind = write_kind(event, world, edition);
    stored::Event {
        due: event.due % ERA,
        map: event.at.map,
        priority,
        kind,
        leftovers: [0; 4],
    }
}

fn write_kind(event: &Event, world: &World, edition: Edition) -> Kind {
    let (x, y) = (event.at.x as u8, event.at.y as u8);
    let link = |thing: Thing| {
        Link::from(reference(
            thing.in_cell(world.cell_of(thing, event.at).unwrap_or_default()),
        ))
    };
    let creature = |who: Who| who.ordinal().checked_sub(1);
    match event.kind {
        EventKind::DoorMoves { opening } => Kind::DoorMoves {
            x,
            y,
            effect: signal_record(Signal::from_level(opening)),
        },
        EventKind::DoorBreaks => Kind::DoorDestroyed { x, y },
        EventKind::Signal {
            receiver,
            side,
            signal,
        } => Kind::Signal {
            target: RECEIVERS[receiver as usize],
            x,
            y,
            cell: side as u8,
            effect: signal_record(signal),
        },
        EventKind::Recover { refill, .. } => Kind::ChampionReady {
            slot: refill.map_or(0, |slot| slot.index() as u8 + 1),
        },
        EventKind::HideDamage(_) => Kind::HideDamage,
        EventKind::Rebirth { cell, stage, .. } => Kind::Rebirth {
            x,
            y,
            cell: cell as u8,
            step: stage as u8,
        },
        EventKind::Sound(sound) => {
            sounds::write(sound, edition).map_or(Kind::Free, |sound| Kind::Sound { x, y, sound })
        }
        EventKind::FluxcageExpires(id) => Kind::FluxcageEnds {
            x,
            y,
            explosion: link(Thing::Explosion(id)),
        },
        // The smoke of a creature that died on its way in from nowhere is on no square.
        EventKind::Explosion(_) if !world.contains(event.at) => Kind::Free,
        EventKind::Explosion(id) => Kind::Explosion {
            x,
            y,
            explosion: link(Thing::Explosion(id)),
        },
        EventKind::Reaction {
            reaction: Reaction::Danger,
            ..
        } => Kind::GroupInDanger { x, y },
        EventKind::Reaction {
            reaction: Reaction::Missile,
            ..
        } => Kind::GroupHit { x, y },
        EventKind::Reaction {
            reaction: Reaction::Contact,
            ..
        } => Kind::GroupBumped { x, y },
        EventKind::Look { who, gap } => Kind::GroupLook {
            creature: creature(who),
            x,
            y,
            ticks: gap,
        },
        EventKind::Think { who, gap } => Kind::GroupBehaviour {
            creature: creature(who),
            x,
            y,
            ticks: gap,
        },
        EventKind::Missile { missile, armed } => {
            let (direction, step_energy) = (
                world.missiles[missile].direction as u8,
                world.missiles[missile].decay,
            );
            let flight = Flight {
                x,
                y,
                direction,
                step_energy,
                ..Flight::default()
            };
            Kind::Projectile {
                first: !armed,
                projectile: link(Thing::Missile(missile)),
                flight,
            }
        }
        EventKind::Watchdog => Kind::Watchdog,
        EventKind::GroupArrives { group, audible } => Kind::GroupArrives {
            audible,
            x,
            y,
            group: plain_reference(Thing::Group(group)).into(),
        },
        EventKind::GeneratorReady(_) => Kind::GeneratorReady { x, y },
        EventKind::Light { power } => Kind::Light {
            power: power as i16,
        },
        EventKind::Poison { dose, .. } => Kind::Poison {
            strength: dose as i16,
        },
        EventKind::WearsOff(lasting) => match lasting {
            Lasting::Invisibility => Kind::InvisibilityEnds,
            Lasting::SeeThroughWalls => Kind::SeeThroughWallsEnds,
            Lasting::Footprints => Kind::FootprintsEnd,
            Lasting::PersonalShield(_, amount) => Kind::ChampionShieldEnds {
                defence: amount as i16,
            },
            Lasting::PartyShield(amount) => Kind::PartyShieldEnds {
                defence: amount as i16,
            },
            Lasting::SpellShield(amount) => Kind::SpellShieldEnds {
                defence: amount as i16,
            },
            Lasting::FireShield(amount) => Kind::FireShieldEnds {
                defence: amount as i16,
            },
        },
    }
}
