//! Bytes to plain text.

use encoding_rs::{EUC_KR, Encoding, UTF_8};

/// Decodes by the byte-order mark if there is one, else as UTF-8, else as CP949.
/// Bytes that fit none of these become U+FFFD.
pub fn decode(bytes: Vec<u8>) -> String {
    if let Some((encoding, mark)) = Encoding::for_bom(&bytes) {
        return encoding
            .decode_without_bom_handling(&bytes[mark..])
            .0
            .into_owned();
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
        korean
            .unwrap_or_else(|| UTF_8.decode_without_bom_handling(bytes).0)
            .into_owned()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        assert_eq!(decode("답 1".into()), "답 1");
        assert_eq!(decode("\u{feff}답 1".into()), "답 1");
        assert_eq!(decode(b"\xb4\xe4 1".into()), "답 1");
        assert_eq!(decode(b"\xff\xfe\xf5\xb2 \x001\x00".into()), "답 1");
        assert_eq!(decode(b"\xfe\xff\xb2\xf5\x00 \x001".into()), "답 1");
    }
}
