//! Builds the site: `riposte-bundler GAME.wasm SITE`. Everything that must match the wasm goes in one folder
//! named for its hash, so no cache can pair an old script with a new wasm.

mod function_order;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use libdeflater::{CompressionLvl, Compressor};

const MAX_GZIPPED_BYTES: usize = 1_600_000;
/// The one script that is part of the page.
const INLINED: &str = "arrival.js";

type File = (String, Vec<u8>);

fn main() -> Result<()> {
    let [wasm, site] = &std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        bail!("usage: riposte-bundler GAME.wasm SITE");
    };
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let (mut build, wasm_bytes) = bindings(wasm)?;
    build.push(read(&miniquad_script(&web)?)?);
    for entry in fs::read_dir(web.join("src"))? {
        build.extend(
            Some(read(&entry?.path())?).filter(|(name, _)| !name.ends_with(".d.ts") && name != INLINED),
        );
    }
    build.sort();
    let hash =
        xxhash_rust::xxh3::xxh3_64(&build.iter().flat_map(|(_, bytes)| bytes.clone()).collect::<Vec<_>>());
    let folder = format!("build-{hash:016x}");

    let page = fs::read_to_string(web.join("index.html"))?
        .replace("<!-- MODULES -->", &module_preloads(&build))
        .replace("BUILD", &folder)
        .replace("ARRIVAL_SCRIPT", &fs::read_to_string(web.join("src").join(INLINED))?)
        .replace("WASM_BYTES", &wasm_bytes.to_string());
    let mut files: Vec<_> =
        build.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect();
    for path in ["icon.svg", "icon.png", "manifest.json"] {
        files.push(read(&web.join(path))?);
    }
    let needed: Vec<_> = ["./"].into_iter().chain(files.iter().map(|(name, _)| name.as_str())).collect();
    let worker = fs::read_to_string(web.join("offline/offline.js"))?
        .replace("BUILD", &folder)
        .replace("`FILES`", &format!("`{}`", serde_json::to_string(&needed)?));
    files.push(("offline.js".to_owned(), worker.into_bytes()));
    for path in ["preview.jpg", "../assets/Play-LICENSE.txt"] {
        files.push(read(&web.join(path))?);
    }
    files.push(("index.html".to_owned(), page.into_bytes()));

    if site.join("index.html").is_file() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&folder))?;
    let gzipped = files.iter().map(|file| write(site, file)).sum::<Result<usize>>()?;
    println!("{} holds the site: {} kB gzipped", site.display(), gzipped.div_ceil(1000));
    ensure!(gzipped <= MAX_GZIPPED_BYTES, "the site is over its limit of {} kB", MAX_GZIPPED_BYTES / 1000);
    Ok(())
}

fn module_preloads(build: &[File]) -> String {
    let modules = build.iter().filter(|(name, _)| name.ends_with(".js") && name != "gl.js");
    modules.map(|(name, _)| format!(r#"<link rel="modulepreload" href="BUILD/{name}">"#)).collect()
}

fn read(path: &Path) -> Result<File> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok((path.file_name().unwrap_or_default().to_string_lossy().into_owned(), bytes))
}

/// Returns the gzipped size. What is in the build's folder is also written gzipped, for the server to send.
/// The page is not, so that it can be edited.
fn write(site: &Path, (name, bytes): &File) -> Result<usize> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut gzipped = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut gzipped)?;
    gzipped.truncate(length);
    fs::write(site.join(name), bytes)?;
    if name.contains('/') {
        fs::write(site.join(format!("{name}.gz")), &gzipped)?;
    }
    Ok(gzipped.len())
}

/// The wasm, its bindings, and a module that hands it miniquad's functions as `env`. Also the wasm's size.
fn bindings(wasm: &Path) -> Result<(Vec<File>, usize)> {
    let mut generator = wasm_bindgen_cli_support::Bindgen::new();
    generator.input_path(wasm).out_name("riposte").web(true)?.remove_producers_section(true);
    let mut output =
        generator.generate_output().with_context(|| format!("cannot bind {}", wasm.display()))?;
    let from_env = output.wasm().imports.iter().filter(|import| import.module == "env");
    let env: String =
        from_env.map(|import| format!("export const {0} = importObject.env.{0};\n", import.name)).collect();
    let wasm = function_order::sort_by_name(&output.wasm_mut().emit_wasm())?;
    let wasm_bytes = wasm.len();
    let files = [("riposte_bg.wasm", wasm), ("riposte.js", output.js().into()), ("env.js", env.into())];
    Ok((files.map(|(name, bytes)| (name.to_owned(), bytes)).into(), wasm_bytes))
}

/// The `gl.js` of the very miniquad that the game is built with.
fn miniquad_script(workspace: &Path) -> Result<PathBuf> {
    let arguments =
        ["metadata", "--format-version=1", "--locked", "--filter-platform=wasm32-unknown-unknown"];
    let output = Command::new(env!("CARGO")).args(arguments).current_dir(workspace).output()?;
    ensure!(output.status.success(), "cargo metadata failed: {}", String::from_utf8_lossy(&output.stderr));
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let miniquad =
        metadata["packages"].as_array().into_iter().flatten().find(|package| package["name"] == "miniquad");
    let manifest = miniquad
        .and_then(|package| package["manifest_path"].as_str())
        .context("miniquad is not a dependency")?;
    Ok(Path::new(manifest).with_file_name("js/gl.js"))
}
