use std::fs;
use std::path::PathBuf;

use torchlit_formats::ByteOrder;
use torchlit_formats::dungeon::{Dungeon, Junk, Link, Map, Square, Thing, ThingKind, ThingRef};
use torchlit_formats::save::{Champion, Edition, Event, Name};

use super::*;

/// One champion with an apple, and an event of every type that needs no thing.
fn sample() -> Save {
    let mut dungeon = Dungeon {
        maps: vec![Map::new(3, 3)],
        ..Dungeon::default()
    };
    dungeon.maps[0]
        .tiles
        .fill(Square::Corridor { ornament: false }.into());
    dungeon.records.add_free(ThingKind::Junk, 2);
    let apple = dungeon
        .records
        .add(Thing::Junk(Junk {
            kind: 29,
            ..Junk::default()
        }))
        .unwrap();
    let mut save = Save::new(dungeon);
    save.globals.champion_count = 1;
    let champion = &mut save.champions[0];
    (champion.name, champion.title, champion.runes) = (
        Name::new("MIRA"),
        Name::new("\"Q\" \x1B\\"),
        Name::new([96, 105]),
    );
    (champion.inventory[11], champion.wounds, champion.flags) =
        (apple.into(), 0b10_0100, Champion::MALE);
    (
        champion.health.maximum,
        champion.skills[19].temporary,
        champion.portrait.pixels[33],
    ) = (60, -3, 9);
    champion.health.current = 9;
    for number in (1..80).filter(|number| ![24, 25, 48, 49, 60, 61].contains(number)) {
        let kind = EventKind::decode(number, [2, 1, 3, 1], ByteOrder::Little);
        save.events[usize::from(number)] = Event {
            due: u32::from(number % 5),
            kind,
            ..Event::default()
        };
    }
    save.timeline = running_order(&save.events);
    save
}

fn pack_files(files: &Files) -> Result<Save, String> {
    let folder = Folder::new(
        files
            .iter()
            .map(|(name, bytes)| (name.as_str(), bytes.as_slice())),
    );
    pack(&folder).map_err(|failure| failure.to_string())
}

fn edited(edit: impl Fn(&str) -> String) -> Result<Save, String> {
    let mut files = extract(&sample());
    let text = edit(str::from_utf8(&files[MANIFEST]).unwrap());
    files.insert(MANIFEST.into(), text.into());
    pack_files(&files)
}

/// Everything but leftovers, redraw requests and the cells in which carried things last lay.
fn assert_same_game(packed: &Save, original: &Save, name: &str) {
    let carried = |link: Link| Link::from(link.thing().map(|thing| thing.in_cell(0)));
    let member = |it: &Champion| Champion {
        name: Name::new(it.name.codes()),
        title: Name::new(it.title.codes()),
        runes: Name::new(it.runes.codes()),
        flags: it.flags & (Champion::MALE | Champion::CANNOT_ACT),
        inventory: it.inventory.map(carried),
        leftovers: Vec::new(),
        ..it.clone()
    };
    let state = |save: &Save| {
        let (mut globals, mut party) = (save.globals.clone(), save.party);
        (globals.hand, globals.first_free_event) = (carried(globals.hand), 0);
        party.scents[party.scent_count.into()..].fill(Default::default());
        party.scent_strengths[party.scent_count.into()..].fill(0);
        let events = save.events.iter().map(|it| {
            (it.kind != EventKind::Free).then_some((it.due, it.map, it.priority, it.kind))
        });
        let groups = save
            .active_groups
            .iter()
            .map(|&group| (group.group >= 0).then_some(group));
        let members = save.members().iter().map(member);
        (
            globals,
            party,
            Vec::from_iter(events),
            Vec::from_iter(groups),
            Vec::from_iter(members),
        )
    };
    assert_eq!(state(packed), state(original), "{name}");
    assert_eq!(packed.timeline, original.timeline, "{name}");
    assert_eq!(
        (packed.header.edition, packed.header.game_id),
        (original.header.edition, original.header.game_id)
    );
    for kind in [
        ThingKind::Group,
        ThingKind::Weapon,
        ThingKind::Potion,
        ThingKind::Projectile,
        ThingKind::Explosion,
    ] {
        let used = |save: &Save, index| {
            save.dungeon
                .records
                .get(ThingRef {
                    kind,
                    index,
                    cell: 0,
                })
                .is_some()
        };
        assert!(
            (0..1024).all(|index| used(packed, index) == used(original, index)),
            "{name}: {kind}"
        );
    }
}

