//! Sound files to start from: the adventure's, and the original's if they are at hand.

use std::sync::LazyLock;

use torchlit_adventure as adventure;
use torchlit_formats::dungeon::{Link, Square};
use torchlit_formats::save::Save;
use torchlit_game::recording::{Replay, Script};
use torchlit_game::{Game, Rules};

use crate::reference::files_if_any;
use crate::{Rng, pick};

pub const WALKTHROUGH: &str = include_str!("../../../../engine/adventure/walkthrough.txt");

/// The game as saved every so often on the way through the adventure.
pub static MOMENTS: LazyLock<Vec<Save>> = LazyLock::new(|| {
    let script: Script = WALKTHROUGH.parse().unwrap();
    let dungeon = adventure::dungeon().unwrap();
    let mut game = Game::new(&dungeon, Rules::DOS, script.seed().unwrap()).unwrap();
    let (mut replay, mut saves) = (Replay::new(script, &game), Vec::new());
    while !replay.is_finished() && !game.clock_is_stopped() {
        replay.tick(&mut game);
        if game.now().is_multiple_of(61) && game.can_save() {
            saves.push(game.to_save());
        }
    }
    saves
});

pub fn saves() -> Vec<Save> {
    let real = files_if_any("oracle-dos/saves", ".sav");
    let real = real.iter().filter_map(|file| Save::read(file).ok());
    real.chain(MOMENTS.iter().cloned()).collect()
}

pub fn dungeons() -> Vec<Vec<u8>> {
    let mut files = files_if_any("data/dos34/DATA", "DUNGEON.DAT");
    files.push(adventure::dungeon().unwrap().write().unwrap());
    files
}

/// Most often puts an able, empty-handed party on any floor of a new game.
pub fn manned(game: Game, rng: &mut Rng) -> Game {
    let (mut save, donor) = (game.to_save(), &MOMENTS[0]);
    let count = rng.u16(0..=donor.globals.champion_count);
    save.globals.champion_count = count;
    if count > 0 {
        (save.globals.leader, save.globals.caster) = (0, 0);
    }
    for (champion, model) in save
        .champions
        .iter_mut()
        .zip(&donor.champions[..count.into()])
    {
        champion.clone_from(model);
        champion.inventory.fill(Link::NONE);
        champion.load = 0;
        for gauge in [&mut champion.health, &mut champion.mana] {
            (gauge.current, gauge.maximum) = (900, 900);
        }
        (champion.skills.iter_mut()).for_each(|skill| skill.experience = 1 << rng.u8(8..22));
    }
    let map = rng.usize(..save.dungeon.maps.len());
    let floors: Vec<_> = (save.dungeon.maps[map].positions())
        .filter(|(_, _, tile)| matches!(tile.square, Square::Corridor { .. }))
        .collect();
    if !floors.is_empty() {
        let &(x, y, _) = pick(&floors, rng);
        (save.globals.map, save.globals.x, save.globals.y) = (map as i16, x.into(), y.into());
    }
    Game::load(&save, game.rules()).unwrap_or(game)
}
