use serde_json::Value;
use torchlit_game::Command::{self, *};
use torchlit_game::{ChampionIndex, Game, ObjectKind, Side, Slot, Spot, Step};
use torchlit_kit::reference;
use torchlit_screen::frame::{Point, SCREEN, VIEW_BOX};
use torchlit_screen::interface::hotspots;
use torchlit_screen::interface::hotspots::Deed;

use super::rig::{FIRST, Rig, SECOND};
use crate::input::MouseButton::{Left, Middle, Right};
use crate::input::{Event, Modifiers, Request};

#[test]
fn a_click_in_the_view_throws_drops_or_takes() {
    let mut rig = Rig::party();
    rig.click(Left, 30, 15);
    rig.click(Left, 150, 130);
    let pile = rig.view.targets().piles[Spot::FarRight as usize]
        .unwrap()
        .area
        .centre();
    rig.click(Left, pile.x, pile.y);
    rig.click(Left, 40, 60);
    let spot = Spot::FarRight;
    assert_eq!(
        rig.taken(),
        [
            Command::Slot(FIRST, Slot::ACTION_HAND),
            Drop(spot),
            Take(spot),
            Throw(Side::Left)
        ]
    );
}

#[test]
fn the_eye_is_held_as_long_as_the_button() {
    let mut rig = Rig::party();
    rig.click(Right, 100, 100);
    rig.click(Left, 184, 40);
    rig.send(Event::MouseMoved { x: 20, y: 50 });
    rig.send(Event::MouseDown(Left));
    rig.wait(1000);
    assert_eq!(rig.taken(), [OpenInventory(FIRST), Look]);
    rig.send(Event::MouseUp(Left));
    assert_eq!(
        (rig.taken(), rig.requests),
        (vec![Release], vec![Request::SaveDialog])
    );
}

#[test]
fn a_position_icon_carried_out_of_its_corner_falls_back() {
    let mut rig = Rig::party();
    rig.click(Left, 310, 5);
    rig.send(Event::MouseMoved { x: 310, y: 60 });
    assert_eq!(rig.taken(), [FormationPick(1), FormationDrop(1)]);
}

#[test]
fn a_modified_click_stows_or_equips_from_a_slot_or_from_the_floor() {
    let mut rig = Rig::party();
    let hold = |rig: &mut Rig, shift, ctrl| {
        let alt = false;
        rig.send(Event::Modifiers(Modifiers { shift, ctrl, alt }));
    };
    let first_in_pack = Slot::backpack().next().unwrap();
    hold(&mut rig, true, false);
    rig.click(Left, 30, 15);
    assert_eq!(rig.kind_in(FIRST, first_in_pack), Some(ObjectKind::Axe));

    rig.obey(&[
        Command::Slot(SECOND, Slot::ACTION_HAND),
        Drop(Spot::NearLeft),
    ]);
    let pile = rig.view.targets().piles[Spot::NearLeft as usize].unwrap();
    hold(&mut rig, false, true);
    rig.click(Left, pile.area.centre().x, pile.area.centre().y);
    assert_eq!(
        rig.kind_in(FIRST, Slot::ACTION_HAND),
        Some(ObjectKind::Dagger)
    );
    assert_eq!(
        (rig.game.party().hand, rig.game.panels().inventory),
        (None, None)
    );

    rig.input.bindings.quick_clicks = false;
    rig.taken();
    rig.click(Left, 30, 15);
    assert_eq!(rig.taken(), [Command::Slot(FIRST, Slot::ACTION_HAND)]);
}

#[test]
fn one_click_repeats_a_blow_or_a_spell() {
    let mut rig = Rig::party();
    rig.keys("R 1 2 C 2 1 4 Space");
    rig.obey(&[Caster(FIRST)]);
    rig.wait(9000);
    rig.taken();
    rig.click(Middle, 240, 100);
    rig.click(Middle, 285, 45);
    assert_eq!(
        rig.taken(),
        [
            ActionMenu(FIRST),
            Action(1),
            Caster(SECOND),
            Rune(0),
            Rune(3),
            Cast
        ]
    );
}

