use std::borrow::Cow;

use parlour_server::WebApp;

use crate::rig::{Host, Request, assert_mentions};

/// Each file holds its own path. Only the wasm has compressed twins.
const BUILT: WebApp = WebApp(|path| {
    let is_packed = (path.ends_with(".gz") || path.ends_with(".br")) && !path.contains(".wasm");
    let exists = !is_packed && !path.contains("missing");
    exists.then(|| Cow::Owned(path.into()))
});

async fn host() -> Host {
    Host::with(|config| config.web_app = BUILT).await
}

#[tokio::test]
async fn each_of_the_apps_routes_is_the_page_and_is_never_stale() {
    let host = host().await;
    let routes = "/ /j/KTRW /j/ktrw/?utm_source=chat /J/KTRW /profile /camera \
                  /settings /scan /move /play/55bd /play/bots/1";
    for route in routes.split(' ') {
        let reply = Request::get(route).send(host.address).await;
        assert_eq!((reply.status, &reply.body[..]), (200, &b"index.html"[..]));
        let kind = reply.header("content-type");
        assert_eq!(kind, Some("text/html; charset=utf-8"));
        assert_eq!(reply.header("cache-control"), Some("no-cache"));
    }
}

#[tokio::test]
async fn assets_have_their_type_and_are_cached_for_good() {
    let host = host().await;
    for (name, kind) in [
        ("parlour_bg.wasm", "application/wasm"),
        ("parlour.js", "text/javascript; charset=utf-8"),
        ("app.css", "text/css; charset=utf-8"),
        ("lang/en.ftl", "text/plain; charset=utf-8"),
        ("art/guard.svg", "image/svg+xml"),
    ] {
        let path = format!("/assets/0a1b/{name}");
        let reply = Request::get(&path).send(host.address).await;
        assert_eq!(reply.body, path.as_bytes()[1..]);
        assert_eq!(reply.header("content-type"), Some(kind));
        assert_mentions(reply.header("cache-control").unwrap(), "immutable");
    }
}

#[tokio::test]
async fn a_file_goes_in_the_smallest_encoding_that_is_accepted_and_exists() {
    let host = host().await;
    for (name, accepted, encoding, sent) in [
        ("app.wasm", "gzip", Some("gzip"), "app.wasm.gz"),
        ("app.wasm", "gzip, br", Some("br"), "app.wasm.br"),
        ("app.wasm", "br;q=0, GZIP;q=.5", Some("gzip"), "app.wasm.gz"),
        ("app.wasm", "zstd", None, "app.wasm"),
        ("app.wasm", "gzip; q=0", None, "app.wasm"),
        ("photo.png", "gzip, br", None, "photo.png"),
    ] {
        let request = Request::get(&format!("/assets/{name}")).header("Accept-Encoding", accepted);
        let reply = request.send(host.address).await;
        assert_eq!(reply.body, format!("assets/{sent}").as_bytes());
        assert_eq!(reply.header("content-encoding"), encoding);
        assert_eq!(reply.header("vary"), Some("accept-encoding"));
    }
}

#[tokio::test]
async fn a_missing_asset_or_a_path_out_of_the_folder_is_not_found_and_not_cached() {
    let host = host().await;
    for path in ["/assets/missing.js", "/assets/../a", "/assets/a\\..\\..\\b"] {
        let reply = Request::get(path).send(host.address).await;
        reply.refusal(404, "not_found");
        assert_eq!(reply.header("cache-control"), Some("no-store"));
    }
}

#[tokio::test]
async fn a_server_without_the_app_says_how_to_build_it() {
    let host = Host::start().await;
    for route in ["/", "/j/KTRW"] {
        let reply = Request::get(route).send(host.address).await;
        assert_mentions(&reply.refusal(404, "not_found"), "cargo xtask web");
    }
}

#[tokio::test]
async fn the_page_is_served_with_the_root_as_its_base() {
    let app = WebApp(|path| match path {
        "index.html" => Some(br#"<head><base href="./"><a href="./">"#.into()),
        _ => Some(b"a compressed twin, which has the static base".into()),
    });
    let host = Host::with(|config| config.web_app = app).await;
    for route in ["/", "/j/KTRW", "/play/bots/1"] {
        let request = Request::get(route).header("Accept-Encoding", "gzip");
        let reply = request.send(host.address).await;
        assert_eq!(reply.body, br#"<head><base href="/"><a href="./">"#);
    }
}

#[tokio::test]
async fn the_service_worker_and_the_manifest_have_their_types_and_are_never_stale() {
    let (host, bare) = (host().await, Host::start().await);
    for (path, kind) in [
        ("/sw.js", "text/javascript; charset=utf-8"),
        ("/manifest.webmanifest", "application/manifest+json"),
    ] {
        let reply = Request::get(path).send(host.address).await;
        assert_eq!(reply.body, path.as_bytes()[1..]);
        assert_eq!(reply.header("content-type"), Some(kind));
        assert_eq!(reply.header("cache-control"), Some("no-cache"));
        Request::get(path)
            .send(bare.address)
            .await
            .refusal(404, "not_found");
    }
}

#[tokio::test]
async fn every_answer_lets_only_the_apps_own_scripts_run_and_forbids_framing() {
    let host = host().await;
    for path in ["/j/KTRW", "/sw.js", "/assets/0a/a.svg", "/api/rooms", "/no"] {
        let reply = Request::get(path).send(host.address).await;
        let policy = reply.header("content-security-policy").unwrap();
        let directives: Vec<&str> = policy.split("; ").collect();
        for directive in [
            "default-src 'self'",
            "script-src 'self' 'wasm-unsafe-eval'",
            "object-src 'none'",
            "base-uri 'self'",
            "frame-ancestors 'none'",
        ] {
            assert!(directives.contains(&directive), "{path}: {policy}");
        }
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(reply.header("x-frame-options"), Some("DENY"));
        assert_eq!(reply.header("referrer-policy"), Some("strict-origin"));
        assert_mentions(reply.header("permissions-policy").unwrap(), "camera=(self)");
    }
}
