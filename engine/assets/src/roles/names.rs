//! Every role, and what it is called in the names of files.

use std::fmt::{self, Display};

use torchlit_game::Species;

use super::{Aspect, Blaze, Masonry, Role, ViewPlace};

/// The pictures of which there is only one.
#[rustfmt::skip]
const SINGLES: [(Role, &str); 44] = {
    use Role::*;
    [
        (DialogBox, "dialog-box"), (Title, "title"), (LeftEntranceDoor, "entrance-left-door"),
        (RightEntranceDoor, "entrance-right-door"), (Entrance, "entrance"), (Credits, "credits"),
        (TheEnd, "the-end"), (StatusBox, "status-box"), (StatusBoxDead, "dead-status-box"),
        (SpellArea, "spell-area"), (ActionMenu, "action-menu"), (PressedGems, "entrance-buttons"),
        (MovementArrows, "movement-arrows"), (DamageToCreature, "damage-to-creature"),
        (DamageSmall, "small-damage"), (DamageLarge, "large-damage"), (Inventory, "inventory"),
        (ArrowMarker, "arrow-marker"), (EyeMarker, "eye-marker"), (BlankPanel, "blank-panel"),
        (ScrollPanel, "scroll-panel"), (ChestPanel, "chest-panel"), (Portraits, "portraits"),
        (RenamePanel, "rename-panel"), (FormationIcons, "formation-icons"),
        (DescriptionCircle, "description-circle"), (FoodLabel, "food-label"),
        (WaterLabel, "water-label"), (PoisonedLabel, "poisoned-label"), (SlotFrame, "slot"),
        (WoundedSlotFrame, "wounded-slot"), (ActingSlotFrame, "acting-slot"),
        (ShieldBorder, "shield-border"), (FireShieldBorder, "fire-shield-border"),
        (SpellShieldBorder, "spell-shield-border"), (ResurrectPanel, "resurrect-panel"),
        (HoleInWall, "hole-in-wall"), (Shimmer, "teleporter"), (Fluxcage, "fluxcage"),
        (BrokenDoorMask, "door-mask-broken"), (HoleInDoor, "door-mask-see-through"),
        (DoorButton, "door-button"), (InscriptionLetters, "inscription-font"),
        (ChestInAlcove, "object-chest-in-alcove"),
    ]
};

const DOORS: &str = "portcullis wooden-door iron-door ra-door";
const PROJECTILES: &str =
    "arrow dagger axe lightning slayer stone-club club dart sword star fireball spell slime poison";
const OBJECTS: &str = "chest scroll potion blue-gem coin drumstick full-waterskin \
    elven-clothes leather-boots helmet large-shield staff sword axe bow necklace arrow dagger \
    iron-key mail torso-plate mace leg-plate leather-clothes white-clothes bread cheese apple \
    corn suede-boots sceptre wand dragon-spit morningstar compass torch empty-waterskin flamitt \
    ring firestaff ashes bones vorpal-blade club stone-club crossbow slayer rock dart star stick \
    conduit armet crown small-shield sandals foot-plate elven-boots moonstone pendant orange-gem \
    green-gem gold-key green-box mirror horn steak green-potion bomb blue-clothes worm-round \
    screamer-slice rope rabbits-foot corbamite choker boulder lock-picks magnifier blue-box \
    flask boots-of-speed whole-firestaff silver-coin halter";
const CREATURES: &str = "scorpion slime giggler wizard-eye rat ruster screamer rockpile ghost \
    golem mummy black-flame skeleton couatl vexirk worm trolin wasp armour materializer \
    water-elemental oitu demon lord-chaos dragon lord-order grey-lord";
/// From this look on, things in flight are balls, which are the same from every side.
const FIRST_BALL: u8 = 10;
/// A file has room for so many wall sets, and floor sets.
const SETS: u8 = 4;

impl Role {
    /// Every role, and some that no game has a picture for.
    /// Where several share a picture, the one that it was made for comes first.
    pub fn all() -> Vec<Self> {
        use Role::*;
        let mut all = Vec::from(SINGLES.map(|(role, _)| role));
        for set in 0..SETS {
            all.extend([
                Floor(set),
                Ceiling(set),
                Masonry(set, self::Masonry::Doorway),
            ]);
        }
        for number in 0..85 {
            all.extend(
                [
                    Icons,
                    DoorOrnament,
                    WallOrnamentSide,
                    WallOrnamentFront,
                    Object,
                ]
                .map(|role| role(number)),
            );
        }
        for (lane, depth) in [0, -1, -2, 1, 2]
            .into_iter()
            .flat_map(|lane| (0..4).map(move |depth| (lane, depth)))
        {
            let place = ViewPlace::new(depth, lane);
            all.extend([Pit, HiddenPit, CeilingPit, FieldMask, Footprints].map(|role| role(place)));
            all.extend((0..9).map(|ornament| FloorOrnament(ornament, place)));
            all.extend((0..4).map(|style| Door { style, depth }));
            for set in 0..SETS {
                all.extend(self::Masonry::at(place).map(|part| Masonry(set, part)));
            }
        }
        for aspect in [Aspect::Front, Aspect::Side, Aspect::Back, Aspect::Attack] {
            all.extend((0..14).map(|look| Projectile(look, aspect)));
            all.extend(Species::ALL.map(|species| Creature(species, aspect)));
        }
        for blaze in [Blaze::Fire, Blaze::Spell, Blaze::Poison] {
            all.push(Explosion(blaze));
            all.extend((0..3).map(|strength| Engulfing(blaze, strength)));
        }
        all
    }
}

