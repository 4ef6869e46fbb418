//! What the program makes of many models of controller, as `torchlit pad --print` tells it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::harness::{AXIS, KEY, Model, Owned, Pad, Sandbox, wait_for};

const DIRECTIONS: [(&str, &str); 4] = [
    ("dpup", "Up"),
    ("dpdown", "Down"),
    ("dpleft", "Left"),
    ("dpright", "Right"),
];

struct Printer {
    _program: Owned,
    sandbox: Sandbox,
}

impl Printer {
    fn start(pad: &Pad, mappings: &str) -> Self {
        let sandbox = Sandbox::new();
        let mut command = sandbox.torchlit();
        (pad.attach(&mut command).args(["pad", "--print"]))
            .env("SDL_GAMECONTROLLERCONFIG", mappings)
            .stdout(File::create(sandbox.path("printed")).unwrap())
            .stderr(File::create(sandbox.path("log")).unwrap());
        Self {
            _program: Owned(command.spawn().unwrap()),
            sandbox,
        }
    }

    /// Waits until `text` has been printed so many times, and gives all that has been.
    #[track_caller]
    fn await_count(&self, text: &str, times: usize) -> String {
        wait_for(text, || {
            let printed = fs::read_to_string(self.sandbox.path("printed")).unwrap();
            (printed.matches(text).count() >= times).then_some(printed)
        })
    }
}

/// For each model, its presses as `Up` and its releases as `-Up`.
fn presses(printed: &str) -> BTreeMap<&str, Vec<String>> {
    let (mut models, mut presses) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
    for (pad, said) in printed.lines().filter_map(|line| line.split_once(": ")) {
        let press = match (said.split_once("model: "), said.split_once(": ")) {
            (Some((_, model)), _) => {
                models.insert(pad, model.trim_end_matches(')'));
                None
            }
            (_, Some((button, _))) => Some(button.to_owned()),
            _ => said.strip_suffix(" released").map(|it| format!("-{it}")),
        };
        presses.entry(models[pad]).or_default().extend(press);
    }
    presses
}

fn gilrs_list() -> String {
    let arguments = "metadata --locked --format-version 1 --filter-platform host-tuple";
    let output = Command::new(env!("CARGO"))
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let mut packages = metadata["packages"].as_array().unwrap().iter();
    let gilrs = packages.find(|it| it["name"] == "gilrs").unwrap();
    let manifest = Path::new(gilrs["manifest_path"].as_str().unwrap());
    fs::read_to_string(manifest.with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt"))
        .unwrap()
}

/// The type and the code of the events for a place in an SDL mapping, and their values when it is
/// pressed and at rest.
fn wire(name: &str, place: &str) -> (u8, u16, [i32; 2]) {
    let number = || {
        place
            .trim_matches(|it: char| !it.is_ascii_digit())
            .parse::<u16>()
            .unwrap()
    };
    match (place, &place[..1]) {
        ("h0.1", _) => (AXIS, 17, [-1, 0]),
        ("h0.2", _) => (AXIS, 16, [1, 0]),
        ("h0.4", _) => (AXIS, 17, [1, 0]),
        ("h0.8", _) => (AXIS, 16, [-1, 0]),
        (_, "b") => (KEY, 0x120 + number(), [1, 0]),
        (_, "-") => (AXIS, number(), [0, 127]),
        (_, "+") => (AXIS, number(), [255, 128]),
        _ if name.len() > 1 && name.ends_with(['x', 'y']) => (AXIS, number(), [255, 128]),
        _ => (AXIS, number(), [255, 0]),
    }
}

struct Listed<'a> {
    guid: &'a str,
    model: Model,
    wires: BTreeMap<&'a str, (u8, u16, [i32; 2])>,
}

