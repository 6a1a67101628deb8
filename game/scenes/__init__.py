"""The screens. Each holds view state only, and none imports another."""
