//! Builds the site: `riposte-bundler GAME.wasm SITE`. Everything that must match the wasm goes in one folder that is
//! named for a hash of its contents, so no cache can pair an old script with a new wasm.

mod function_order;
mod messages;
mod translations;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use libdeflater::{CompressionLvl, Compressor};

use self::messages::{Messages, escape_html, escape_json};

/// The limit on what a player of English loads. Any other player loads one translation more.
const MAX_GZIPPED_BYTES: usize = 1_800_000;
/// These scripts are written into `index.html`, because they must run even when a download has failed.
const INLINED_SCRIPTS: [&str; 3] = ["messages.js", "page-language.js", "download-failure.js"];
const WASM_NAME: &str = "riposte_bg.wasm";

struct SiteFile {
    /// The path relative to the site's folder.
    name: String,
    bytes: Vec<u8>,
}

impl SiteFile {
    fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.to_owned(), bytes: bytes.into() }
    }

    fn read(name: &str, source: &Path) -> Result<Self> {
        Ok(Self::new(name, fs::read(source).with_context(|| format!("cannot read {}", source.display()))?))
    }

    /// Writes the file, and returns its gzipped size. A file in the build's folder also gets a `.gz` copy for the
    /// server to send. The others get none, so that a host can edit `index.html`.
    fn write(&self, site: &Path) -> Result<usize> {
        let mut compressor = Compressor::new(CompressionLvl::best());
        let mut gzipped = vec![0; compressor.gzip_compress_bound(self.bytes.len())];
        let length = compressor.gzip_compress(&self.bytes, &mut gzipped)?;
        fs::write(site.join(&self.name), &self.bytes)?;
        if self.name.contains('/') {
            fs::write(site.join(format!("{}.gz", self.name)), &gzipped[..length])?;
        }
        Ok(length)
    }
}

fn main() -> Result<()> {
    let [wasm, site] = &std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        bail!("usage: riposte-bundler GAME.wasm SITE");
    };
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let idb = web.join("../node_modules/idb");
    let messages = Messages::read(&web.join("../assets/text"))?;
    let translations = translations::read(&web.join("../assets/text"))?;

    let mut build = bind_wasm(wasm)?;
    build.push(SiteFile::read("gl.js", &miniquad_script(&web)?)?);
    build.push(SiteFile::read("idb.js", &idb.join("build/index.js")).context("`npm ci` installs idb")?);
    build.extend(page_sources(&web, &messages)?);
    build.sort_by(|one, other| one.name.cmp(&other.name));

    // The page is hashed too, since the service worker renews its copy only when the folder's name changes.
    let page = index_html(&web, &build, &messages)?;
    let contents = build.iter().map(|file| &file.bytes[..]).chain([page.as_bytes()]);
    let contents = contents.chain(translations.values().map(String::as_bytes));
    let folder = format!("build-{:016x}", xxhash_rust::xxh3::xxh3_64(&Vec::from_iter(contents).concat()));

    let in_folder = |file: SiteFile| SiteFile { name: format!("{folder}/{}", file.name), ..file };
    let mut files: Vec<_> = build.into_iter().map(in_folder).collect();
    for name in ["icon.svg", "icon.png"] {
        files.push(SiteFile::read(name, &web.join(name))?);
    }
    let manifest = messages.fill(&fs::read_to_string(web.join("manifest.json"))?, escape_json)?;
    files.push(SiteFile::new("manifest.json", manifest));
    let translations = BTreeMap::from_iter(translations.into_iter().map(|(code, source)| {
        let file = in_folder(SiteFile::new(&format!("{code}.ftl"), source));
        (code, file)
    }));
    files.push(service_worker(&web, &folder, &files, &translations)?);
    files.extend([
        SiteFile::read("preview.jpg", &web.join("preview.jpg"))?,
        SiteFile::read("Play-LICENSE.txt", &web.join("../assets/Play-LICENSE.txt"))?,
        SiteFile::read("idb-LICENSE.txt", &idb.join("LICENSE"))?,
        SiteFile::new("index.html", page.replace("BUILD", &folder)),
    ]);

    if site.join("index.html").is_file() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&folder))?;
    let gzipped = files.iter().map(|file| file.write(site)).sum::<Result<usize>>()?;
    let translation_sizes = translations.values().map(|file| file.write(site)).collect::<Result<Vec<_>>>()?;
    println!(
        "{} holds the site: {} kB gzipped, and up to {} kB more for a translation",
        site.display(),
        gzipped.div_ceil(1000),
        translation_sizes.into_iter().max().unwrap_or(0).div_ceil(1000)
    );
    ensure!(gzipped <= MAX_GZIPPED_BYTES, "the site is over its limit of {} kB", MAX_GZIPPED_BYTES / 1000);
    Ok(())
}

