//! Random commands must never break a game.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use torchlit_formats::dungeon::SensorEffect::{Hold, Toggle};
use torchlit_formats::dungeon::{self as stored, Dungeon, Link, Thing, ThingKind, ThingRef};
use torchlit_formats::save::{Edition, EventKind, Save};
use torchlit_game::{
    ChampionIndex, Command, Game, ObjectKind, Rules, Side, Slot, Species, Spell, Spot, Step,
};

use crate::evidence::{dungeon, listing};
use crate::scene::*;

/// `TORCHLIT_SOAK` multiplies the number of cases.
pub fn seeded(cases: u32) -> TestRunner {
    let factor = std::env::var("TORCHLIT_SOAK").map_or(1, |factor| factor.parse().unwrap());
    let config = Config {
        cases: cases * factor,
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::XorShift))
}

pub fn any_command() -> impl Strategy<Value = Command> + Clone {
    use Command::*;
    let mut commands = vec![
        PressDoorButton,
        TouchWall,
        Knock,
        UseFountain,
        CloseInventory,
        Consume,
        Look,
        ShowFood,
        Release,
        DeleteRune,
        Cast,
        Pass,
        Sleep,
        Wake,
        Freeze,
        Unfreeze,
        Resurrect,
        Reincarnate,
        CancelMirror,
        NameKey(b'A'),
        NameOk,
    ];
    commands.extend(
        [Side::Left, Side::Right]
            .into_iter()
            .flat_map(|side| [Turn(side), Throw(side)]),
    );
    commands.extend(
        [
            self::Step::Forward,
            self::Step::Back,
            self::Step::Left,
            self::Step::Right,
        ]
        .map(Step),
    );
    commands.extend(
        Spot::ALL
            .into_iter()
            .flat_map(|spot| [Take(spot), Drop(spot)]),
    );
    for (who, number) in ChampionIndex::ALL.into_iter().zip(0..) {
        commands.extend([
            OpenInventory(who),
            Leader(who),
            Caster(who),
            ActionMenu(who),
            ChestSlot(who, number),
        ]);
        commands.extend([
            FormationPick(number),
            FormationDrop(number),
            Rune(number),
            Action(number % 3),
        ]);
        commands.extend([0, 1, 10, 12, 13].map(|slot| Slot(who, self::Slot::new(slot).unwrap())));
    }
    select(commands)
}

/// A few commands that belong together, so that random play gets somewhere.
fn any_move() -> impl Strategy<Value = Vec<Command>> {
    use Command::*;
    let who = || select(ChampionIndex::ALL.to_vec());
    let cast = |(power, spell): (u8, Spell)| {
        [power]
            .into_iter()
            .chain(spell.runes().iter().map(|rune| rune.column()))
            .map(Rune)
            .chain([Cast])
            .collect()
    };
    prop_oneof![
        8 => prop::collection::vec(any_command(), 0..3),
        8 => Just(vec![Step(self::Step::Forward)]),
        3 => select(vec![Side::Left, Side::Right]).prop_map(|side| vec![Turn(side), TouchWall, PressDoorButton]),
        3 => (who(), 0..3u8).prop_map(|(who, line)| vec![ActionMenu(who), Action(line)]),
        1 => (0..6u8, select(Spell::ALL.to_vec())).prop_map(cast),
        2 => Just(vec![Unfreeze, Wake, Release, NameKey(b'B'), NameOk, Resurrect, CloseInventory]),
    ]
}

/// How many records are in use but nowhere to be found. A thing in two places fails the check.
fn strays(game: &Game) -> usize {
    let save = Save::read(&game.to_save().write().unwrap()).unwrap();
    let records = &save.dungeon.records;
    let tiles = save.dungeon.maps.iter().flat_map(|map| &map.tiles);
    let mut found: Vec<ThingRef> = tiles
        .flat_map(|tile| records.list(tile.first_thing))
        .collect();
    let waiting = save.events.iter().map(|event| match event.kind {
        EventKind::GroupArrives { group, .. } => group,
        _ => Link::NONE,
    });
    let carried = save
        .members()
        .iter()
        .flat_map(|champion| champion.inventory);
    found.extend(
        carried
            .chain([save.globals.hand])
            .chain(waiting)
            .filter_map(Link::thing),
    );
    let mut next = 0;
    while let Some(&thing) = found.get(next) {
        next += 1;
        match records.get(thing).unwrap() {
            Thing::Container(chest) => found.extend(records.list(chest.contents)),
            Thing::Group(group) => found.extend(records.list(group.possessions)),
            Thing::Projectile(missile) => found.extend(missile.carried.thing()),
            _ => {}
        }
    }
    let all = |kind| {
        (0..records.count(kind) as u16).map(move |index| ThingRef {
            kind,
            index,
            cell: 0,
        })
    };
    let in_use = ThingKind::ALL
        .into_iter()
        .flat_map(all)
        .filter(|&thing| records.get(thing).is_some());
    in_use.count() - found.len()
}

