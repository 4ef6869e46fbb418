//! The rules of Dungeon Master, down to the order of their random draws.
//!
//! A [`Game`] is a plain value with no clock, file or picture. [`Command`]s go in, [`Effect`]s
//! come out, and a clone plays on exactly as the original would.
//!
//! ```
//! use torchlit_formats::dungeon::{Dungeon, Map, Square};
//! use torchlit_game::{Command, Game, Place, Rules, Side, Step};
//!
//! let mut hall = Map::new(3, 1);
//! hall.tiles.fill(Square::Corridor { ornament: false }.into());
//! let dungeon = Dungeon { maps: vec![hall], ..Dungeon::default() };
//!
//! let mut game = Game::new(&dungeon, Rules::DOS, 1987)?;
//! for command in [Command::Turn(Side::Right), Command::Step(Step::Forward)] {
//!     game.run_events();
//!     // This is the moment to draw the view.
//!     game.finish_tick();
//!     game.obey(command);
//! }
//! assert_eq!(game.party().place, Place::new(0, 1, 0));
//! # Ok::<(), torchlit_game::LoadError>(())
//! ```
//!
//! Flaws of the original that are kept on purpose are marked `ORIGINAL BUG` in the source.

#![warn(missing_docs)]

mod command;
mod obey;
mod queries;
pub mod recording;
mod records;
mod rules;
mod state;
mod tick;
mod trial;

pub use command::{Command, Pace};
pub use queries::Content;
pub use records::{
    Belongings, LoadError, PartyError, fingerprint, is_new_adventure, new_adventure,
};
pub use state::actions::{Action, ActionArea, ActionMenu, ActionResult, Showing};
pub use state::campaign::Campaign;
pub use state::champion_index::ChampionIndex;
pub use state::creatures::{GroupView, Pose, Size, Species};
pub use state::effect::{Effect, Message};
pub use state::fate::Fate;
pub use state::game::Game;
pub use state::geometry::{Cell, Direction, Place, Side, Step};
pub use state::licence::Licence;
pub use state::magic::{Charms, Rune, Runes, Spell};
pub use state::objects::{Category, Object, ObjectId, ObjectKind};
pub use state::party::{
    Abilities, Champion, OpenChest, Panels, Party, Pressed, Rating, Renaming, Reserve, Slot,
    Statistic,
};
pub use state::piles::Spot;
pub use state::pool::Id;
pub use state::projectiles::{Explosion, ExplosionKind, Missile, Payload};
pub use state::skills::Class;
pub use state::sound::{Heard, Sound};
pub use state::switches::Rules;
pub use state::text::{Text, TextId};
pub use state::world::{
    DoorLook, DoorState, FloorLook, Look, MapPlan, Square, WallFace, WallOrnament,
};
