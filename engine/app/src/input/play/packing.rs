//! Shortcuts for putting things away, wearing them and eating them, as the clicks that they save.

use torchlit_game::{Category, Champion, ChampionIndex, Command, Game, ObjectKind, Slot};

const WORN: [Slot; 5] = [Slot::HEAD, Slot::TORSO, Slot::LEGS, Slot::FEET, Slot::NECK];

/// The object that a shortcut is about: the one in the hand, or else the one under the focus.
#[derive(Clone, Copy)]
pub struct Subject {
    pub kind: ObjectKind,
    /// The click that picks it up, and that puts back whatever takes its place in the hand.
    fetch: Option<Command>,
}

impl Subject {
    pub fn find(game: &Game, focused: Option<Command>) -> Option<Self> {
        let (id, fetch) = match game.party().hand {
            Some(held) => (held, None),
            None => (contents(game, focused?)?, focused),
        };
        Some(Self {
            kind: game.object(id).kind,
            fetch,
        })
    }

    /// Into the bags of the champion whose inventory is open. With none open, into the leader's or
    /// else anybody's.
    pub fn stow(self, game: &Game) -> Option<Vec<Command>> {
        let party = game.party();
        let others = party.living().filter(|_| game.panels().inventory.is_none());
        self.owner(game).into_iter().chain(others).find_map(|who| {
            let [sheath, quiver @ ..] = Slot::QUIVER;
            let bags = quiver
                .into_iter()
                .chain(Slot::backpack())
                .chain(Slot::POUCHES)
                .chain([sheath]);
            let mut free = bags.filter(|&slot| party[who].slot(slot).is_none());
            Some(self.put(game, who, free.find(|slot| slot.accepts(self.kind))?))
        })
    }

    /// Onto the body or into a hand, in exchange for what is there.
    pub fn equip(self, game: &Game) -> Option<Vec<Command>> {
        let who = self.owner(game)?;
        let slot = place_for(&game.party()[who], self.kind)?;
        (self.fetch != Some(Command::Slot(who, slot))).then(|| self.put(game, who, slot))
    }

    pub fn eat(self, game: &Game) -> Option<Vec<Command>> {
        let can_eat = self.kind.is_consumable() && game.party().candidate().is_none();
        can_eat.then(|| self.around([Command::Consume]))
    }

    fn owner(self, game: &Game) -> Option<ChampionIndex> {
        let holder = match self.fetch {
            Some(Command::Slot(who, _)) => Some(who),
            _ => None,
        };
        game.panels().inventory.or(holder).or(game.party().leader)
    }

    /// Only the hands can be reached while the inventory is shut.
    fn put(self, game: &Game, who: ChampionIndex, slot: Slot) -> Vec<Command> {
        let click = Command::Slot(who, slot);
        if slot.is_hand() || game.panels().inventory == Some(who) {
            self.around([click])
        } else {
            self.around([Command::OpenInventory(who), click, Command::CloseInventory])
        }
    }

    fn around(self, commands: impl IntoIterator<Item = Command>) -> Vec<Command> {
        self.fetch
            .into_iter()
            .chain(commands)
            .chain(self.fetch)
            .collect()
    }
}

/// What lies in the slot that `click` is a click on.
pub fn contents(game: &Game, click: Command) -> Option<torchlit_game::ObjectId> {
    match click {
        Command::Slot(who, slot) => game.party().get(who)?.slot(slot),
        Command::ChestSlot(_, place) => game.panels().chest?.slots[usize::from(place)],
        _ => None,
    }
}

fn place_for(champion: &Champion, kind: ObjectKind) -> Option<Slot> {
    let mut places: Vec<_> = WORN.into_iter().filter(|slot| slot.accepts(kind)).collect();
    if places.is_empty() {
        // Shields and torches work in the ready hand, which leaves the other free for a weapon.
        let is_held_ready = kind.category() == Category::Armour || kind == ObjectKind::Torch;
        places.push(if is_held_ready {
            Slot::READY_HAND
        } else {
            Slot::ACTION_HAND
        });
    }
    places.retain(|slot| slot.accepts(kind));
    places
        .iter()
        .find(|&&slot| champion.slot(slot).is_none())
        .or(places.first())
        .copied()
}