impl Masonry {
    fn at(place: ViewPlace) -> [Self; 7] {
        [
            Self::Wall(place),
            Self::DoorPost(place),
            Self::Lintel { depth: place.depth },
            Self::Stairs { up: true, place },
            Self::Stairs { up: false, place },
            Self::Banister { up: true, place },
            Self::Banister { up: false, place },
        ]
    }
}

fn nth(words: &str, index: u8) -> &str {
    words
        .split_whitespace()
        .nth(index.into())
        .unwrap_or("unknown")
}

impl Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Icons(sheet) => write!(f, "icons-from-{}", 32 * u16::from(sheet)),
            Self::Floor(0) => f.write_str("floor"),
            Self::Ceiling(0) => f.write_str("ceiling"),
            Self::Masonry(0, part) => part.fmt(f),
            Self::Floor(set) => write!(f, "floor-set-{set}"),
            Self::Ceiling(set) => write!(f, "ceiling-set-{set}"),
            Self::Masonry(set, part) => write!(f, "{part}-set-{set}"),
            Self::Pit(place) => write!(f, "pit-{place}"),
            Self::HiddenPit(place) => write!(f, "hidden-pit-{place}"),
            Self::CeilingPit(place) => write!(f, "ceiling-pit-{place}"),
            Self::FieldMask(place) => write!(f, "field-mask-{place}"),
            Self::Door { style, depth } => write!(f, "{}-d{depth}", nth(DOORS, style)),
            Self::DoorOrnament(number) => write!(f, "door-ornament-{number}"),
            Self::WallOrnamentSide(number) => write!(f, "wall-ornament-{number}-side"),
            Self::WallOrnamentFront(number) => write!(f, "wall-ornament-{number}-front"),
            Self::Footprints(place) => write!(f, "footprints-{place}"),
            Self::FloorOrnament(number, place) => write!(f, "floor-ornament-{number}-{place}"),
            Self::Projectile(look @ FIRST_BALL.., _) => {
                write!(f, "flying-{}", nth(PROJECTILES, look))
            }
            Self::Projectile(look, aspect) => {
                write!(f, "flying-{}-{aspect}", nth(PROJECTILES, look))
            }
            Self::Explosion(blaze) => write!(f, "explosion-{blaze}"),
            Self::Engulfing(blaze, strength) => {
                write!(f, "explosion-near-{blaze}-{}", strength + 1)
            }
            Self::Object(look) => write!(f, "object-{}", nth(OBJECTS, look)),
            Self::Creature(species, aspect) => {
                write!(f, "creature-{}-{aspect}", nth(CREATURES, species as u8))
            }
            single => {
                let found = SINGLES.iter().find(|(role, _)| *role == single);
                f.write_str(found.map_or("unknown", |(_, name)| name))
            }
        }
    }
}

impl Display for Masonry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = |up| if up { "up" } else { "down" };
        match *self {
            Self::Wall(place) => write!(f, "wall-{place}"),
            Self::Doorway => f.write_str("door-frame-edge"),
            Self::DoorPost(place) => write!(f, "door-post-{place}"),
            Self::Lintel { depth } => write!(f, "door-lintel-d{depth}"),
            Self::Stairs { up, place } => write!(f, "stairs-{}-{place}", way(up)),
            Self::Banister { up, place } if place.depth == 1 => {
                write!(f, "stairs-side-{}-{place}", way(up))
            }
            Self::Banister { place, .. } => write!(f, "stairs-side-{place}"),
        }
    }
}

/// Such as `d2l`: two steps ahead, one to the left.
impl Display for ViewPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "d{}{}",
            self.depth,
            nth("ll l c r rr", (self.lane + 2) as u8)
        )
    }
}

impl Display for Aspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(nth("front side back attack", *self as u8))
    }
}

impl Display for Blaze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(nth("fire spell poison", *self as u8))
    }
}
