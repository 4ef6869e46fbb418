//! Lists of ASCII strings. Most editions set bit 7 on the last character of each; the multilingual
//! ones end each with a zero.

use crate::{Error, Result};

const LAST: u8 = 0x80;

pub(super) fn decode(bytes: &[u8]) -> Result<Vec<String>> {
    if bytes.last().is_some_and(|byte| byte & LAST == 0) {
        return Err(Error::damaged(
            "names",
            bytes.len(),
            "the last name has no end",
        ));
    }
    let name = |bytes: &[u8]| bytes.iter().map(|byte| char::from(byte & !LAST)).collect();
    Ok(bytes
        .split_inclusive(|byte| byte & LAST != 0)
        .map(name)
        .collect())
}

pub(super) fn encode(names: &[String]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let (last, rest) =
            (name.as_bytes().split_last().filter(|_| name.is_ascii())).ok_or_else(|| {
                Error::invalid(
                    format!("name {index}"),
                    format!("{name:?} is empty or not plain ASCII"),
                )
            })?;
        bytes.extend(rest);
        bytes.push(last | LAST);
    }
    Ok(bytes)
}

pub(super) fn decode_ended(bytes: &[u8]) -> Result<Vec<String>> {
    let Some(texts) = bytes.strip_suffix(&[0]) else {
        return Err(Error::damaged("texts", bytes.len(), "the last has no end"));
    };
    let text = |bytes: &[u8]| bytes.iter().copied().map(char::from).collect();
    Ok(texts.split(|&byte| byte == 0).map(text).collect())
}

pub(super) fn encode_ended(texts: &[String]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        for character in text.chars() {
            let code = u8::try_from(character).ok().filter(|&code| code != 0);
            bytes.push(code.ok_or_else(|| {
                Error::invalid(format!("text {index}"), format!("it holds {character:?}"))
            })?);
        }
        bytes.push(0);
    }
    Ok(bytes)
}
