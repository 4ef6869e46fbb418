//! The figures of the screens before and after play.

use std::time::Duration;

use torchlit_formats::graphics::{AtariPalettes, Edition};

use crate::colour::{self, MIDNIGHT, Palette};

/// Its left edge, top edge, width and height.
type Area = [i32; 4];

pub struct Screens {
    /// The colours of a title that zooms in from a sheet of words, if the edition has one.
    pub zooming_title: Option<Palette>,
    pub entrance: Palette,
    /// The gems that enter, resume and, if there is a third, quit.
    pub gems: &'static [Area],
    /// The scroll that shows the credits.
    pub scroll: Area,
    pub doors_top: i32,
    /// How long the doors wait before they first move, and then between steps.
    pub door_delay: Duration,
    pub door_step: Duration,
    pub credits: Palette,
    pub the_end: Palette,
    pub the_end_top: i32,
    /// What the corner of a dialog says.
    pub version: &'static str,
}

const DOS: Screens = Screens {
    zooming_title: None,
    entrance: colour::ENTRANCE,
    gems: &[[243, 46, 14, 13], [243, 78, 14, 13], [243, 111, 14, 13]],
    scroll: [248, 186, 46, 14],
    doors_top: 33,
    door_delay: Duration::ZERO,
    // The original goes as fast as the PC can draw. This is the pace of a fast one of its day.
    door_step: Duration::from_micros(2_000_000 / 70),
    credits: colour::CREDITS,
    the_end: colour::INTERFACE,
    the_end_top: 93,
    version: "V3.4",
};

const ATARI: Screens = Screens {
    zooming_title: Some(colour::palette([
        0x002, 0x002, 0x002, 0x541, 0x421, 0x651, 0x531, 0x002, //
        0x772, 0x002, 0x000, 0x772, 0x700, 0x002, 0x002, 0x700,
    ])),
    gems: &[[244, 45, 55, 14], [244, 76, 55, 18]],
    scroll: [248, 187, 46, 13],
    doors_top: 30,
    door_delay: Duration::from_millis(333),
    door_step: Duration::from_millis(100),
    the_end: {
        let mut palette = colour::INTERFACE;
        palette[0] = MIDNIGHT;
        palette
    },
    the_end_top: 95,
    version: "",
    ..DOS
};

impl Screens {
    pub const USUAL: Self = DOS;

    pub(super) fn of(edition: Edition, own: Option<&AtariPalettes>) -> Self {
        match (edition, own) {
            (_, Some(own)) => Self {
                entrance: own.entrance,
                credits: own.credits,
                ..ATARI
            },
            (Edition::Atari | Edition::Amiga2, _) => ATARI,
            (Edition::Amiga3, _) => Self {
                version: "V3.6",
                ..DOS
            },
            _ => DOS,
        }
    }
}
