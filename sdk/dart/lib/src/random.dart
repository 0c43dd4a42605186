import 'dart:math';

String randomHex(int bytes) {
  final random = Random.secure();
  return [for (var byte = 0; byte < bytes; byte++) random.nextInt(256).toRadixString(16).padLeft(2, '0')].join();
}
