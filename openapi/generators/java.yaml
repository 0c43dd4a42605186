generatorName: java
library: native
additionalProperties:
  invokerPackage: talon
  apiPackage: talon.api
  modelPackage: talon.model
  openApiNullable: false
  useJakartaEe: true
