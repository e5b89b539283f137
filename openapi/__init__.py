"""Builds docs/openapi.yaml. It stays outside the package, so that no site needs drf-spectacular."""
