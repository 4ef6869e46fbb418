//! The items of a graphics file by number, for those who take one apart or make one.

use std::sync::LazyLock;

use torchlit_formats::graphics::Edition;

use super::numbers::{self, ACTION_NAMES, FONT, LAYOUT, MESSAGES, OBJECT_NAMES};
use super::{atari, sounds};
use crate::colour::{CREDITS, ENTRANCE, INTERFACE, Palette};
use crate::edition::Language;
use crate::roles::Role;

/// By the DOS numbers.
static ROLES: LazyLock<Vec<Option<Role>>> = LazyLock::new(|| {
    let mut roles = vec![None; super::Catalogue::SLOTS];
    for role in Role::all() {
        if let Some(item) = role.item() {
            roles[usize::from(item)].get_or_insert(role);
        }
    }
    roles
});

/// The item that holds what DOS has under `number`.
pub fn in_edition(edition: Edition, number: u16) -> Option<u16> {
    match edition.has_atari_numbers() {
        true => atari::item(number).filter(|&item| item < edition.item_count()),
        false => Some(number),
    }
}

/// The DOS item that an item stands for, and the language that it is a translation into.
fn in_dos(edition: Edition, number: u16) -> Option<(u16, Language)> {
    let mut all = (0..Edition::Dos.item_count()).rev();
    if edition.has_atari_numbers() {
        let found = all.find(|&dos| atari::item(dos) == Some(number));
        return Some((found?, Language::English));
    }
    Language::ALL.into_iter().find_map(|language| {
        let found = all
            .clone()
            .find(|&dos| numbers::translated(dos, language) == number);
        Some((found?, language))
    })
}

/// What the picture with this number shows.
pub fn role(edition: Edition, number: u16) -> Option<Role> {
    *ROLES.get(usize::from(in_dos(edition, number)?.0))?
}

/// What an item is for, in words that suit the name of a file.
pub fn name(edition: Edition, number: u16) -> String {
    let Some((dos, language)) = in_dos(edition, number) else {
        let own = edition.has_atari_numbers().then(|| atari::own_name(number));
        return own.flatten().unwrap_or("spare").to_owned();
    };
    let name = role(edition, number).map_or_else(
        || {
            match dos {
                OBJECT_NAMES => "object-names",
                FONT => "font",
                LAYOUT => "layout",
                ACTION_NAMES if edition.is_multilingual() => "action-names",
                MESSAGES if edition.is_multilingual() => "messages",
                _ => sounds::name(dos).unwrap_or("spare"),
            }
            .to_owned()
        },
        |role| role.to_string(),
    );
    match language {
        Language::English => name,
        _ => format!("{name}-{}", language.code()),
    }
}

/// The DOS item that has this [`name`].
pub fn number(wanted: &str) -> Option<u16> {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
        Vec::from_iter((0..Edition::Dos.item_count()).map(|item| name(Edition::Dos, item)))
    });
    NAMES
        .iter()
        .position(|name| name == wanted)
        .map(|item| item as u16)
}

/// The colours to show a picture in. The file holds none, so these are the DOS program's, which
/// suit the other editions too.
pub fn palette(edition: Edition, number: u16) -> &'static Palette {
    match role(edition, number) {
        Some(Role::LeftEntranceDoor | Role::RightEntranceDoor | Role::Entrance) => &ENTRANCE,
        Some(Role::Credits) => &CREDITS,
        _ => &INTERFACE,
    }
}

/// The colour that a picture leaves undrawn, if any.
pub fn key(edition: Edition, number: u16) -> Option<u8> {
    match role(edition, number)? {
        // The Atari has the walls on either side in the same picture.
        Role::Masonry(..) if edition.has_atari_numbers() => Some(super::keys::VIEW),
        role => role.usual_key(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roles_keep_in_step_with_the_item_numbers() {
        for (edition, number, expected) in [
            (Edition::Dos, 41, "hole-in-wall"),
            (Edition::Dos, 58, "hidden-pit-d2l"),
            (Edition::Dos, 258, "inscription-font"),
            (Edition::Dos, 378, "wall-ornament-59-front"),
            (Edition::Dos, 485, "flying-poison"),
            (Edition::Dos, 583, "object-halter"),
            (Edition::Dos, 670, "creature-grey-lord-front"),
            (Edition::Dos, 712, "skeleton-steps"),
            (Edition::Atari, 11, "spell-lines"),
            (Edition::Atari, 76, "ceiling"),
            (Edition::Atari, 88, "wall-d3c"),
            (Edition::Atari, 107, "stairs-side-d0l"),
            (Edition::Atari, 557, "font"),
            (Edition::Atari, 558, "tables"),
            (Edition::Amiga2, 574, "skeleton-steps"),
            (Edition::DosMultilingual, 731, "food-label-fr"),
            (Edition::Amiga3, 747, "messages-de"),
            (Edition::Amiga3, 748, "spare"),
        ] {
            assert_eq!(name(edition, number), expected);
        }
    }

    #[test]
    fn no_two_items_have_one_name() {
        for item in 0..Edition::Dos.item_count() {
            let name = name(Edition::Dos, item);
            assert!(name == "spare" || number(&name) == Some(item), "{name}");
        }
    }
}