/// The scripts and the style sheet in `web/src`, other than the inlined scripts.
fn page_sources(web: &Path, messages: &Messages) -> Result<Vec<SiteFile>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(web.join("src"))? {
        let entry = entry?;
        let (name, source) =
            (entry.file_name().to_string_lossy().into_owned(), fs::read_to_string(entry.path())?);
        messages.check_ids_in(&source).with_context(|| format!("in {name}"))?;
        if !name.ends_with(".d.ts") && !INLINED_SCRIPTS.contains(&name.as_str()) {
            files.push(SiteFile::new(&name, source));
        }
    }
    Ok(files)
}

/// Fills in `index.html`, except for `BUILD`, which stands for the name of the build's folder.
fn index_html(web: &Path, build: &[SiteFile], messages: &Messages) -> Result<String> {
    let modules = build.iter().filter(|file| file.name.ends_with(".js") && file.name != "gl.js");
    let preloads: String =
        modules.map(|file| format!(r#"<link rel="modulepreload" href="BUILD/{}">"#, file.name)).collect();
    let inlined = INLINED_SCRIPTS.iter().map(|name| fs::read_to_string(web.join("src").join(name)));
    let wasm = build.iter().find(|file| file.name == WASM_NAME).context("the build has no wasm")?;
    Ok(messages
        .fill(&fs::read_to_string(web.join("index.html"))?, escape_html)?
        .replace("<!-- MODULES -->", &preloads)
        .replace("WASM_BYTES", &wasm.bytes.len().to_string())
        .replace("MESSAGES_JSON", &messages.to_json()?)
        .replace("INLINED_SCRIPTS", &inlined.collect::<Result<String, _>>()?))
}

/// The service worker, which caches the page and `files` for offline play, and a translation once it is used.
fn service_worker(
    web: &Path,
    build_folder: &str,
    files: &[SiteFile],
    translations: &BTreeMap<String, SiteFile>,
) -> Result<SiteFile> {
    let translation_paths = BTreeMap::from_iter(translations.iter().map(|(code, file)| (code, &file.name)));
    let paths: Vec<_> = ["./"].into_iter().chain(files.iter().map(|file| file.name.as_str())).collect();
    let script = fs::read_to_string(web.join("offline/offline.js"))?
        .replace("BUILD", build_folder)
        .replace("`TRANSLATIONS`", &format!("`{}`", serde_json::to_string(&translation_paths)?))
        .replace("`FILES`", &format!("`{}`", serde_json::to_string(&paths)?));
    Ok(SiteFile::new("offline.js", script))
}

/// Runs wasm-bindgen. Returns the wasm, its bindings, and a module that supplies miniquad's functions to it as `env`.
fn bind_wasm(wasm: &Path) -> Result<Vec<SiteFile>> {
    let mut generator = wasm_bindgen_cli_support::Bindgen::new();
    generator.input_path(wasm).out_name("riposte").web(true)?.remove_producers_section(true);
    let mut output =
        generator.generate_output().with_context(|| format!("cannot bind {}", wasm.display()))?;
    let from_env = output.wasm().imports.iter().filter(|import| import.module == "env");
    let env: String =
        from_env.map(|import| format!("export const {0} = importObject.env.{0};\n", import.name)).collect();
    let wasm = function_order::sort_by_name(&output.wasm_mut().emit_wasm())?;
    Ok(vec![
        SiteFile::new(WASM_NAME, wasm),
        SiteFile::new("riposte.js", output.js()),
        SiteFile::new("env.js", env),
    ])
}

/// Finds `gl.js` in the version of miniquad that the game is built with.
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
