//! Measuring and breaking text in the game's font.

/// The width of a character, with the gap after it.
pub const CHARACTER_WIDTH: i32 = 6;

/// The usual distance from one line to the next.
pub const LINE_HEIGHT: i32 = 7;

pub fn width(text: &str) -> i32 {
    CHARACTER_WIDTH * text.chars().count() as i32
}

/// Splits off a line of at most `room` characters, at a space if there is one. The space is dropped.
pub fn break_line(text: &str, room: usize) -> (&str, &str) {
    let Some((end, next)) = text.char_indices().nth(room.max(1)) else {
        return (text, "");
    };
    match text[..end + next.len_utf8()].rfind(' ') {
        Some(space) => (&text[..space], &text[space + 1..]),
        None => text.split_at(end),
    }
}

/// `text` as lines of at most `room` characters.
pub fn wrap(mut text: &str, room: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (line, rest) = (!text.is_empty()).then(|| break_line(text, room))?;
        text = rest;
        Some(line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_the_last_space_that_fits_or_else_in_the_word() {
        assert_eq!(break_line("ONE TWO THREE", 7), ("ONE TWO", "THREE"));
        assert_eq!(break_line("ONE TWO THREE", 6), ("ONE", "TWO THREE"));
        assert_eq!(break_line("ONE TWO", 7), ("ONE TWO", ""));
        assert_eq!(
            wrap("ÉLÉPHANT", 3).collect::<Vec<_>>(),
            ["ÉLÉ", "PHA", "NT"]
        );
    }
}
