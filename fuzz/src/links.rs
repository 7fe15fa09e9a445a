//! Any text at all, as a map's link and as what a link holds. And a good link with that text in it.

use editor::link;

pub fn links(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let mut edited = link::write("", sim::map::BUILT_IN[0].source);
    let at = data.first().map_or(0, |&byte| 2 * usize::from(byte)).min(edited.len());
    edited.replace_range(at..(at + text.len()).min(edited.len()), &text);
    for link in [format!("#map={text}"), edited] {
        link::read(&link).ok();
    }

    let source = format!("name = 'A'\ngrid = '''\n{text}'''");
    assert_eq!(link::read(&link::write("", &source)).as_ref(), Ok(&source));
    if let Ok(design) = sim::map::parse_design(&source) {
        assert_eq!(sim::map::parse_design(&sim::map::write(&design)), Ok(design));
    }
}
