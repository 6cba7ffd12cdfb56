//! Turns bytes in an unknown encoding into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Decodes by the byte-order mark if there is one, and otherwise by a guess that favours Korean.
/// Bytes that do not fit the encoding become U+FFFD.
///
/// ```
/// assert_eq!(decode::decode(b"\xb4\xe4 1"), "답 1");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    encoding.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf8_and_each_byte_order_mark_give_the_same_text() {
        assert_eq!(decode("답 1".as_bytes()), "답 1");
        assert_eq!(decode("\u{feff}답 1".as_bytes()), "답 1");
        assert_eq!(decode(b"\xff\xfe\xf5\xb2 \x001\x00"), "답 1");
        assert_eq!(decode(b"\xfe\xff\xb2\xf5\x00 \x001"), "답 1");
    }

    #[test]
    fn a_word_or_two_in_cp949_is_enough() {
        assert_eq!(decode(b"\xb4\xe4 1"), "답 1");
        assert_eq!(decode(b"\xc1\xa4\xb4\xe4: 4"), "정답: 4");
        assert_eq!(decode(b"3\n\xc3\xe2\xb7\xc2\n"), "3\n출력\n");
        assert_eq!(decode(b"// \xbb\xf3\xbe\xee"), "// 상어");
    }
}
