//! What can be asked of a game without changing it.

use crate::rules::actions::sets;
use crate::state::actions::{Action, ActionArea};
use crate::state::campaign::Campaign;
use crate::state::champion_index::ChampionIndex;
use crate::state::creatures::GroupView;
use crate::state::fate::Fate;
use crate::state::game::{Game, LATEST_TIME};
use crate::state::geometry::{Cell, Direction, Place, Step};
use crate::state::objects::{Object, ObjectId};
use crate::state::party::{Panels, Party};
use crate::state::piles::Spot;
use crate::state::projectiles::{Explosion, Missile};
use crate::state::switches::Rules;
use crate::state::text::TextId;
use crate::state::world::{FloorLook, Look, MapPlan, Square, Thing, WallFace};

/// Something loose on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// It lies there.
    Object(ObjectId),
    /// It is flying through.
    Missile(Missile),
    /// It is bursting or lingering.
    Explosion(Explosion),
}

/// The game as a whole.
impl Game {
    /// Which game it is.
    pub fn campaign(&self) -> Campaign {
        self.campaign
    }

    /// The rules that it follows.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A number that all saves of one game share.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// The clock, in ticks.
    pub fn now(&self) -> u32 {
        self.now
    }

    /// Whether it goes on.
    pub fn fate(&self) -> Fate {
        self.fate
    }

    /// Ticks do nothing while the game is frozen or over, or a name is being typed.
    pub fn clock_is_stopped(&self) -> bool {
        self.panels.frozen || self.panels.renaming.is_some() || self.fate.is_over()
    }

    /// Whether the original would let the player save now, and the save could be loaded again.
    pub fn can_save(&self) -> bool {
        self.fate == Fate::Playing
            && !self.party.champions.is_empty()
            && self.party.candidate.is_none()
            && self.now <= LATEST_TIME
    }

    /// What the player has open.
    pub fn panels(&self) -> &Panels {
        &self.panels
    }

    /// The icons, menu or result on the right of the screen.
    pub fn action_area(&self) -> &ActionArea {
        &self.action_area
    }

    /// Whether the dungeon is on the screen, and not an inventory or a notice.
    pub fn view_is_visible(&self) -> bool {
        self.panels.inventory.is_none() && !self.party.asleep && !self.panels.frozen
    }
}

/// The party.
impl Game {
    /// The champions and what they share.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// What a champion's action menu would list, were they not busy.
    pub fn actions_of(&self, who: ChampionIndex) -> Vec<Action> {
        if self.party.is_alive(who) {
            sets::offered(self.abilities(who), self.figures())
        } else {
            Vec::new()
        }
    }

    /// Whether a step should be held back: the party has only just moved, or would walk into its
    /// own missile.
    pub fn must_wait(&self, step: Step) -> bool {
        let party = &self.party;
        party.step_wait > 0
            || (party.missile_wait > 0 && party.missile_direction == step.direction(party.facing))
    }

    /// The object that [`Command::Take`](crate::Command::Take) goes for: the top of the pile when
    /// the view was last due to be drawn.
    pub fn top_of_pile(&self, spot: Spot) -> Option<ObjectId> {
        self.piles.top(spot)
    }

    /// An object of this game.
    pub fn object(&self, id: ObjectId) -> &Object {
        &self.world.objects[id]
    }

    /// An object's icon as it is now, which also selects its name.
    pub fn icon(&self, id: ObjectId) -> u8 {
        self.object(id).icon(self.party.facing)
    }

    /// In tenths of a kilogram, with whatever is inside.
    pub fn weight(&self, id: ObjectId) -> i32 {
        self.world.objects.weight(id)
    }
}

/// The dungeon.
impl Game {
    /// What never changes about each map.
    pub fn maps(&self) -> impl ExactSizeIterator<Item = &MapPlan> {
        self.world.maps.iter().map(|map| &*map.plan)
    }

    /// What never changes about the party's map.
    pub fn map(&self) -> &MapPlan {
        self.world.plan(self.party.place.map)
    }

    /// What a square really is. Beyond the edge all is wall.
    pub fn square(&self, place: Place) -> Square {
        self.world.square(place)
    }

    /// What a square seems to be, to a party that faces as this one does.
    pub fn look(&self, place: Place) -> Look {
        self.world.look(place, self.party.facing)
    }

    /// The side of a wall or closed false wall that looks toward `side`.
    pub fn wall_face(&self, place: Place, side: Direction) -> WallFace {
        self.world.wall_face(place, side, &self.rules)
    }

    /// What lies flat on a square.
    pub fn floor_look(&self, place: Place) -> FloorLook {
        self.world
            .floor_look(place, self.party.trail.has_footprints(place), &self.rules)
    }

    /// Whether the square above is an open pit.
    pub fn has_ceiling_pit(&self, place: Place) -> bool {
        let above = self.world.beneath(place, -1);
        above
            .is_some_and(|above| matches!(self.world.square(above), Square::Pit { open: true, .. }))
    }

    /// What is loose on a square, from the bottom of the pile up.
    pub fn contents(&self, place: Place) -> impl Iterator<Item = (Cell, Content)> + Clone {
        self.world.list(place).iter().filter_map(|placed| {
            let content = match placed.thing {
                Thing::Object(id) => Content::Object(id),
                Thing::Missile(id) => Content::Missile(self.world.missiles[id]),
                Thing::Explosion(id) => Content::Explosion(self.world.explosions[id]),
                _ => return None,
            };
            Some((placed.cell, content))
        })
    }

    /// The creatures on a square.
    pub fn group(&self, place: Place) -> Option<GroupView> {
        self.world.group_at(place).map(|id| self.group_view(id))
    }

    /// A number for the group on a square, which it keeps as it moves about.
    pub fn group_number(&self, place: Place) -> Option<usize> {
        self.world.group_at(place).map(|id| id.index())
    }

    /// Near the end of the fusing they are no longer drawn.
    pub fn fluxcages_are_hidden(&self) -> bool {
        self.fusing
            .as_ref()
            .is_some_and(|fusing| fusing.hides_fluxcages())
    }

    /// Every text of the dungeon.
    pub fn texts(&self) -> impl Iterator<Item = TextId> {
        self.world.texts.ids()
    }

    /// Whether a text shows. Sensors can change that.
    pub fn text_is_visible(&self, id: TextId) -> bool {
        self.world.texts.holds(id) && self.world.texts[id].visible
    }

    /// Every object that exists, wherever it is.
    pub fn objects(&self) -> impl Iterator<Item = ObjectId> {
        self.world.objects.ids()
    }
}
