//! What Chaos Strikes Back does otherwise, on small dungeons.

use torchlit_formats::dungeon::{ChampionText, Sensor};
use torchlit_formats::save::{Edition, Roster, Save};
use torchlit_game::Command::*;
use torchlit_game::Step::Forward;
use torchlit_game::{Campaign, Direction, Game, PartyError, Rules, Statistic, new_adventure};

use crate::scene::*;

/// The figures are those of TOADROT, whom a real save shows before and after.
#[test]
fn reincarnation_weakens_under_any_rules_but_only_in_this_campaign() {
    let statistics = [49, 48, 58, 32, 31, 54, 54];
    let (health, stamina, mana) = (250, 1890, 92);
    let text = ChampionText {
        name: "T".into(),
        health,
        stamina,
        mana,
        statistics,
        ..Default::default()
    };
    let mut scene = Scene::new(&["@#"]);
    scene.text(at(0, 0), &text.to_text().unwrap().to_string(), false);
    scene.sensor(
        at(1, 0),
        Sensor {
            kind: 127,
            ornament: SWITCH,
            ..Sensor::default()
        },
    );
    let weakened = [49, 42, 51, 30, 30, 48, 48];
    for (campaign, rules, reserves, least) in [
        (
            Campaign::ChaosStrikesBack,
            Rules::CSBWIN,
            [125, 945, 46],
            weakened,
        ),
        (
            Campaign::ChaosStrikesBack,
            Rules::DOS,
            [125, 945, 46],
            weakened,
        ),
        (
            Campaign::DungeonMaster,
            Rules::CSBWIN,
            [250, 1890, 92],
            statistics,
        ),
    ] {
        let mut play = Play::new(Game::new_of(campaign, &scene.save.dungeon, rules, 1).unwrap());
        let hero = play
            .obey(&[TouchWall, Reincarnate, NameKey(b'I'), NameOk])
            .hero();
        assert_eq!(
            [hero.health, hero.stamina, hero.mana].map(|it| it.maximum),
            reserves
        );
        let gains = Statistic::ALL.map(|it| hero.rating(it).maximum - least[it as usize]);
        assert_eq!(gains.iter().sum::<u8>(), 12);
    }
}

#[test]
fn stairs_with_no_way_out_leave_the_party_facing_as_it_was() {
    let mut scene = Scene::new(&["@>", "#<"]);
    scene.rules = Rules::CSBWIN;
    let mut play = scene.play();
    let party = play.obey(&[Step(Forward)]).party();
    assert_eq!((party.place, party.facing), (below(1, 0), Direction::East));
}

#[test]
fn the_dead_arrive_alive_in_a_cell_of_their_own() {
    let start = Scene::new(&["@"]).to_save();
    let mut party = Roster::from(&Scene::new(&["@"]).join().to_save());
    (party.champions[0].health.current, party.champions[0].cell) = (0, party.champions[1].cell);
    let save = new_adventure(&start, &party, 1).unwrap();
    let arrivals = save.members().iter().map(|it| (it.health.current, it.cell));
    assert_eq!(Vec::from_iter(arrivals), [(900, 2), (900, 0)]);

    party.champions[1].name = party.champions[0].name;
    assert_eq!(
        new_adventure(&start, &party, 1),
        Err(PartyError::Namesakes("HERO0".into()))
    );
}

#[test]
fn a_save_of_each_edition_resumes_as_its_own_game() {
    for edition in Edition::ALL {
        let mut save = Scene::new(&["@."]).to_save();
        save.header.edition = edition;
        let loaded = Game::load(&Save::read(&save.write().unwrap()).unwrap(), Rules::DOS);
        let kept = loaded.map(|game| game.to_save().header.edition);
        match edition {
            Edition::AmigaChaosStrikesBack => {
                assert!(kept.unwrap_err().to_string().contains("not supported"))
            }
            Edition::AtariChaosStrikesBack => assert_eq!(kept.unwrap(), edition),
            _ => assert_eq!(kept.unwrap(), Edition::Dos),
        }
    }
}
