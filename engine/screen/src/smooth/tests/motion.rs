//! Gliding, and what it must not give away.

use torchlit_game::{Side, Step};

use super::*;
use crate::scene::Structure;
use crate::smooth::{Crew, Stir};

const FORWARD: Command = Command::Step(Step::Forward);
/// Two halls that look the same, and the way from one to the other.
const TWINS: &str = "grid = '''\n.?......\n########\n........'''\n[[square]]\nat = [1, 0]\n";

fn walk_with(teleporter: &str) -> Walk {
    match teleporter {
        "" => Walk::on(&TWINS.replace('?', ".")),
        _ => Walk::on(&format!(
            "{}invisible = true\nthings = [{{ {teleporter}, silent = true }}]",
            TWINS.replace('?', "T")
        )),
    }
}

#[test]
fn a_step_and_a_turn_show_at_once_and_are_over_within_a_tick_or_so() {
    for command in [FORWARD, Command::Turn(Side::Right)] {
        let mut walk = Walk::on("grid = '''\n....\n.#..'''");
        walk.view().style.flickers = false;
        let before = walk.at_rest();
        let mut walk = walk.then(command);
        let (now, after) = (walk.now, walk.at_rest());
        let pictures = [before, walk.after(0), walk.after(80), after.clone()];
        assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(walk.after(230) == after);
        assert_eq!(walk.view().stir(now), Stir::Moving);
        assert_eq!(walk.view().stir(now + 2 * TICK), Stir::Still);
    }
}

#[test]
fn with_less_motion_the_party_is_there_at_once_and_a_step_still_shows() {
    let mut walk = Walk::on("grid = '........'");
    walk.view().style = Style {
        glides: false,
        flickers: false,
        ..STYLE
    };
    let before = walk.at_rest();
    let mut walk = walk.then(FORWARD);
    assert!(walk.after(0) == walk.at_rest() && walk.at_rest() != before);
}

#[test]
fn a_step_onto_a_silent_teleporter_looks_like_any_other() {
    let mut plain = walk_with("").then(FORWARD);
    let mut carried = walk_with("teleporter = [1, 2]").then(FORWARD);
    assert_eq!(carried.game.party().place.y, 2);
    for moment in [0, 50, 120, 400] {
        // Other coordinates round otherwise.
        let differing = count_differences(&plain.after(moment), &carried.after(moment));
        assert!(differing < 2000, "{differing} at {moment}");
    }
}

#[test]
fn a_spinner_is_never_seen_to_turn() {
    let mut spun = walk_with("teleporter = [1, 0], turn = 'about'").then(FORWARD);
    let (facing, now) = (spun.game.party().facing, spun.now);
    assert_eq!(facing, torchlit_game::Direction::West);
    let view = spun.view();
    let (camera, _) = view.glide.camera(&view.around, now);
    assert_eq!(camera.party.forward, facing.into());
}

#[test]
fn a_door_slides_between_its_ticks() {
    let door =
        "grid = '.D.'\n[[square]]\nat = [1, 0]\nthings = [{ door = 'wooden', button = true }]";
    let mut walk = Walk::on(door);
    for plot in &mut walk.view().around.plots {
        if let Structure::Door { door, .. } = &mut plot.structure {
            door.quarters_shut = 3;
        }
    }
    walk.view().style.flickers = false;
    walk.tick();
    let pictures = [0, 70, 140, 220].map(|moment| walk.after(moment));
    assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn standing_still_without_flicker_asks_for_no_new_picture() {
    let mut walk = Walk::on("grid = '....'");
    walk.view().style.flickers = false;
    let stamp = walk.view().stamp(Duration::from_secs(1));
    walk.tick();
    assert_eq!(walk.view().stamp(Duration::from_secs(2)), stamp);
}

#[test]
fn threads_paint_the_same_picture() {
    struct Three;
    impl Crew for Three {
        fn share(&self, work: &(dyn Fn() + Sync)) {
            std::thread::scope(|scope| drop([(); 3].map(|()| scope.spawn(work))));
        }
    }
    let mut walk = Walk::on("grid = '''\n....\n.#..'''");
    let alone = walk.at_rest();
    let (mut shared, layout) = (Image::default(), Layout::for_window(400, 250));
    shared.resize(400, 250);
    (walk.view()).draw(adventure_art(), AT_REST, &layout, &mut shared, &Three);
    assert!(shared == alone);
}

#[test]
fn a_frame_allocates_nothing() {
    let level = "grid = '''\n.....\n..<P.'''\n[[square]]\nat = [2, 0]\nthings = [{ object = 'chest' }]\n\
        [[square]]\nat = [2, 1]\nunchecked = true\n[[square]]\nat = [3, 1]\nunchecked = true";
    let mut walk = Walk::on(level).then(FORWARD);
    let (art, layout) = (adventure_art(), Layout::for_window(400, 250));
    let frame = walk.screen.draw(&walk.game, art, AT_REST).clone();
    let layers = crate::smooth::window::Layers::of(&walk.game, &frame);
    let (mut window, start) = (crate::smooth::window::Window::default(), walk.now);
    let mut glide = || {
        for moment in (0..300).step_by(16).map(Duration::from_millis) {
            window.compose((walk.view(), art, start + moment), &layout, layers, &Alone);
        }
    };
    glide();
    assert_eq!(allocation_counter::measure(glide).count_total, 0);
}
