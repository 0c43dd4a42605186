#!/usr/bin/env python3
"""Prepares a Flutter app's release builds for Talon. It can be run again.

It lets the app use the network. With --offline it also adds the engine, for the platforms that you name.
"""

import argparse
import json
import plistlib
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
NAME = "talon_offline"
OLDEST_IOS = "13.0"
INTERNET = '<uses-permission android:name="android.permission.INTERNET"/>'
ANDROID_TARGETS = ["aarch64-linux-android", "armv7-linux-androideabi", "x86_64-linux-android"]


def allow_network_on_android(app: Path) -> None:
    """Flutter's template asks for it only in the debug and profile builds."""
    manifest = app / "android/app/src/main/AndroidManifest.xml"
    # As bytes, so that the file keeps its line endings.
    text = manifest.read_bytes().decode()
    newline = "\r\n" if "\r\n" in text else "\n"
    if "android.permission.INTERNET" not in re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL):
        manifest.write_bytes(re.sub(r"<manifest\b[^>]*>", rf"\g<0>{newline}    {INTERNET}", text, count=1).encode())


def allow_network_on_macos(app: Path) -> None:
    folder = app / "macos/Runner"
    files = list(folder.glob("*.entitlements"))
    if not files:
        sys.exit(f"{folder} has no .entitlements file. `flutter create --platforms macos .` makes them.")
    for file in files:
        old = file.read_bytes()
        new = plistlib.dumps(plistlib.loads(old) | {"com.apple.security.network.client": True}, sort_keys=False)
        file.write_bytes(new.replace(b"\n", b"\r\n") if b"\r\n" in old else new)


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def build_for_apple(targets: list[str], library: Path, loaded_as: str) -> None:
    """One library, for all of those processors."""
    run("rustup", "target", "add", *targets)
    for target in targets:
        cargo = ["cargo", "build", "--locked", "--release", "--package", "talon-offline", "--target", target]
        run("env", f"IPHONEOS_DEPLOYMENT_TARGET={OLDEST_IOS}", *cargo)
    metadata = subprocess.check_output(["cargo", "metadata", "--format-version", "1", "--no-deps"], cwd=ROOT)
    built = [Path(json.loads(metadata)["target_directory"], target, f"release/lib{NAME}.dylib") for target in targets]
    run("lipo", "-create", *built, "-output", library)
    run("install_name_tool", "-id", f"@rpath/{loaded_as}", library)


def framework_info(platform: str) -> dict[str, object]:
    """An app does not install if its framework lacks an identifier or a version. An identifier has no underscore."""
    return {
        "CFBundleExecutable": NAME,
        "CFBundleIdentifier": "org.talon.offline",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleName": NAME,
        "CFBundlePackageType": "FMWK",
        "CFBundleShortVersionString": "1.0",
        "CFBundleSupportedPlatforms": [platform],
        "CFBundleVersion": "1",
        "MinimumOSVersion": OLDEST_IOS,
    }


def add_engine_on_android(app: Path) -> None:
    run("rustup", "target", "add", *ANDROID_TARGETS)
    targets = [word for target in ANDROID_TARGETS for word in ("--target", target)]
    libraries = app / "android/app/src/main/jniLibs"
    run("cargo", "ndk", *targets, "--output-dir", libraries, "build", "--release", "--package", "talon-offline")


def add_engine_on_ios(app: Path) -> None:
    slices = {"iPhoneOS": ["aarch64-apple-ios"], "iPhoneSimulator": ["aarch64-apple-ios-sim", "x86_64-apple-ios"]}
    result, arguments = app / f"ios/{NAME}.xcframework", []
    with TemporaryDirectory() as work:
        for platform, targets in slices.items():
            framework = Path(work, platform, f"{NAME}.framework")
            framework.mkdir(parents=True)
            (framework / "Info.plist").write_bytes(plistlib.dumps(framework_info(platform)))
            build_for_apple(targets, framework / NAME, f"{NAME}.framework/{NAME}")
            arguments += ["-framework", str(framework)]
        shutil.rmtree(result, ignore_errors=True)
        run("xcodebuild", "-create-xcframework", *arguments, "-output", result)
    print(f'Once, in Xcode: add {result} to the Runner target, as "Embed & Sign".')


def add_engine_on_macos(app: Path) -> None:
    library = app / f"macos/lib{NAME}.dylib"
    build_for_apple(["aarch64-apple-darwin", "x86_64-apple-darwin"], library, library.name)
    print(f'Once, in Xcode: add {library} to the Runner target, as "Embed & Sign".')


def add_engine_on_the_web(app: Path) -> None:
    run("rustup", "target", "add", "wasm32-unknown-unknown")
    run(ROOT / "sdk/build.sh", "wasm")
    shutil.copy(ROOT / "sdk/js/talon.wasm", app / "web")


Step = Callable[[Path], None]
NETWORK: dict[str, Step] = {"android": allow_network_on_android, "macos": allow_network_on_macos}
ENGINE: dict[str, Step] = {
    "android": add_engine_on_android,
    "ios": add_engine_on_ios,
    "macos": add_engine_on_macos,
    "web": add_engine_on_the_web,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("app", type=Path, help="the folder that has its pubspec.yaml")
    needs = (
        "android needs `cargo install cargo-ndk` and the NDK, from Android Studio or at ANDROID_NDK_HOME; "
        "ios and macos need Xcode"
    )
    parser.add_argument("--offline", nargs="+", choices=ENGINE, default=[], help=needs)
    arguments = parser.parse_args()
    app = arguments.app.resolve()
    for needed in ["pubspec.yaml", *arguments.offline]:
        if not (app / needed).exists():
            parser.error(f"{app} has no {needed}")
    try:
        for platform in filter(lambda platform: (app / platform).is_dir(), NETWORK):
            NETWORK[platform](app)
            print(f"{platform}: the app may use the network.")
        for platform in arguments.offline:
            ENGINE[platform](app)
            print(f"{platform}: the engine is built.")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"That failed: {error}\nNote that {needs}.")


if __name__ == "__main__":
    main()
