mod command;

use std::process::ExitCode;

use clap::Parser;

use self::command::Arguments;

#[tokio::main]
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
