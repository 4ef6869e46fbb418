//! How each species is drawn.

use torchlit_formats::graphics::AtariView;
use torchlit_game::Species;

use super::light::Hue;

#[derive(Clone, Copy, Debug)]
pub struct Looks {
    pub(super) stance: Stance,
    /// The colour that its pictures leave undrawn.
    pub key: u8,
    /// What it wants colours 9 and 10 to be.
    pub(super) hues: [Option<Hue>; 2],
    /// Whether its front is mirrored as it idles.
    pub fidgets: bool,
    /// Whether its front is mirrored two squares away, so that it seems to walk as it comes closer.
    pub strides: bool,
}

/// Which set of positions a species stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stance {
    Small,
    Large,
    Hovering,
}

/// By species. The Atari has most of it in its file, where fans change it with their pictures.
pub(super) fn all(atari: Option<&AtariView>) -> [Looks; Species::ALL.len()] {
    Species::ALL.map(
        |species| match atari.map(|view| view.creatures[species as usize]) {
            None => usual(species),
            Some(own) => Looks {
                stance: match own.set {
                    0 => Stance::Small,
                    1 => Stance::Large,
                    _ => Stance::Hovering,
                },
                key: own.key,
                hues: own
                    .colours
                    .map(|index| Hue::ALL.get(usize::from(index?)).copied()),
                ..usual(species)
            },
        },
    )
}

pub(super) fn usual(species: Species) -> Looks {
    use Species::*;
    use Stance::{Hovering, Large, Small};
    let both = |nine, ten| [Some(nine), Some(ten)];
    let (stance, key, hues, fidgets, strides) = match species {
        GiantScorpion => (Large, 13, [Some(Hue::Ochre), None], true, false),
        SwampSlime => (Small, 11, [None, Some(Hue::Slime)], true, false),
        Giggler => (Small, 11, [None; 2], false, true),
        WizardEye => (Hovering, 4, both(Hue::Ochre, Hue::Tan), true, false),
        PainRat => (Large, 4, both(Hue::Umber, Hue::Tan), false, true),
        Ruster => (Large, 8, both(Hue::Umber, Hue::Tan), true, true),
        Screamer => (Small, 13, [None; 2], false, false),
        Rockpile | Skeleton => (Small, 4, [None; 2], false, false),
        Ghost => (Small, 4, [None; 2], true, false),
        StoneGolem => (Large, 4, [None; 2], false, true),
        Mummy => (Small, 4, [None; 2], false, true),
        BlackFlame => (Large, 4, [None; 2], true, false),
        Couatl => (Large, 13, [None, Some(Hue::Slime)], true, false),
        Vexirk => (Small, 4, [None, Some(Hue::Tan)], false, false),
        MagentaWorm => (Large, 4, both(Hue::Magenta, Hue::Plum), true, false),
        Trolin => (Small, 4, both(Hue::Blue, Hue::Navy), false, false),
        GiantWasp => (Hovering, 4, [None; 2], true, false),
        AnimatedArmour => (Small, 4, [None; 2], true, true),
        Materializer => (Small, 13, both(Hue::Gold, Hue::Orange), true, false),
        WaterElemental => (Large, 4, both(Hue::Blue, Hue::Navy), true, false),
        Oitu => (Large, 4, both(Hue::Gold, Hue::Orange), true, true),
        Demon => (Small, 4, both(Hue::Red, Hue::Maroon), true, true),
        LordChaos => (Large, 4, [None; 2], false, false),
        RedDragon => (Large, 4, both(Hue::Red, Hue::Maroon), true, true),
        LordOrder | GreyLord => (Large, 4, both(Hue::Red, Hue::Maroon), false, false),
    };
    Looks {
        stance,
        key,
        hues,
        fidgets,
        strides,
    }
}
