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

mod actions;
mod bearing;
mod catalogue;
mod command;
mod creatures;
mod effect;
mod ending;
mod game;
mod geometry;
mod inventory;
mod magic;
mod movement;
mod obey;
mod objects;
mod party;
mod pool;
mod projectiles;
mod queries;
mod random;
mod reach;
pub mod recording;
mod records;
mod rules;
mod sensors;
mod sound;
mod timeline;
mod world;

pub use actions::{Action, ActionArea, ActionMenu, ActionResult, Showing};
pub use command::{Command, Pace, Spot, Step};
pub use creatures::{GroupView, Pose, Size, Species};
pub use effect::{Effect, Message};
pub use ending::Fate;
pub use game::Game;
pub use geometry::{Cell, Direction, Place, Side};
pub use inventory::{OpenChest, Panels, Pressed, Slot};
pub use magic::{Charms, Rune, Runes, Spell};
pub use objects::{Category, Object, ObjectId, ObjectKind};
pub use party::{
    Abilities, Champion, ChampionIndex, Class, Party, Rating, Renaming, Reserve, Statistic,
};
pub use pool::Id;
pub use projectiles::{Explosion, ExplosionKind, Missile, Payload};
pub use queries::Content;
pub use random::Random;
pub use records::LoadError;
pub use rules::Rules;
pub use sound::{Heard, Sound};
pub use world::{DoorLook, DoorState, FloorLook, Look, MapPlan, Square, Text, TextId, WallFace};
