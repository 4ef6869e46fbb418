//! What stays in a champion's box because the original paints it only when it has a reason to.

use arrayvec::ArrayVec;
use torchlit_assets::roles::Role;
use torchlit_game::{ChampionIndex, Command, Game, Reserve};

use super::{formation, status};

/// Damage figures, the latest last. Each covers all but the edges of the one before.
pub type Blows = ArrayVec<i32, 4>;

/// How often time takes its toll on a party that is awake, and every box is painted.
const UPKEEP_TICKS: u32 = 64;

#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub blows: Blows,
    /// By class. They show green until the player has looked at them.
    pub new_ranks: [bool; 4],
    /// What the stamina bar still shows. Walking alone is no reason to paint it again.
    pub stale_stamina: Option<Reserve>,
    backdrop: Backdrop,
    state: State,
}

/// What lies under the damage figures. They are lost when it changes.
#[derive(Clone, Debug, Default, PartialEq)]
struct Backdrop {
    is_open: bool,
    name_is_leaders: bool,
    shields: [Option<Role>; 3],
}

/// A change in any of this has the bars painted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct State {
    reserves: [Reserve; 3],
    load: u16,
    is_busy: bool,
    is_acting: bool,
    position: u8,
    turned_by: i32,
    upkeeps: u32,
}

impl Marks {
    pub fn follow(&mut self, game: &Game, who: ChampionIndex, command: Option<Command>) {
        let (party, champion) = (game.party(), &game.party()[who]);
        let state = State {
            reserves: [champion.health, champion.stamina, champion.mana],
            load: champion.load,
            is_busy: champion.busy,
            is_acting: game.action_area().acting() == Some(who),
            position: formation::position_of(game, who),
            turned_by: champion.facing.turns_from(party.facing),
            upkeeps: game.now() / UPKEEP_TICKS,
        };
        let before = std::mem::replace(&mut self.state, state);
        if matches!(command, Some(Command::Step(_))) {
            self.stale_stamina.get_or_insert(before.reserves[1]);
        } else if before != state {
            self.stale_stamina = None;
        }

        let is_open = game.panels().inventory == Some(who);
        let backdrop = Backdrop {
            is_open,
            name_is_leaders: !is_open && party.leader == Some(who),
            shields: status::shields(game, who),
        };
        if self.backdrop != backdrop {
            self.backdrop = backdrop;
            self.hide_blows();
        }
    }

    pub fn show_blow(&mut self, amount: i32) {
        if self.blows.is_full() {
            self.blows.remove(0);
        }
        self.blows.push(amount);
    }

    pub fn hide_blows(&mut self) {
        (self.blows, self.stale_stamina) = (Blows::new(), None);
    }
}
