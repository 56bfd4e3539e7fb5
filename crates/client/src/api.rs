use std::time::Duration;

use parlour_table::protocol::{
    Account, DailyBoard, Devices, ErrorCode, MoveLink, Moved, PlayerPage, PublicRoom, Ranking,
    Refusal, Replay, RoomList, ServerInfo,
};
use parlour_table::{Day, MatchId, PlayerId, RoomCode};
use reqwest::header::CONTENT_TYPE;
use reqwest::{RequestBuilder, Url};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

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

    /// The public rooms, by game.
    pub async fn rooms(&self) -> Result<Vec<PublicRoom>, ApiError> {
        let list: RoomList = self.get(self.url(&["rooms"])?, None).await?;
        Ok(list.rooms)
    }

    /// The ranking of `day`, or of today. With a token it also has that player's own entry.
    pub async fn daily(
        &self,
        game: &str,
        day: Option<Day>,
        token: Option<&str>,
    ) -> Result<DailyBoard, ApiError> {
        let mut url = self.url(&["daily"])?;
        url.query_pairs_mut()
            .append_pair("game", game)
            .extend_pairs(day.map(|day| ("day", day.to_string())));
        self.get(url, token).await
    }

    /// With a token it also has that player's own place.
    pub async fn ranking(&self, game: &str, token: Option<&str>) -> Result<Ranking, ApiError> {
        let mut url = self.url(&["ranking"])?;
        url.query_pairs_mut().append_pair("game", game);
        self.get(url, token).await
    }

    /// With a token it also has the caller's record against them, and their private games together.
    pub async fn player(&self, id: &PlayerId, token: Option<&str>) -> Result<PlayerPage, ApiError> {
        self.get(self.url(&["players", id.as_str()])?, token).await
    }

    /// A match that is running, or whose day is, is refused like an unknown one.
    pub async fn replay(&self, id: &MatchId) -> Result<Replay, ApiError> {
        let replay: Replay = self.get(self.url(&["replays", &id.0])?, None).await?;
        // An older server leaves the id out.
        Ok(Replay {
            id: id.clone(),
            ..replay
        })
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
        read(send_json(request, json!({ "secret": secret })).await?)
    }

    pub async fn account(&self, token: &str) -> Result<Account, ApiError> {
        self.get(self.url(&["account"])?, Some(token)).await
    }

    /// Gives the guest with this token an account. The token stays theirs.
    pub async fn sign_up(
        &self,
        token: &str,
        username: &str,
        password: &str,
    ) -> Result<Moved, ApiError> {
        let request = self.http.post(self.url(&["accounts"])?).bearer_auth(token);
        let body = json!({ "username": username, "password": password });
        read(send_json(request, body).await?)
    }

    pub async fn sign_in(&self, username: &str, password: &str) -> Result<Moved, ApiError> {
        let request = self.http.post(self.url(&["login"])?);
        let body = json!({ "username": username, "password": password });
        read(send_json(request, body).await?)
    }

    /// This also signs out the player's other devices.
    pub async fn change_password(&self, token: &str, old: &str, new: &str) -> Result<(), ApiError> {
        let request = self.http.put(self.url(&["account", "password"])?);
        let body = json!({ "password": old, "new_password": new });
        send_json(request.bearer_auth(token), body).await.map(drop)
    }

    pub async fn sign_out(&self, token: &str, devices: Devices) -> Result<(), ApiError> {
        let path: &[&str] = match devices {
            Devices::This => &["logout"],
            Devices::Others => &["logout", "others"],
            Devices::All => &["logout", "everywhere"],
        };
        let request = self.http.post(self.url(path)?);
        send(request.bearer_auth(token), PATIENCE).await.map(drop)
    }

    /// All that the server keeps of the player, as the text of a JSON file.
    pub async fn export(&self, token: &str) -> Result<String, ApiError> {
        let request = self.http.get(self.url(&["account", "export"])?);
        let file = send(request.bearer_auth(token), PATIENCE).await?;
        String::from_utf8(file).map_err(|_| ApiError::Foreign)
    }

    /// A guest has no password to give.
    pub async fn delete_player(&self, token: &str, password: Option<&str>) -> Result<(), ApiError> {
        let request = self.http.delete(self.url(&["account"])?).bearer_auth(token);
        let body = json!({ "password": password });
        send_json(request, body).await.map(drop)
    }

    /// Each part is escaped, since an id may come from a link.
    fn url(&self, parts: &[&str]) -> Result<Url, ApiError> {
        let mut url = Url::parse(&self.server.url_of("api")).map_err(|_| ApiError::Unreachable)?;
        url.path_segments_mut()
            .map_err(|()| ApiError::Unreachable)?
            .extend(parts);
        Ok(url)
    }

    async fn get<T: DeserializeOwned>(&self, url: Url, token: Option<&str>) -> Result<T, ApiError> {
        let mut request = self.http.get(url);
        if let Some(token) = token {
            request = request.bearer_auth(token);
        }
        read(send(request, PATIENCE).await?)
    }
}

async fn send_json(request: RequestBuilder, body: Value) -> Result<Vec<u8>, ApiError> {
    let request = request.header(CONTENT_TYPE, "application/json");
    send(request.body(body.to_string()), PATIENCE).await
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
