//! Joins each translation's Fluent files into the one that a page downloads.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::messages::SOURCE_LANGUAGE;

/// The source of each language but the one that is built into the game, by its code. Comments are left out.
pub fn read(text_folder: &Path) -> Result<BTreeMap<String, String>> {
    let mut translations = BTreeMap::new();
    for entry in fs::read_dir(text_folder)? {
        let entry = entry?;
        let code = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() && code != SOURCE_LANGUAGE {
            translations.insert(code, join_files(&entry.path())?);
        }
    }
    Ok(translations)
}

fn join_files(folder: &Path) -> Result<String> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    let mut joined = String::new();
    for path in paths {
        let source = fs::read_to_string(path)?;
        joined.extend(source.lines().filter(|line| !line.starts_with('#')).flat_map(|line| ["\n", line]));
    }
    Ok(joined)
}
