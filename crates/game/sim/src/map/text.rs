//! Writes a design as the text of a map file.

use toml::Value;

use super::{FORMAT_VERSION, MapDesign, Piece};

/// Reading the text gives the same design again, even if the design has flaws.
pub fn write(design: &MapDesign) -> String {
    let is_outside = |x| (0..design.height()).all(|y| design.get((x, y)) == Piece::Void);
    let has_margin = is_outside(0) || is_outside(design.width() - 1);
    let mut grid = String::new();
    for y in 0..design.height() {
        let row: String = (0..design.width()).map(|x| design.get((x, y)).symbol()).collect();
        if row.trim().is_empty() || (y == 0 && has_margin) {
            grid += &row.replace(' ', &Piece::PLAIN_VOID.to_string());
        } else {
            grid += row.trim_end();
        }
        grid.push('\n');
    }
    let [name, author, theme] = [&*design.name, &*design.author, design.theme.key()].map(Value::from);
    format!(
        "version = {FORMAT_VERSION}\nname = {name}\nauthor = {author}\ntheme = {theme}\ngrid = '''\n{grid}'''\n"
    )
}
