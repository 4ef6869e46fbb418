//! What a dungeon keeps throughout a game, so that a save can be matched with it.

use serde::{Deserialize, Serialize};
use torchlit_formats::dungeon::{Dungeon, Square};
use torchlit_formats::{ByteOrder, sha256};
use torchlit_game::Campaign;

use crate::edition::StoredCampaign;
use crate::label::Label;

pub const DUNGEON_MASTER_SAVES: &str = "dungeon-master";
pub const CHAOS_STRIKES_BACK_SAVES: &str = "chaos-strikes-back";
const DUNGEON_MASTERS_OUTLINE: &str = "b896fffba8542a58";
/// On the Atari ST and the Amiga, three of its maps are a column wider.
const ITS_WIDER_OUTLINE: &str = "0c82348f06cf0d7f";

/// It is stored in the list of games, so the way in which it is made can never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Whose pictures it needs. Fans' ports of Chaos Strikes Back to DOS need Dungeon Master's.
    #[serde(with = "StoredCampaign")]
    pub title: Campaign,
    pub is_for_dos: bool,
    /// A hash of the maps' sizes. It is the same in every edition and language.
    pub outline: String,
    /// A hash of the walls and the texts.
    pub details: String,
    #[serde(skip)]
    pub label: Label,
}

impl Plan {
    pub fn of(dungeon: &Dungeon) -> Self {
        let sizes = dungeon.maps.iter().flat_map(|map| [map.width, map.height]);
        let outline = Vec::from_iter(sizes.chain(dungeon.ornament_seed.to_le_bytes()));
        let tiles = dungeon.maps.iter().flat_map(|map| &map.tiles);
        let walls = tiles.map(|tile| u8::from(matches!(tile.square, Square::Wall { .. })));
        let texts = dungeon.text_data.iter().flat_map(|it| it.to_le_bytes());
        Self {
            title: Campaign::of_dungeon(dungeon),
            label: Label::of(dungeon),
            is_for_dos: dungeon.encoding.order == ByteOrder::Little,
            outline: match &sha256(&outline)[..16] {
                ITS_WIDER_OUTLINE => DUNGEON_MASTERS_OUTLINE.to_owned(),
                outline => outline.to_owned(),
            },
            details: sha256(&Vec::from_iter(walls.chain(texts)))[..16].to_owned(),
        }
    }

    /// Names a folder for the saves of a dungeon that is known only from one of them.
    pub fn saves_name(&self) -> String {
        format!("dungeon-{}{}", &self.outline[..4], &self.details[..8])
    }

    /// The folder of the original game whose outline this has.
    pub fn originals_saves(&self) -> Option<&'static str> {
        match self.title {
            Campaign::ChaosStrikesBack => Some(CHAOS_STRIKES_BACK_SAVES),
            _ => (self.outline == DUNGEON_MASTERS_OUTLINE).then_some(DUNGEON_MASTER_SAVES),
        }
    }
}
