//! Typing a reincarnated champion's name and title.

const NAME_LENGTH: usize = 7;
const TITLE_LENGTH: usize = 19;
const BACKSPACE: u8 = 8;
const RETURN: u8 = 13;

/// What has been typed so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Renaming {
    /// Up to 7 characters.
    pub name: String,
    /// Up to 19 characters.
    pub title: String,
    /// The next character goes in the title.
    pub in_title: bool,
}

impl Renaming {
    pub(crate) fn press(&mut self, key: u8) {
        let field = if self.in_title {
            &mut self.title
        } else {
            &mut self.name
        };
        match key.to_ascii_uppercase() {
            RETURN => self.in_title = !self.name.is_empty(),
            BACKSPACE if field.is_empty() => {
                self.in_title = false;
                self.name.pop();
            }
            BACKSPACE => _ = field.pop(),
            b' ' if field.is_empty() => {}
            key @ (b'A'..=b'Z' | b',' | b'.' | b';' | b':' | b' ') => {
                if field.len() < TITLE_LENGTH {
                    field.push(key.into());
                }
                self.in_title |= self.name.len() == NAME_LENGTH;
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &[u8]) -> (String, String) {
        let mut renaming = Renaming::default();
        keys.iter().for_each(|&key| renaming.press(key));
        (renaming.name, renaming.title)
    }

    #[test]
    fn a_full_name_runs_on_into_the_title() {
        assert_eq!(typed(b" rosalind 2"), ("ROSALIN".into(), "D ".into()));
    }

    #[test]
    fn backspace_in_an_empty_title_returns_to_the_name() {
        assert_eq!(typed(b"\rADA\r\x08O\rX"), ("ADO".into(), "X".into()));
    }
}
