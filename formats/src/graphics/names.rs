//! The object names: ASCII, with bit 7 set on the last character of each.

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
