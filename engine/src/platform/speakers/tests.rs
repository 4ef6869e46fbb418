use torchlit_assets::sound::{Cue, Sounds};
use torchlit_formats::Sound as Samples;
use torchlit_formats::graphics::Graphics;
use torchlit_formats::song::Song;
use torchlit_game::{Command, Effect, Step};
use torchlit_kit::games::game_on;
use torchlit_kit::reference::{dos_graphics, read};
use torchlit_screen::art::Art;
use torchlit_screen::sequences::Sequence;

use super::*;

const RATE: u32 = 48_000;

/// The left channel of what a stereo device would be given, in the time of `length` after `cues`.
fn mixed(cues: Vec<Cue>, sounds: &Sounds, length: Duration) -> Vec<f32> {
    let rate = SampleRate::new(RATE).unwrap();
    let (mixer, output) = rodio::mixer::mixer(ChannelCount::new(2).unwrap(), rate);
    let voice = SharedVoice::new();
    mixer.add(voice.connect(rate));
    for clip in cues.into_iter().filter_map(|cue| sounds.clip(cue)) {
        voice.lock().play(clip);
    }
    output
        .step_by(2)
        .take((length.as_secs_f32() * RATE as f32) as usize)
        .collect()
}

/// How strongly `heard` holds `sound` at its own rate, where 1 is full volume. It must hold nothing else.
#[track_caller]
fn amplitude(heard: &[f32], sound: &Samples) -> f32 {
    let pairs = sound
        .samples
        .iter()
        .enumerate()
        .map_while(|(index, &sample)| {
            let moment = (index as f64 * f64::from(RATE) / f64::from(sound.rate)).round() as usize;
            Some((*heard.get(moment)?, (f32::from(sample) - 128.0) / 128.0))
        });
    let (mut shared, mut ours, mut theirs) = (0.0, 0.0, 0.0);
    for (heard, expected) in pairs {
        shared += heard * expected;
        ours += heard * heard;
        theirs += expected * expected;
    }
    let likeness = shared / (ours * theirs).sqrt();
    assert!(likeness > 0.98, "another sound was heard: {likeness}");
    shared / theirs
}

/// The sounds of a door that a plate opens, `distance` squares from the party.
fn opening_door(distance: usize) -> Vec<Cue> {
    let (row, door) = (".".repeat(distance), distance + 1);
    let mut game = game_on(&format!(
        "grid = '.{row}D.'
         [[square]]\nat = [1, 0]\nthings = [{{ sensor = 'plate', target = [{door}, 0] }}]
         [[square]]\nat = [{door}, 0]\nthings = [{{ door = 'wooden' }}]"
    ));
    game.obey(Command::Step(Step::Forward));
    for _ in 0..8 {
        game.tick();
    }
    let place = game
        .party()
        .place
        .ahead(game.party().facing, distance as i16);
    assert!(
        !game.square(place).blocks_party(),
        "the door should have opened"
    );
    let cue = |effect| match effect {
        Effect::Sound(heard) => Some(Cue::effect(heard.sound, heard.volume)),
        _ => None,
    };
    game.effects().filter_map(cue).collect()
}

fn doors_fade_with_distance(graphics: Graphics) {
    let rattle = graphics.sound(673).unwrap();
    let sounds = Sounds::new(graphics.into(), None);
    assert_eq!(rattle.rate, 6000);
    let heard = |distance| mixed(opening_door(distance), &sounds, Duration::from_millis(400));
    for (distance, expected) in [(1, 1.0), (3, 1.0), (4, 0.5), (6, 0.125)] {
        let amplitude = amplitude(&heard(distance), &rattle);
        assert!(
            (amplitude / expected - 1.0).abs() < 0.02,
            "{amplitude} at {distance} squares"
        );
    }
    assert!(heard(7).iter().all(|&sample| sample == 0.0));
}

#[test]
fn the_adventures_doors_fade_with_distance() {
    doors_fade_with_distance(torchlit_adventure::graphics().unwrap());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_originals_doors_fade_with_distance() {
    doors_fade_with_distance(dos_graphics());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_entrance_plays_the_parts_of_the_music_with_no_gap() {
    let song = Song::read(&read("data/dos34/DATA/SONG.DAT")).unwrap();
    let opening = Samples {
        rate: 11_126,
        samples: song.parts[..3]
            .iter()
            .flat_map(|part| part.samples.clone())
            .collect(),
    };
    let mut cues = Vec::new();
    Sequence::entrance().advance(Duration::ZERO, &Art::new(dos_graphics()), &mut cues);
    let heard = mixed(
        cues,
        &Sounds::new(dos_graphics().into(), Some(song)),
        Duration::from_secs(4),
    );
    assert!((amplitude(&heard, &opening) - 1.0).abs() < 0.02);
}

#[test]
fn a_device_that_comes_and_goes_is_reopened_with_one_warning() {
    let (keeper, news) = mpsc::channel();
    let mut device_is_there = [true, false, false, true, true].into_iter();
    let (mut opened, mut warnings) = (0, 0);
    let open = || {
        if device_is_there.next() != Some(true) {
            return Err("no device");
        }
        opened += 1;
        keeper
            .send(if opened < 3 {
                News::Lost("unplugged".into())
            } else {
                News::Closing
            })
            .unwrap();
        Ok(())
    };
    keep_open(open, &news, Duration::from_millis(1), |_| warnings += 1);
    assert_eq!((opened, warnings), (3, 1));
}
