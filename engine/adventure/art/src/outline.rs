//! The syntax that the source files share: lines of words, nested by indentation, with `#` remarks.

use std::str::FromStr;

use crate::Result;

pub struct Line {
    /// The file and line number, for messages.
    place: String,
    words: Vec<String>,
    pub children: Vec<Line>,
}

pub fn parse(file: &str, text: &str) -> Vec<Line> {
    let mut lines = (1..)
        .zip(text.lines())
        .filter_map(|(number, text)| {
            let words: Vec<String> = text
                .split_whitespace()
                .take_while(|&word| word != "#")
                .map(String::from)
                .collect();
            let indent = text.len() - text.trim_start().len();
            let line = Line {
                place: format!("{file}:{number}"),
                words,
                children: Vec::new(),
            };
            (!line.words.is_empty()).then_some((indent, line))
        })
        .peekable();
    nest(&mut lines, 0)
}

fn nest(
    lines: &mut std::iter::Peekable<impl Iterator<Item = (usize, Line)>>,
    least_indent: usize,
) -> Vec<Line> {
    let mut siblings = Vec::new();
    while let Some((indent, line)) = lines.next_if(|&(indent, _)| indent >= least_indent) {
        siblings.push(Line {
            children: nest(lines, indent + 1),
            ..line
        });
    }
    siblings
}

impl Line {
    pub fn words(&self) -> Words<'_> {
        Words {
            place: &self.place,
            rest: &self.words,
        }
    }
}

/// What is left to read of a line.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    place: &'a str,
    rest: &'a [String],
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.rest.split_off_first().map(String::as_str)
    }
}

impl<'a> Words<'a> {
    pub fn mistake(&self, cause: impl std::fmt::Display) -> Box<dyn std::error::Error> {
        format!("{}: {cause}", self.place).into()
    }

    pub fn word(&mut self) -> Result<&'a str> {
        self.next()
            .ok_or_else(|| self.mistake("the line ends too soon"))
    }

    /// Reads a number if one comes next.
    pub fn optional<T: FromStr>(&mut self) -> Option<T> {
        let number = self.rest.first()?.parse().ok()?;
        self.next();
        Some(number)
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T> {
        self.optional()
            .ok_or_else(|| self.mistake("a number is missing"))
    }

    /// Reads all the numbers that come next.
    pub fn numbers<T: FromStr>(&mut self) -> Vec<T> {
        std::iter::from_fn(|| self.optional()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indentation_nests_and_mistakes_name_their_line() {
        let lines = parse(
            "eel.txt",
            "eel # long\r\n\r\n  head\r\n    ball x\r\n  tail\r\nclam\r\n",
        );
        assert_eq!(lines.len(), 2);
        assert_eq!(lines[0].words().collect::<Vec<_>>(), ["eel"]);
        assert_eq!(lines[0].children.len(), 2);
        let mut ball = lines[0].children[0].children[0].words();
        ball.next();
        assert_eq!(
            ball.number::<f64>().unwrap_err().to_string(),
            "eel.txt:4: a number is missing"
        );
    }
}
