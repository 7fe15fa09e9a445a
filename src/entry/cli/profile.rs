//! `riposte profile`: exports the profile, and imports one.

use std::path::Path;

use anyhow::{Error, bail};
use app::saved::export::{self, TaskProgress};
use app::saved::import::Import;
use futures::executor::block_on;
use serde_json::json;

use crate::lab;
use crate::platform::{self, FileOnDisk, NewFile, services};

pub fn export(path: &Path) -> anyhow::Result<()> {
    let exported =
        block_on(export::export(&services().store, Box::new(NewFile::at(path)?), TaskProgress::default()))
            .map_err(Error::msg)?;
    exported.omissions().iter().for_each(|omission| platform::log(omission));
    Ok(lab::print(
        &json!({ "left_out": Vec::from_iter(exported.left_out.iter().map(|omission| &omission.name)) }),
    )?)
}

pub fn import(path: &Path, is_preview: bool) -> anyhow::Result<()> {
    let import = block_on(Import::read(
        &services().store,
        Box::new(FileOnDisk(path.to_owned())),
        TaskProgress::default(),
    ))
    .map_err(Error::msg)?;
    import.warning().iter().for_each(|warning| platform::log(warning));
    if is_preview {
        return Ok(lab::print(&json!({ "would_add": import.preview.lines() }))?);
    }
    let report = block_on(import.apply(&services().store, TaskProgress::default()));
    lab::print(&json!({ "added": report.additions.lines() }))?;
    match report.failure {
        Some(failure) => bail!("{failure}. Import it again to get the rest"),
        None => Ok(()),
    }
}
