use std::collections::BTreeSet;

use image::{ImageFormat, RgbImage};
use serde_json::{Value, json};

use crate::rig::{Guest, Host, Pair, Reply, Request, assert_mentions, holds, input, photo};

const LIMIT: usize = 512 * 1024;

const READABLE: [&str; 10] = [
    "plain.jpg",
    "exif-2-gps.jpg",
    "exif-3-gps.jpg",
    "exif-6-gps.jpg",
    "exif-8-gps.jpg",
    "panorama.jpg",
    "photo.webp",
    "png-named.JPG",
    "tiny.png",
    "transparent.png",
];

/// The app shrinks the 48-megapixel photo before sending it; as it is, it is past the limit.
const REFUSED: [(&str, u16, &str, &str); 5] = [
    ("48-megapixel.jpg", 413, "too_large", "2048 pixels"),
    ("claims-60000px.png", 413, "too_large", "2048 pixels"),
    ("cut-off.jpg", 400, "bad_image", "cut off"),
    ("photo.heic", 415, "bad_image", "HEIC"),
    ("text.jpg", 415, "bad_image", "not a JPEG, PNG or WebP"),
];

async fn put(host: &Host, guest: &Guest, bytes: &[u8]) -> Reply {
    let request = Request::avatar("PUT", guest.token()).body(bytes);
    request.send(host.address).await
}

async fn upload(host: &Host, guest: &Guest, bytes: &[u8]) -> Value {
    let reply = put(host, guest, bytes).await;
    assert_eq!(reply.status, 200, "{}", reply.json());
    reply.json()["avatar"].clone()
}

async fn fetch(host: &Host, path: &Value) -> Reply {
    let request = Request::get(path.as_str().unwrap());
    request.send(host.address).await
}

/// Which of red, green and blue are bright: `rg-` is yellow, `rgb` white and `---` black.
fn colour(avatar: &RgbImage, x: u32, y: u32) -> String {
    let channels = avatar[(x, y)].0.into_iter().zip(['r', 'g', 'b']);
    let letter = |(level, letter)| if level > 128 { letter } else { '-' };
    channels.map(letter).collect()
}

#[test]
fn every_sample_photo_is_listed_here() {
    let files = std::fs::read_dir(input("photos")).unwrap();
    let found: BTreeSet<_> = files.map(|file| file.unwrap().file_name()).collect();
    let listed = READABLE.into_iter().chain(REFUSED.map(|(name, ..)| name));
    assert_eq!(found, listed.map(Into::into).collect());
}

#[tokio::test]
async fn a_photo_comes_back_upright_square_unstretched_and_without_metadata() {
    let host = Host::start().await;
    let ana = Guest::named(host.address, "Ana").await;
    for name in READABLE {
        let reply = fetch(&host, &upload(&host, &ana, &photo(name)).await).await;
        assert_eq!(reply.header("content-type"), Some("image/jpeg"));
        for metadata in [&b"Exif"[..], b"TestCameraMaker"] {
            assert!(!holds(&reply.body, metadata), "{name}");
        }
        let avatar = image::load_from_memory_with_format(&reply.body, ImageFormat::Jpeg);
        let avatar = avatar.unwrap().into_rgb8();
        assert_eq!(avatar.dimensions(), (256, 256), "{name}");

        // The middle of `transparent.png` is its clear part.
        let spots = [(40, 40), (215, 40), (40, 215), (215, 215), (128, 128)];
        let colours = spots.map(|(x, y)| colour(&avatar, x, y));
        assert_eq!(colours, ["r--", "-g-", "--b", "rg-", "rgb"], "{name}");

        // Beside the centre lines, where a blur of two quarters can pass for white.
        let is_white = |x, y| colour(&avatar, x, y) == "rgb";
        let wide = (0..256).filter(|&x| is_white(x, 120)).count();
        let tall = (0..256).filter(|&y| is_white(120, y)).count();
        assert!(wide.abs_diff(tall) <= 3, "{name}: {wide} by {tall}");
    }
}

#[tokio::test]
async fn a_wholly_clear_picture_is_not_black() {
    let host = Host::start().await;
    let ana = Guest::named(host.address, "Ana").await;
    let mut png = std::io::Cursor::new(Vec::new());
    let clear = image::RgbaImage::new(1, 1);
    clear.write_to(&mut png, ImageFormat::Png).unwrap();
    let reply = fetch(&host, &upload(&host, &ana, png.get_ref()).await).await;
    let avatar = image::load_from_memory(&reply.body).unwrap().into_rgb8();
    assert_eq!(colour(&avatar, 128, 128), "rgb");
}

