"""The games' rules: pure, deterministic and free of third-party code."""
