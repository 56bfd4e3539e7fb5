//! The contents of `dist/`: a page with its manifest and service worker, and a folder of assets
//! named by their hash so that browsers may cache them for ever. Every address in it is relative.

use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use brotli::BrotliCompress;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

use crate::{doorstep, web::Build};

const COPIED: [&str; 2] = ["art", "scripts"];
// The app carries this language itself.
const BUILT_IN: &str = "en";
// The page is last, so that an interrupted run is not taken for a finished one.
const TEMPLATES: [&str; 3] = ["manifest.webmanifest", "sw.js", "index.html"];
// Later sheets use the tokens and override the base.
const FIRST_SHEETS: [&str; 2] = ["tokens.css", "base.css"];
const COMPRESSED: [&str; 8] = ["css", "ftl", "html", "js", "json", "svg", "txt", "wasm"];
const HASH_DIGITS: usize = 16;

/// Contents by path, with `/` between folders on every platform.
type Files = BTreeMap<String, Vec<u8>>;

pub struct Site {
    top: Vec<(&'static str, String)>,
    folder: String,
    assets: Files,
}

impl Site {
    /// `bound` holds wasm-bindgen's output.
    pub fn gather(sources: &Path, bound: &Path) -> Result<Self> {
        let mut assets = Files::new();
        read_tree(bound, "", &mut assets)?;
        for name in COPIED {
            read_tree(&sources.join(name), &format!("{name}/"), &mut assets)?;
        }
        assets.insert("app.css".into(), style_sheet(&sources.join("styles"))?);
        let mut languages = Files::new();
        read_tree(&sources.join("lang"), "", &mut languages)?;
        assets.extend(translations(&languages));
        let page = String::from_utf8(read(&sources.join("web/index.html"))?)?;
        let words = doorstep::words(&page, &languages)?;
        read_tree(&sources.join("web"), "web/", &mut assets)?;
        // The templates count, so that a new page is a new version to the service worker.
        let folder = format!("assets/{}", hash(&assets));
        assets.retain(|name, _| !name.starts_with("web/") || name.ends_with(".png"));

        // The browser keeps the icons itself.
        let needed = assets.keys().filter(|name| !name.starts_with("web/"));
        let files = needed.map(String::as_str).collect::<Vec<_>>().join(" ");
        let mut top = Vec::new();
        for name in TEMPLATES {
            let template = String::from_utf8(read(&sources.join("web").join(name))?)?;
            top.push((
                name,
                template
                    .replace("{{assets}}", &folder)
                    .replace("{{files}}", &files)
                    .replace("{{words}}", &words),
            ));
        }
        Ok(Self {
            top,
            folder,
            assets,
        })
    }

    /// Whether `dist` already holds this site. Rewriting it would rebuild the server.
    pub fn is_at(&self, dist: &Path) -> bool {
        let is_written = |(name, text): &(&str, String)| {
            fs::read_to_string(dist.join(name)).is_ok_and(|found| found == *text)
        };
        self.top.iter().all(is_written) && self.placed(dist).all(|(path, _)| path.is_file())
    }

    pub fn write(&self, dist: &Path, build: Build) -> Result<()> {
        if dist.exists() {
            fs::remove_dir_all(dist)?;
        }
        for (path, contents) in self.placed(dist) {
            fs::create_dir_all(path.parent().unwrap_or(dist))?;
            fs::write(&path, contents)?;
            let kind = path.extension().unwrap_or_default();
            if build == Build::Release && COMPRESSED.iter().any(|known| kind == *known) {
                let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
                gzip.write_all(contents)?;
                fs::write(path.with_added_extension("gz"), gzip.finish()?)?;
                let mut packed = Vec::new();
                BrotliCompress(&mut &contents[..], &mut packed, &Default::default())?;
                fs::write(path.with_added_extension("br"), packed)?;
            }
        }
        for (name, text) in &self.top {
            fs::write(dist.join(name), text)?;
        }
        Ok(())
    }

