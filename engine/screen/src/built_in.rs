//! The built-in pictures, as other people's dungeons need them.

use torchlit_assets::catalogue::Catalogue;
use torchlit_assets::roles::{Masonry, Role, ViewPlace};

use crate::samples::adventure_art;

#[test]
fn no_picture_of_any_role_is_missing() {
    let roles = Role::all().into_iter();
    let missing =
        roles.filter(|&role| Catalogue::slot(role).is_some() && !adventure_art().has(role));
    assert_eq!(Vec::from_iter(missing), []);
}

#[test]
fn each_set_has_walls_and_a_floor_of_its_own_and_borrows_its_door_posts() {
    let picture = |role| adventure_art().picture(role);
    let (wall, post) = (
        Masonry::Wall(ViewPlace::AHEAD),
        Masonry::DoorPost(ViewPlace::AHEAD),
    );
    for set in 1..4 {
        for other in 0..set {
            assert_ne!(picture(Role::Floor(set)), picture(Role::Floor(other)));
            assert_ne!(
                picture(Role::Masonry(set, wall)),
                picture(Role::Masonry(other, wall))
            );
        }
        assert_eq!(
            picture(Role::Masonry(set, post)),
            picture(Role::Masonry(0, post))
        );
    }
}
