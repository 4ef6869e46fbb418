//! The Hint Oracle's hints as a text to read.

use std::fmt::Write;

use torchlit_formats::hints::Hints;

use crate::folder::Files;

pub fn extract(Hints { hints, spots }: &Hints) -> Files {
    let mut places = vec![Vec::new(); hints.len()];
    for spot in spots {
        if let Some(places) = places.get_mut(usize::from(spot.hint)) {
            places.push(match spot.square {
                Some((x, y)) => format!("({x}, {y}) of map {}", spot.map),
                None => format!("all of map {}", spot.map),
            });
        }
    }
    let mut text = String::new();
    for (hint, places) in hints.iter().zip(places) {
        _ = writeln!(text, "{}\nOffered at: {}", hint.title, places.join(", "));
        for (number, page) in (1..).zip(&hint.pages) {
            _ = writeln!(text, "  {number}. {page}");
        }
        text.push('\n');
    }
    Files::from([("hints.txt".into(), text.into_bytes())])
}
