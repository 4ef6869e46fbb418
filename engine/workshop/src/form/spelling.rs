//! Forgiving how a name is typed, and helping with one that is wrong.

/// More names than this are no help to read.
const MOST_LISTED: usize = 200;

/// A name without what people vary: letter case, spaces and punctuation.
pub fn plain(name: &str) -> String {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// The candidate that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const ALIKE: f64 = 0.85;
    /// Comparing takes the product of two lengths.
    const LONGEST: usize = 64;
    let typed = plain(typed);
    candidates
        .filter(|name| name.len().max(typed.len()) <= LONGEST)
        .map(|name| (strsim::jaro_winkler(&typed, &plain(name)), name))
        .filter(|&(likeness, _)| likeness > ALIKE)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// What to try instead of `typed`: the nearest name, all of its family, or else every name.
pub fn advice<'a>(typed: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
    let stem = |word: &str| plain(word).trim_end_matches('s').to_owned();
    let words = Vec::from_iter(typed.split([' ', '-', '_']).filter(|it| !it.is_empty()));
    let noun = words.last().map(|word| stem(word));
    let is_kin = |name: &&str| name.split(' ').any(|word| Some(stem(word)) == noun);
    let mut likely = Vec::from_iter(names.clone().filter(is_kin));
    match nearest(typed, names.clone()) {
        Some(name) if !likely.contains(&name) => likely.insert(0, name),
        Some(name) if words.len() > 1 => likely = vec![name],
        _ => {}
    }
    let list = |names: &[&str]| {
        let shown = names.iter().take(MOST_LISTED);
        Vec::from_iter(shown.map(|name| name.escape_debug().to_string())).join(", ")
    };
    Some(match likely[..] {
        [] => {
            let all = Some(list(&Vec::from_iter(names))).filter(|all| !all.is_empty())?;
            format!("The names are: {all}.")
        }
        [name] => format!("Did you mean {name:?}?"),
        _ => format!("Did you mean one of these: {}?", list(&likely)),
    })
}
