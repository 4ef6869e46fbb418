//! What each item is for, as the name of its file, and which colours it is shown in.

use torchlit_assets::colour::{CREDITS, ENTRANCE, INTERFACE};
use torchlit_formats::Palette;
use torchlit_formats::graphics::Edition;

/// Runs of DOS item numbers: the first number, the start of each name, and the rest of each.
/// A word such as `d2l` is a square of the view: two steps ahead, one to the left.
#[rustfmt::skip]
const RUNS: [(u16, &str, &str); 19] = [
    (0, "", "dialog-box title entrance-left-door entrance-right-door entrance credits the-end \
        status-box dead-status-box spell-area action-menu entrance-buttons spare movement-arrows \
        damage-to-creature small-damage large-damage inventory arrow-marker eye-marker blank-panel \
        spare spare scroll-panel spare chest-panel portraits rename-panel formation-icons \
        description-circle food-label water-label poisoned-label slot wounded-slot acting-slot spare \
        shield-border fire-shield-border spell-shield-border resurrect-panel hole-in-wall"),
    (42, "icons-from-", "0 32 64 96 128 160 192"),
    (49, "pit-", "d3ll d3l d3c d2l d2c d1l d1c d0l d0c"),
    (58, "hidden-pit-", "d2l d2c d1l d1c d0l d0c"),
    (64, "ceiling-pit-", "d2l d2c d1l d1c d0l d0c"),
    (70, "field-mask-", "d3ll d3l d2ll d2l d1l d0l"),
    (76, "", "teleporter fluxcage floor ceiling"),
    (86, "door-", "frame-edge post-d1c post-d2c post-d3c post-d3l lintel-d1 lintel-d2"),
    (93, "wall-", "d0r d0l d1r d1l d1c d2rr d2ll d2r d2l d2c d3rr d3ll d3r d3l d3c"),
    (108, "stairs-", "up-d3l up-d3c up-d2l up-d2c up-d1l up-d1c up-d0c down-d3l down-d3c down-d2l \
        down-d2c down-d1l down-d1c down-d0c side-d2l side-up-d1l side-down-d1l side-d0l"),
    (246, "", "portcullis-d3 portcullis-d2 portcullis-d1 wooden-door-d3 wooden-door-d2 wooden-door-d1 \
        iron-door-d3 iron-door-d2 iron-door-d1 ra-door-d3 ra-door-d2 ra-door-d1 inscription-font"),
    (379, "footprints-", "d3l d3c d2l d2c d1l d1c"),
    (439, "door-mask-", "broken see-through"),
    (453, "", "door-button"),
    (454, "flying-", "arrow:fbs dagger:fbs axe:fbs lightning:fs slayer:fbs stone-club:fbs club:fbs \
        dart:fbs sword:fbs star:fs fireball spell slime poison"),
    (486, "explosion-", "fire spell poison near-fire-1 near-fire-2 near-fire-3 near-spell-1 \
        near-spell-2 near-spell-3 near-poison-1 near-poison-2 near-poison-3"),
    (498, "object-", "chest chest-in-alcove scroll potion blue-gem coin drumstick full-waterskin \
        elven-clothes leather-boots helmet large-shield staff sword axe bow necklace arrow dagger \
        iron-key mail torso-plate mace leg-plate leather-clothes white-clothes bread cheese apple \
        corn suede-boots sceptre wand dragon-spit morningstar compass torch empty-waterskin flamitt \
        ring firestaff ashes bones vorpal-blade club stone-club crossbow slayer rock dart star stick \
        conduit armet crown small-shield sandals foot-plate elven-boots moonstone pendant orange-gem \
        green-gem gold-key green-box mirror horn steak green-potion bomb blue-clothes worm-round \
        screamer-slice rope rabbits-foot corbamite choker boulder lock-picks magnifier blue-box \
        flask boots-of-speed whole-firestaff silver-coin halter"),
    (584, "creature-", "scorpion:fsba slime:fa giggler:fsba wizard-eye:fa rat:fsba ruster:fsb \
        screamer:fa rockpile:fa ghost:fa golem:fsba mummy:fsba black-flame:fa skeleton:fsba \
        couatl:fsba vexirk:fsba worm:fsba trolin:fsba wasp:fsba armour:fsba materializer:fsba \
        water-elemental:fa oitu:fsba demon:fsba lord-chaos:fsba dragon:fsba lord-order:f grey-lord:f"),
    (671, "", "clang click door-rattle thud explosion spare scream swallow hurt-1 hurt-2 hurt-3 hurt-4 \
        spell swing buzz spare bump rat-attack mummy-attack screamer-attack scorpion-attack \
        worm-attack giggler-attack object-names font layout spare spare spare spare armour-steps \
        wings footsteps horn scuttle slither war-cry rockpile-attack elemental-attack couatl-attack \
        dragon-steps skeleton-steps"),
];

/// The letters after a colon above, each of which stands for one picture.
const VIEWS: [(char, &str); 4] = [
    ('f', "front"),
    ('s', "side"),
    ('b', "back"),
    ('a', "attack"),
];

pub fn name(edition: Edition, number: u16) -> String {
    match (edition, number) {
        _ if !edition.has_atari_numbers() => dos_name(number),
        (_, 11) => "spell-lines".into(),
        (_, 558..) => "tables".into(),
        _ => dos_name(dos_number(number)),
    }
}

/// The DOS item that has the role of an Atari one.
fn dos_number(atari: u16) -> u16 {
    match atari {
        ..=48 => atari,
        49..=68 => atari + 1,
        69 => 71,
        70..=76 => atari + 3,
        77..=85 => atari + 9,
        86..=88 => 97 + 5 * (atari - 86),
        89 => 104,
        90..=107 => atari + 18,
        _ => atari + 138,
    }
}

fn dos_name(number: u16) -> String {
    let ornament = |kind: &str, first: u16, views: &[&str]| {
        let place = usize::from(number - first);
        format!(
            "{kind}-ornament-{}{}",
            place / views.len(),
            views[place % views.len()]
        )
    };
    match number {
        259..=378 => ornament("wall", 259, &["-side", "-front"]),
        385..=438 => ornament(
            "floor",
            385,
            &["-d3l", "-d3c", "-d2l", "-d2c", "-d1l", "-d1c"],
        ),
        441..=452 => ornament("door", 441, &[""]),
        _ => (RUNS.iter().rfind(|(first, ..)| *first <= number))
            .and_then(|(first, start, words)| {
                let rest = words
                    .split_whitespace()
                    .flat_map(with_views)
                    .nth((number - first).into())?;
                Some(format!("{start}{rest}"))
            })
            .unwrap_or_else(|| "spare".into()),
    }
}

fn with_views(word: &str) -> Vec<String> {
    let Some((subject, letters)) = word.split_once(':') else {
        return vec![word.to_owned()];
    };
    let views = letters
        .chars()
        .filter_map(|letter| VIEWS.iter().find(|view| view.0 == letter));
    views.map(|(_, view)| format!("{subject}-{view}")).collect()
}

/// The file holds no colours, so these are the DOS program's. They suit the Atari's pictures too.
pub fn palette(number: u16) -> &'static Palette {
    match number {
        2..=4 => &ENTRANCE,
        5 => &CREDITS,
        _ => &INTERFACE,
    }
}
