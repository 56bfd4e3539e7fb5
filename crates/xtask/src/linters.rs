//! ktlint, actionlint and cargo-deny, which Debian does not package.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use crate::{
    conda::Environment,
    process::{on_path, run},
};

pub fn kotlin(folder: &Path) -> Result<()> {
    let files = files_in(folder, "kt")?;
    run(linter("ktlint", "1.8.0")?.current_dir(folder).args(files))
}

pub fn workflows(root: &Path) -> Result<()> {
    let folder = root.join(".github/workflows");
    let files = files_in(&folder, "yml")?;
    run(linter("actionlint", "1.7.12")?
        .current_dir(folder)
        .args(files))
}

/// Advisories are left out: they change with no commit, and need the network.
pub fn dependencies(root: &Path, policy: &Path) -> Result<()> {
    run(linter("cargo-deny", "0.19.0")?
        .current_dir(root)
        .args(["--locked", "check", "--deny", "warnings", "--config"])
        .arg(policy)
        .args(["licenses", "bans", "sources"]))
}

/// Named one by one, because ktlint passes when a pattern matches nothing.
fn files_in(folder: &Path, extension: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|it| it == extension) {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    ensure!(!names.is_empty(), "no .{extension} in {}", folder.display());
    Ok(names)
}

fn linter(name: &str, version: &str) -> Result<Command> {
    if let Some(own) = on_path(name) {
        return Ok(Command::new(own));
    }
    let conda = Environment::named(&format!("{name}-{version}"))?;
    if !conda.has(name) {
        (conda.install(&[&format!("{name}={version}")]))
            .with_context(|| format!("put {name} or micromamba on PATH"))?;
    }
    let mut command = Command::new(conda.program(name));
    // ktlint brings its own Java, and finds its jar by the prefix.
    command
        .env("PATH", conda.search_path()?)
        .env("CONDA_PREFIX", &conda.prefix)
        .env("JAVA_HOME", conda.prefix.join("lib/jvm"));
    Ok(command)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{phones::fault::Copied, workspace::Workspace};

    #[test]
    #[ignore = "needs cargo-deny"]
    fn cargo_deny_refuses_another_licence_and_a_banned_library() {
        let root = Workspace::locate().unwrap().root;
        let policy = fs::read_to_string(root.join("deny.toml")).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let check = |text: String| {
            let path = folder.path().join("deny.toml");
            fs::write(&path, text).unwrap();
            dependencies(&root, &path)
        };
        check(policy.clone()).unwrap();
        assert!(check(policy.replace("\"Zlib\",", "")).is_err());
        assert!(check(policy.replace("aws-lc-sys", "ring")).is_err());
    }

    #[test]
    #[ignore = "needs ktlint"]
    fn ktlint_refuses_broken_and_untidy_kotlin() {
        kotlin(Copied::of("android").path()).unwrap();
        for (good, bad) in [
            ("super.onResume()", "super.onResume("),
            ("import android.os.Bundle", "import android.os.*"),
        ] {
            let android = Copied::of("android").with("MainActivity.kt", good, bad);
            assert!(kotlin(android.path()).is_err(), "{bad}");
        }
    }

    #[test]
    #[ignore = "needs actionlint and shellcheck"]
    fn actionlint_refuses_a_wrong_job_expression_or_script() {
        let lint = |github: Copied| workflows(github.path().parent().unwrap());
        lint(Copied::of(".github")).unwrap();
        for (good, bad) in [
            ("needs: web", "needs: wbe"),
            ("matrix.runner", "matrix.runer"),
            ("\"$GITHUB_REF_NAME\" packages", "$GITHUB_REF_NAME packages"),
        ] {
            let github = Copied::of(".github").with("workflows/release.yml", good, bad);
            assert!(lint(github).is_err(), "{bad}");
        }
    }
}
