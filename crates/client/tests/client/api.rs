use parlour_client::{Api, ApiError};
use parlour_table::protocol::ErrorCode;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;

async fn upload(status: &str, body: &str) -> (Result<(), ApiError>, String) {
    let call = async |api: Api| api.upload_photo("t", b"pixels".to_vec()).await;
    exchange(call, b"pixels", status, body).await
}

/// Calls a loopback server that gives this answer. Also returns the request, in lower case.
async fn exchange<T>(
    call: impl AsyncFnOnce(Api) -> T,
    end: &[u8],
    status: &str,
    body: &str,
) -> (T, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let api = Api::new(listener.local_addr().unwrap().to_string().parse().unwrap());
    let serve = async {
        let (mut stream, _) = listener.accept().await.unwrap();
        let mut request = Vec::new();
        while !request.ends_with(end) {
            request.push(stream.read_u8().await.unwrap());
        }
        let answer = format!(
            "HTTP/1.1 {status}\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(answer.as_bytes()).await.unwrap();
        String::from_utf8(request).unwrap().to_lowercase()
    };
    tokio::join!(call(api), serve)
}

#[tokio::test]
async fn a_photo_is_put_with_the_players_token() {
    let (result, request) = upload("200 OK", "{}").await;
    result.unwrap();
    assert!(request.starts_with("put /api/avatar "));
    assert!(request.contains("\r\nauthorization: bearer t\r\n"));
}

#[tokio::test]
async fn the_servers_refusal_is_passed_on() {
    let body = r#"{"code":"too_large","message":"Too large."}"#;
    let (result, _) = upload("413 Content Too Large", body).await;
    assert!(matches!(result, Err(ApiError::Refused(why)) if why.code == ErrorCode::TooLarge));
}

#[tokio::test]
async fn a_proxys_error_page_is_not_taken_for_a_refusal() {
    let (result, _) = upload("502 Bad Gateway", "<html>").await;
    assert!(matches!(result, Err(ApiError::Foreign)));
}

#[tokio::test]
async fn a_ranking_is_asked_for_by_game_and_day_with_the_token_if_there_is_one() {
    let body = r#"{"game":"a&b","day":"2027-01-15","ends_at":1800057600000,"players":1,"you":null,
        "tried":false,"top":[{"player":"p","name":"Ana","avatar":null,"face":3,"place":1,
        "score":20,"figures":{"score":20},"won":true,"match":"m"}]}"#;
    let day = "2027-01-15".parse().unwrap();
    let call = async |api: Api| api.daily("a&b", Some(day), Some("t")).await;
    let (board, request) = exchange(call, b"\r\n\r\n", "200 OK", body).await;
    assert!(request.starts_with("get /api/daily?game=a%26b&day=2027-01-15 "));
    assert!(request.contains("\r\nauthorization: bearer t\r\n"));
    let board = board.unwrap();
    assert_eq!(
        (board.day, board.ends_at, board.seed),
        (day, day.end(), None)
    );
    assert_eq!(board.top[0].match_id.as_ref().unwrap().0, "m");

    let call = async |api: Api| api.daily("climb", None, None).await;
    let (_, request) = exchange(call, b"\r\n\r\n", "200 OK", body).await;
    assert!(request.starts_with("get /api/daily?game=climb "));
    assert!(!request.contains("authorization"));
}
