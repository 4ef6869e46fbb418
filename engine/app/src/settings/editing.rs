//! Changing a settings file without disturbing what the player wrote in it.

use toml_edit::{DocumentMut, Item, RawString, Table, TableLike};
use torchlit_assets::failure::Failure;
use torchlit_workshop::form::source::with_plain_flags;

use super::Settings;

/// The file that a new player gets.
pub const TEMPLATE: &str = include_str!("template.toml");

/// `text` with the difference between `before` and `after` made in it, and nothing else.
pub fn edited(text: &str, before: &Settings, after: &Settings) -> Result<String, Failure> {
    Settings::parse(text)?;
    let mut file: DocumentMut = with_plain_flags(text).parse().map_err(Failure::new)?;
    let [before, after] = [before, after].map(|settings| {
        let text = toml::to_string(settings).expect("settings have a form in TOML");
        text.parse::<DocumentMut>().expect("this is TOML")
    });
    let remarks = carry_over(before.as_table(), after.as_table(), file.as_table_mut());
    if !remarks.is_empty() {
        let ending = file.trailing().as_str().unwrap_or_default().trim_end();
        file.set_trailing(format!("{ending}{remarks}\n"));
    }
    let lines = file.to_string().replace("\r\n", "\n");
    Ok(match text.contains("\r\n") {
        true => lines.replace('\n', "\r\n"),
        false => lines,
    })
}

/// Gives the comments of the settings that it removed, if their section has no heading to put them under.
fn carry_over(before: &Table, after: &Table, file: &mut dyn TableLike) -> String {
    let mut remarks = String::new();
    for (name, _) in before.iter().filter(|(name, _)| !after.contains_key(name)) {
        let spelled = spelling(file, name);
        remarks += &remarks_on(file, &spelled);
        file.remove(&spelled);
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
                let section = file.get_mut(&spelled).and_then(Item::as_table_like_mut);
                let left = section
                    .map(|it| carry_over(old, new, it))
                    .unwrap_or_default();
                match file.get_mut(&spelled).and_then(Item::as_table_mut) {
                    Some(section) if !section.is_dotted() && !section.is_implicit() => {
                        let heading = section.decor_mut();
                        heading.set_suffix(format!("{}{left}", raw(heading.suffix())));
                    }
                    _ => remarks += &left,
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
    remarks
}

/// The comments above and beside a setting, each after a line break.
fn remarks_on(file: &dyn TableLike, name: &str) -> String {
    let above = file.key(name).and_then(|key| key.leaf_decor().prefix());
    let beside = file
        .get(name)
        .and_then(|it| it.as_value()?.decor().suffix());
    let lines = raw(above).lines().chain(raw(beside).lines()).map(str::trim);
    let remarks = lines.filter(|line| !line.is_empty());
    remarks.flat_map(|line| ["\n", line]).collect()
}

fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

fn spelling(file: &dyn TableLike, name: &str) -> String {
    let mut names = file.iter().map(|(written, _)| written);
    let written = names.find(|written| written.eq_ignore_ascii_case(name));
    written.unwrap_or(name).to_owned()
}
