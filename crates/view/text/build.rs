//! Makes the list of languages from the folders in `assets/text`, so that a new language needs no change to the code.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const TEXT_FOLDER: &str = "../../../assets/text";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={TEXT_FOLDER}");
    let is_for_page = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let mut folders = sorted_paths(Path::new(TEXT_FOLDER))?;
    folders.retain(|path| path.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));

    let mut locales = String::new();
    for folder in folders {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let source = read_messages(&folder)?;
        let name =
            source.lines().find_map(|line| line.strip_prefix("language-name =")).map_or(&*code, str::trim);
        let built_in = (code == "en" || !is_for_page).then_some(&source);
        locales += &format!("Locale {{ code: {code:?}, name: {name:?}, built_in: {built_in:?} }},\n");
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), format!("&[{locales}]"))?)
}

fn sorted_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Joins all the Fluent files in `folder`.
fn read_messages(folder: &Path) -> io::Result<String> {
    let files =
        sorted_paths(folder)?.into_iter().filter(|path| path.extension().is_some_and(|it| it == "ftl"));
    Ok(files.map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n"))
}
