//! Chaos Strikes Back, against its recording and against saves that its utility disk made.

use torchlit_formats::dungeon::Link;
use torchlit_formats::graphics::Graphics;
use torchlit_formats::save::{Champion, Edition, Roster, Save};
use torchlit_game::recording::{Input, Replay, Script, Tracer};
use torchlit_game::{
    Campaign, Command, Fate, Game, ObjectId, Place, Rules, is_new_adventure, new_adventure,
};
use torchlit_kit::reference;

use super::dungeon;

fn save(name: &str) -> Save {
    reference::save(&format!("data/atari-csb/{name}"))
}

fn recorded_start() -> Game {
    Game::load(&save("csbgame2.dat"), Campaign::ChaosStrikesBack.rules()).unwrap()
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn loading_gives_the_recorded_start() {
    let mut game = recorded_start();
    assert_eq!(
        (game.to_save().globals.random, game.party().darkness),
        (0xDB6F_A042, 5)
    );
    let row = Tracer::default().finish_tick(&mut game).to_string();
    assert!(row.ends_with("\t25\ta076f3ae\t2d165b21"), "{row}");
}

/// There is no trace, so hands, slots, steps and menus are compared with the recording's remarks.
#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_recorded_game_stays_in_step_and_is_won() {
    let text = String::from_utf8(reference::read("oracle/csb-playthrough/inputs.txt")).unwrap();
    let script: Script = text.parse().unwrap();
    let remarks = text
        .lines()
        .skip(1)
        .map(|row| row.rsplit('\t').next().unwrap());
    let mut remarks = script
        .lines
        .clone()
        .into_iter()
        .zip(remarks)
        .filter(|(line, _)| line.tick > 19);
    let mut observer = Observer::new();

    let mut game = recorded_start();
    let mut replay = Replay::new(script, &game);
    while !game.clock_is_stopped() && game.now() < 63_500 {
        game.tick();
        while let Some(input) = replay.next_due(&game) {
            let (line, remark) = remarks.next().unwrap();
            assert_eq!(line.input, input);
            observer.check(&mut game, input, remark);
        }
    }
    assert!(matches!(game.fate(), Fate::Won { .. }) && replay.is_finished());
    assert_eq!(
        (game.now(), game.party().place),
        (63_437, Place::new(0, 2, 1))
    );
    assert!(observer.compared > 2000, "{}", observer.compared);
}

/// Says what happened in the words of the recording's `observed` column.
struct Observer {
    names: Vec<String>,
    compared: usize,
}

impl Observer {
    fn new() -> Self {
        let graphics = Graphics::read(&reference::read("data/atari-csb/graphics.dat")).unwrap();
        Self {
            names: graphics.names().unwrap(),
            compared: 0,
        }
    }

    fn name(&self, game: &Game, object: Option<ObjectId>) -> String {
        object.map_or("nothing".into(), |id| {
            self.names[usize::from(game.icon(id))].replace(' ', "_")
        })
    }

    fn check(&mut self, game: &mut Game, input: Input, remark: &str) {
        let Input::Command(command) = input else {
            input.apply(game);
            return;
        };
        let (hand, place) = (self.name(game, game.party().hand), game.party().place);
        let mut ours = Vec::new();
        match (command, game.action_area().menu()) {
            (Command::Slot(who, slot), _) => ours.push(format!(
                "holds {}",
                self.name(game, game.party()[who].slot(slot))
            )),
            (Command::Action(_), Some(menu)) => {
                ours.push(format!("champion {}", menu.champion.index()))
            }
            (Command::Cast, _) => ours.extend(
                game.party()
                    .caster
                    .map(|who| format!("champion {}", who.index())),
            ),
            _ => {}
        }
        game.obey(command);
        let after = self.name(game, game.party().hand);
        if after != hand {
            ours.push(format!("hand {hand} -> {after}"));
        }
        match command {
            Command::Step(_) => assert_eq!(
                remark.contains("same square"),
                game.party().place == place,
                "{}",
                game.now()
            ),
            Command::ActionMenu(who) => assert_eq!(
                remark == "refused",
                game.action_area().acting() != Some(who),
                "{}",
                game.now()
            ),
            _ => {}
        }
        for part in &ours {
            assert!(
                remark.contains(part),
                "tick {}: ours {part}, theirs {remark}",
                game.now()
            );
        }
        self.compared += ours.len();
    }
}

