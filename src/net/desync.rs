//! Explains how two worlds that should be equal differ.

use serde::Serialize;

use crate::sim::{RULES_VERSION, Tick, World};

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
        let tick = agreed.tick;
        let (our_text, agreed_text) = (format!("{ours:#?}"), format!("{agreed:#?}"));
        // For each level of nesting: its part of the path, and how many items have been seen within it.
        let mut path: Vec<(String, usize)> = Vec::new();
        for (our_line, agreed_line) in our_text.lines().zip(agreed_text.lines()) {
            let (line, depth) = (our_line.trim(), (our_line.len() - our_line.trim_start().len()) / 4);
            if line.starts_with(['}', ']', ')']) {
                continue;
            }
            path.truncate(depth);
            let part = match (line.split_once(": "), path.last_mut()) {
                (Some((name, _)), _) => format!(".{name}"),
                (None, Some((parent, items))) if !parent.ends_with('(') => {
                    *items += 1;
                    format!("[{}]", *items - 1)
                }
                _ => String::new(),
            };
            // A newtype's one field needs no index.
            path.push((if line.ends_with('(') { part + "(" } else { part }, 0));
            if our_line != agreed_line {
                let value =
                    |line: &str| line.rsplit(' ').next().unwrap_or(line).trim_end_matches(',').to_owned();
                let field: String = path.iter().map(|(part, _)| part.trim_end_matches('(')).collect();
                let (field, ours, agreed) =
                    (field.trim_start_matches('.').to_owned(), value(our_line), value(agreed_line));
                return Some(Self { rules_version: RULES_VERSION, tick, field, ours, agreed });
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Angle, Fx, Mode, Rules};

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
