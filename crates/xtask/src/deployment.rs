//! Lints the Dockerfile and the files in `deploy/`. Nothing here needs a Docker engine or a
//! running systemd.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use crate::{
    conda::Environment,
    node::{self, npx},
    packages::{self, DESKTOP_ENTRIES, LINTERS, UNITS},
    process::{answer, run},
    progress::step,
    workspace::Workspace,
};

const COMPOSE: &str = "5.5.1";
const UNIT: &str = "parlour-server.service";
const INSTALLED: &str = "ExecStart=/usr/local/bin/parlour-server";

pub fn lint(workspace: &Workspace) -> Result<()> {
    packages::install(&[LINTERS, UNITS, DESKTOP_ENTRIES])?;
    node::install_modules(workspace)?;
    let deploy = workspace.root.join("deploy");
    step("Linting the Dockerfile and the compose file");
    dockerfile(workspace, &workspace.root.join("Dockerfile"))?;
    compose(&deploy)?;
    if cfg!(target_os = "linux") {
        step("Linting the systemd unit and the menu entry");
        unit(&deploy, &workspace.target.join("unit"))?;
        desktop_entry(&deploy.join("parlour.desktop"))?;
    } else {
        step("Not linting the systemd unit or the menu entry: that needs Linux");
    }
    Ok(())
}

fn dockerfile(workspace: &Workspace, file: &Path) -> Result<()> {
    run_silently(npx(workspace, "dockerfile-utils")?.arg("lint").arg(file))
}

fn compose(deploy: &Path) -> Result<()> {
    let version = answer(Command::new("docker").args(["compose", "version"]));
    let mut command = if version.is_some() {
        let mut docker = Command::new("docker");
        docker.arg("compose");
        docker
    } else {
        let conda = Environment::named(&format!("docker-compose-{COMPOSE}"))?;
        if !conda.has("docker-compose") {
            (conda.install(&[&format!("docker-compose={COMPOSE}")]))
                .context("install Docker Compose, or put micromamba on PATH")?;
        }
        Command::new(conda.program("docker-compose"))
    };
    command
        .current_dir(deploy)
        .env("DOMAIN", "play.example.org");
    run_silently(command.args(["--file", "compose.yaml", "config", "--quiet"]))
}

fn unit(deploy: &Path, scratch: &Path) -> Result<()> {
    // systemd wants the program to exist on this machine.
    let text = fs::read_to_string(deploy.join(UNIT))?;
    let copy = scratch.join(UNIT);
    fs::create_dir_all(scratch)?;
    fs::write(&copy, text.replace(INSTALLED, "ExecStart=/bin/true"))?;
    let flags = ["verify", "--recursive-errors=no"];
    run_silently(Command::new("systemd-analyze").args(flags).arg(&copy))?;
    // In tenths: its exposure, from 0 to 10, may be 2.5 at most.
    let flags = ["security", "--offline=true", "--threshold=25"];
    let mut rating = Command::new("systemd-analyze");
    run(rating
        .args(flags)
        .arg(copy)
        .stdout(std::process::Stdio::null()))
    .context("the unit confines the server too little")
}

pub fn desktop_entry(file: &Path) -> Result<()> {
    run_silently(Command::new("desktop-file-validate").args(["--no-hints".as_ref(), file]))
}

/// These linters succeed after a warning, such as of a misspelt key.
fn run_silently(command: &mut Command) -> Result<()> {
    let output = (command.output()).with_context(|| format!("could not start {command:?}"))?;
    let said = [output.stdout, output.stderr].concat();
    let said = String::from_utf8_lossy(&said);
    ensure!(
        output.status.success() && said.trim().is_empty(),
        "{command:?} objects ({}):\n{said}",
        output.status
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phones::fault::Copied;

    #[test]
    #[ignore = "needs dockerfile-utils"]
    fn a_wrong_instruction_flag_or_port_in_the_dockerfile_is_refused() {
        let (workspace, folder) = (Workspace::locate().unwrap(), tempfile::tempdir().unwrap());
        let text = fs::read_to_string(workspace.root.join("Dockerfile")).unwrap();
        let check = |text: &str| {
            let file = folder.path().join("Dockerfile");
            fs::write(&file, text).unwrap();
            dockerfile(&workspace, &file)
        };
        check(&text).unwrap();
        for (good, bad) in [
            ("VOLUME", "VOLUMES"),
            ("--start-period", "--start-time"),
            ("EXPOSE 8080", "EXPOSE http"),
            ("WORKDIR", "workdir"),
        ] {
            assert!(check(&text.replace(good, bad)).is_err(), "{bad}");
        }
    }

    #[test]
    #[ignore = "needs Docker Compose"]
    fn a_wrong_key_volume_or_variable_in_the_compose_file_is_refused() {
        compose(Copied::of("deploy").path()).unwrap();
        for (good, bad) in [
            ("read_only:", "readonly:"),
            ("- data:/data", "- dada:/data"),
            ("\"${DOMAIN}\"", "\"${DOMIAN}\""),
        ] {
            let deploy = Copied::of("deploy").with("compose.yaml", good, bad);
            assert!(compose(deploy.path()).is_err(), "{bad}");
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    #[ignore = "needs systemd-analyze"]
    fn a_wrong_key_value_or_program_in_the_unit_is_refused_and_so_is_less_confinement() {
        let check = |deploy: Copied| unit(deploy.path(), &deploy.path().join("scratch"));
        check(Copied::of("deploy")).unwrap();
        for (good, bad) in [
            ("StateDirectory=", "StateFolder="),
            ("Restart=on-failure", "Restart=sometimes"),
            ("/usr/local/bin/", "/nowhere/"),
            ("CapabilityBoundingSet=\n", ""),
        ] {
            let deploy = Copied::of("deploy").with(UNIT, good, bad);
            assert!(check(deploy).is_err(), "{good}");
        }
    }

    /// No linter knows the server's variables, and it ignores one that is misspelt.
    #[test]
    fn every_variable_that_they_set_is_one_of_the_servers() {
        let root = Workspace::locate().unwrap().root;
        let read = |file: &str| fs::read_to_string(root.join(file)).unwrap();
        let flags = read("server/src/command/arguments.rs");
        for file in [
            "Dockerfile",
            "deploy/compose.yaml",
            &format!("deploy/{UNIT}"),
        ] {
            let text = read(file);
            let words = text.split(|it: char| !it.is_ascii_uppercase() && it != '_');
            let variables: Vec<_> = words.filter(|it| it.starts_with("PARLOUR_")).collect();
            assert!(!variables.is_empty(), "{file}");
            for name in variables {
                assert!(flags.contains(&format!("\"{name}\"")), "{file} sets {name}");
            }
        }
    }
}
