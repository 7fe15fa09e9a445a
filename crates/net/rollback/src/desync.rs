//! Explains how two worlds that should be equal differ.

use std::fmt::Debug;

use bytemuck::Pod;
use serde::Serialize;

use crate::input::Tick;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DesyncReport {
    pub rules_version: u16,
    pub tick: Tick,
    /// The path of the first field that differs, such as `players[3].health`.
    pub field: String,
    pub ours: String,
    pub agreed: String,
}

impl DesyncReport {
    /// Returns `None` if the worlds are equal. Their derived `Debug` text is compared, so no field can be
    /// forgotten.
    pub fn between<W: Pod + Debug>(ours: &W, agreed: &W, tick: Tick, rules_version: u16) -> Option<Self> {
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
                    rules_version,
                    tick,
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
    /// This level's part of the path: `.health`, `[3]` or nothing.
    name: String,
    /// A newtype's one field needs no index.
    is_newtype: bool,
    items_seen: usize,
}

/// Updates `path` so that it leads to the field on `line`.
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
    use bytemuck::Zeroable;

    use super::*;

    #[derive(Clone, Copy, Debug, Pod, Zeroable)]
    #[repr(C)]
    struct Angle(u32);

    #[derive(Clone, Copy, Debug, Pod, Zeroable)]
    #[repr(C)]
    struct Player {
        position: [i32; 2],
        aim: Angle,
    }

    #[derive(Clone, Copy, Debug, Pod, Zeroable)]
    #[repr(C)]
    struct World {
        players: [Player; 12],
        timers: [u32; 8],
    }

    #[test]
    fn the_report_names_the_first_differing_field() {
        let report_after = |change: fn(&mut World)| {
            let mut ours = World::zeroed();
            change(&mut ours);
            let report = DesyncReport::between(&ours, &World::zeroed(), 70, 1)?;
            Some(format!("{} {}/{}", report.field, report.ours, report.agreed))
        };
        assert_eq!(report_after(|_| {}), None);
        assert_eq!(
            report_after(|world| world.players[3].position[1] = -5).unwrap(),
            "players[3].position[1] -5/0"
        );
        assert_eq!(report_after(|world| world.players[9].aim = Angle(7)).unwrap(), "players[9].aim 7/0");
        assert_eq!(report_after(|world| world.timers[5..7].fill(2)).unwrap(), "timers[5] 2/0");
    }
}
