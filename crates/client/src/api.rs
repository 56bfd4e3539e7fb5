use std::time::Duration;

use parlour_table::protocol::{DailyBoard, ErrorCode, MoveLink, Moved, Refusal, ServerInfo};
use parlour_table::{Day, RoomCode};
use reqwest::header::CONTENT_TYPE;
use reqwest::{RequestBuilder, Url};
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::{ServerAddress, link};

const PATIENCE: Duration = Duration::from_secs(20);
/// For asking whether a server is there at all, with a player waiting on the answer.
const SHORT_PATIENCE: Duration = Duration::from_secs(3);

/// One server's HTTP routes.
#[derive(Clone)]
pub struct Api {
    server: ServerAddress,
    http: reqwest::Client,
}

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error(transparent)]
    Refused(Refusal),
    /// Worth trying again.
    #[error("the server did not answer")]
    Unreachable,
    /// A proxy whose server is down answers like this too.
    #[error("what answered is not a Parlour server")]
    Foreign,
}

impl Api {
    pub fn new(server: ServerAddress) -> Self {
        Self {
            server,
            http: link::http_client(),
        }
    }

    pub async fn server_info(&self) -> Result<ServerInfo, ApiError> {
        read(
            send(
                self.http.get(self.server.url_of("api/server")),
                SHORT_PATIENCE,
            )
            .await?,
        )
    }

    pub async fn has_room(&self, code: RoomCode) -> Result<bool, ApiError> {
        let request = self
            .http
            .get(self.server.url_of(&format!("api/rooms/{code}")));
        match send(request, SHORT_PATIENCE).await {
            Err(ApiError::Refused(refusal)) if refusal.code == ErrorCode::NoSuchRoom => Ok(false),
            answer => answer.map(|_| true),
        }
    }

    /// The ranking of `day`, or of today. With a token it also has that player's own entry.
    pub async fn daily(
        &self,
        game: &str,
        day: Option<Day>,
        token: Option<&str>,
    ) -> Result<DailyBoard, ApiError> {
        let url = Url::parse(&self.server.url_of("api/daily"));
        let mut url = url.map_err(|_| ApiError::Unreachable)?;
        url.query_pairs_mut()
            .append_pair("game", game)
            .extend_pairs(day.map(|day| ("day", day.to_string())));
        let mut request = self.http.get(url);
        if let Some(token) = token {
            request = request.bearer_auth(token);
        }
        read(send(request, PATIENCE).await?)
    }

    /// The server tells the player's room, and the player, on their sockets.
    pub async fn upload_photo(&self, token: &str, image: Vec<u8>) -> Result<(), ApiError> {
        let request = self.http.put(self.server.url_of("api/avatar"));
        send(request.bearer_auth(token).body(image), PATIENCE)
            .await
            .map(drop)
    }

    pub async fn remove_photo(&self, token: &str) -> Result<(), ApiError> {
        let request = self.http.delete(self.server.url_of("api/avatar"));
        send(request.bearer_auth(token), PATIENCE).await.map(drop)
    }

    /// The JPEG at a seat's `avatar` path.
    pub async fn photo(&self, path: &str) -> Result<Vec<u8>, ApiError> {
        send(self.http.get(self.server.url_of(path)), PATIENCE).await
    }

    /// A secret that makes another device this player, once.
    pub async fn offer_move(&self, token: &str) -> Result<MoveLink, ApiError> {
        let request = self.http.post(self.server.url_of("api/moves"));
        read(send(request.bearer_auth(token), PATIENCE).await?)
    }

    pub async fn claim_move(&self, secret: &str) -> Result<Moved, ApiError> {
        let request = self.http.post(self.server.url_of("api/moves/claim"));
        let body = json!({ "secret": secret }).to_string();
        read(
            send(
                request.header(CONTENT_TYPE, "application/json").body(body),
                PATIENCE,
            )
            .await?,
        )
    }
}

async fn send(request: RequestBuilder, patience: Duration) -> Result<Vec<u8>, ApiError> {
    let response = request.timeout(patience).send().await;
    let response = response.map_err(|_| ApiError::Unreachable)?;
    let succeeded = response.status().is_success();
    let body = response.bytes().await.map_err(|_| ApiError::Unreachable)?;
    if succeeded {
        return Ok(body.to_vec());
    }
    Err(ApiError::Refused(read(body.to_vec())?))
}

fn read<T: DeserializeOwned>(body: Vec<u8>) -> Result<T, ApiError> {
    serde_json::from_slice(&body).map_err(|_| ApiError::Foreign)
}
