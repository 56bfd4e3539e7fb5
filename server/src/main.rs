mod command;

use std::process::ExitCode;

use clap::Parser;

use self::command::Arguments;

// A move's messages are many small strings, on which the system's spent a sixth of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

// One task holds all the rooms, so more threads would mostly wake each other. Bots, photos,
// passwords and SQLite have threads of their own.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let log = arguments.log_format;
    let is_server = arguments.chore.is_none();
    log.begin(is_server);
    match command::run(arguments).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) if is_server && log.is_structured() => {
            tracing::error!(%cause, "the server cannot go on");
            ExitCode::FAILURE
        }
        Err(cause) => {
            eprintln!("error: {cause}.");
            ExitCode::FAILURE
        }
    }
}
