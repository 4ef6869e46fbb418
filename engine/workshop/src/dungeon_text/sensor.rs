//! The settings of each kind of sensor.

use torchlit_formats::dungeon::{Sensor, Square, Thing};

use super::grid::is_wall;
use super::scope::Scope;
use crate::form::Form;
use crate::form::codecs::{ListOf, OneOf, UpTo};
use crate::names::{DIRECTION, EFFECT};

/// What a sensor's data stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Data {
    Unused,
    Number(&'static str),
    Object(&'static str),
    /// An object that only matters if the sensor is in an alcove.
    AlcoveObject,
    Spell,
    Creatures,
    Facing,
    Inputs,
}

/// What a sensor does when it fires.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doing {
    Nothing,
    Signal,
    Launch,
    Generate,
}

#[derive(Clone, Copy)]
pub struct SensorKind {
    pub number: u8,
    pub name: &'static str,
    data: Data,
    pub action: Doing,
}

const fn kind(number: u8, name: &'static str, data: Data, action: Doing) -> SensorKind {
    SensorKind {
        number,
        name,
        data,
        action,
    }
}

pub const BUTTON: u8 = 1;
pub const PARTY_PLATE: u8 = 3;
pub const HOLDER: u8 = 13;
pub const PORTRAIT: u8 = 127;
pub const SHOW_OBJECT: u8 = 3;
pub const GATE: u8 = 5;
pub const COUNTER: u8 = 6;
const ROTATING_LOCK: u8 = 11;
pub const DISPENSER: u8 = 12;
const EXCHANGER: u8 = 16;
const VANISHING_LOCK: u8 = 17;
pub const ENDING: u8 = 18;

const WANTS: Data = Data::Object("wants");
const FIRES: Data = Data::Object("fires");

pub const WALL_SENSORS: &[SensorKind] = &[
    kind(0, "nothing", Data::Unused, Doing::Nothing),
    kind(BUTTON, "button", Data::Unused, Doing::Signal),
    kind(2, "any object", Data::AlcoveObject, Doing::Signal),
    kind(SHOW_OBJECT, "show object", WANTS, Doing::Signal),
    kind(4, "lock", WANTS, Doing::Signal),
    kind(GATE, "gate", Data::Inputs, Doing::Signal),
    kind(COUNTER, "counter", Data::Number("count"), Doing::Signal),
    kind(7, "object launcher", FIRES, Doing::Launch),
    kind(8, "spell launcher", Data::Spell, Doing::Launch),
    kind(9, "double object launcher", FIRES, Doing::Launch),
    kind(10, "double spell launcher", Data::Spell, Doing::Launch),
    kind(ROTATING_LOCK, "rotating lock", WANTS, Doing::Signal),
    kind(DISPENSER, "dispenser", Data::Object("gives"), Doing::Signal),
    kind(HOLDER, "holder", WANTS, Doing::Signal),
    kind(14, "store launcher", Data::Unused, Doing::Launch),
    kind(15, "double store launcher", Data::Unused, Doing::Launch),
    kind(EXCHANGER, "exchanger", WANTS, Doing::Signal),
    kind(VANISHING_LOCK, "vanishing lock", WANTS, Doing::Signal),
    kind(ENDING, "ending", Data::Unused, Doing::Nothing),
    kind(
        PORTRAIT,
        "portrait",
        Data::Number("portrait"),
        Doing::Nothing,
    ),
];

pub const FLOOR_SENSORS: &[SensorKind] = &[
    kind(0, "nothing", Data::Unused, Doing::Nothing),
    kind(1, "plate", Data::Unused, Doing::Signal),
    kind(2, "heavy plate", Data::Unused, Doing::Signal),
    kind(PARTY_PLATE, "party plate", Data::Facing, Doing::Signal),
    kind(4, "object plate", WANTS, Doing::Signal),
    kind(5, "stairs", Data::Unused, Doing::Signal),
    kind(6, "generator", Data::Creatures, Doing::Generate),
    kind(7, "creature plate", Data::Unused, Doing::Signal),
    kind(8, "possession", WANTS, Doing::Signal),
    kind(9, "version", Data::Number("version"), Doing::Signal),
];

