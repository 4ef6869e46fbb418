//! Hands each command to its rule, if what is on the screen allows it.

use crate::command::{Command, Pace};
use crate::rules::inventory::{self, chest, food};
use crate::rules::magic::casting;
use crate::rules::party::{formation, mirror, upkeep};
use crate::rules::{actions, movement, reach};
use crate::state::champion_index::ChampionIndex;
use crate::state::effect::Effect;
use crate::state::fate::Fate;
use crate::state::game::Game;
use crate::state::party::{Pressed, Slot};

impl Game {
    /// Carries out a command, unless the rules refuse it.
    pub fn obey(&mut self, command: Command) -> Pace {
        log::trace!(target: "events", "{} obey {command:?}", self.now);
        if self.fate != Fate::Playing {
            return Pace::TickGoesOn;
        }
        let ends_tick = if self.panels.renaming.is_some() {
            while_renaming(self, command)
        } else if self.panels.frozen || matches!(command, Command::Freeze) {
            freeze(self, command)
        } else if self.party.asleep {
            while_asleep(self, command)
        } else {
            while_awake(self, command)
        };
        Pace::ends_if(ends_tick)
    }
}

// Each of these is true if the command ends the tick.

fn while_renaming(game: &mut Game, command: Command) -> bool {
    match (command, &mut game.panels.renaming) {
        (Command::NameKey(key), Some(renaming)) => renaming.press(key),
        (Command::NameOk, _) => mirror::reincarnate(game),
        _ => {}
    }
    game.panels.renaming.is_none()
}

fn freeze(game: &mut Game, command: Command) -> bool {
    let frozen = match command {
        Command::Freeze if game.panels.pressed.is_none() => true,
        Command::Unfreeze => false,
        _ => return false,
    };
    game.panels.frozen = frozen;
    if !frozen {
        chest::lay_out(game);
        game.action_area.show_icons_now();
    }
    game.effects.push(Effect::InputDiscarded);
    false
}

fn while_asleep(game: &mut Game, command: Command) -> bool {
    if command == Command::Wake {
        upkeep::wake(game);
    }
    !game.party.asleep
}

fn while_awake(game: &mut Game, command: Command) -> bool {
    let in_view = match game.panels.inventory {
        Some(owner) => in_inventory(game, owner, command),
        // A party that is between maps does nothing more in the dungeon until it has arrived.
        None => game.party.next_map.is_none() && in_dungeon(game, command),
    };
    match command {
        Command::FormationPick(position) => {
            game.panels.lifted = formation::at_position(&game.party, position)
        }
        Command::FormationDrop(position) => {
            if let Some(who) = game.panels.lifted.take() {
                formation::move_to(&mut game.party, who, position);
            }
        }
        _ => {}
    }
    in_view || (game.party.candidate.is_none() && with_party(game, command))
}

fn in_dungeon(game: &mut Game, command: Command) -> bool {
    match command {
        Command::Turn(side) => {
            movement::party::turn(game, side);
            true
        }
        Command::Step(step) => movement::party::step(game, step),
        Command::Take(spot) => reach::take(game, spot),
        Command::Drop(spot) => reach::put(game, spot),
        Command::Throw(side) => reach::throw(game, side),
        Command::PressDoorButton => reach::press_door_button(game),
        Command::TouchWall => reach::touch_wall(game),
        Command::UseFountain => reach::use_fountain(game),
        Command::Knock => reach::knock(game),
        _ => false,
    }
}

fn in_inventory(game: &mut Game, owner: ChampionIndex, command: Command) -> bool {
    let had_candidate = game.party.candidate.is_some();
    let has_leader = game.party.leader.is_some();
    match command {
        Command::Slot(who, slot) if who == owner && has_leader => inventory::swap(game, who, slot),
        Command::ChestSlot(who, place) if who == owner && has_leader => {
            chest::swap(game, who, place.into())
        }
        Command::Consume if !had_candidate => food::consume(game, owner),
        Command::Look => inventory::press(game, Some(Pressed::Eye)),
        Command::ShowFood if game.party.hand.is_none() => {
            inventory::press(game, Some(Pressed::Mouth))
        }
        Command::Release => inventory::press(game, None),
        Command::Resurrect => mirror::resurrect(game),
        Command::Reincarnate => mirror::start_renaming(game),
        Command::CancelMirror => mirror::cancel(game),
        _ => {}
    }
    had_candidate && game.party.candidate.is_none()
}

/// What works round the view, whatever is in it.
fn with_party(game: &mut Game, command: Command) -> bool {
    let is_free = game.panels.pressed.is_none();
    let caster = game.party.caster;
    match (command, caster) {
        (Command::OpenInventory(who), _) if is_free && game.party.is_alive(who) => {
            inventory::open(game, who);
            return true;
        }
        (Command::CloseInventory, _) if is_free && game.panels.inventory.is_some() => {
            inventory::close(game);
            return true;
        }
        (Command::Sleep, _) if is_free && !game.party.champions.is_empty() => upkeep::sleep(game),
        (Command::Slot(who, slot), _) => use_status_hand(game, who, slot),
        (Command::Leader(who), _) => {
            formation::set_leader(&mut game.party, &game.world.objects, Some(who))
        }
        (Command::Caster(who), _) if game.party.is_alive(who) => game.party.caster = Some(who),
        (Command::Rune(column), Some(who)) => casting::add_rune(&mut game.party[who], column),
        (Command::DeleteRune, Some(who)) => game.party[who].runes.take_back(),
        (Command::Cast, Some(who)) => return casting::cast(game, who),
        (Command::ActionMenu(who), _) if game.party.is_alive(who) && !game.party[who].busy => {
            game.action_area.open(who, game.actions_of(who));
        }
        (Command::Action(line), _) => return act(game, line.into()),
        (Command::Pass, _) => game.action_area.close(),
        _ => {}
    }
    false
}

fn use_status_hand(game: &mut Game, who: ChampionIndex, slot: Slot) {
    if slot.is_hand() && game.party.is_alive(who) && game.panels.inventory != Some(who) {
        inventory::swap(game, who, slot);
    }
}

fn act(game: &mut Game, line: usize) -> bool {
    let chosen = game
        .action_area
        .menu()
        .and_then(|menu| Some((menu.champion, *menu.actions.get(line)?)));
    chosen.is_some_and(|(who, action)| actions::perform(game, who, action))
}
