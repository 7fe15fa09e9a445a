//! A sketch as the text of a map file.

use toml::Value;

use super::{FORMAT_VERSION, Piece, Sketch};

/// Reading it gives the same sketch, whether or not that can be played.
pub fn write(sketch: &Sketch) -> String {
    let is_outside = |x| (0..sketch.height()).all(|y| sketch.get((x, y)) == Piece::Void);
    let has_margin = is_outside(0) || is_outside(sketch.width() - 1);
    let mut grid = String::new();
    for y in 0..sketch.height() {
        let row: String = (0..sketch.width()).map(|x| sketch.get((x, y)).symbol()).collect();
        if row.trim().is_empty() || (y == 0 && has_margin) {
            grid += &row.replace(' ', &Piece::PLAIN_VOID.to_string());
        } else {
            grid += row.trim_end();
        }
        grid.push('\n');
    }
    let [name, author, theme] = [&*sketch.name, &*sketch.author, sketch.theme.key()].map(Value::from);
    format!(
        "version = {FORMAT_VERSION}\nname = {name}\nauthor = {author}\ntheme = {theme}\ngrid = '''\n{grid}'''\n"
    )
}
