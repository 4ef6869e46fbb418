//! The global data, the active groups and the party record.

use super::trimmed;
use crate::Result;
use crate::bytes::{Reader, Stored, Writer, stored};
use crate::dungeon::Link;
use crate::packed::packed;

/// The clock, the party's position, and other single values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Globals {
    /// The game time, in ticks.
    pub time: u32,
    /// The state of the random generator.
    pub random: u32,
    /// The object that the leader holds on the pointer, or [`Link::NONE`].
    pub hand: Link,
    /// How many champions the party has, 0 to 4.
    pub champion_count: u16,
    /// The party's column.
    pub x: i16,
    /// The party's row.
    pub y: i16,
    /// The way that the party faces.
    pub direction: i16,
    /// The index of the party's map.
    pub map: i16,
    /// The leader's index, or −1.
    pub leader: i16,
    /// The spell caster's index, or −1.
    pub caster: i16,
    /// The first free event slot. The DOS game works it out again on loading.
    pub first_free_event: u16,
    /// How many active group slots are in use.
    pub active_group_count: u16,
    /// When a creature last attacked; −200 before any has.
    pub last_attack_time: i32,
    /// When the party last moved.
    pub last_move_time: i32,
    /// Ticks until the party may move again.
    pub move_delay: i16,
    /// Ticks until it may follow a projectile that it has launched.
    pub projectile_delay: i16,
    /// The direction of that projectile.
    pub projectile_direction: i16,
    /// 1 if music is on. Only DOS has it.
    pub music: u16,
    /// The rest of the part, up to the last byte that is not 0.
    pub leftovers: Vec<u8>,
}

impl Default for Globals {
    fn default() -> Self {
        Self {
            time: 0,
            random: 0,
            hand: Link::NONE,
            champion_count: 0,
            x: 0,
            y: 0,
            direction: 0,
            map: 0,
            leader: -1,
            caster: -1,
            first_free_event: 0,
            active_group_count: 0,
            last_attack_time: -200,
            last_move_time: 0,
            move_delay: 0,
            projectile_delay: 0,
            projectile_direction: 0,
            music: 0,
            leftovers: Vec::new(),
        }
    }
}

/// The lengths that the global data gives for the other parts.
#[derive(Default)]
pub(super) struct Counts {
    pub pending_events: u16,
    pub events: u16,
    pub active_groups: u16,
}

impl Globals {
    pub(super) fn read(reader: &mut Reader) -> Result<(Self, Counts)> {
        let mut counts = Counts::default();
        let globals = Self {
            time: reader.get()?,
            random: reader.get()?,
            hand: reader.get()?,
            champion_count: reader.get()?,
            x: reader.get()?,
            y: reader.get()?,
            direction: reader.get()?,
            map: reader.get()?,
            leader: reader.get()?,
            caster: reader.get()?,
            first_free_event: {
                counts.pending_events = reader.get()?;
                reader.get()?
            },
            active_group_count: {
                counts.events = reader.get()?;
                reader.get()?
            },
            last_attack_time: reader.get()?,
            last_move_time: reader.get()?,
            move_delay: reader.get()?,
            projectile_delay: reader.get()?,
            projectile_direction: reader.get()?,
            music: {
                counts.active_groups = reader.get()?;
                reader.get()?
            },
            leftovers: trimmed(reader.list(reader.remaining())?),
        };
        Ok((globals, counts))
    }

    pub(super) fn write(&self, counts: &Counts, writer: &mut Writer) {
        writer.list(&[self.time, self.random]);
        writer.put(&self.hand);
        writer.put(&self.champion_count);
        writer.list(&[
            self.x,
            self.y,
            self.direction,
            self.map,
            self.leader,
            self.caster,
        ]);
        writer.list(&[
            counts.pending_events,
            self.first_free_event,
            counts.events,
            self.active_group_count,
        ]);
        writer.list(&[self.last_attack_time, self.last_move_time]);
        writer.list(&[
            self.move_delay,
            self.projectile_delay,
            self.projectile_direction,
        ]);
        writer.list(&[counts.active_groups, self.music]);
        writer.raw(&self.leftovers);
    }
}

/// How one creature of an active group is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Which of eight sideways shifts it has.
    pub shift_x: u8,
    /// Which of eight vertical shifts it has.
    pub shift_y: u8,
    /// Its picture is mirrored.
    pub mirrored: bool,
    /// It shows its attack pose.
    pub attacking: bool,
}

impl Stored for Look {
    fn get(reader: &mut Reader) -> Result<Self> {
        let byte = reader.u8()?;
        Ok(Self {
            shift_x: byte & 7,
            shift_y: byte >> 3 & 7,
            mirrored: byte & 0x40 != 0,
            attacking: byte & 0x80 != 0,
        })
    }

    fn put(&self, writer: &mut Writer) {
        let flags = u8::from(self.attacking) << 7 | u8::from(self.mirrored) << 6;
        writer.u8(flags | (self.shift_y & 7) << 3 | self.shift_x & 7);
    }
}

stored! {
    /// The extra state of a group on the party's map. The default is a free slot.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct ActiveGroup {
        /// The index of its group record, or −1 if the slot is free.
        group: i16,
        /// The way each creature faces: see [`Group::split`](crate::dungeon::Group::split).
        directions: u8,
        /// The cell of each creature, or [`Group::CENTRED`](crate::dungeon::Group::CENTRED).
        cells: u8,
        /// The low byte of the time when it last moved.
        last_move_time: u8,
        /// How much longer it flees from its target.
        fleeing: u8,
        /// The x and y that it is making for.
        target: [u8; 2],
        /// The x and y that it came from.
        previous: [u8; 2],
        /// The x and y where it became active.
        home: [u8; 2],
        /// How each creature is drawn.
        looks: [Look; 4],
    }
}

impl Default for ActiveGroup {
    fn default() -> Self {
        Self {
            group: -1,
            directions: 0,
            cells: 0,
            last_move_time: 0,
            fleeing: 0,
            target: [0; 2],
            previous: [0; 2],
            home: [0; 2],
            looks: Default::default(),
        }
    }
}

packed! {
    /// A square that the party has walked on.
    pub struct Scent[1] {
        /// The column.
        x: u8 = 0[0..=4],
        /// The row.
        y: u8 = 0[5..=9],
        /// The index of the map.
        map: u8 = 0[10..=15],
    }
}

stored! {
    /// The spells that act on the whole party, and its trail.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Party {
        /// The amount of magical light.
        light: i16,
        /// How many spells of seeing through walls are running.
        see_through_walls: u8,
        /// How many footprints spells are running.
        footprints: u8,
        /// The defence from party shields.
        shield: i16,
        /// The defence from fire shields.
        fire_shield: i16,
        /// The defence from spell shields.
        spell_shield: i16,
        /// How many scents the trail has, up to 24.
        scent_count: u8,
        /// Ticks for which life stays frozen.
        frozen_life: u8,
        /// The first scent that shows as footprints.
        first_footprint: u8,
        /// The last scent that shows as footprints.
        last_footprint: u8,
        /// The trail, oldest first.
        scents: [Scent; 24],
        /// The strength of each scent.
        scent_strengths: [u8; 24],
        /// How many invisibility spells are running.
        invisibility: u8,
        /// A byte that aligns what follows.
        padding: u8,
        /// The rest of the record.
        unused: [u16; 20],
    }
}
