"""The API of the operators' desk."""
