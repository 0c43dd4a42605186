formatter:
  page_width: 120

analyzer:
  language:
    strict-casts: true
    strict-inference: true
    strict-raw-types: true

linter:
  rules:
    - annotate_overrides
    - avoid_dynamic_calls
    - camel_case_types
    - curly_braces_in_flow_control_structures
    - directives_ordering
    - non_constant_identifier_names
    - only_throw_errors
    - prefer_final_locals
    - prefer_single_quotes
    - unawaited_futures
    - unnecessary_overrides
    - use_rethrow_when_possible