/// Food and water are the utility's own draws.
fn without_rations(champions: &[Champion]) -> Vec<Champion> {
    let fasting = |champion: &Champion| {
        assert!(
            [champion.food, champion.water]
                .iter()
                .all(|it| (1500..1756).contains(it))
        );
        Champion {
            food: 0,
            water: 0,
            unused: [0; 5],
            leftovers: Vec::new(),
            ..champion.clone()
        }
    };
    champions.iter().map(fasting).collect()
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_new_adventure_equals_those_that_the_utility_made() {
    let mini = save("mini.dat");
    for name in ["csbgame2.dat", "saves/new-adventure.dat"] {
        let theirs = save(name);
        assert!(is_new_adventure(&mini) && is_new_adventure(&theirs));
        let ours = new_adventure(&mini, &Roster::from(&theirs), 7).unwrap();
        assert_eq!(
            without_rations(ours.members()),
            without_rations(theirs.members())
        );
        let (header, champions) = (theirs.header.clone(), theirs.champions.clone());
        assert!(
            Save {
                header,
                champions,
                ..ours
            } == theirs,
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_party_from_the_atari_game_arrives_turned_rested_and_naked() {
    let source = save("saves/atari-dm.dat");
    let made = new_adventure(&save("mini.dat"), &Roster::from(&source), 7).unwrap();
    let made = Save::read(&made.write().unwrap()).unwrap();
    assert_eq!((made.header.marker, made.header.game_id), (2, 0x0BD1_ABE1));
    let stances: Vec<_> = made
        .members()
        .iter()
        .map(|it| (it.cell, it.direction))
        .collect();
    assert_eq!(stances, [(2, 2), (3, 2), (0, 2), (1, 2)]);
    assert_eq!(
        (
            made.champions[1].health.current,
            made.champions[2].stamina.current
        ),
        (50, 600)
    );
    for (new, old) in made.members().iter().zip(source.members()) {
        assert_eq!(
            (new.inventory, new.load, &new.portrait),
            ([Link::NONE; 30], 0, &old.portrait)
        );
        assert_eq!(
            new.skills.map(|it| it.experience),
            old.skills.map(|it| it.experience)
        );
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_party_from_every_kind_of_save_plays_and_is_saved_in_the_atari_form() {
    let mut sources = reference::files_if_any("oracle-dos/saves", ".sav");
    sources.extend(reference::files_if_any("data/atari-csb/saves", ".dat"));
    let parties: Vec<_> = sources
        .iter()
        .map(|bytes| Roster::read(bytes).unwrap())
        .collect();
    assert!(parties.len() > 5);
    for party in parties.iter().filter(|party| !party.champions.is_empty()) {
        let made = new_adventure(&save("mini.dat"), party, 1).unwrap();
        let mut game = Game::load(&made, Rules::CSBWIN).unwrap();
        (0..20).for_each(|_| game.tick());
        let kept = Save::read(&game.to_save().write().unwrap()).unwrap();
        assert_eq!(
            (kept.header.edition, kept.header.dungeon_id),
            (Edition::AtariChaosStrikesBack, 13)
        );
        assert_eq!((kept.active_groups.len(), kept.events.len()), (60, 436));
        assert!(Game::load(&kept, Rules::CSBWIN).unwrap().is_chaos_dungeon());
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_prison_is_known_and_stays_the_prison_in_a_save() {
    let game = Game::new(&dungeon("data/atari-csb/Dungeon.dat"), Rules::CSBWIN, 1).unwrap();
    let kept = Save::read(&game.to_save().write().unwrap()).unwrap();
    assert_eq!(kept.header.dungeon_id, 12);
    assert!(game.is_prison() && Game::load(&kept, Rules::DOS).unwrap().is_prison());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_campaign_survives_random_play() {
    crate::random_play::play_at_random(
        &save("mini.dat").dungeon,
        Edition::AtariChaosStrikesBack,
        30,
    );
}
