"""The error that users can mend."""


class ConfigError(Exception):
    """A setting or an option that cannot be used, with the reason in words for the user."""
