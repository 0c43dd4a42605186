"""What sdk/flutter.py does to an app's files. Its builds need Android's and Apple's tools, and are not run."""

import plistlib
import subprocess
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

SCRIPT = Path(__file__).parent.parent / "flutter.py"
ANDROID = "http://schemas.android.com/apk/res/android"
MANIFEST = f"""<manifest xmlns:android="{ANDROID}">
    <!-- android.permission.INTERNET is for debugging. -->
    <application android:label="Kártya"/>
</manifest>"""


class Preparing(unittest.TestCase):
    def test_release_builds_may_use_the_network_however_often_it_is_run(self) -> None:
        app = Path(self.enterContext(TemporaryDirectory()))
        self.assertIn(
            "has no pubspec.yaml", subprocess.run([SCRIPT, app], capture_output=True, text=True, check=False).stderr
        )
        manifest, entitlements = (
            app / "android/app/src/main/AndroidManifest.xml",
            app / "macos/Runner/Release.entitlements",
        )
        sandbox = {"com.apple.security.app-sandbox": True}
        for file, content in [
            (app / "pubspec.yaml", b""),
            (manifest, MANIFEST.encode()),
            (entitlements, plistlib.dumps(sandbox)),
        ]:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        for _ in range(2):
            subprocess.run([SCRIPT, app], check=True, capture_output=True)
            permissions = ElementTree.parse(manifest).findall("uses-permission")
            self.assertEqual([it.get(f"{{{ANDROID}}}name") for it in permissions], ["android.permission.INTERNET"])
            self.assertEqual(
                plistlib.loads(entitlements.read_bytes()), sandbox | {"com.apple.security.network.client": True}
            )

    def test_line_endings_are_kept_and_missing_entitlements_are_named(self) -> None:
        app = Path(self.enterContext(TemporaryDirectory()))
        manifest, entitlements = app / "android/app/src/main/AndroidManifest.xml", app / "macos/Runner/A.entitlements"
        for file in (app / "pubspec.yaml", manifest, entitlements):
            file.parent.mkdir(parents=True, exist_ok=True)
        (app / "pubspec.yaml").touch()
        manifest.write_bytes(MANIFEST.replace("\n", "\r\n").encode())
        failed = subprocess.run([SCRIPT, app], capture_output=True, text=True, check=False)
        self.assertEqual(failed.returncode, 1)
        self.assertIn("has no .entitlements file", failed.stderr)
        entitlements.write_bytes(plistlib.dumps({}).replace(b"\n", b"\r\n"))
        subprocess.run([SCRIPT, app], check=True, capture_output=True)
        for file, added in [(manifest, b"<uses-permission"), (entitlements, b"network.client")]:
            self.assertIn(added, file.read_bytes())
            self.assertNotIn(b"\n", file.read_bytes().replace(b"\r\n", b""))


if __name__ == "__main__":
    unittest.main()