/// None for a GUID that is made from a name, which gilrs gives to no device.
fn listed<'a>(guid: &'a str, line: &'a str) -> Option<Listed<'a>> {
    let word = |at: usize| {
        Some(
            u16::from_str_radix(guid.get(4 * at..4 * at + 4)?, 16)
                .ok()?
                .swap_bytes(),
        )
    };
    [1, 3, 5, 7]
        .iter()
        .all(|&at| word(at) == Some(0))
        .then_some(())?;
    let fields = line.split(',').skip(2).filter_map(|it| it.split_once(':'));
    let fields = fields.filter(|&(name, place)| name != "platform" && !place.is_empty());
    let mut wires = BTreeMap::from_iter(fields.map(|(name, place)| (name, wire(name, place))));
    // The list gives this one two buttons for its four directions. Its driver, xpad, has a hat.
    if guid == "030000006f0e0000d702000006640000" {
        let hat = DIRECTIONS.into_iter().zip(["h0.1", "h0.4", "h0.8", "h0.2"]);
        wires.extend(hat.map(|((name, _), place)| (name, wire(name, place))));
    }
    // Where it calls an axis both a stick and a button, that rests as a stick does.
    let sticks = Vec::from_iter(wires.values().filter(|it| it.2[1] == 128).map(|it| it.1));
    wires.retain(|_, it| !(it.0 == AXIS && it.2 == [255, 0] && sticks.contains(&it.1)));
    let last = |kind, is_hat| {
        let codes = wires
            .values()
            .filter(|it| it.0 == kind && (it.0 == AXIS && it.1 >= 16) == is_hat);
        codes.map(|it| it.1).max()
    };
    let axes = (0..=last(AXIS, false).unwrap_or(0).max(1)).map(|code| (code, 0, 255));
    let hat = last(AXIS, true).map(|_| [(16, -1, 1), (17, -1, 1)]);
    let model = Model {
        identity: [word(0)?, word(2)?, word(4)?, word(6)?],
        buttons: (0x120..=last(KEY, false).unwrap_or(0x120)).collect(),
        axes: axes.chain(hat.into_iter().flatten()).collect(),
    };
    Some(Listed { guid, model, wires })
}

#[test]
fn every_listed_dpad_presses_and_releases_and_nothing_is_held_at_rest() {
    let list = gilrs_list();
    let lines = list.lines().filter(|it| it.contains("platform:Linux"));
    let lines = BTreeMap::from_iter(lines.filter_map(|it| Some((it.split_once(',')?.0, it))));
    let with_dpad = lines
        .into_iter()
        .filter(|(_, line)| line.contains(",dpup:"));
    let all = Vec::from_iter(with_dpad.filter_map(|(guid, line)| listed(guid, line)));
    println!("{} models", all.len());
    assert!(all.len() > 600);

    let expected = DIRECTIONS
        .map(|(_, name)| [name.to_owned(), format!("-{name}")])
        .concat();
    let mut wrong = Vec::new();
    for batch in all.chunks(40) {
        let mut models = Vec::from_iter(batch.iter().map(|it| it.model.clone()));
        models.push(Model::xbox_360());
        models[batch.len()].identity = [3, 0x7E57, 0x7E57, 1];
        let mut pad = Pad::of(&models);
        let printer = Printer::start(&pad, "");
        printer.await_count("connected", models.len());
        for (number, Listed { wires, .. }) in batch.iter().enumerate() {
            for &(kind, code, [_, rest]) in wires.values().filter(|it| it.0 == AXIS) {
                pad.send(number, kind, code, &[rest]);
            }
            for (kind, code, values) in DIRECTIONS.map(|(name, _)| wires[name]) {
                pad.send(number, kind, code, &values);
            }
        }
        // Each press of the last controller takes a turn of them all, so none is left behind.
        let mut printed = String::new();
        for turn in 1..=4 {
            pad.send(batch.len(), KEY, 0x13E, &[1, 0]);
            printed = printer.await_count("RightStick released", turn);
        }
        let presses = presses(&printed);
        let faults = batch.iter().filter(|it| presses[it.guid] != expected);
        wrong.extend(faults.map(|it| format!("{}: {:?}", it.guid, presses[it.guid])));
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn an_xbox_pad_with_unlisted_firmware_has_its_triggers_and_its_letters() {
    let mut model = Model::xbox_360();
    model.identity = [3, 0x45E, 0xB12, 0x7E57];
    let mut pad = Pad::of(&[model]);
    let printer = Printer::start(&pad, "");
    printer.await_count("mapping: the driver's", 1);
    pad.tap("X Y LT RT Up");
    let printed = printer.await_count("released", 5);
    let mut presses = presses(&printed).into_values().next().unwrap();
    presses.retain(|it| !it.starts_with('-'));
    assert_eq!(
        presses,
        ["West", "North", "LeftTrigger", "RightTrigger", "Up"]
    );
}

#[test]
fn a_mapping_with_checksums_is_taken_from_the_environment() {
    let mut model = Model::xbox_360();
    model.identity = [3, 0x7E57, 0x7E57, 1];
    let pad = Pad::of(&[model]);
    let printer = Printer::start(&pad, "0300a1b2577e0000577e000001000000,Mine,crc:b2a1,a:b1,");
    printer.await_count("SDL, Mine; model: 03000000577e0000577e000001000000", 1);
}

#[test]
fn pads_that_are_plugged_in_together_are_all_seen() {
    let mut pad = Pad::new();
    let printer = Printer::start(&pad, "");
    printer.await_count("connected", 1);
    (1..5).for_each(|number| pad.add(number, &Model::xbox_360()));
    printer.await_count("connected", 5);
    (0..5).for_each(|number| pad.send(number, KEY, 0x130, &[1, 0]));
    printer.await_count("South released", 5);
}
