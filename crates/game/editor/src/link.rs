//! A map's text inside a link, after `#map=`, which is a part that browsers send to no server. The text is written
//! in base 32, which has only letters and digits, so that no chat program takes part of it for markup. The bytes are
//! the format's number, the length of the rest as a little-endian `u16`, and the text in zlib. The length lets a
//! reader ignore whatever follows the link, and tell a cut from damage.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::percent_decode_str;
use sim::map::MAX_FILE_BYTES;

const MARK: &str = "#map=";
const MOST_TRIED: usize = 4;
const FORMAT: u8 = 1;
const HEADER_BYTES: usize = 3;
/// In base 32, five bytes make eight characters.
const GROUP: (usize, usize) = (5, 8);
/// Room for the link of the largest file that does not compress at all, and for what a mail program adds.
pub const MAX_LINK_BYTES: usize = 2 * MAX_FILE_BYTES;

#[derive(Debug, PartialEq)]
pub enum LinkError {
    /// The link was cut short.
    Incomplete,
    Damaged,
    /// The link, or the map in it, is over the limit.
    TooLarge,
    /// The link is in a later format.
    Newer,
}

/// `page` is the address of a Riposte page.
pub fn write(page: &str, source: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(source.as_bytes(), 9);
    let mut bytes = [&[FORMAT][..], &(packed.len() as u16).to_le_bytes(), &packed].concat();
    bytes.resize(bytes.len().next_multiple_of(GROUP.0), 0);
    format!("{page}{MARK}{}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
}

/// Undoes percent-encoding twice, since a mail program may wrap a link that is already wrapped in another.
fn unwrapped(text: &str) -> String {
    let once = percent_decode_str(text).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().to_ascii_lowercase()
}

/// Whether `text` holds the start of a map's link. A map's file, whose grid is in triple quotes, never counts.
pub fn has_link(text: &str) -> bool {
    let start = unwrapped(&text[..text.floor_char_boundary(MAX_LINK_BYTES)]);
    let is_cut_in_the_mark = (2..MARK.len()).any(|length| start.trim_end().ends_with(&MARK[..length]));
    (start.contains(MARK) || is_cut_in_the_mark) && !start.contains("'''") && !start.contains("\"\"\"")
}

/// Like [`has_link`], for where a map is expected. There, any web address is taken as a link, however much is
/// missing.
pub fn is_link(text: &str) -> bool {
    has_link(text) || ["http://", "https://"].iter().any(|scheme| text.trim_start().starts_with(scheme))
}

/// Returns the map's text. A link may follow a shortened copy of itself, so each link in the text is tried, and the
/// error is that of the last.
pub fn read(link: &str) -> Result<String, LinkError> {
    if link.len() > MAX_LINK_BYTES {
        return Err(LinkError::TooLarge);
    }
    let link = unwrapped(link);
    let mut outcome = Err(LinkError::Incomplete);
    for payload in link.split(MARK).skip(1).take(MOST_TRIED) {
        outcome = outcome.or_else(|_| unpack(payload));
    }
    outcome
}

/// Skips line breaks, quote marks and any other character that is not base 32, and the `3D` with which raw mail
/// escapes the `=`.
fn unpack(payload: &str) -> Result<String, LinkError> {
    let payload = payload.strip_prefix("3d").unwrap_or(payload);
    let letters = payload.bytes().filter(|byte| matches!(byte, b'a'..=b'z' | b'2'..=b'7'));
    let letters: Vec<_> = letters.map(|byte| byte.to_ascii_uppercase()).collect();
    let bytes =
        BASE32_NOPAD.decode(&letters[..letters.len() / GROUP.1 * GROUP.1]).map_err(|_| LinkError::Damaged)?;

    let (&[format, low, high], rest) =
        bytes.split_first_chunk::<HEADER_BYTES>().ok_or(LinkError::Incomplete)?;
    match format {
        FORMAT => {}
        2..16 => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    }
    let packed = rest.get(..u16::from_le_bytes([low, high]).into()).ok_or(LinkError::Incomplete)?;
    match decompress_to_vec_zlib_with_limit(packed, MAX_FILE_BYTES) {
        Ok(text) => String::from_utf8(text).map_err(|_| LinkError::Damaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(LinkError::TooLarge),
        Err(_) => Err(LinkError::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use sim::map::BUILT_IN;

    use super::*;

    const PAGE: &str = "https://play.example.org/riposte/";

    fn pit() -> String {
        write(PAGE, BUILT_IN[0].source)
    }

    #[test]
    fn the_format_1_sample_opens_whole() {
        let source = read(include_str!("../../../../tests/samples/map-link-v1.txt"));
        assert_eq!(source.as_deref(), Ok(include_str!("../../../../tests/samples/map-v2.toml")));
    }

    #[test]
    fn every_built_in_map_comes_back_from_a_link_of_under_2000_characters() {
        for map in BUILT_IN {
            let link = write(PAGE, map.source);
            assert!(link.len() < 2000, "{} has {}", map.key, link.len());
            assert_eq!(read(&link).as_deref(), Ok(map.source));
        }
    }

    #[test]
    fn a_link_as_chat_and_mail_pass_it_on_reads_like_the_clean_one() {
        let link = pit();
        let broken =
            |joint: &str| Vec::from_iter(link.as_bytes().chunks(72).map(String::from_utf8_lossy)).join(joint);
        let escaped =
            percent_encoding::utf8_percent_encode(&link, percent_encoding::NON_ALPHANUMERIC).to_string();
        for passed_on in [
            format!("Try this (<{link}>). It is my best yet, thanks 2 you!"),
            format!("[{}…]({link})", &link[..50]),
            link.replace('=', "=3D"),
            broken("\r\n"),
            broken("\n> > "),
            broken("=\r\n"),
            broken("\u{200b}"),
            broken("%20"),
            link.to_uppercase(),
            link.replace('#', "?utm_source=chat&id=77#"),
            format!("https://safe.example.net/?url={escaped}&data=0527"),
            format!("https://safe.example.net/?url={}", escaped.replace('%', "%25")),
        ] {
            assert!(is_link(&passed_on));
            assert_eq!(read(&passed_on).as_deref(), Ok(BUILT_IN[0].source), "{passed_on}");
        }
    }

    #[test]
    fn a_link_that_is_cut_anywhere_is_incomplete_and_one_that_is_changed_is_damaged() {
        let link = pit();
        for length in PAGE.len()..link.len() {
            assert_eq!(read(&format!("{}…", &link[..length])), Err(LinkError::Incomplete), "{length}");
        }
        let mut changed = link.clone();
        changed.replace_range(200..204, "aaaa");
        assert_eq!(read(&changed), Err(LinkError::Damaged));
    }

    #[test]
    fn a_file_with_a_comment_like_a_link_is_no_link_and_nor_is_a_pasted_invite() {
        assert!(!is_link("#Map by Ann, from #map=abc\ngrid='''\n#rb#'''"));
        assert!(!has_link("https://play.example.org/?room=main") && has_link("https://play.example.org/#ma"));
    }

    #[test]
    fn a_link_that_unpacks_past_the_limit_is_refused() {
        assert!(read(&write(PAGE, &" ".repeat(MAX_FILE_BYTES))).is_ok());
        for size in [MAX_FILE_BYTES + 1, 10_000_000] {
            assert_eq!(read(&write(PAGE, &" ".repeat(size))), Err(LinkError::TooLarge));
        }
    }
}
