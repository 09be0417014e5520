"""The one way from files to findings: entry points, the cache and the workers."""
