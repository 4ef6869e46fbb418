//! Changes to text, made a word or a line at a time so that most of its syntax survives.

use crate::{Rng, pick, some};

const NUMBERS: &str = "0 1 2 3 4 7 15 16 31 32 33 63 64 127 128 255 256 1023 1024 32767 32768 \
    65535 65536 16777215 16777216 2147483647 2147483648 4294967295 4294967296 9223372036854775807 \
    -1 -129 -32768 -32769 -2147483648 -9223372036854775808 18446744073709551616 0.5 1e308 nan inf";

const ODDITIES: [&str; 24] = [
    "", " ", "\t", "\r", "\n", "\0", "\"", "'", "\\", "#", ",", "=", "[", "]", "{}", "[]", "..",
    "/", "-", "é", "ß", "İ", "🔥", "\u{FEFF}",
];

/// A copy with a few changes.
pub fn mutated(text: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    for _ in 0..some(rng) {
        let at = rng.usize(..lines.len());
        let other = pick(&lines, rng).clone();
        match rng.u8(..16) {
            0 => lines[at].clear(),
            1 => lines.insert(at, other),
            2 => lines.truncate(at + 1),
            3 => {
                let stretch = lines[at..].iter().take(rng.usize(1..8)).cloned();
                let copies = vec![stretch.collect::<Vec<_>>(); *pick(&[1, 5, 70], rng)];
                lines.splice(at..at, copies.concat());
            }
            _ => lines[at] = mutated_line(&lines[at], &other, rng),
        }
    }
    lines.join("\n")
}

fn mutated_line(line: &str, other: &str, rng: &mut Rng) -> String {
    let (mut words, others) = (split(line), split(other));
    let is_number = |word: &str| word.starts_with(|letter: char| letter.is_ascii_digit());
    let numbers: Vec<usize> = (0..words.len())
        .filter(|&at| is_number(&words[at]))
        .collect();
    let at = rng.usize(..words.len());
    match rng.u8(..10) {
        0..=4 if !numbers.is_empty() => {
            let edges: Vec<&str> = NUMBERS.split_whitespace().collect();
            words[*pick(&numbers, rng)] = match rng.bool() {
                true => rng.u8(..40).to_string(),
                false => (*pick(&edges, rng)).into(),
            };
        }
        0..=5 => words[at].clone_from(pick(&others, rng)),
        6 if line.len() < 1000 => words[at] = words[at].repeat(*pick(&[2, 9, 300], rng)),
        7 => words[at] = (*pick(&ODDITIES, rng)).into(),
        8 => words[at] = rng.char(' '..='~').into(),
        _ => words[at].push_str(pick::<&str>(&ODDITIES, rng)),
    }
    words.concat()
}

/// Each run of letters and digits, and each other character by itself. Never empty.
fn split(line: &str) -> Vec<String> {
    let letters: Vec<char> = line.chars().collect();
    let words = letters.chunk_by(|a, b| a.is_alphanumeric() && b.is_alphanumeric());
    let mut words: Vec<String> = words.map(String::from_iter).collect();
    words.resize(words.len().max(1), String::new());
    words
}