/// Every thing is in exactly one place, but for the strays that the dungeon came with.
pub fn assert_is_whole(game: &Game, strays_at_start: usize) {
    assert_eq!(strays(game), strays_at_start);
}

fn play_moves(game: &mut Game, moves: &[Vec<Command>]) {
    for commands in moves {
        game.tick();
        commands.iter().for_each(|&command| _ = game.obey(command));
    }
}

/// Sets a well-armed party down on a random floor square, and plays 1,000 ticks from there.
pub fn play_at_random(dungeon: &Dungeon, edition: Edition, cases: u32) {
    let mut floors = Vec::new();
    for (map, plan) in dungeon.maps.iter().enumerate() {
        let corridors = plan
            .positions()
            .filter(|(_, _, tile)| matches!(tile.square, stored::Square::Corridor { .. }));
        floors.extend(
            corridors
                .filter(|&(x, y, _)| {
                    !dungeon
                        .things(map, x, y)
                        .any(|it| it.kind == ThingKind::Group)
                })
                .map(|(x, y, _)| (map, x, y)),
        );
    }
    let kit = prop::collection::vec(select(ObjectKind::ALL[1..].to_vec()), 12);
    let rules = select(vec![Rules::DOS, Rules::CSBWIN]);
    let games = (
        select(floors),
        kit,
        rules,
        any::<u32>(),
        1..=4usize,
        prop::collection::vec(any_move(), 1000),
    );
    let outcome = seeded(cases).run(&games, |((map, x, y), kit, rules, seed, members, moves)| {
        let mut scene = Scene::new(&["@"]);
        scene.save.dungeon = dungeon.clone();
        scene.master().seed(seed);
        (1..members).for_each(|_| _ = scene.join());
        for (number, kind) in kit.into_iter().enumerate().take(3 * members) {
            scene.save.champions[number / 3].inventory[[0, 1, 13][number % 3]] =
                scene.record(kind).into();
        }
        let mut save = scene.to_save();
        save.header.edition = edition;
        (save.globals.map, save.globals.x, save.globals.y) = (map as i16, x.into(), y.into());
        let mut game = Game::load(&save, rules).unwrap();
        let strays = strays(&game);

        let (first_half, second_half) = moves.split_at(moves.len() / 2);
        play_moves(&mut game, first_half);
        assert_is_whole(&game, strays);
        let mut clone = game.clone();
        play_moves(&mut game, second_half);
        play_moves(&mut clone, second_half);
        assert!(game == clone);
        assert_is_whole(&game, strays);
        Ok(())
    });
    // The failing case is far too long to print, and the seed reproduces it.
    if let Err(error) = outcome {
        panic!("{}", error.to_string().lines().next().unwrap());
    }
}

#[test]
fn a_small_dungeon_with_a_bit_of_everything_survives_random_play() {
    let mut scene = Scene::new(&[
        "@..D..#.. .o.#.I..> ..O..F..#",
        "......#.. .D......< ....##..#",
    ]);
    scene
        .mirror(at(5, 0), "ADA")
        .put(at(6, 0), WEST_SIDE, object(ObjectKind::Chest));
    scene
        .teleporter(at(4, 1), below(0, 0), 1)
        .teleporter(below(7, 2), at(0, 2), 2);
    scene
        .sensor(at(1, 0), sensor(1, Toggle, at(1, 1)))
        .sensor(at(4, 2), sensor(2, Hold, at(5, 2)));
    scene.sensor(
        below(4, 2),
        stored::Sensor {
            ornament: ALTAR,
            ..Default::default()
        },
    );
    scene.group(at(7, 1), Species::Giggler, &[30; 4]).group(
        at(3, 2),
        Species::MagentaWorm,
        &[60; 2],
    );
    scene.group(below(3, 0), Species::Vexirk, &[40; 3]).group(
        below(8, 0),
        Species::LordChaos,
        &[100],
    );
    scene
        .allow(0, Species::LordChaos)
        .allow(1, Species::Giggler);
    play_at_random(&scene.save.dungeon, Edition::Dos, 100);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_stock_dungeon_survives_random_play() {
    play_at_random(&dungeon("data/dos34/DATA/DUNGEON.DAT"), Edition::Dos, 40);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_other_playable_dungeon_survives_random_play() {
    let names = listing("data/dungeons")
        .into_iter()
        .map(|path| path.file_name().unwrap().to_string_lossy().into_owned());
    let playable: Vec<String> = names
        .filter(|name| !name.starts_with("unsupported"))
        .collect();
    assert!(playable.len() >= 5);
    for name in playable {
        println!("{name}");
        let dungeon = dungeon(&format!("data/dungeons/{name}"));
        Game::new(&dungeon, Rules::DOS, 1).unwrap();
        play_at_random(&dungeon, Edition::Dos, 12);
    }
}
