generatorName: swift6
additionalProperties:
  projectName: Talon