#[tokio::test]
async fn a_file_that_cannot_be_used_is_named_and_the_old_avatar_stays() {
    let host = Host::start().await;
    let ana = Guest::named(host.address, "Ana").await;
    let old = upload(&host, &ana, &photo("tiny.png")).await;
    for (name, status, code, cause) in REFUSED {
        let reply = put(&host, &ana, &photo(name)).await;
        assert_mentions(&reply.refusal(status, code), cause);
    }
    put(&host, &ana, &[]).await.refusal(415, "bad_image");

    let back = Guest::returning(host.address, ana.token()).await;
    assert_eq!(back.welcome["avatar"], old);
    assert_eq!(fetch(&host, &old).await.status, 200);
}

#[tokio::test]
async fn a_photo_cut_off_in_its_pixels_is_refused_in_every_format() {
    let host = Host::start().await;
    let ana = Guest::named(host.address, "Ana").await;
    for name in ["plain.jpg", "photo.webp", "transparent.png"] {
        let whole = photo(name);
        let reply = put(&host, &ana, &whole[..whole.len() * 2 / 3]).await;
        assert_eq!(reply.status, 400, "{name}");
        assert_mentions(&reply.refusal(400, "bad_image"), "cut off");
    }
}

#[tokio::test]
async fn an_upload_may_be_512_kib_and_no_more() {
    let host = Host::start().await;
    let ana = Guest::named(host.address, "Ana").await;
    // Phones append video after a JPEG's end in the same way.
    let mut padded = photo("plain.jpg");
    padded.resize(LIMIT, 0);
    assert!(upload(&host, &ana, &padded).await.is_string());

    padded.push(0);
    let request = || Request::avatar("PUT", ana.token());
    for request in [
        request().body(&padded),
        request().chunked(&padded),
        // Refused with none of it sent.
        request().header("Content-Length", "99999999999"),
        // Sent in full before the answer is read, as a browser does.
        request().body(&vec![0; 20 * LIMIT]),
    ] {
        let reply = request.send(host.address).await;
        assert_mentions(&reply.refusal(413, "too_large"), "512 KiB");
    }
}

#[tokio::test]
async fn changing_an_avatar_needs_a_token() {
    let host = Host::start().await;
    for method in ["PUT", "DELETE"] {
        for request in [
            Request::new(method, "/api/avatar"),
            Request::avatar(method, "stale"),
        ] {
            let reply = request.body(&photo("tiny.png")).send(host.address).await;
            reply.refusal(401, "bad_token");
            assert_eq!(reply.header("www-authenticate"), Some("Bearer"));
        }
    }
}

#[tokio::test]
async fn the_room_sees_each_new_photo_and_its_removal() {
    let host = Host::start().await;
    let mut pair = Pair::playing(host.address).await;
    let mut paths = Vec::new();
    for _ in 0..2 {
        let path = upload(&host, &pair.ana, &photo("tiny.png")).await;
        assert_eq!(pair.ben.wait_for("room").await["seats"][0]["avatar"], path);
        assert_eq!(pair.ana.wait_for("profile").await["avatar"], path);
        paths.push(path);
    }
    fetch(&host, &paths[0]).await.refusal(404, "not_found");
    let current = fetch(&host, &paths[1]).await;
    assert_mentions(current.header("cache-control").unwrap(), "immutable");

    let removal = Request::avatar("DELETE", pair.ana.token());
    let reply = removal.send(host.address).await;
    assert_eq!(reply.json(), json!({"avatar": null}));
    assert!(pair.ben.wait_for("room").await["seats"][0]["avatar"].is_null());
    fetch(&host, &paths[1]).await.refusal(404, "not_found");
}

#[tokio::test]
async fn a_side_may_be_2048_pixels_and_no_more() {
    let host = Host::start().await;
    let ana = Guest::named(host.address, "Ana").await;
    for (width, height, status) in [
        (2048, 8, 200),
        (8, 2048, 200),
        (2049, 8, 413),
        (8, 2049, 413),
    ] {
        let mut png = std::io::Cursor::new(Vec::new());
        RgbImage::new(width, height)
            .write_to(&mut png, ImageFormat::Png)
            .unwrap();
        let reply = put(&host, &ana, png.get_ref()).await;
        assert_eq!(reply.status, status, "{width} by {height}");
    }
}
