//! Sound files to start from: the adventure's, and the original's if they are at hand.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use torchlit_formats::dungeon::{Link, Square};
use torchlit_formats::graphics::Graphics;
use torchlit_formats::save::Save;
use torchlit_fuzz::{Rng, pick};
use torchlit_game::recording::{Replay, Script};
use torchlit_game::{Game, Rules};

use crate::adventure;
use crate::screen::art::Art;
use crate::screen::samples::adventure_art;

pub const WALKTHROUGH: &str = include_str!("../../adventure/walkthrough.txt");

/// The game as saved every so often on the way through the adventure.
pub static MOMENTS: LazyLock<Vec<Save>> = LazyLock::new(|| {
    let script: Script = WALKTHROUGH.parse().unwrap();
    let dungeon = adventure::dungeon().unwrap();
    let mut game = Game::new(&dungeon, Rules::DOS, script.seed().unwrap()).unwrap();
    let (mut replay, mut saves) = (Replay::new(script, &game), Vec::new());
    while !replay.is_finished() && !game.clock_is_stopped() {
        game.run_events();
        game.finish_tick();
        while let Some(input) = replay.next_due(&game) {
            input.apply(&mut game);
        }
        if game.now().is_multiple_of(61) && game.can_save() {
            saves.push(game.to_save());
        }
    }
    saves
});

/// The files of a folder of the reference whose names end like this, in order of name.
fn real(folder: &str, ending: &str) -> Vec<Vec<u8>> {
    let Some(reference) = env::var_os("TORCHLIT_REFERENCE") else {
        return Vec::new();
    };
    let entries = fs::read_dir(PathBuf::from(reference).join(folder)).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.to_string_lossy().ends_with(ending));
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

pub fn saves() -> Vec<Save> {
    let real = real("oracle-dos/saves", ".sav");
    let real = real.iter().filter_map(|file| Save::read(file).ok());
    real.chain(MOMENTS.iter().cloned()).collect()
}

pub fn dungeons() -> Vec<Vec<u8>> {
    let mut files = real("data/dos34/DATA", "DUNGEON.DAT");
    files.push(adventure::dungeon().unwrap().write().unwrap());
    files
}

/// The adventure's set lacks most creatures, which is a case of its own.
pub fn art(rng: &mut Rng) -> &'static Art {
    static ORIGINAL: LazyLock<Option<Art>> = LazyLock::new(|| {
        let file = real("data/dos34/DATA", "GRAPHICS.DAT").pop()?;
        Some(Art::new(Graphics::read(&file).unwrap()))
    });
    (ORIGINAL.as_ref().filter(|_| rng.u8(..4) > 0)).unwrap_or_else(adventure_art)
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
