//! Links the Android manifest and resources against Debian's copy of Android 10.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use super::{IDENTIFIER, output::copy_tree};
use crate::process::{answer, run};

const FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";

/// Came with Android 11, so it is left out of the check.
const TOO_NEW: &str = r#"android:allowNativeHeapPointerTagging="false""#;
/// From Android 13, so Debian's framework does not list it.
const NEWER_PERMISSION: &str = "android.permission.POST_NOTIFICATIONS";

/// Gradle fetches the real one.
const APP_COMPAT: &str = r#"<resources><style name="Theme.AppCompat.NoActionBar" parent="android:Theme.Material"/></resources>"#;

pub fn link(android: &Path, scratch: &Path) -> Result<()> {
    copy_tree(android, scratch)?;
    fs::write(scratch.join("res/values/app_compat.xml"), APP_COMPAT)?;
    let manifest = scratch.join("AndroidManifest.xml");
    // Gradle adds the package, and refuses a manifest that names one.
    let opening = format!("<manifest package=\"{IDENTIFIER}\" ");
    let text = fs::read_to_string(&manifest)?.replace(TOO_NEW, "");
    fs::write(&manifest, text.replacen("<manifest ", &opening, 1))?;

    let aapt2 = |arguments: &[&str]| {
        let mut command = Command::new("aapt2");
        command.current_dir(scratch).args(arguments);
        command
    };
    run(&mut aapt2(&["compile", "--dir", "res", "-o", "res.zip"]))?;
    run(
        aapt2(&["link", "-I", FRAMEWORK, "--min-sdk-version", "28"]).args([
            "--manifest",
            "AndroidManifest.xml",
            "-o",
            "linked.apk",
            "res.zip",
        ]),
    )?;

    // Linking lets a misspelt permission through, and a phone then withholds it in silence.
    let permissions = |package| {
        answer(&mut aapt2(&["dump", "permissions", package]))
            .with_context(|| format!("aapt2 cannot list the permissions of {package}"))
    };
    let known = permissions(FRAMEWORK)?;
    for line in permissions("linked.apk")?.lines() {
        if let Some(name) = line.split('\'').nth(1) {
            let declaration = format!("permission: {name}");
            let is_known = known.lines().any(|known| known == declaration);
            ensure!(
                is_known || name == NEWER_PERMISSION,
                "Android has no permission {name}"
            );
        }
    }
    Ok(())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::phones::fault::Copied;

    #[test]
    #[ignore = "needs aapt2"]
    fn each_fault_in_the_manifest_or_its_resources_is_refused() {
        const MANIFEST: &str = "AndroidManifest.xml";
        let check = |android: Copied| link(android.path(), &android.path().with_file_name("out"));
        check(Copied::of("android")).unwrap();
        for (file, good, bad, named) in [
            (MANIFEST, "</activity>", "", "aapt2 link"),
            (
                MANIFEST,
                "android:launchMode",
                "android:lunchMode",
                "aapt2 link",
            ),
            (MANIFEST, "|uiMode", "|uiMood", "aapt2 link"),
            (
                MANIFEST,
                "@mipmap/ic_launcher",
                "@mipmap/icon",
                "aapt2 link",
            ),
            (
                MANIFEST,
                "permission.CAMERA",
                "permission.CAMERAS",
                "CAMERAS",
            ),
            (
                "res/drawable/splash.xml",
                "splash_icon",
                "splash_ikon",
                "aapt2 link",
            ),
        ] {
            let refusal = check(Copied::of("android").with(file, good, bad)).expect_err(good);
            assert!(refusal.to_string().contains(named), "{good}: {refusal}");
        }
    }
}
