//! What no capture of the original shows, on the adventure's art.

use std::time::Duration;

use torchlit_adventure as adventure;
use torchlit_assets::colour::{GREEN, WHITE};
use torchlit_game::recording::Input;
use torchlit_game::{ChampionIndex, Class, Command, Effect, Game, Message, Rules, Side, Step};
use torchlit_kit::Rng;
use torchlit_kit::games::moves::any_inputs;
use torchlit_kit::games::seeds;

use super::layout::{MOUTH, PANEL, StatusBox};
use super::{Guide, Hint, Interface};
use crate::frame::{Frame, Picture, Rect, VIEW_BOX};
use crate::samples::adventure_art;
use crate::view::View;

const WHO: ChampionIndex = ChampionIndex::ALL[0];

struct Screen {
    game: Game,
    interface: Interface,
}

impl Screen {
    fn with_a_champion() -> Self {
        let game = Game::new(&adventure::dungeon().unwrap(), Rules::DOS, 1).unwrap();
        let mut screen = Self {
            game,
            interface: Interface::new(),
        };
        let forward = Command::Step(Step::Forward);
        screen.obey(&[
            forward,
            forward,
            Command::Turn(Side::Left),
            Command::TouchWall,
            Command::Resurrect,
        ]);
        screen
    }

    fn obey(&mut self, commands: &[Command]) {
        for &command in commands {
            self.game.obey(command);
            self.interface
                .observe(&self.game, Some(command), &[], Duration::ZERO);
        }
    }

    fn tell(&mut self, effect: Effect) {
        self.interface
            .observe(&self.game, None, &[effect], Duration::ZERO);
    }

    fn part(&mut self, area: Rect, milliseconds: u64) -> Picture {
        let (view, now) = (&mut View::new(), Duration::from_millis(milliseconds));
        let frame = self.interface.draw(&self.game, adventure_art(), view, now);
        frame.canvas.part(area).to_picture()
    }
}

#[test]
fn a_damage_figure_stays_until_it_is_hidden_or_its_box_is_painted_again() {
    let mut screen = Screen::with_a_champion();
    let status = |screen: &mut Screen| screen.part(StatusBox::of(WHO).0, 1000);
    let (unhurt, blow) = (
        status(&mut screen),
        Effect::Damaged {
            champion: WHO,
            amount: 7,
        },
    );
    screen.tell(blow);
    screen.obey(&[Command::Turn(Side::Left)]);
    assert_ne!(status(&mut screen), unhurt);
    screen.tell(Effect::DamageHidden(WHO));
    assert_eq!(status(&mut screen), unhurt);
    screen.tell(blow);
    screen.obey(&[Command::OpenInventory(WHO), Command::CloseInventory]);
    assert_eq!(status(&mut screen), unhurt);
}

#[test]
fn a_new_rank_is_green_until_it_has_been_looked_at() {
    let mut screen = Screen::with_a_champion();
    let ranks = Rect {
        height: 30,
        ..PANEL
    };
    screen.tell(Effect::Message(Message::GainedLevel(WHO, Class::Fighter)));
    screen.obey(&[Command::OpenInventory(WHO), Command::Look]);
    assert!(
        !screen.part(ranks, 100).pixels().contains(&GREEN),
        "the eye is still opening"
    );
    assert!(screen.part(ranks, 120).pixels().contains(&GREEN));
    screen.obey(&[Command::Release, Command::Look]);
    assert!(!screen.part(ranks, 120).pixels().contains(&GREEN));
}

#[test]
fn the_mouth_chews_twice() {
    let mut screen = Screen::with_a_champion();
    screen.obey(&[Command::OpenInventory(WHO)]);
    screen.tell(Effect::Chewed);
    let open = screen.part(MOUTH, 0);
    let is_open = [100, 200, 300, 400, 900].map(|time| screen.part(MOUTH, time) == open);
    assert_eq!(is_open, [true, false, true, false, false]);
    assert_eq!(
        screen.interface.next_change(Duration::from_millis(400)),
        None
    );
}

#[test]
fn hints_give_way_to_a_message_and_never_cover_the_view() {
    let hints = vec![Hint {
        labels: Vec::new(),
        text: "HINT".into(),
    }];
    let guide = Guide {
        hints,
        ..Guide::default()
    };
    let top_message = Rect::new(0, 173, 320, 6);
    for has_message in [false, true] {
        let mut frame = Frame::new();
        if has_message {
            frame.canvas.fill(top_message, WHITE);
        }
        let before = frame.canvas.clone();
        guide.draw(adventure_art(), &mut frame);
        let changed = |area| frame.canvas.part(area).to_picture() != before.part(area).to_picture();
        assert_eq!(
            (changed(VIEW_BOX), changed(top_message)),
            (false, !has_message)
        );
    }
}

#[test]
fn painting_only_what_has_changed_gives_the_same_screen_as_painting_all() {
    let (art, mut rng) = (adventure_art(), Rng::with_seed(1));
    for save in seeds::MOMENTS.iter().step_by(6) {
        let mut game = Game::load(save, Rules::DOS).unwrap();
        let (mut interface, mut view) = (Interface::new(), View::new());
        for now in (0..100).map(|tick| Duration::from_millis(220) * tick) {
            game.run_events();
            let mut whole_view = view.clone();
            whole_view.paint(&game, art);
            view.refresh(&game, art);
            game.finish_tick();
            for input in any_inputs(&mut rng) {
                input.apply(&mut game);
                let Input::Command(command) = input else {
                    continue;
                };
                let effects = Vec::from_iter(game.effects());
                interface.observe(&game, Some(command), &effects, now);
                let mut afresh = interface.clone();
                afresh.surround.spoil();
                let expected = afresh.draw(&game, art, &mut whole_view, now);
                assert_eq!(view.targets(), whole_view.targets());
                assert!(
                    interface.draw(&game, art, &mut view, now) == expected,
                    "{input}"
                );
            }
        }
    }
}
