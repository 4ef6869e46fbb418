use torchlit_formats::save::Save;

use crate::reference;

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn real_saves_are_rewritten_byte_for_byte() {
    let mut saves = reference::ending_in(".sav");
    saves.extend(reference::ending_in("csbgame2.dat"));
    let mut refused = Vec::new();
    for (name, bytes) in saves {
        match Save::read(&bytes) {
            Ok(save) => assert!(save.write().unwrap() == bytes, "{name}"),
            Err(error) => refused.push(format!("{name}: {error}")),
        }
    }
    assert!(refused.is_empty(), "{refused:#?}");
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_save_with_a_grafted_dungeon_is_read_only_leniently() {
    let bytes = reference::data("saves/halkgonzo-DMSAVE.DAT");
    assert!(Save::read_lenient(&bytes).unwrap().write().unwrap() == bytes);
    assert!(Save::read(&bytes).is_err());
}
