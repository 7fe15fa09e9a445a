//! Explains how two worlds that should be equal differ.

use serde::Serialize;

use sim::{RULES_VERSION, Tick, World};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DesyncReport {
    pub rules_version: u16,
    pub tick: Tick,
    /// The first that differs, such as `fighters[3].health`.
    pub field: String,
    pub ours: String,
    pub agreed: String,
}

impl DesyncReport {
    /// `None` if they are equal. It reads the derived `Debug` text, so no field can be forgotten.
    pub fn between(ours: &World, agreed: &World) -> Option<Self> {
        if bytemuck::bytes_of(ours) == bytemuck::bytes_of(agreed) {
            return None;
        }
        let our_text = format!("{ours:#?}");
        let agreed_text = format!("{agreed:#?}");
        let mut path = Vec::new();
        for (our_line, agreed_line) in our_text.lines().zip(agreed_text.lines()) {
            follow(&mut path, our_line);
            if our_line != agreed_line {
                let field: String = path.iter().map(|level| level.name.as_str()).collect();
                return Some(Self {
                    rules_version: RULES_VERSION,
                    tick: agreed.tick,
                    field: field.trim_start_matches('.').to_owned(),
                    ours: value_on(our_line),
                    agreed: value_on(agreed_line),
                });
            }
        }
        None
    }
}

/// One level of nesting in `Debug` text.
struct Level {
    /// Its part of the path: `.health`, `[3]` or nothing.
    name: String,
    /// A newtype's one field needs no index.
    is_newtype: bool,
    items_seen: usize,
}

/// Makes `path` lead to `line`.
fn follow(path: &mut Vec<Level>, line: &str) {
    let depth = (line.len() - line.trim_start().len()) / 4;
    let line = line.trim();
    if line.starts_with(['}', ']', ')']) {
        return;
    }
    path.truncate(depth);
    let name = match (line.split_once(": "), path.last_mut()) {
        (Some((field, _)), _) => format!(".{field}"),
        (None, Some(parent)) if !parent.is_newtype => {
            parent.items_seen += 1;
            format!("[{}]", parent.items_seen - 1)
        }
        _ => String::new(),
    };
    path.push(Level { name, is_newtype: line.ends_with('('), items_seen: 0 });
}

fn value_on(line: &str) -> String {
    line.rsplit(' ').next().unwrap_or(line).trim_end_matches(',').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use sim::{Angle, Fx, Mode, Rules};

    #[test]
    fn the_report_names_the_first_differing_field() {
        let agreed = World::new(Rules::usual(Mode::Teams), 1, 70);
        let field_after = |change: fn(&mut World)| {
            let mut ours = agreed.clone();
            change(&mut ours);
            DesyncReport::between(&ours, &agreed)
                .map(|report| format!("{} {}/{}", report.field, report.ours, report.agreed))
        };
        assert_eq!(field_after(|_| {}), None);
        assert_eq!(
            field_after(|world| world.fighters[3].pos.y = Fx::lit("1.5")).unwrap(),
            "fighters[3].pos.y 1.5/0"
        );
        assert_eq!(
            field_after(|world| world.fighters[9].aim = Angle::new(7)).unwrap(),
            "fighters[9].aim 7/0"
        );
        assert_eq!(field_after(|world| world.pad_ticks[5..7].fill(2)).unwrap(), "pad_ticks[5] 2/0");
    }
}