/// What the original makes of a click, by its own lists of boxes.
fn original(table: &Value, game: &Game, button: &str, at: Point) -> Option<Deed> {
    let find = |list: &str| {
        let mut boxes = table["lists"][list].as_array().unwrap().iter();
        boxes.find(|entry| {
            let span =
                |from: &str, to: &str| entry[from].as_i64().unwrap()..=entry[to].as_i64().unwrap();
            span("x1", "x2").contains(&at.x.into())
                && span("y1", "y2").contains(&at.y.into())
                && entry["button"] == button
        })
    };
    let number = |entry: &Value| entry["command"].as_u64().unwrap() as usize;
    let (party, panels) = (game.party(), game.panels());
    let (who, no_candidate) = (
        |index: usize| ChampionIndex::ALL[index],
        party.candidate().is_none(),
    );
    let mode = match () {
        _ if panels.frozen => "frozen",
        _ if party.asleep => "sleeping",
        _ if panels.renaming.is_some() => "rename",
        _ if panels.inventory.is_some() => "inventory",
        _ => "dungeon",
    };
    let mut lists = table["modes"][mode]["mouse"].as_array().unwrap().iter();
    let mut entry = lists.find_map(|list| find(list.as_str().unwrap()))?;
    entry = match number(entry) {
        7..=15 | 100 | 111 | 140 | 145 if !no_candidate => return None,
        status @ 12..=15 if panels.inventory == Some(who(status - 12)) => {
            return Some(Deed::Command(Leader(who(status - 12))));
        }
        12..=15 => find("status_box")?,
        100 => find(&format!("caster_tabs_{}", party.caster?.index()))
            .or(find("spell_area").filter(|entry| number(entry) != 109))?,
        111 if game.action_area().menu().is_some() => find("action_menu")?,
        111 => find("action_icons")?,
        81 if !no_candidate => find("candidate")?,
        81 => find("chest").filter(|_| panels.chest.is_some())?,
        _ => entry,
    };
    let toggle = |who| {
        if panels.inventory == Some(who) {
            CloseInventory
        } else {
            OpenInventory(who)
        }
    };
    let member = |index| Some(who(index)).filter(|&who| party.is_alive(who));
    let lines = game
        .action_area()
        .menu()
        .map_or(0, |menu| menu.actions.len());
    let command = match number(entry) {
        n @ 1..=2 => Turn([Side::Left, Side::Right][n - 1]),
        n @ 3..=6 => Step([Step::Forward, Step::Right, Step::Back, Step::Left][n - 3]),
        n @ 7..=10 => toggle(member(n - 7)?),
        11 => CloseInventory,
        n @ 16..=19 => Leader(member(n - 16)?),
        n @ 20..=27 => Command::Slot(member((n - 20) / 2)?, Slot::HANDS[n % 2]),
        n @ 28..=57 => Command::Slot(panels.inventory?, Slot::new(n - 28)?),
        n @ 58..=65 => ChestSlot(panels.inventory?, n as u8 - 58),
        70 => ShowFood,
        71 => Look,
        83 => toggle(party.leader?),
        n @ 101..=106 => Rune(n as u8 - 101),
        107 => DeleteRune,
        108 => Cast,
        109 => Caster(member(entry["champion"].as_u64()? as usize)?),
        112 => Pass,
        n @ 113..=115 if n - 113 < lines => Action(n as u8 - 113),
        n @ 116..=119 => ActionMenu(member(n - 116)?),
        n @ 125..=128 => FormationPick(n as u8 - 125),
        140 => return Some(Deed::Save),
        145 => Sleep,
        146 => Wake,
        147 => Freeze,
        148 => Unfreeze,
        n @ 160..=162 => [Resurrect, Reincarnate, CancelMirror][n - 160],
        165 => NameKey(8),
        166 => NameOk,
        167 => NameKey(13),
        168..=198 => NameKey(entry["character"].as_str()?.as_bytes()[0]),
        _ => return None,
    };
    Some(Deed::Command(command))
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_edges_of_every_click_box_are_the_originals() {
    let table: Value = serde_json::from_slice(
        &std::fs::read(reference::path("tables/screen/commands-dos.json")).unwrap(),
    )
    .unwrap();
    let boxes = table["lists"]
        .as_object()
        .unwrap()
        .values()
        .flat_map(|list| list.as_array().unwrap());
    let corners = boxes.flat_map(|entry| {
        let [x1, x2, y1, y2] =
            ["x1", "x2", "y1", "y2"].map(|edge| entry[edge].as_i64().unwrap() as i32);
        [
            (x1, y1),
            (x1 - 1, y1),
            (x1, y1 - 1),
            (x2, y2),
            (x2 + 1, y2),
            (x2, y2 + 1),
        ]
        .map(|(x, y)| Point::new(x, y))
    });
    let corners: Vec<_> = corners.filter(|&at| SCREEN.contains(at)).collect();

    let mirror = [Step(Step::Back), Turn(Side::Right), TouchWall];
    let full_party = [
        &mirror[..],
        &[
            Resurrect,
            Step(Step::Right),
            Step(Step::Right),
            TouchWall,
            Resurrect,
        ],
    ]
    .concat();
    let mut scenes = vec![mirror.to_vec(), [&mirror[..], &[Reincarnate]].concat()];
    let changes = [ActionMenu(FIRST), OpenInventory(SECOND), Sleep, Freeze];
    scenes.extend(
        changes
            .into_iter()
            .chain(ChampionIndex::ALL.map(Caster))
            .map(|change| [&full_party[..], &[change]].concat()),
    );
    let mut rigs: Vec<_> = scenes
        .iter()
        .map(|situation| {
            let mut rig = Rig::party();
            rig.obey(situation);
            rig
        })
        .collect();
    assert_eq!(rigs[2].game.party().champions.len(), 4);

    let save = std::fs::read(reference::path("oracle-dos/frames/ui-26-chest-open.sav")).unwrap();
    let mut rig = Rig::party();
    rig.game = Game::load(
        &torchlit_formats::save::Save::read(&save).unwrap(),
        rig.game.rules(),
    )
    .unwrap();
    let owner = rig
        .game
        .party()
        .members()
        .find(|&who| rig.kind_in(who, Slot::ACTION_HAND) == Some(ObjectKind::Chest));
    rig.game.obey(OpenInventory(owner.unwrap()));
    rigs.push(rig);

    for Rig { game, view, .. } in &rigs {
        for &at in &corners {
            let right = hotspots::right_click(game, at).map(Deed::Command);
            assert_eq!(
                right,
                original(&table, game, "right", at),
                "right at {at:?} with {:?}",
                game.panels()
            );
            if !(game.view_is_visible() && VIEW_BOX.contains(at)) {
                let left = hotspots::left_click(game, view.targets(), at);
                assert_eq!(
                    left,
                    original(&table, game, "left", at),
                    "left at {at:?} with {:?}",
                    game.panels()
                );
            }
        }
    }
}
