//! The interface in windows of every shape.

use crate::frame::{Point, Rect, SCREEN, VIEW_BOX};
use crate::smooth::window::{Front, Layout};

#[rustfmt::skip]
const WINDOWS: [(i32, i32); 11] = [
    (640, 480), (1024, 768), (1440, 1080), (1280, 800), (1280, 720), (1920, 1080), (2560, 1080),
    (3840, 2160), (390, 844), (1170, 2532), (2532, 1170),
];

fn points(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

#[test]
fn all_that_can_be_clicked_is_in_the_window_and_leads_back_to_itself() {
    let clickable = [
        Rect::new(0, 0, 320, 29),
        VIEW_BOX,
        Rect::new(233, 42, 87, 127),
        Rect::new(0, 186, 320, 14),
    ];
    for (width, height) in WINDOWS {
        let layout = Layout::for_window(width, height);
        assert_eq!(
            (layout.field.x, layout.field.width),
            (0, width),
            "{width}x{height}"
        );
        let in_play = [Front::Dungeon, Front::Inventory].map(|it| clickable.map(|area| (it, area)));
        for (front, area) in in_play.into_iter().flatten().chain([(Front::Menu, SCREEN)]) {
            for at in points(area) {
                let shown = layout.to_picture(at, front);
                assert!(layout.bounds.contains(shown), "{at:?} in {width}x{height}");
                assert_eq!(
                    layout.to_screen(shown, front),
                    at,
                    "{front:?} in {width}x{height}"
                );
            }
        }
    }
}

#[test]
fn a_window_of_any_size_can_be_drawn_in() {
    use crate::smooth::window::{Layers, Window};
    let mut walk = super::Walk::on("grid = '...'");
    let art = crate::samples::adventure_art();
    let frame = walk.screen.draw(&walk.game, art, walk.now).clone();
    let layers = Layers {
        menu: Some(&frame),
        pointer: Some((&frame, Point::new(5, 5), Point::ORIGIN)),
        ..Layers::of(&walk.game, &frame)
    };
    for (width, height) in [(1, 1), (2, 900), (4096, 3), (100, 100), (319, 199)] {
        let (mut window, layout) = (Window::default(), Layout::for_window(width, height));
        let image = window.compose(
            (walk.view(), art, super::AT_REST),
            &layout,
            layers,
            &super::Alone,
        );
        assert_eq!(image.bounds(), Rect::new(0, 0, width, height));
        assert!(image.pixels().iter().all(|pixel| pixel[3] == u8::MAX));
        assert!(SCREEN.contains(layout.to_screen(Point::new(-7, 9999), Front::Dungeon)));
    }
}
