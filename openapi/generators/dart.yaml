generatorName: dart
additionalProperties:
  pubName: talon
