//! `assets/`, built into the program.

use rust_embed::Embed;

use super::shell::use_asset_handler;
use super::shell::wry::http::{Response, StatusCode, header::CONTENT_TYPE};

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

/// With no origin, for that differs: `dioxus://index.html`, or `http(s)://dioxus.index.html`.
pub fn asset_url(path: &str) -> String {
    format!("/assets/{path}")
}

/// The styles are inline because the page loads before the asset handler exists.
pub fn index() -> String {
    let mut sheets: Vec<_> = Assets::iter()
        .filter(|path| path.starts_with("styles/"))
        .collect();
    sheets.sort_by_key(|path| {
        (
            path != "styles/tokens.css",
            path != "styles/base.css",
            path.clone(),
        )
    });
    let styles: Vec<u8> = sheets
        .iter()
        .filter_map(|path| Assets::get(path))
        .flat_map(|file| file.data.into_owned())
        .collect();
    include_str!("index.html").replace("{{styles}}", &String::from_utf8_lossy(&styles))
}

/// A language's files, joined.
pub async fn translation(tag: &'static str) -> Option<String> {
    let folder = format!("lang/{tag}/");
    let paths = Assets::iter().filter(|path| path.starts_with(&folder) && path.ends_with(".ftl"));
    let files = paths.filter_map(|path| Assets::get(&path));
    let texts = files.map(|file| String::from_utf8_lossy(&file.data).into_owned());
    texts.reduce(|joined, text| joined + "\n" + &text)
}

pub fn use_embedded_assets() {
    use_asset_handler("assets", |request, responder| {
        let response = match request
            .uri()
            .path()
            .strip_prefix("/assets/")
            .and_then(Assets::get)
        {
            Some(file) => Response::builder()
                .header(CONTENT_TYPE, file.metadata.mimetype())
                .body(file.data),
            None => Response::builder()
                .status(StatusCode::NOT_FOUND)
                .body(Vec::new().into()),
        };
        responder.respond(response.expect("a media type is a valid header"));
    });
}
