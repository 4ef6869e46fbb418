//! The parts of the play screen that answer. The mouse points at them and the pad moves a focus
//! from one to the next.

use torchlit_game::{ChampionIndex, Command, Game, Showing, Side, Slot, Spot};

use super::layout::{self, StatusBox};
use crate::frame::{Point, Rect, VIEW_BOX};
use crate::view::{Ahead, Targets};

/// A corner that pauses the game.
pub const FREEZE: Rect = Rect::new(0, 198, 2, 2);
/// Where a bare wall can be knocked on.
pub const BARE_WALL: Rect = Rect::new(32, 47, 160, 56);

/// The two on the party's own square come first.
pub const DROP_AREAS: [(Spot, Rect); 4] = [
    (Spot::NearLeft, Rect::new(24, 148, 88, 21)),
    (Spot::NearRight, Rect::new(112, 148, 88, 21)),
    (Spot::FarLeft, Rect::new(40, 122, 72, 26)),
    (Spot::FarRight, Rect::new(112, 122, 72, 26)),
];

pub const BACKSPACE: u8 = 8;
pub const RETURN: u8 = 13;
const NAME_KEYS: [&str; 3] = ["ABCDEFGHIJK", "LMNOPQRSTU", "VWXYZ,.;: "];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Command(Command),
    /// Opens the disk dialog.
    Save,
    /// Takes the click from whatever lies under it.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hotspot {
    pub area: Rect,
    pub deed: Deed,
}

pub fn hotspot(area: Rect, command: Command) -> Hotspot {
    Hotspot {
        area,
        deed: Deed::Command(command),
    }
}

pub fn left_click(game: &Game, targets: &Targets, at: Point) -> Option<Deed> {
    let (party, panels) = (game.party(), game.panels());
    let spots = if panels.frozen {
        return Some(Deed::Command(Command::Unfreeze));
    } else if party.asleep {
        vec![hotspot(VIEW_BOX, Command::Wake)]
    } else if panels.inventory.is_some() {
        interface(game)
    } else {
        let arrows = layout::ARROW_BUTTONS.map(|(command, area)| hotspot(area, command));
        [interface(game), arrows.to_vec(), view(game, targets)].concat()
    };
    spots
        .into_iter()
        .find(|spot| spot.area.contains(at))
        .map(|spot| spot.deed)
}

pub fn right_click(game: &Game, at: Point) -> Option<Command> {
    let (party, panels) = (game.party(), game.panels());
    match ChampionIndex::ALL
        .into_iter()
        .find(|&who| StatusBox::of(who).0.contains(at))
    {
        _ if panels.frozen => Some(Command::Unfreeze),
        _ if party.asleep => Some(Command::Wake),
        _ if panels.renaming.is_some() => Some(Command::NameKey(b' ')),
        Some(who) => toggle_inventory(game, who),
        None => toggle_inventory(game, panels.inventory.or(party.leader)?),
    }
}

pub fn toggle_inventory(game: &Game, who: ChampionIndex) -> Option<Command> {
    match game.panels().inventory {
        _ if game.party().candidate().is_some() || !game.party().is_alive(who) => None,
        Some(open) if open == who => Some(Command::CloseInventory),
        _ => Some(Command::OpenInventory(who)),
    }
}

/// All but the arrows and the dungeon view. Where two overlap, the first takes the click.
pub fn interface(game: &Game) -> Vec<Hotspot> {
    if game.panels().renaming.is_some() {
        return name_keys();
    }
    let mut spots = positions(game);
    if game.party().candidate().is_none() {
        status_boxes(game, &mut spots);
        spells(game, &mut spots);
        actions(game, &mut spots);
    }
    if let Some(who) = game.panels().inventory {
        inventory(game, who, &mut spots);
    }
    spots.push(hotspot(FREEZE, Command::Freeze));
    spots
}

pub fn positions(game: &Game) -> Vec<Hotspot> {
    let is_carried = game.panels().lifted.is_some();
    let command = if is_carried {
        Command::FormationDrop
    } else {
        Command::FormationPick
    };
    layout::POSITIONS
        .into_iter()
        .zip(0..)
        .map(|(area, place)| hotspot(area, command(place)))
        .collect()
}

fn status_boxes(game: &Game, spots: &mut Vec<Hotspot>) {
    for who in game.party().living() {
        let place = StatusBox::of(who);
        spots.extend(toggle_inventory(game, who).map(|toggle| hotspot(place.bars(), toggle)));
        if game.panels().inventory == Some(who) {
            spots.push(hotspot(place.face(), Command::Leader(who)));
        } else {
            spots.push(hotspot(place.name(), Command::Leader(who)));
            spots.extend(
                Slot::HANDS.map(|hand| hotspot(place.hand(hand), Command::Slot(who, hand))),
            );
        }
    }
}

fn spells(game: &Game, spots: &mut Vec<Hotspot>) {
    let Some(caster) = game.party().caster else {
        return;
    };
    let tab = |who| hotspot(layout::caster_tab(who, caster), Command::Caster(who));
    spots.extend(game.party().living().map(tab));
    spots.extend((0..6).map(|column| hotspot(layout::rune(column), Command::Rune(column))));
    spots.push(hotspot(layout::CAST, Command::Cast));
    spots.push(hotspot(layout::DELETE_RUNE, Command::DeleteRune));
}

