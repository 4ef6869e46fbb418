//! Cut and corrupted saves are refused with a cause, or else play.

use torchlit_game::recording::Input;
use torchlit_kit::{Rng, reference};
use torchlit_screen::play::PlayScreen;

use super::*;
use crate::samples::dos_art;

const COMMANDS: &str = "move_forward,move_forward,move_back,move_left,turn_left,turn_right,\
    take 0,take 2,drop 1,throw left,touch_wall,door_button,inventory_open 0,inventory_open 1,\
    inventory_close,inventory_close,slot 0 0,slot 0 1,slot 1 13,slot 0 30,consume,look,release,\
    leader 1,caster 0,rune 0,rune 3,cast,action_menu 0,action_menu 1,action 0,action 1,sleep,wake";

/// Where each scrambled part of a save starts, and then the portraits.
fn bounds(save: &Save) -> [usize; 6] {
    let (groups, events) = (save.active_groups.len(), save.events.len());
    let mut end = 0;
    [512, 128, 16 * groups, 1404, 10 * events, 2 * events].map(|length| {
        end += length;
        end
    })
}

/// Scrambles or unscrambles a block in place, and gives its checksum.
fn scramble(block: &mut [u16], key: u16) -> u16 {
    let (mut mask, mut sum) = (key, key);
    for (left, word) in (1..=block.len() as u16).rev().zip(block) {
        sum = sum.wrapping_add(*word).wrapping_add(*word ^ mask);
        *word ^= mask;
        mask = mask.wrapping_add(left);
    }
    sum
}

/// Makes every checksum fit the bytes again, with no help from the code under test.
fn reseal(bytes: &mut [u8], bounds: [usize; 6]) {
    let scrambled = &mut bytes[..bounds[5]];
    let mut words: Vec<u16> = scrambled
        .as_chunks()
        .0
        .iter()
        .map(|&pair| u16::from_le_bytes(pair))
        .collect();
    let key = words[10];
    scramble(&mut words[128..256], key);
    for (part, ends) in bounds.windows(2).enumerate() {
        words[171 + part] = scramble(
            &mut words[ends[0] / 2..ends[1] / 2].to_vec(),
            words[155 + part],
        );
    }
    words[127] = 0;
    let fold = |sum: u16, four: &[u16]| {
        (sum.wrapping_add(four[0]) ^ four[1]).wrapping_sub(four[2]) ^ four[3]
    };
    let sum = words[128..256]
        .iter()
        .fold(0, |sum: u16, &word| sum.wrapping_add(word));
    words[127] = words[..128].chunks(4).fold(0, fold) ^ sum;
    scramble(&mut words[128..256], key);
    for (pair, word) in scrambled.as_chunks_mut().0.iter_mut().zip(words) {
        *pair = word.to_le_bytes();
    }
    let (dungeon, stored) = bytes[bounds[5] + 4 * 464..].split_last_chunk_mut().unwrap();
    *stored = dungeon
        .iter()
        .fold(0, |sum: u16, &byte| sum.wrapping_add(byte.into()))
        .to_le_bytes();
}

/// Gives how many of the cases played.
fn corrupt(sound: &[u8], art: &Art, cases: std::ops::Range<u32>) -> usize {
    let save = Save::read(sound).unwrap();
    let bounds = bounds(&save);
    let commands: Vec<Input> = COMMANDS.split(',').map(|it| it.parse().unwrap()).collect();
    // Most of a save is empty slots, so the damage is aimed at those in use.
    let event = |&slot: &u16| (bounds[3] + 10 * usize::from(slot), 10);
    let targets = [
        vec![(bounds[0], 50)],
        vec![(bounds[1], 16 * 8)],
        (0..save.members().len())
            .map(|who| (bounds[2] + 319 * who, 275))
            .collect(),
        vec![(bounds[2] + 4 * 319, 87)],
        save.timeline
            .iter()
            .map(event)
            .chain([(bounds[4], 32)])
            .collect(),
        vec![(bounds[5] + 4 * 464, sound.len() - bounds[5] - 4 * 464)],
    ];
    let plays = |&case: &u32| {
        let mut rng = Rng::with_seed(case.into());
        let mut below = |limit: usize| rng.usize(..limit);
        let mut bytes = sound.to_vec();
        for _ in 0..=below(3) {
            let choices = &targets[below(targets.len())];
            let (start, length) = choices[below(choices.len())];
            bytes[start + below(length)] ^= [1 << below(8), below(256) as u8][below(2)];
        }
        match case % 8 {
            0 => bytes.truncate(below(sound.len())),
            1 => {}
            _ => reseal(&mut bytes, bounds),
        }
        println!("case {case}");
        let mut game = match Start::saved(bytes, Rules::DOS, art) {
            Ok(start) => start.game,
            Err(failure) => {
                let cause = failure.to_string();
                assert!(cause.starts_with("this "), "{cause}");

                return false;
            }
        };
        let mut screen = PlayScreen::new();
        for tick in 0..200 {
            screen.tick(&mut game, None, Duration::ZERO, &mut ());
            let command = commands[below(commands.len())];
            screen.obey(&mut game, command, Duration::ZERO, &mut ());
            if tick % 64 == 0 {
                screen.paint(&game, art);
                screen.draw(&game, art, Duration::MAX);
            }
        }
        encode(&game).unwrap();
        true
    };
    cases.filter(plays).count()
}

#[test]
fn a_corrupted_save_of_the_adventure_is_refused_or_plays() {
    let player = Player::with_champion();
    let played = corrupt(
        &encode(player.game()).unwrap(),
        &player.app.setup.art,
        0..200,
    );
    assert!((20..180).contains(&played), "{played}");
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_corrupted_dos_save_is_refused_or_plays() {
    for (name, first) in [
        ("melee", 0),
        ("spells", 1000),
        ("chests", 2000),
        ("projectiles", 3000),
    ] {
        let sound = reference::read(&format!("oracle-dos/saves/{name}.sav"));
        let played = corrupt(&sound, dos_art(), first..first + 80);
        assert!((8..72).contains(&played), "{name}: {played}");
    }
}
