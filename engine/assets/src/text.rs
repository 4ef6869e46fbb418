//! From bytes to text, for every file that people edit.

use std::borrow::Cow;

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::failure::Failure;

/// Stands for a letter of some older encoding. That is harmless in a remark, but not in a value.
pub const UNREADABLE: char = char::REPLACEMENT_CHARACTER;
/// What to do about such a letter.
pub const SAVE_AS_UTF8: &str = "Save the file as UTF-8.";

/// UTF-8, or UTF-16 after a byte-order mark, as Windows saves it.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Failure> {
    let (text, ..) = UTF_8.decode(bytes);
    if text.contains('\0') {
        let cause = "it is not text, or it is UTF-16 with no byte-order mark";
        return Err(Failure::new(cause).advise(SAVE_AS_UTF8));
    }
    Ok(text)
}

/// Changes the ASCII parts of a file and keeps all its other letters, whatever their encoding.
///
/// `edit` may see those letters garbled, and must add none. UTF-16 comes back as UTF-8.
pub fn edit_ascii(
    bytes: &[u8],
    edit: impl FnOnce(&str) -> Result<String, Failure>,
) -> Result<Vec<u8>, Failure> {
    // This encoding has a letter for every byte, so each comes back as it was.
    let (text, encoding, _) = WINDOWS_1252.decode(bytes);
    let mark = if encoding == WINDOWS_1252 {
        ""
    } else {
        "\u{feff}"
    };
    Ok(encoding.encode(&(mark.to_owned() + &edit(&text)?)).0.into())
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