fn actions(game: &Game, spots: &mut Vec<Hotspot>) {
    if let Some(menu) = game.action_area().menu() {
        let lines = 0..menu.actions.len() as u8;
        spots.push(hotspot(layout::PASS, Command::Pass));
        spots.extend(lines.map(|line| hotspot(layout::action_line(line), Command::Action(line))));
    } else if *game.action_area().showing() == Showing::Icons {
        let button = |who| hotspot(layout::action_button(who), Command::ActionMenu(who));
        spots.extend(game.party().living().map(button));
    }
}

fn inventory(game: &Game, who: ChampionIndex, spots: &mut Vec<Hotspot>) {
    let party = game.party();
    if party.candidate().is_none() {
        spots.push(Hotspot {
            area: layout::SAVE,
            deed: Deed::Save,
        });
        spots.push(hotspot(layout::SLEEP, Command::Sleep));
        spots.push(hotspot(layout::CLOSE, Command::CloseInventory));
    }
    spots.extend(Slot::all().map(|slot| hotspot(layout::slot(slot), Command::Slot(who, slot))));
    let bite = if party.hand.is_some() {
        Command::Consume
    } else {
        Command::ShowFood
    };
    spots.push(hotspot(layout::MOUTH, bite));
    spots.push(hotspot(layout::EYE, Command::Look));
    if party.candidate().is_some() {
        spots.extend(MIRROR_CHOICES.map(|(command, area)| hotspot(area, command)));
    } else if game.panels().chest.is_some() {
        let places = layout::CHEST_SLOTS.into_iter().zip(0..);
        spots.extend(places.map(|(area, place)| hotspot(area, Command::ChestSlot(who, place))));
    }
}

pub const MIRROR_CHOICES: [(Command, Rect); 3] = [
    (Command::Resurrect, Rect::new(104, 86, 55, 57)),
    (Command::Reincarnate, Rect::new(163, 86, 55, 57)),
    (Command::CancelMirror, Rect::new(104, 146, 114, 11)),
];

fn name_keys() -> Vec<Hotspot> {
    let letters = NAME_KEYS.into_iter().zip(0..).flat_map(|(keys, row)| {
        keys.bytes().zip(0..).map(move |(key, column)| {
            hotspot(
                Rect::new(107 + 10 * column, 116 + 10 * row, 9, 9),
                Command::NameKey(key),
            )
        })
    });
    let others = [
        hotspot(Rect::new(207, 126, 9, 19), Command::NameKey(RETURN)),
        hotspot(Rect::new(107, 147, 69, 9), Command::NameKey(BACKSPACE)),
        hotspot(Rect::new(197, 147, 19, 9), Command::NameOk),
    ];
    letters.chain(others).collect()
}

/// What the mouse can do in the dungeon view as it was last drawn.
fn view(game: &Game, targets: &Targets) -> Vec<Hotspot> {
    let party = game.party();
    if targets.ahead == Ahead::Door && party.leader.is_none() {
        return Vec::new();
    }
    let ornament = Vec::from_iter(ornament(game, targets));
    let drops = DROP_AREAS.map(|(spot, area)| hotspot(area, Command::Drop(spot)));
    match (party.hand, targets.ahead) {
        (None, Ahead::Wall { .. }) => [
            piles(targets),
            ornament,
            vec![hotspot(BARE_WALL, Command::Knock)],
        ]
        .concat(),
        (None, _) => [ornament, piles(targets)].concat(),
        (
            Some(_),
            Ahead::Wall {
                imaginary: false, ..
            },
        ) => [&drops[..2], &ornament].concat(),
        (Some(_), _) => [&throws(targets)[..], &drops].concat(),
    }
}

/// The button of the door ahead, or the ornament of the wall.
pub fn ornament(game: &Game, targets: &Targets) -> Option<Hotspot> {
    let is_carrying = game.party().hand.is_some();
    let deed = match targets.ahead {
        Ahead::Door if is_carrying => return None,
        Ahead::Door => Deed::Command(Command::PressDoorButton),
        wall if wall.is_alcove() && is_carrying => Deed::Command(Command::Drop(Spot::Alcove)),
        wall if wall.is_alcove() => Deed::Nothing,
        wall if wall.is_fountain() => Deed::Command(Command::UseFountain),
        _ => Deed::Command(Command::TouchWall),
    };
    Some(Hotspot {
        area: targets.ornament?,
        deed,
    })
}

pub fn piles(targets: &Targets) -> Vec<Hotspot> {
    let piles = Spot::ALL.into_iter().zip(&targets.piles);
    piles
        .filter_map(|(spot, pile)| Some(hotspot(pile.as_ref()?.area, Command::Take(spot))))
        .collect()
}

pub fn throws(targets: &Targets) -> [Hotspot; 2] {
    let width = if targets.ahead == Ahead::Door { 48 } else { 80 };
    [(Side::Left, 112 - width), (Side::Right, 112)]
        .map(|(side, x)| hotspot(Rect::new(x, 47, width, 56), Command::Throw(side)))
}
