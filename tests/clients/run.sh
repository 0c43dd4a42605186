#!/usr/bin/env bash
# Generates a client from openapi/mobile.json with the shipped settings, and plays every game through it, unedited:
# against a server, and then against one whose answers have unknown fields, events and values.
#   tests/clients/run.sh java|dart|kotlin|swift6 [URL]
# Needs Python, Java and the language's compiler. Java also needs Debian's libjakarta-annotation-api-java, and Kotlin
# needs OkHttp 4 and Moshi on CLASSPATH.
set -euo pipefail

language=$1 url=${2:-http://127.0.0.1:8080}
cd "$(dirname "$0")/../.."
here=$PWD/tests/clients venv=$PWD/target/clients/venv work=$PWD/target/clients/$language

[ -d "$venv" ] || python3 -m venv "$venv"
"$venv/bin/pip" install --quiet --disable-pip-version-check openapi-generator-cli==7.26.0
generator=$(find "$venv" -name openapi-generator.jar)
rm -rf "$work/talon"
java -jar "$generator" generate -i openapi/mobile.json -c "openapi/generators/$language.yaml" -o "$work/talon" >/dev/null
cd "$work"

case $language in
  java)
    # The generator's own jar has Jackson, with the module for java.time that Debian lacks.
    classes=classes:$generator:/usr/share/java/jakarta-annotation-api.jar
    find talon/src/main -name '*.java' -exec javac -nowarn -proc:none -encoding UTF-8 -cp "$classes" -d classes {} +
    javac -Xlint:all,-path,-classfile -Werror -proc:none -cp "$classes" -d classes "$here/Play.java"
    play=(java -cp "$classes" Play)
    ;;
  dart)
    printf 'name: play\nenvironment: {sdk: ^3.0.0}\ndependencies: {talon: {path: talon}}\n' >pubspec.yaml
    cp "$here/play.dart" .
    dart pub get >/dev/null
    dart format --output none --set-exit-if-changed play.dart
    dart analyze --fatal-infos play.dart
    play=(dart run play.dart)
    ;;
  kotlin)
    kotlinc -nowarn -cp "$CLASSPATH" -d classes talon/src/main
    kotlinc -Wextra -Werror -cp "classes:$CLASSPATH" -d classes "$here/Play.kt"
    play=(kotlin -cp "classes:$CLASSPATH" PlayKt)
    ;;
  swift6)
    find talon/Sources -name '*.swift' \
      -exec swiftc -swift-version 6 -wmo -parse-as-library -module-name Play -o play "$here/Play.swift" {} +
    play=(./play)
    ;;
  *) exit 2 ;;
esac

# Shows what the client says, which must match for all four games.
report() {
  local said
  said=$(cat)
  echo "$said"
  [ "$(grep -c "$1" <<<"$said")" = 4 ]
}
"${play[@]}" "$url" | report ' ended as played against regular'
coproc proxy { exec python3 "$here/later_release.py" "$url"; }
trap 'kill $!' EXIT
read -r later <&"${proxy[0]}"
"${play[@]}" "$later" | report ' ended as adjourned against grandmaster.*meteor_struck'