#[test]
fn a_save_of_each_edition_comes_back_from_its_folder() {
    for edition in [
        Edition::Dos,
        Edition::AtariDungeonMaster,
        Edition::AtariChaosStrikesBack,
    ] {
        let mut save = sample();
        save.header.edition = edition;
        let packed = Save::read(&pack_files(&extract(&save)).unwrap().write().unwrap()).unwrap();
        assert_same_game(&packed, &save, "sample");
    }
}

#[test]
fn the_text_uses_the_words_of_the_game() {
    let text = String::from_utf8(extract(&sample()).remove(MANIFEST).unwrap()).unwrap();
    for line in [
        "pouch_1 = \"junk 2\" # apple",
        "wounds = [\"head\", \"feet\"]",
        "runes = [\"lo\", \"ful\"]",
        "kind = \"door moves\"",
    ] {
        assert!(
            text.lines().any(|written| written == line),
            "no {line} in {text}"
        );
    }
    assert!(!text.contains('\x1B'));
}

#[test]
fn an_edited_event_takes_its_place_in_the_timeline() {
    let save =
        edited(|text| text.replace("kind = \"poison\"\ndue = 0", "kind = \"poison\"\ndue = 900"))
            .unwrap();
    assert_eq!(save.timeline.last(), Some(&75));
    assert_eq!(save.timeline[..2], [70, 65]);
}

#[test]
fn the_text_survives_other_editors() {
    let saved = |text: &str| {
        let text = text
            .replace("health", "HEALTH")
            .replace("\"north\"", "\"North\"")
            .replace("MIRA", "Mira");
        format!("\u{feff}{}", text.replace('\n', "  \r\n\r\n"))
    };
    assert_eq!(edited(saved), edited(str::to_owned));
}

#[test]
fn a_mistake_is_refused_with_its_cause() {
    for (from, to, cause) in [
        (
            "format = 2",
            "format = 3",
            "save.toml:3: `format` must be from 1 to 2",
        ),
        ("\"MIRA\"", "\"MIRABELLE\"", "`name` must be at most 7"),
        (
            "health = [9, 60]",
            "health = [0, 99999]",
            "from -32768 to 32767",
        ),
        ("at = [0, 0]", "at = [3, 0]", "the party's position: x is 3"),
        (
            "junk 2\" #",
            "junk 1\" #",
            "inventory slot 11: it refers to junk 1, a free record",
        ),
        ("\nslot = 2\n", "\nslot = 1\n", "that no other has"),
        ("due = 4", "due = 16777216", "`due` must be"),
        (
            "portrait = 1",
            "portrait = 7",
            "portrait-7.png: this file is missing",
        ),
        ("male =", "mail =", "`mail` has no meaning here"),
    ] {
        let edit = |text: &str| text.replace("unchecked = true", "").replacen(from, to, 1);
        let error = edited(edit).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn real_saves_come_back_from_their_folders() {
    let reference = torchlit_kit::reference::path("");
    let listed = fs::read_dir(reference.join("oracle-dos/frames")).unwrap();
    let mut paths: Vec<PathBuf> = listed.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "sav"));
    paths.sort();
    // Each holds a whole dungeon, so all of them would take a minute.
    let others = [
        "data/atari-csb/csbgame2.dat",
        "data/saves/halkgonzo-DMSAVE.DAT",
    ];
    for path in paths
        .into_iter()
        .step_by(20)
        .chain(others.map(|name| reference.join(name)))
    {
        let name = path.display().to_string();
        let save = Save::read_lenient(&fs::read(path).unwrap()).unwrap();
        let packed = pack_files(&extract(&save)).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_same_game(
            &Save::read_lenient(&packed.write().unwrap()).unwrap(),
            &save,
            &name,
        );
    }
}
