//! The things that are built into a square: doors, teleporters, texts and sensors.

use crate::packed::{first_word, packed, two_bit_enum};

packed! {
    /// The door in a doorway.
    pub struct Door[1] {
        /// Which of the map's two door sets it uses.
        set: u8 = 0[0..=0],
        /// An ordinal into the map's door ornaments.
        ornament: u8 = 0[1..=4],
        /// It rises, rather than parting in the middle.
        vertical: bool = 0[5..=5],
        /// Its frame has a button.
        button: bool = 0[6..=6],
        /// A fireball can destroy it.
        magic_destroys: bool = 0[7..=7],
        /// Blows can destroy it.
        blows_destroy: bool = 0[8..=8],
    }
}

two_bit_enum! {
    /// What a teleporter moves.
    pub enum TeleporterScope {
        /// Objects only.
        #[default]
        Objects,
        /// Creatures only.
        Creatures,
        /// Objects and the party.
        ObjectsAndParty,
        /// All three.
        Everything,
    }
}

packed! {
    /// Where a teleporter square leads.
    pub struct Teleporter[2] {
        /// The column on the target map.
        x: u8 = 0[0..=4],
        /// The row on the target map.
        y: u8 = 0[5..=9],
        /// Clockwise quarter turns, or the new direction if `absolute`.
        rotation: u8 = 0[10..=11],
        /// Whether `rotation` is a direction.
        absolute: bool = 0[12..=12],
        /// What it moves.
        scope: TeleporterScope = 0[13..=14],
        /// It buzzes.
        audible: bool = 0[15..=15],
        /// The index of the target map.
        map: u8 = 1[8..=15],
    }
}

packed! {
    /// An inscription on a wall, a message on a floor, or the words of a scroll.
    pub struct TextRecord[1] {
        /// It can be read.
        visible: bool = 0[0..=0],
        /// Where its words begin: see [`Dungeon::text_at`](super::Dungeon::text_at).
        offset: u16 = 0[3..=15],
    }
}

impl TextRecord {
    pub(super) const MAX_OFFSET: u16 = 0x1FFF;
}

two_bit_enum! {
    /// What a sensor does to its target.
    pub enum SensorEffect {
        /// Opens or switches on.
        #[default]
        Set,
        /// Closes or switches off.
        Clear,
        /// Does whichever changes it.
        Toggle,
        /// Sets while the condition holds, and clears when it stops.
        Hold,
    }
}

packed! {
    /// A plate, button, lock, launcher, generator or other mechanism.
    pub struct Sensor[3] {
        /// Its type. The same number means one thing on a wall and another on a floor.
        kind: u8 = 0[0..=6],
        /// By type: an icon number, a creature type, a portrait, a count, a gate's inputs.
        data: u16 = 0[7..=15],
        /// It fires once and then becomes type 0.
        once: bool = 1[2..=2],
        /// What it does to its target.
        effect: SensorEffect = 1[3..=4],
        /// Its condition is reversed.
        inverted: bool = 1[5..=5],
        /// It clicks.
        audible: bool = 1[6..=6],
        /// Ticks before the effect. A generator keeps its count here, plus 8 if that is random.
        delay: u8 = 1[7..=10],
        /// It has a [`LocalEffect`] rather than a [`RemoteTarget`].
        local: bool = 1[11..=11],
        /// An ordinal into the map's wall or floor ornaments.
        ornament: u8 = 1[12..=15],
        /// The [`RemoteTarget`], [`LocalEffect`], [`Generator`] or [`Launcher`], as its `word()`.
        action: u16 = 2[0..=15],
    }
}

packed! {
    /// The square that a sensor signals, on its own map.
    pub struct RemoteTarget[1] {
        /// The face or the gate input, if the square is a wall.
        cell: u8 = 0[4..=5],
        /// The column.
        x: u8 = 0[6..=10],
        /// The row.
        y: u8 = 0[11..=15],
    }
}

packed! {
    /// What a sensor does on its own square.
    pub struct LocalEffect[1] {
        /// 0 nothing; 1 or 2 rotates the sensors of its face; 10 grants experience.
        action: u16 = 0[4..=15],
    }
}

packed! {
    /// The settings of a creature generator.
    pub struct Generator[1] {
        /// Scales the creatures' health; 0 takes the map's difficulty.
        health: u8 = 0[4..=7],
        /// Ticks before it can fire again. A value v above 127 means (v − 126) × 64.
        rest: u8 = 0[8..=15],
    }
}

packed! {
    /// The settings of a launcher.
    pub struct Launcher[1] {
        /// The kinetic energy of what it launches.
        energy: u8 = 0[4..=11],
        /// The energy lost at each step.
        step_energy: u8 = 0[12..=15],
    }
}

impl Sensor {
    /// Its action, read as the square that it signals.
    pub fn remote_target(&self) -> RemoteTarget {
        RemoteTarget::from_words([self.action])
    }

    /// Its action, read as a local effect.
    pub fn local_effect(&self) -> LocalEffect {
        LocalEffect::from_words([self.action])
    }

    /// Its action, read as a creature generator's.
    pub fn generator(&self) -> Generator {
        Generator::from_words([self.action])
    }

    /// Its action, read as a launcher's.
    pub fn launcher(&self) -> Launcher {
        Launcher::from_words([self.action])
    }
}

first_word!(
    Door,
    Teleporter,
    TextRecord,
    Sensor,
    RemoteTarget,
    LocalEffect,
    Generator,
    Launcher
);
