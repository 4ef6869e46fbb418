//! From bytes to text, for every file that people edit.

use std::borrow::Cow;

use crate::failure::Failure;

/// Stands for a letter of some older encoding. That is harmless in a remark, but not in a value.
pub const UNREADABLE: char = char::REPLACEMENT_CHARACTER;
/// What to do about such a letter.
pub const SAVE_AS_UTF8: &str = "Save the file as UTF-8.";

/// UTF-8, or UTF-16 after a byte-order mark, as Windows saves it.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Failure> {
    let text = after_mark(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes));
    if text.contains('\0') {
        let cause = "it is not text, or it is UTF-16 with no byte-order mark";
        return Err(Failure::new(cause).advise(SAVE_AS_UTF8));
    }
    Ok(text)
}

/// The text, if it opens with a byte-order mark. A library for this would bring the tables of every
/// encoding, which are a tenth of what a browser has to download.
fn after_mark(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => return Some(String::from_utf8_lossy(rest)),
        [0xFF, 0xFE, rest @ ..] => (u16::from_le_bytes, rest),
        [0xFE, 0xFF, rest @ ..] => (u16::from_be_bytes, rest),
        _ => return None,
    };
    let (pairs, odd) = rest.as_chunks();
    let units = pairs.iter().copied().map(unit);
    let units = units.chain(odd.iter().map(|_| UNREADABLE as u16));
    Some(String::from_utf16_lossy(&Vec::from_iter(units)).into())
}

/// Changes the ASCII parts of a file and keeps all its other letters, whatever their encoding.
///
/// `edit` may see those letters garbled, and must add none. UTF-16 comes back as UTF-8.
pub fn edit_ascii(
    bytes: &[u8],
    edit: impl FnOnce(&str) -> Result<String, Failure>,
) -> Result<Vec<u8>, Failure> {
    if let Some(text) = after_mark(bytes) {
        return Ok(format!("\u{feff}{}", edit(&text)?).into());
    }
    // Each byte is taken for the letter of its number, and so comes back as it was.
    let edited = edit(&String::from_iter(bytes.iter().copied().map(char::from)))?;
    Ok(edited
        .chars()
        .map(|it| it.try_into().unwrap_or(b'?'))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "a = 1 # Tür";

    fn utf16(unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        (format!("\u{feff}{TEXT}").encode_utf16().flat_map(unit)).collect()
    }

    #[test]
    fn text_reads_the_same_however_windows_saved_it() {
        let marked = format!("\u{feff}{TEXT}").into_bytes();
        let wide = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for bytes in [TEXT.into(), marked].iter().chain(&wide) {
            assert_eq!(decode(bytes).unwrap(), TEXT);
        }
        assert_eq!(decode(b"T\xfcr").unwrap(), format!("T{UNREADABLE}r"));
        assert!(decode(&wide[0][2..]).unwrap_err().cause.contains("UTF-16"));
    }

    #[test]
    fn an_edit_keeps_the_letters_of_any_encoding() {
        let edited = |bytes: &[u8]| edit_ascii(bytes, |text| Ok(text.replace('1', "2"))).unwrap();
        let high = Vec::from_iter(0x80..=0xFF);
        assert_eq!(edited(&high), high);
        assert_eq!(edited(TEXT.as_bytes()), "a = 2 # Tür".as_bytes());
        let from_utf16 = edited(&utf16(u16::to_le_bytes));
        assert_eq!(from_utf16, "\u{feff}a = 2 # Tür".as_bytes());
    }
}
