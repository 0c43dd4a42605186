generatorName: kotlin
additionalProperties:
  packageName: talon
