//! The browser app, as `cargo xtask web` leaves it in `dist/`.

use std::borrow::Cow;
use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, Uri};
use axum::response::{Html, IntoResponse, Response};
use parlour_table::protocol::{ErrorCode, Refusal};
use rust_embed::Embed;

use super::{Failure, IMMUTABLE};
use crate::server::Services;

const INDEX: &str = "index.html";
const NO_CACHE: &str = "no-cache";
/// Each encoding with its files' extension, the smallest first.
const PACKINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

/// The built page works as a static site in any folder. Here it is also served at deeper paths.
const STATIC_BASE: &str = r#"<base href="./">"#;
const SERVED_BASE: &str = r#"<base href="/">"#;

#[derive(Embed)]
#[folder = "../dist"]
#[allow_missing = true]
struct Dist;

/// Finds one of the browser app's files by its path in `dist/`. The default is the built app.
#[derive(Clone, Copy, Debug)]
pub struct WebApp(pub fn(&str) -> Option<Cow<'static, [u8]>>);

impl Default for WebApp {
    fn default() -> Self {
        Self(|path| Dist::get(path).map(|file| file.data))
    }
}

impl WebApp {
    pub const NOT_BUILT: &str = "This server has no browser app. In a checkout, `cargo xtask web` builds it; then build the server again.";

    pub fn is_built(self) -> bool {
        self.0(INDEX).is_some()
    }

    async fn serve(self, path: &str, cache: &'static str, asked: &HeaderMap) -> Option<Response> {
        let name = path.to_owned();
        let packings = PACKINGS.map(|packing| accepts(asked, packing.0).then_some(packing));
        // A debug build reads the disk.
        let finding = tokio::task::spawn_blocking(move || {
            let packed = (packings.into_iter().flatten()).find_map(|(encoding, extension)| {
                let bytes = self.0(&format!("{name}.{extension}"))?;
                Some((Some([(CONTENT_ENCODING, encoding)]), bytes))
            });
            packed.or_else(|| Some((None, self.0(&name)?)))
        });
        let (encoding, bytes) = finding.await.ok()??;
        let caching = [(CACHE_CONTROL, cache), (VARY, "accept-encoding")];
        let kind = [(CONTENT_TYPE, content_type(path))];
        Some((caching, kind, encoding, bytes).into_response())
    }
}

pub async fn page(State(services): State<Arc<Services>>) -> Result<Response, Failure> {
    let web_app = services.web_app;
    let found = tokio::task::spawn_blocking(move || web_app.0(INDEX)).await;
    let page = found.ok().flatten();
    let page = page.ok_or_else(|| Refusal::new(ErrorCode::NotFound, WebApp::NOT_BUILT))?;
    let page = String::from_utf8_lossy(&page).replacen(STATIC_BASE, SERVED_BASE, 1);
    Ok(([(CACHE_CONTROL, NO_CACHE)], Html(page)).into_response())
}

/// A file whose name stays the same when it changes.
pub async fn unversioned(
    State(services): State<Arc<Services>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    let path = uri.path().trim_start_matches('/');
    let file = services.web_app.serve(path, NO_CACHE, &headers).await;
    file.ok_or_else(Failure::not_found)
}

pub async fn asset(
    State(services): State<Arc<Services>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    let path = uri.path().trim_start_matches('/');
    if path.split(['/', '\\']).any(|part| part == "..") {
        return Err(Failure::not_found());
    }
    let asset = services.web_app.serve(path, IMMUTABLE, &headers).await;
    asset.ok_or_else(Failure::not_found)
}

fn accepts(headers: &HeaderMap, encoding: &str) -> bool {
    let is_zero = |weight: &str| weight.strip_prefix("q=").map(str::parse) == Some(Ok(0.0));
    let lists = headers.get_all(ACCEPT_ENCODING).into_iter();
    lists
        .filter_map(|list| list.to_str().ok())
        .flat_map(|list| list.split(','))
        .map(|offer| offer.split_once(';').unwrap_or((offer, "")))
        .any(|(name, weight)| name.trim().eq_ignore_ascii_case(encoding) && !is_zero(weight.trim()))
}

fn content_type(path: &str) -> String {
    let kind = match path.rsplit_once('.') {
        Some((_, "ftl")) => "text/plain",
        Some((_, "webmanifest")) => "application/manifest+json",
        Some((_, "js" | "mjs")) => "text/javascript",
        _ => mime_guess::from_path(path)
            .first_raw()
            .unwrap_or("application/octet-stream"),
    };
    if kind.starts_with("text/") {
        format!("{kind}; charset=utf-8")
    } else {
        kind.to_owned()
    }
}
