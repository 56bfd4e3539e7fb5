use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use crate::rig::{Calendar, GAME, Guest, Request, photo};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[tokio::test]
async fn a_guest_who_stays_away_for_a_year_is_deleted_with_their_photo_and_nobody_else_is() {
    let calendar = Calendar::new();
    let host = calendar.host(TempDir::new().unwrap()).await;
    let mut member = Guest::with_account(host.address, "Ana").await;
    let visitor = Guest::named(host.address, "Ben").await;
    let host = calendar.host(host.stop().await).await;
    let address = host.address;
    let connected = Guest::named(address, "Cy").await;

    // The oldest go first, so once this one has gone, the others have been passed over.
    calendar.advance(Duration::from_secs(1));
    let mut absent = Guest::named(address, "Dee").await;
    let upload = Request::avatar("PUT", absent.token()).body(&photo("tiny.png"));
    let avatar = upload.read(address).await["avatar"].clone();
    member = Guest::returning(address, member.token()).await;
    member.beat(&mut absent, false).await;
    for guest in [&mut member, &mut absent] {
        guest.socket.close(None).await.unwrap();
        guest.closed().await;
    }
    calendar.advance(2 * DAY);
    Request::get("/api/account")
        .by(visitor.token())
        .read(address)
        .await;

    calendar.advance(365 * DAY);
    absent.wait_until_deleted(address).await;
    let picture = Request::get(avatar.as_str().unwrap()).send(address).await;
    assert_eq!(picture.status, 404);
    let hello = json!({"protocol": 1, "token": absent.token()});
    Guest::connect(address)
        .await
        .refused("hello", hello, "bad_token")
        .await;
    assert_eq!(member.record(address, GAME).await, json!([1, 1, 0]));
    for kept in [&visitor, &connected] {
        Request::page(kept).read(address).await;
    }
    calendar.advance(2 * DAY);
    visitor.wait_until_deleted(address).await;
}
