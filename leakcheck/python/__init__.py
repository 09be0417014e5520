"""The interpreter of Python alone. What tables and libraries mean comes in through `hooks`."""
