//! `riposte local N`: one process for each window, since a process can only have one.

use std::process::Command;

use anyhow::{Context, ensure};
use link::RoomName;

use super::flags::ImpairmentFlags;
use crate::platform::start_server;

/// Room for a title bar above each window.
const TITLE_BAR: u32 = 28;

pub fn run(
    windows: u32,
    screen_width: u32,
    map: Option<&str>,
    impairment: ImpairmentFlags,
) -> anyhow::Result<()> {
    let host = start_server(&RoomName::default()).map_err(anyhow::Error::msg)?;
    tracing::info!("others can join at {}", host.reach().server);
    let columns = (1..).find(|columns| columns * columns >= windows).unwrap_or(1);
    let (width, height) = (screen_width / columns, screen_width / columns * 9 / 16);
    let open = |index: u32| {
        let tile = format!(
            "{},{},{width},{height}",
            index % columns * width,
            TITLE_BAR + index / columns * (height + TITLE_BAR)
        );
        Command::new(std::env::current_exe()?)
            .args([
                "--server",
                &host.own_address().to_string(),
                "--name",
                &format!("Player {}", index + 1),
                "--tile",
                &tile,
            ])
            .args([
                format!("--lag-ms={}", impairment.lag_ms),
                format!("--jitter-ms={}", impairment.jitter_ms),
                format!("--loss={}", impairment.loss),
            ])
            .args(map.map(|map| format!("--map={map}")))
            .spawn()
    };
    let children = (0..windows).map(open).collect::<Result<Vec<_>, _>>().context("cannot start a window")?;
    let failed = children
        .into_iter()
        .filter_map(|mut child| child.wait().ok())
        .filter(|status| !status.success())
        .count();
    ensure!(failed == 0, "{failed} of {windows} windows failed");
    Ok(())
}
