//! Who a `hello` or a token is, and changes to how they look.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use parlour_table::protocol::{ErrorCode, Hello, PROTOCOL, Refusal};
use parlour_table::{Face, Name, Person, PlayerId};

use crate::hall::Command;
use crate::secret;
use crate::server::Services;
use crate::store::{Restyle, StoreError, TokenHash};
use crate::throttle::Source;

impl Services {
    /// Returns the player and their token.
    pub async fn greet(&self, hello: Hello, source: Source) -> Result<(Person, String), Refusal> {
        check_protocol(hello.protocol.into())?;
        if let Some(token) = hello.token {
            return Ok((self.player_with(&token).await?, token));
        }
        let name = parse_name(hello.name.as_deref().unwrap_or_default())?;
        self.throttles.guests.spend(source)?;

        let guest = new_person(name, hello.face);
        let token = secret::random_token();
        self.store
            .add_player(guest.clone(), TokenHash::of(&token), self.clock.now())
            .await
            .map_err(StoreError::into_refusal)?;
        Ok((guest, token))
    }

    pub async fn player_with(&self, token: &str) -> Result<Person, Refusal> {
        let found = self.store.player_with(TokenHash::of(token)).await;
        let person = found.map_err(StoreError::into_refusal)?.ok_or_else(|| {
            Refusal::new(ErrorCode::BadToken, "This server does not know that token.")
        })?;
        // A full disk must not keep anyone from their seat.
        if let Err(cause) = self
            .store
            .note_seen(person.id.clone(), self.clock.now())
            .await
        {
            tracing::error!(%cause, "a visit was not noted");
        }
        Ok(person)
    }

    /// Stores the change, then shows it to the player and their room.
    pub async fn restyle(
        self: &Arc<Self>,
        player: PlayerId,
        change: Restyle,
    ) -> Result<Person, Refusal> {
        self.between_hellos(|services| async move {
            let person = services.store.restyle(player, change).await?;
            let _ = services.hall.send(Command::Restyled(person.clone())).await;
            Ok(person)
        })
        .await
    }

    /// Runs a change that is stored and told to the hall, with no `hello` between the two.
    pub async fn between_hellos<T, Work>(
        self: &Arc<Self>,
        change: impl FnOnce(Arc<Self>) -> Work,
    ) -> Result<T, Refusal>
    where
        T: Send + 'static,
        Work: Future<Output = Result<T, StoreError>> + Send + 'static,
    {
        if self.is_cut_off.load(Ordering::Relaxed) {
            let cause = "no other node could be told".to_owned();
            return Err(StoreError::Unavailable(cause).into_refusal());
        }
        let (services, change) = (Arc::clone(self), change(Arc::clone(self)));
        // Its own task, so that a request that is cut short cannot store without telling.
        let changed = self.tasks.spawn(async move {
            let _in_order = services.looks.write().await;
            change.await
        });
        changed
            .await
            .unwrap_or_else(|cause| Err(StoreError::Unavailable(cause.to_string())))
            .map_err(StoreError::into_refusal)
    }
}

pub fn new_person(name: Name, face: Option<Face>) -> Person {
    let id = secret::random_bytes::<16>();
    Person {
        id: hex::encode(id).into(),
        name,
        avatar: None,
        face: face.unwrap_or(Face(id[0])),
    }
}

pub fn check_protocol(theirs: u64) -> Result<(), Refusal> {
    if theirs == u64::from(PROTOCOL) {
        return Ok(());
    }
    let older = if theirs < PROTOCOL.into() {
        "app"
    } else {
        "server"
    };
    Err(Refusal::new(
        ErrorCode::UpdateRequired,
        format!("The app speaks protocol {theirs} and the server {PROTOCOL}. Update the {older}."),
    ))
}

pub fn parse_name(typed: &str) -> Result<Name, Refusal> {
    Name::parse(typed).map_err(|cause| Refusal::new(ErrorCode::BadName, format!("A name {cause}.")))
}