pub const ROTATE: u16 = 1;
pub const LOCAL_ACTIONS: [(&str, u16); 3] =
    [("nothing", 0), ("rotate", ROTATE), ("experience", 10)];

const FACING: OneOf<u16> = OneOf(&[
    ("any", 0),
    ("north", 1),
    ("east", 2),
    ("south", 3),
    ("west", 4),
]);
const MOST_DATA: u16 = 511;
/// Set in a generator's count when that is only the most it makes.
const RANDOM_COUNT: u8 = 8;

pub fn kind_of(sensor: &Sensor, on_wall: bool) -> SensorKind {
    let kinds = if on_wall { WALL_SENSORS } else { FLOOR_SENSORS };
    let unknown = kind(sensor.kind, "", Data::Unused, Doing::Nothing);
    kinds
        .iter()
        .copied()
        .find(|kind| kind.number == sensor.kind)
        .unwrap_or(unknown)
}

/// Whether it works the same on whichever side of its wall it is.
pub fn hears_every_side(sensor: &Sensor) -> bool {
    [GATE, COUNTER, ENDING].contains(&sensor.kind)
}

/// Whether a sensor on a wall is worked by hand.
pub fn is_clicked(sensor: &Sensor) -> bool {
    kind_of(sensor, true).action == Doing::Signal && !hears_every_side(sensor)
        || sensor.kind == PORTRAIT
}

/// Whether a sensor on a wall may bring another of its side to the front.
pub fn rotates(sensor: &Sensor) -> bool {
    sensor.local || [ROTATING_LOCK, DISPENSER, HOLDER, VANISHING_LOCK].contains(&sensor.kind)
}

/// Whether a sensor on a wall gives the party an object.
pub fn hands_out(sensor: &Sensor) -> bool {
    [DISPENSER, HOLDER, EXCHANGER].contains(&sensor.kind)
}

/// Whether a sensor on a floor notices creatures or objects, and not the party alone.
pub fn notices_things(sensor: &Sensor) -> bool {
    kind_of(sensor, false).name.ends_with("plate") && sensor.kind != PARTY_PLATE
}

/// The icon of the object without which it never fires.
pub fn wanted(sensor: &Sensor, on_wall: bool) -> Option<u16> {
    (kind_of(sensor, on_wall).data == WANTS && !sensor.inverted).then_some(sensor.data)
}

/// The icon of the object that it makes.
pub fn given(sensor: &Sensor, on_wall: bool) -> Option<u16> {
    let data = kind_of(sensor, on_wall).data;
    (matches!(data, Data::Object(_)) && data != WANTS).then_some(sensor.data)
}

/// The square that it signals.
pub fn target(sensor: &Sensor, on_wall: bool) -> Option<[u8; 2]> {
    let target = sensor.remote_target();
    (kind_of(sensor, on_wall).action == Doing::Signal && !sensor.local)
        .then_some([target.x, target.y])
}

/// The type of creature that a thing is, or makes.
pub fn creature(thing: Thing, square: Square) -> Option<u8> {
    match thing {
        Thing::Group(group) => Some(group.kind),
        Thing::Sensor(sensor) => (kind_of(&sensor, is_wall(square)).action == Doing::Generate)
            .then(|| sensor.data.try_into().unwrap_or(u8::MAX)),
        _ => None,
    }
}