    fn placed(&self, dist: &Path) -> impl Iterator<Item = (PathBuf, &Vec<u8>)> {
        let folder = dist.join(&self.folder);
        (self.assets.iter()).map(move |(name, contents)| (folder.join(name), contents))
    }
}

fn style_sheet(styles: &Path) -> Result<Vec<u8>> {
    let mut sheets = Files::new();
    read_tree(styles, "", &mut sheets)?;
    sheets.retain(|name, _| name.ends_with(".css"));
    let mut ordered: Vec<_> = (FIRST_SHEETS.iter())
        .filter_map(|name| sheets.remove(*name))
        .collect();
    ordered.extend(sheets.into_values());
    Ok(ordered.join(&b'\n'))
}

/// One file a language, so that it takes one request.
fn translations(sources: &Files) -> Files {
    let mut joined = Files::new();
    for (name, contents) in sources.iter().filter(|(name, _)| name.ends_with(".ftl")) {
        if let Some((tag, _)) = name.split_once('/').filter(|(tag, _)| *tag != BUILT_IN) {
            let file = joined.entry(format!("lang/{tag}.ftl")).or_default();
            file.extend(contents.iter().chain(b"\n"));
        }
    }
    joined
}

fn hash(files: &Files) -> String {
    let mut hasher = Sha256::new();
    for (name, contents) in files {
        hasher.update(format!("{name}\0{}\0", contents.len()));
        hasher.update(contents);
    }
    format!("{:x}", hasher.finalize())[..HASH_DIGITS].to_owned()
}

/// Adds all that is under `folder`, but for hidden files such as editors leave.
fn read_tree(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    if !folder.exists() {
        return Ok(());
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            read_tree(&entry.path(), &format!("{prefix}{name}/"), files)?;
        } else {
            files.insert(format!("{prefix}{name}"), read(&entry.path())?);
        }
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", path.display()))
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use flate2::read::GzDecoder;
    use tempfile::TempDir;

    use super::*;

    struct Project(TempDir);

    impl Project {
        fn new() -> Self {
            let project = Self(TempDir::new().unwrap());
            project.put(
                "assets/web/index.html",
                "{{assets}}/app.css {{assets}}/parlour.js",
            );
            project.put("assets/art/faces/0.svg", "<svg/>");
            project.put("assets/web/sw.js", "{{files}}");
            project.put("assets/web/manifest.webmanifest", "{{assets}}/web/icon.png");
            project.put("assets/web/icon.png", "png");
            project.put("bound/parlour.js", "init");
            project
        }

        fn path(&self, name: &str) -> PathBuf {
            self.0.path().join(name)
        }

        fn put(&self, name: &str, contents: &str) {
            fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
            fs::write(self.path(name), contents).unwrap();
        }

        fn site(&self) -> Site {
            Site::gather(&self.path("assets"), &self.path("bound")).unwrap()
        }

        /// Returns the folder of assets.
        fn publish(&self, build: Build) -> PathBuf {
            let site = self.site();
            site.write(&self.path("dist"), build).unwrap();
            self.path("dist").join(site.folder)
        }

        fn is_published(&self) -> bool {
            self.site().is_at(&self.path("dist"))
        }
    }

    #[test]
    fn the_page_and_manifest_name_files_that_exist_by_relative_addresses() {
        let project = Project::new();
        project.publish(Build::Dev);
        let page = fs::read_to_string(project.path("dist/index.html")).unwrap();
        let manifest = fs::read_to_string(project.path("dist/manifest.webmanifest")).unwrap();
        for url in page.split(' ').chain([&*manifest]) {
            assert!(project.path("dist").join(url).is_file(), "{url}");
        }
    }

    #[test]
    fn the_service_worker_lists_all_that_the_app_needs() {
        let project = Project::new();
        project.publish(Build::Dev);
        let worker = fs::read_to_string(project.path("dist/sw.js")).unwrap();
        assert_eq!(worker, "app.css art/faces/0.svg parlour.js");
    }

    #[test]
    fn each_language_but_english_is_one_file_that_the_service_worker_keeps() {
        let project = Project::new();
        for name in ["en/app.ftl", "de/app.ftl", "de/room.ftl", "de/notes.md"] {
            project.put(&format!("assets/lang/{name}"), name);
        }
        let german = fs::read_to_string(project.publish(Build::Dev).join("lang/de.ftl")).unwrap();
        assert_eq!(german, "de/app.ftl\nde/room.ftl\n");
        let worker = fs::read_to_string(project.path("dist/sw.js")).unwrap();
        assert_eq!(worker, "app.css art/faces/0.svg lang/de.ftl parlour.js");
    }

    #[test]
    fn tokens_and_base_come_before_the_other_sheets() {
        let project = Project::new();
        for name in ["games/z.css", "base.css", "a.css", "tokens.css", "notes.md"] {
            project.put(&format!("assets/styles/{name}"), name);
        }
        let sheet = fs::read_to_string(project.publish(Build::Dev).join("app.css")).unwrap();
        assert_eq!(sheet, "tokens.css\nbase.css\na.css\ngames/z.css");
    }

    #[test]
    fn a_changed_asset_moves_the_folder_and_the_old_one_goes() {
        let project = Project::new();
        let old = project.publish(Build::Dev);
        assert!(project.is_published());
        project.put("assets/art/faces/0.svg", "<svg></svg>");
        assert!(!project.is_published());
        assert!(project.publish(Build::Dev).exists());
        assert!(!old.exists());
    }

    #[test]
    fn a_changed_page_or_a_lost_file_is_noticed() {
        let project = Project::new();
        fs::remove_file(project.publish(Build::Dev).join("parlour.js")).unwrap();
        assert!(!project.is_published());
        project.publish(Build::Dev);
        project.put("assets/web/index.html", "new {{assets}}");
        assert!(!project.is_published());
    }

    #[test]
    fn only_a_release_compresses_and_only_what_shrinks() {
        let project = Project::new();
        project.put("assets/art/photo.png", "png");
        assert!(!project.publish(Build::Dev).join("parlour.js.gz").exists());
        let folder = project.publish(Build::Release);
        assert!(!folder.join("art/photo.png.gz").exists());
        let mut unpacked = String::new();
        GzDecoder::new(fs::File::open(folder.join("art/faces/0.svg.gz")).unwrap())
            .read_to_string(&mut unpacked)
            .unwrap();
        assert_eq!(unpacked, "<svg/>");
        let mut packed = fs::File::open(folder.join("art/faces/0.svg.br")).unwrap();
        let mut unpacked = Vec::new();
        brotli::BrotliDecompress(&mut packed, &mut unpacked).unwrap();
        assert_eq!(unpacked, b"<svg/>");
    }
}
