//! The hidden text that describes the champion in a mirror.

use super::Text;
use crate::{Error, Result};

/// A champion as a mirror offers them.
///
/// ```
/// use torchlit_formats::dungeon::ChampionText;
///
/// let champion = ChampionText { name: "MIRA".into(), health: 60, ..ChampionText::default() };
/// assert_eq!(ChampionText::parse(&champion.to_text()?)?, champion);
/// # Ok::<(), torchlit_formats::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChampionText {
    /// Up to 7 characters, in the printed form of a [`Text`].
    pub name: String,
    /// Up to 19 characters, in the same form.
    pub title: String,
    /// Whether the champion is male.
    pub male: bool,
    /// Maximum health.
    pub health: u16,
    /// Maximum stamina, ten times the figure shown.
    pub stamina: u16,
    /// Maximum mana.
    pub mana: u16,
    /// Luck, strength, dexterity, wisdom, vitality, anti-magic and anti-fire.
    pub statistics: [u8; 7],
    /// A digit d for each of skills 4 to 19, giving no experience if 0 and otherwise 125 × 2^d.
    pub skills: [u8; 16],
}

impl ChampionText {
    /// Reads the seven lines of a champion's text.
    pub fn parse(text: &Text) -> Result<Self> {
        let printed = text.to_string();
        let lines: Vec<&str> = printed.split('\n').collect();
        let [name, title, more_title, sex, vitals, statistics, skills, ..] = lines[..] else {
            return Err(Error::invalid(
                "champion text",
                "it has fewer than seven lines",
            ));
        };
        let [health, stamina, mana] = numbers(vitals, 4, "health, stamina and mana")?;
        Ok(Self {
            name: name.to_owned(),
            title: [title, more_title].concat(),
            male: sex.starts_with('M'),
            health,
            stamina,
            mana,
            statistics: numbers(statistics, 2, "statistics")?.map(|value| value as u8),
            skills: numbers(skills, 1, "skills")?.map(|value| value as u8),
        })
    }

    /// The text that describes this champion.
    pub fn to_text(&self) -> Result<Text> {
        for (part, text, limit) in [("name", &self.name, 7), ("title", &self.title, 19)] {
            let shown = text.parse::<Text>()?.scroll();
            if shown.len() > limit || shown.contains('\n') {
                let problem = format!("{text:?} is not one line of at most {limit} characters");
                return Err(Error::invalid(format!("champion's {part}"), problem));
            }
        }
        if let Some(skill) = self.skills.iter().find(|&&skill| skill > 15) {
            return Err(Error::invalid(
                "champion's skills",
                format!("{skill} is above 15"),
            ));
        }
        let lines = [
            self.name.as_str(),
            &self.title,
            "",
            if self.male { "M" } else { "F" },
            &digits([self.health, self.stamina, self.mana], 4),
            &digits(self.statistics.map(u16::from), 2),
            &digits(self.skills.map(u16::from), 1),
        ];
        lines.join("\n").parse()
    }
}

/// Reads hexadecimal numbers of `width` digits, written with the letters A to P.
fn numbers<const N: usize>(line: &str, width: usize, what: &str) -> Result<[u16; N]> {
    let digits = (line.as_bytes().get(..N * width))
        .filter(|digits| digits.iter().all(|digit| (b'A'..=b'P').contains(digit)))
        .ok_or_else(|| {
            let problem = format!("its {what} are not {} letters from A to P", N * width);
            Error::invalid("champion text", problem)
        })?;
    Ok(std::array::from_fn(|i| {
        (digits[i * width..][..width].iter())
            .fold(0, |value, digit| value << 4 | u16::from(digit - b'A'))
    }))
}

fn digits<const N: usize>(values: [u16; N], width: usize) -> String {
    let digit = |value: u16, place: usize| char::from(b'A' + (value >> (4 * place) & 15) as u8);
    values
        .into_iter()
        .flat_map(|value| (0..width).rev().map(move |place| digit(value, place)))
        .collect()
}