pub fn describe(form: &mut impl Form, sensor: &mut Sensor, scope: &mut Scope<'_>) {
    let names = scope.names;
    if form.uses("sensor", sensor.kind != 0 || sensor.ornament == 0) {
        let kinds = if scope.on_wall() {
            &names.wall_sensors
        } else {
            &names.floor_sensors
        };
        form.deciding("sensor", &mut sensor.kind, kinds);
    }
    form.optional("ornament", &mut sensor.ornament, scope.ornament());
    let kind = kind_of(sensor, scope.on_wall());
    let data = &mut sensor.data;
    match kind.data {
        Data::Number(key) => form.required(key, data, UpTo(MOST_DATA)),
        Data::AlcoveObject => form.optional("wants", data, &names.icons),
        Data::Object(key) => form.required(key, data, &names.icons),
        Data::Spell => form.required("fires", data, &names.spells),
        Data::Creatures if !form.uses("data", *data > 255) => {
            form.required("makes", data, &names.creatures)
        }
        Data::Facing if !form.uses("data", *data > 4) => form.optional("facing", data, FACING),
        Data::Inputs if !form.uses("data", *data > 255) => describe_inputs(form, data),
        _ => form.number("data", data, MOST_DATA),
    }
    match kind.action {
        Doing::Signal => {
            sensor.local = form.uses("action", sensor.local);
            if sensor.local {
                let mut local = sensor.local_effect();
                form.required("action", &mut local.action, &names.local_actions);
                sensor.action = local.word();
            } else {
                describe_target(form, "target", sensor, scope);
            }
        }
        Doing::Launch => {
            let mut launcher = sensor.launcher();
            form.required("energy", &mut launcher.energy, UpTo(255));
            form.number("decay", &mut launcher.step_energy, 15);
            sensor.action = launcher.word();
        }
        Doing::Generate => describe_generator(form, sensor),
        // A generator is switched off like this while it rests, and needs its settings afterwards.
        Doing::Nothing if !scope.on_wall() && form.uses("resting", sensor.action != 0) => {
            form.number("resting", &mut sensor.action, u16::MAX);
        }
        Doing::Nothing => {}
    }
    form.optional("effect", &mut sensor.effect, EFFECT);
    if kind.action != Doing::Generate {
        form.number("delay", &mut sensor.delay, 15);
    }
    form.flag("inverted", &mut sensor.inverted);
    form.flag("audible", &mut sensor.audible);
    form.flag("once", &mut sensor.once);
}

pub fn describe_target(form: &mut impl Form, key: &str, sensor: &mut Sensor, scope: &Scope<'_>) {
    let mut target = sensor.remote_target();
    let mut at = [target.x, target.y];
    form.required(key, &mut at, scope.nearby());
    form.optional("target_side", &mut target.cell, DIRECTION);
    [target.x, target.y] = at;
    sensor.action = target.word();
}

/// A gate has an input on each side: it is on when just the sides that it wants are set.
fn describe_inputs(form: &mut impl Form, data: &mut u16) {
    let sides = |bits: u16| {
        (0..4)
            .filter(|side| bits >> side & 1 == 1)
            .collect::<Vec<u8>>()
    };
    let bits = |sides: &[u8]| sides.iter().fold(0, |bits, side| bits | 1 << side);
    let (mut wanted, mut set) = (sides(*data >> 4), sides(*data));
    form.required("wants", &mut wanted, ListOf::up_to(4, DIRECTION));
    form.optional("has", &mut set, ListOf::up_to(4, DIRECTION));
    *data = bits(&wanted) << 4 | bits(&set);
}

fn describe_generator(form: &mut impl Form, sensor: &mut Sensor) {
    let (mut count, mut random) = (sensor.delay % RANDOM_COUNT, sensor.delay >= RANDOM_COUNT);
    form.field("count", &mut count, Some(1), UpTo(7));
    form.flag("or_fewer", &mut random);
    sensor.delay = count + if random { RANDOM_COUNT } else { 0 };
    let mut generator = sensor.generator();
    form.number("toughness", &mut generator.health, 15);
    form.number("rest", &mut generator.rest, 255);
    sensor.action = generator.word();
}
