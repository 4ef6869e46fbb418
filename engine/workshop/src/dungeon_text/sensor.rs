//! The settings of each kind of sensor.

use torchlit_formats::dungeon::{Sensor, SensorEffect};

use super::codecs::{DIRECTION, ListOf, OneOf, UpTo};
use super::form::Form;
use super::scope::Scope;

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
enum Action {
    Nothing,
    Signal,
    Launch,
    Generate,
}

#[derive(Clone, Copy)]
pub struct Kind {
    pub number: u8,
    pub name: &'static str,
    data: Data,
    action: Action,
}

const fn kind(number: u8, name: &'static str, data: Data, action: Action) -> Kind {
    Kind {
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
const GATE: u8 = 5;
const COUNTER: u8 = 6;
const ENDING: u8 = 18;

const WANTS: Data = Data::Object("wants");
const FIRES: Data = Data::Object("fires");

pub const WALL_SENSORS: &[Kind] = &[
    kind(0, "nothing", Data::Unused, Action::Nothing),
    kind(BUTTON, "button", Data::Unused, Action::Signal),
    kind(2, "any object", Data::AlcoveObject, Action::Signal),
    kind(3, "show object", WANTS, Action::Signal),
    kind(4, "lock", WANTS, Action::Signal),
    kind(GATE, "gate", Data::Inputs, Action::Signal),
    kind(COUNTER, "counter", Data::Number("count"), Action::Signal),
    kind(7, "object launcher", FIRES, Action::Launch),
    kind(8, "spell launcher", Data::Spell, Action::Launch),
    kind(9, "double object launcher", FIRES, Action::Launch),
    kind(10, "double spell launcher", Data::Spell, Action::Launch),
    kind(11, "rotating lock", WANTS, Action::Signal),
    kind(12, "dispenser", Data::Object("gives"), Action::Signal),
    kind(HOLDER, "holder", WANTS, Action::Signal),
    kind(14, "store launcher", Data::Unused, Action::Launch),
    kind(15, "double store launcher", Data::Unused, Action::Launch),
    kind(16, "exchanger", WANTS, Action::Signal),
    kind(17, "vanishing lock", WANTS, Action::Signal),
    kind(ENDING, "ending", Data::Unused, Action::Nothing),
    kind(
        PORTRAIT,
        "portrait",
        Data::Number("portrait"),
        Action::Nothing,
    ),
];

pub const FLOOR_SENSORS: &[Kind] = &[
    kind(0, "nothing", Data::Unused, Action::Nothing),
    kind(1, "plate", Data::Unused, Action::Signal),
    kind(2, "heavy plate", Data::Unused, Action::Signal),
    kind(PARTY_PLATE, "party plate", Data::Facing, Action::Signal),
    kind(4, "object plate", WANTS, Action::Signal),
    kind(5, "stairs", Data::Unused, Action::Signal),
    kind(6, "generator", Data::Creatures, Action::Generate),
    kind(7, "creature plate", Data::Unused, Action::Signal),
    kind(8, "possession", WANTS, Action::Signal),
    kind(9, "version", Data::Number("version"), Action::Signal),
];

pub const ROTATE: u16 = 1;
pub const LOCAL_ACTIONS: [(&str, u16); 3] =
    [("nothing", 0), ("rotate", ROTATE), ("experience", 10)];

pub const EFFECT: OneOf<SensorEffect> = OneOf(&[
    ("set", SensorEffect::Set),
    ("clear", SensorEffect::Clear),
    ("toggle", SensorEffect::Toggle),
    ("hold", SensorEffect::Hold),
    ("open", SensorEffect::Set),
    ("close", SensorEffect::Clear),
]);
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

fn kind_of(sensor: &Sensor, on_wall: bool) -> Kind {
    let kinds = if on_wall { WALL_SENSORS } else { FLOOR_SENSORS };
    let unknown = kind(sensor.kind, "", Data::Unused, Action::Nothing);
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

/// The square that it signals.
pub fn target(sensor: &Sensor, on_wall: bool) -> Option<[u8; 2]> {
    let target = sensor.remote_target();
    (kind_of(sensor, on_wall).action == Action::Signal && !sensor.local)
        .then_some([target.x, target.y])
}

/// The type of creature that it makes.
pub fn generated(sensor: &Sensor, on_wall: bool) -> Option<u16> {
    (kind_of(sensor, on_wall).action == Action::Generate).then_some(sensor.data)
}

pub fn describe<F: Form>(
    form: &mut F,
    sensor: &mut Sensor,
    scope: &mut Scope<'_>,
) -> Result<(), F::Error> {
    let names = scope.names;
    if form.uses("sensor", sensor.kind != 0 || sensor.ornament == 0) {
        let kinds = if scope.on_wall() {
            &names.wall_sensors
        } else {
            &names.floor_sensors
        };
        form.required("sensor", &mut sensor.kind, kinds)?;
    }
    form.optional("ornament", &mut sensor.ornament, scope.ornament())?;
    let kind = kind_of(sensor, scope.on_wall());
    let data = &mut sensor.data;
    match kind.data {
        Data::Number(key) => form.required(key, data, UpTo(MOST_DATA))?,
        Data::AlcoveObject => form.optional("wants", data, &names.icons)?,
        Data::Object(key) => form.required(key, data, &names.icons)?,
        Data::Spell => form.required("fires", data, &names.spells)?,
        Data::Creatures if !form.uses("data", *data > 255) => {
            form.required("makes", data, &names.creatures)?
        }
        Data::Facing if !form.uses("data", *data > 4) => form.optional("facing", data, FACING)?,
        Data::Inputs if !form.uses("data", *data > 255) => describe_inputs(form, data)?,
        _ => form.number("data", data, MOST_DATA)?,
    }
    match kind.action {
        Action::Signal => {
            sensor.local = form.uses("action", sensor.local);
            if sensor.local {
                let mut local = sensor.local_effect();
                form.required("action", &mut local.action, &names.local_actions)?;
                sensor.action = local.word();
            } else {
                describe_target(form, "target", sensor, scope)?;
            }
        }
        Action::Launch => {
            let mut launcher = sensor.launcher();
            form.required("energy", &mut launcher.energy, UpTo(255))?;
            form.number("decay", &mut launcher.step_energy, 15)?;
            sensor.action = launcher.word();
        }
        Action::Generate => describe_generator(form, sensor)?,
        // A generator is switched off like this while it rests, and needs its settings afterwards.
        Action::Nothing if !scope.on_wall() && form.uses("resting", sensor.action != 0) => {
            form.number("resting", &mut sensor.action, u16::MAX)?;
        }
        Action::Nothing => {}
    }
    form.optional("effect", &mut sensor.effect, EFFECT)?;
    if kind.action != Action::Generate {
        form.number("delay", &mut sensor.delay, 15)?;
    }
    form.flag("inverted", &mut sensor.inverted)?;
    form.flag("audible", &mut sensor.audible)?;
    form.flag("once", &mut sensor.once)
}

pub fn describe_target<F: Form>(
    form: &mut F,
    key: &str,
    sensor: &mut Sensor,
    scope: &Scope<'_>,
) -> Result<(), F::Error> {
    let mut target = sensor.remote_target();
    let mut at = [target.x, target.y];
    form.required(key, &mut at, scope.nearby())?;
    form.optional("target_side", &mut target.cell, DIRECTION)?;
    [target.x, target.y] = at;
    sensor.action = target.word();
    Ok(())
}

/// A gate has an input on each side: it is on when just the sides that it wants are set.
fn describe_inputs<F: Form>(form: &mut F, data: &mut u16) -> Result<(), F::Error> {
    let sides = |bits: u16| {
        (0..4)
            .filter(|side| bits >> side & 1 == 1)
            .collect::<Vec<u8>>()
    };
    let bits = |sides: &[u8]| sides.iter().fold(0, |bits, side| bits | 1 << side);
    let (mut wanted, mut set) = (sides(*data >> 4), sides(*data));
    form.required("wants", &mut wanted, ListOf::up_to(4, DIRECTION))?;
    form.optional("has", &mut set, ListOf::up_to(4, DIRECTION))?;
    *data = bits(&wanted) << 4 | bits(&set);
    Ok(())
}

fn describe_generator<F: Form>(form: &mut F, sensor: &mut Sensor) -> Result<(), F::Error> {
    let (mut count, mut random) = (sensor.delay % RANDOM_COUNT, sensor.delay >= RANDOM_COUNT);
    form.field("count", &mut count, Some(1), UpTo(7))?;
    form.flag("or_fewer", &mut random)?;
    sensor.delay = count + if random { RANDOM_COUNT } else { 0 };
    let mut generator = sensor.generator();
    form.number("toughness", &mut generator.health, 15)?;
    form.number("rest", &mut generator.rest, 255)?;
    sensor.action = generator.word();
    Ok(())
}
