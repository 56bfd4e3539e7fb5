//! One pooled connection, on which statements are gathered and sent together.

use std::mem;
use std::time::Duration;

use deadpool_postgres::{Object, Pool};
use futures_util::FutureExt;
use futures_util::future::maybe_done;
use tokio::time::timeout;
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use super::cell::{Cell, columns};
use super::row::{self, FromColumns};
use super::{Result, failure, pool};
use crate::store::StoreError;

/// Dropping it rolls back whatever was not committed.
pub struct Session {
    /// Out while an answer is awaited, and for good if none came.
    connection: Option<Object>,
    queued: Vec<(&'static str, Vec<Cell>)>,
    answers: Vec<Vec<Row>>,
    is_in_transaction: bool,
    pub patience: Duration,
}

/// Stands for the answer to a statement that may not have been sent yet.
pub struct Ticket(usize);

/// Closes a connection whose answers were not waited for, so that nobody queues behind them.
struct Awaited(Option<Object>);

impl Session {
    /// Each statement is a transaction of its own.
    pub async fn open(pool: &Pool) -> Result<Self> {
        Ok(Self {
            connection: Some(pool.get().await.map_err(failure::of_pool)?),
            queued: Vec::new(),
            answers: Vec::new(),
            is_in_transaction: false,
            patience: pool::PATIENCE,
        })
    }

    /// Each statement sees all that was committed before it, so one that follows a lock is current.
    pub fn begin(&mut self) {
        self.is_in_transaction = true;
        self.queue("BEGIN", Vec::new());
    }

    /// Every statement sees the same moment.
    pub fn begin_reading(&mut self) {
        self.is_in_transaction = true;
        self.queue(
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            Vec::new(),
        );
    }

    pub async fn commit(&mut self) -> Result<()> {
        self.queue("COMMIT", Vec::new());
        self.send().await?;
        self.is_in_transaction = false;
        Ok(())
    }

    /// The statement goes, in order, when the next answer is wanted. Its failure is that answer's.
    pub fn queue(&mut self, statement: &'static str, parameters: Vec<Cell>) -> Ticket {
        self.queued.push((statement, parameters));
        Ticket(self.answers.len() + self.queued.len() - 1)
    }

    /// For a statement that takes an array a column. With no rows it is left out.
    pub fn queue_rows(&mut self, statement: &'static str, rows: Vec<Vec<Cell>>) {
        if !rows.is_empty() {
            self.queue(statement, columns(rows));
        }
    }

    pub async fn rows<T: FromColumns>(&mut self, Ticket(place): Ticket) -> Result<Vec<T>> {
        if place >= self.answers.len() {
            self.send().await?;
        }
        mem::take(&mut self.answers[place])
            .iter()
            .map(row::read)
            .collect()
    }

    pub async fn first<T: FromColumns>(&mut self, ticket: Ticket) -> Result<Option<T>> {
        Ok(self.rows(ticket).await?.into_iter().next())
    }

    pub async fn only<T: FromColumns>(&mut self, ticket: Ticket) -> Result<T> {
        let missing = || StoreError::Damaged("a row is missing".to_owned());
        self.first(ticket).await?.ok_or_else(missing)
    }

    pub async fn list<T: FromColumns>(
        &mut self,
        query: &'static str,
        parameters: Vec<Cell>,
    ) -> Result<Vec<T>> {
        let ticket = self.queue(query, parameters);
        self.rows(ticket).await
    }

    pub async fn find<T: FromColumns>(
        &mut self,
        query: &'static str,
        parameters: Vec<Cell>,
    ) -> Result<Option<T>> {
        let ticket = self.queue(query, parameters);
        self.first(ticket).await
    }

    pub async fn get<T: FromColumns>(
        &mut self,
        query: &'static str,
        parameters: Vec<Cell>,
    ) -> Result<T> {
        let ticket = self.queue(query, parameters);
        self.only(ticket).await
    }

    /// One round trip for all that is queued, once this connection has prepared each statement.
    pub async fn send(&mut self) -> Result<()> {
        let queued = mem::take(&mut self.queued);
        let mut awaited = Awaited(self.connection.take());
        let connection = awaited.0.as_ref().ok_or_else(failure::silence)?;
        let answers = timeout(self.patience, pipeline(connection, &queued)).await;
        let answers = answers.map_err(|_| failure::silence())?;
        if !answers.as_ref().is_err_and(failure::ends_connection) {
            self.connection = awaited.0.take();
        }
        self.answers.extend(answers?);
        Ok(())
    }

    /// For what cannot be queued: a script, or a copy.
    pub async fn client(&mut self) -> Result<&tokio_postgres::Client> {
        self.send().await?;
        Ok(self.connection.as_ref().ok_or_else(failure::silence)?)
    }
}

async fn pipeline(
    connection: &Object,
    queued: &[(&'static str, Vec<Cell>)],
) -> Result<Vec<Vec<Row>>, tokio_postgres::Error> {
    let mut prepared = Vec::new();
    for (statement, parameters) in queued {
        let parameters = parameters.iter().map(|cell| cell as &(dyn ToSql + Sync));
        let parameters: Vec<_> = parameters.collect();
        prepared.push((connection.prepare_cached(statement).await?, parameters));
    }
    let mut sent = Vec::new();
    for (statement, parameters) in &prepared {
        // The driver sends a statement when its future is first polled.
        let mut answer = Box::pin(maybe_done(connection.query(statement, parameters)));
        if answer.as_mut().now_or_never().is_some()
            && let Some(Err(_)) = answer.as_mut().output_mut()
        {
            // It was not sent, so a COMMIT behind it must not be.
            sent.push(answer);
            break;
        }
        sent.push(answer);
    }
    let mut answers = Vec::new();
    for mut answer in sent {
        answer.as_mut().await;
        answers.push(answer.as_mut().take_output().expect("it was awaited")?);
    }
    Ok(answers)
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.as_ref().filter(|_| self.is_in_transaction) {
            // Sent ahead of the next user's statements, so there is no need to wait.
            connection.batch_execute("ROLLBACK").now_or_never();
        }
    }
}

impl Drop for Awaited {
    fn drop(&mut self) {
        drop(self.0.take().map(Object::take));
    }
}
