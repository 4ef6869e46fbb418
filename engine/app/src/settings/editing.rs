//! Changing a settings file without disturbing what the player wrote in it.

use toml_edit::{DocumentMut, Item, Table, TableLike};

use super::{Mistake, Settings};

/// The file that a new player gets.
pub const TEMPLATE: &str = include_str!("template.toml");

/// `text` with the difference between `before` and `after` made in it, and nothing else.
pub fn edited(text: &str, before: &Settings, after: &Settings) -> Result<String, Mistake> {
    Settings::parse(text)?;
    // `TRUE` is good enough for us but not for TOML, and then the whole file goes to lower case.
    let mut file: DocumentMut = (text.parse().or_else(|_| text.to_ascii_lowercase().parse()))
        .expect("the text was read as TOML just now");
    let [before, after] = [before, after].map(|settings| {
        let text = toml::to_string(settings).expect("settings have a form in TOML");
        text.parse::<DocumentMut>().expect("this is TOML")
    });
    carry_over(before.as_table(), after.as_table(), file.as_table_mut());
    let lines = file.to_string().replace("\r\n", "\n");
    Ok(match text.contains("\r\n") {
        true => lines.replace('\n', "\r\n"),
        false => lines,
    })
}

fn carry_over(before: &Table, after: &Table, file: &mut dyn TableLike) {
    for (name, _) in before.iter().filter(|(name, _)| !after.contains_key(name)) {
        file.remove(&spelling(file, name));
    }
    for (name, new) in after {
        let (old, spelled) = (before.get(name), spelling(file, name));
        match (old, new) {
            (Some(Item::Table(old)), Item::Table(new)) => {
                let mut unseen = Table::new();
                unseen.set_implicit(true);
                if !file.contains_key(&spelled) {
                    file.insert(&spelled, Item::Table(unseen));
                }
                if let Some(section) = file.get_mut(&spelled).and_then(Item::as_table_like_mut) {
                    carry_over(old, new, section);
                }
            }
            (_, Item::Value(value)) if old.map(Item::to_string) != Some(new.to_string()) => {
                if let Some(written) = file.get_mut(&spelled).and_then(Item::as_value_mut) {
                    let comment = written.decor().clone();
                    *written = value.clone();
                    *written.decor_mut() = comment;
                } else {
                    file.insert(&spelled, new.clone());
                }
            }
            _ => {}
        }
    }
}

fn spelling(file: &dyn TableLike, name: &str) -> String {
    let mut names = file.iter().map(|(written, _)| written);
    let written = names.find(|written| written.eq_ignore_ascii_case(name));
    written.unwrap_or(name).to_owned()
}
