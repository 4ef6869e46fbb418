//! Whether a game goes on, and how far its ending has got.

use std::collections::VecDeque;

use crate::state::creatures::{GroupId, Species};
use crate::state::geometry::Place;
use crate::state::projectiles::ExplosionKind;
use crate::state::text::TextId;

/// Whether the game goes on, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It goes on.
    Playing,
    /// Lord Chaos is being fused. Ticks go on, but commands are ignored.
    Fusing,
    /// The fusing is over, and the closing animation is due.
    Fused,
    /// The dungeon itself declared victory, and the roll of champions is due.
    Won {
        /// How long the last view stays first.
        pause_seconds: u8,
    },
    /// The whole party is dead.
    Dead,
}

impl Fate {
    /// Whether the game has been won, even if the fusing is still being shown.
    pub fn is_won(self) -> bool {
        !matches!(self, Self::Playing | Self::Dead)
    }

    /// Whether the clock has stopped for good.
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Playing | Self::Fusing)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// A tick passes, with its events but no damage, upkeep or input.
    Beat,
    ShieldParty,
    HoldHim,
    Blast(ExplosionKind, u8),
    Buzz,
    Become(Species),
    HideFluxcages,
    BanishOthers,
    Speak(TextId),
}

/// The fusing, as far as it has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fusing {
    pub lord: GroupId,
    pub place: Place,
    pub cues: VecDeque<Cue>,
}

impl Fusing {
    pub fn hides_fluxcages(&self) -> bool {
        !self.cues.contains(&Cue::HideFluxcages)
    }

    pub fn is_finished(&self) -> bool {
        self.cues.is_empty()
    }
}
