"""The rules, one module a chapter. `dispatch` ties each decision to its chapter."""
