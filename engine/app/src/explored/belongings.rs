//! Telling what the party has left lying from what was there before it came.

use torchlit_game::{Cell, Content, Game, ObjectId, Place, Slot};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Belongings {
    carried: Vec<ObjectId>,
    /// What has been carried since the game was loaded, and has been let go of.
    parted: Vec<ObjectId>,
}

impl Belongings {
    /// Tells whether the party has just parted with anything.
    pub fn follow(&mut self, game: &Game) -> bool {
        // A champion in a mirror is only being looked at.
        if game.party().candidate().is_some() || self.carried.iter().copied().eq(carried(game)) {
            return false;
        }
        let mut gone = std::mem::replace(&mut self.carried, carried(game).collect());
        gone.retain(|id| !self.carried.contains(id));
        self.add(&gone);
        !gone.is_empty()
    }

    /// The icon of the topmost thing left on a square, or in one of its cells. `known` is what the
    /// map says, which is all that there is to go by after loading.
    pub fn left_on(
        &mut self,
        game: &Game,
        place: Place,
        cell: Option<Cell>,
        known: Option<u8>,
    ) -> Option<u8> {
        let lying = Vec::from_iter(game.contents(place).filter_map(|lying| match lying {
            (at, Content::Object(id)) if cell.is_none_or(|cell| cell == at) => Some(id),
            _ => None,
        }));
        let is_untold = !lying.iter().any(|id| self.parted.contains(id));
        if is_untold && lying.iter().any(|&id| Some(game.icon(id)) == known) {
            self.add(&lying);
            return known;
        }
        let topmost = lying.into_iter().rfind(|id| self.parted.contains(id));
        topmost.map(|id| game.icon(id))
    }

    fn add(&mut self, ids: &[ObjectId]) {
        self.parted.retain(|id| !ids.contains(id));
        self.parted.extend(ids);
    }
}

fn carried(game: &Game) -> impl Iterator<Item = ObjectId> {
    let champions = game.party().champions.iter();
    let slots = champions.flat_map(|it| Slot::all().filter_map(|slot| it.slot(slot)));
    slots.chain(game.party().hand)
}
